import random
from collections.abc import Iterator
from typing import Any

from ... import library as sl
from ...language import N_, _
from ...record import events
from .. import Exercise, NotYet
from ..judges import choice, number, parts, picture, reads_a_graph, same_as


def crossroads() -> sl.GraphProblem:
    graph = {"S": ["A", "B", "C"], "A": ["D"], "B": ["A", "C", "D", "E"], "C": ["E"], "D": ["G"], "E": ["G"]}
    pos = {"S": (1, 3), "A": (0, 2), "B": (1, 2), "C": (2, 2), "D": (0.4, 1), "E": (1.6, 1), "G": (1, 0)}
    return sl.GraphProblem(graph, "S", "G", pos=pos)


def late_short_cut() -> sl.GraphProblem:
    graph = {"S": {"A": 6, "B": 3, "P": 1}, "P": {"A": 1}, "A": {"C": 2, "D": 4}, "B": {"D": 2}, "C": {"E": 1}}
    graph |= {"D": {"G": 3}, "E": {"G": 2}}
    pos = {"S": (0, 1), "P": (0.6, 2), "A": (1.6, 1.3), "B": (1.2, 0), "C": (2.7, 2), "D": (2.8, 0), "E": (4, 2)}
    return sl.GraphProblem(graph, "S", "G", pos=pos | {"G": (4.3, 0.6)})


def path_to(node: Any, parent: dict[Any, Any]) -> list[Any]:
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]  # the pointers run backwards


def pointer_cases() -> Iterator[tuple[Any, ...]]:
    yield "B", {"S": None, "A": "S", "B": "A"}
    yield "S", {"S": None, "A": "S"}
    for seed in range(10):
        chance = random.Random(seed)
        nodes = chance.sample("ABCDEFGH", 8)
        parent = {node: chance.choice(nodes[max(0, i - 2) : i]) if i else None for i, node in enumerate(nodes)}
        yield nodes[-1], dict(sorted(parent.items()))


@reads_a_graph
def judge_closed(problem: sl.GraphProblem) -> str:
    run = sl.graph_search(problem, key=lambda node: node.depth)
    happened = [frame.event for frame in run.history]
    if events.PASS_DOWN in happened or events.PASS_ACROSS in happened:
        return run.history[happened.index(events.REDIRECT_CLOSED)].sentence
    if events.REDIRECT_CLOSED in happened:
        message = _("A node on CLOSED did get a cheaper path, but no child of it gained.")
    elif events.REDIRECT_OPEN in happened:
        message = _("A pointer moved, but its node was still on OPEN. The cheaper way must be found later.")
    else:
        message = _("No pointer moved before the search ended. It must reach some node again, by a cheaper way.")
    raise NotYet(message, show=picture(run))


NEW = N_("It has been generated before. Which expansion made it?")
OPEN = N_("Only a node that has been generated, and not yet expanded, is on OPEN.")
CLOSED = N_("Only S, A and now B have left OPEN.")

EXERCISES = [
    Exercise(
        "graph.kinds",
        parts(
            A=choice("closed", {"new": NEW, "open": OPEN}),
            C=choice("open", {"new": NEW, "closed": CLOSED}),
            D=choice("open", {"new": NEW, "closed": CLOSED}),
            E=choice("new", {"open": OPEN, "closed": CLOSED}),
        ),
        hints=(
            "Write down OPEN and CLOSED after S is expanded, and again after A is.",
            "When B has just left OPEN, CLOSED is S A B. OPEN holds the other children of S and of A.",
        ),
        why="Expanding S puts A, B and C on OPEN. Expanding A closes it and adds D. So B finds A on CLOSED, and C and "
        "D on OPEN. E is new: its other parent, C, has not been expanded, so the search has never seen that arc.",
        answer={"A": "closed", "C": "open", "D": "open", "E": "new"},
        words=("new", "open", "closed"),
        given=crossroads,
    ),
    Exercise(
        "graph.savings",
        parts(
            A=number(2, {6: N_("That was its cost before. What does the way through P cost?")}),
            C=number(4, {8: N_("That was its cost before. It is a child of A, so it shares A's saving.")}),
            D=number(5, {6: N_("That is the way through A. Does it beat the path that D already has?")}),
            E=number(5, {9: N_("The saving does not stop at A's children. It goes on down.")}),
        ),
        hints=(
            "First find each g before P is expanded. D has been reached in two ways, and keeps the cheaper.",
            "Before P is expanded, g is 6 for A, 8 for C, 5 for D and 9 for E.",
            "A saves 4. Offer each child of A its new path, and go on below any child that accepts.",
        ),
        why="Through P, A costs 1 + 1 = 2 in place of 6. A is on CLOSED, so the saving is passed down: C falls to "
        "2 + 2 = 4, and its child E to 4 + 1 = 5. D is offered 2 + 4 = 6, but it already has 5 through B, so it "
        "keeps its pointer.",
        answer={"A": 2, "C": 4, "D": 5, "E": 5},
        given=late_short_cut,
    ),
    Exercise(
        "graph.path",
        same_as(path_to, pointer_cases),
        hints=(
            "Begin at the node, and keep replacing it with its parent until there is none.",
            "Loop while node is not None, and append each node to a list as you pass it.",
            "Your list runs from the node to the start. path[::-1] is the same list reversed.",
        ),
        why="Each node has one pointer, so there is never a choice. Follow them to the start, then reverse the list.",
        answer=path_to,
    ),
    Exercise(
        "graph.closed",
        judge_closed,
        hints=(
            "Sorting by depth finds paths of few arcs first, whatever they cost.",
            "Give a node X one dear arc straight from S, and a cheap way round through two other nodes.",
            "X needs a child to pass the saving to. Keep G far enough away that the search does not stop first.",
        ),
        why="X is closed at depth 1 with g = 10, and puts Y on OPEN. B, at depth 2, is expanded after that, and offers "
        "X a path of cost 3. X is redirected, and Y falls from 11 to 4.",
        answer={"S": {"X": 10, "A": 1}, "A": {"B": 1}, "B": {"X": 1}, "X": {"Y": 1}, "Y": {"G": 1}},
    ),
]
