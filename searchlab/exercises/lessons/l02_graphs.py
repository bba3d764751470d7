from collections import Counter
from itertools import pairwise
from typing import Any

from ... import library as sl
from ...language import N_, _, listing
from ...problems import short
from ...reading import read_names, read_with
from .. import Exercise, NotYet
from ..building import graph_as_text, require_few_nodes
from ..judges import (
    call,
    call_text,
    cheapest_costs,
    choice,
    number,
    one_way_graph,
    parts,
    picture,
    reads,
)

BRIDGES = ["AB", "AC", "BC", "BD", "BE", "CE", "CF", "DE", "EF", "DG", "EG"]
TOWNS = ["AB BC", "AB BC CA", "AB AB BC", "AB AC AD", "AB BA", "AB", "AB BC CA CD DE EC", "AB AC AD BC BD CD"]
TOWNS += ["AB BC CD DA BD", "AB AB AB BC CD DB"]


def six_nodes() -> sl.GraphProblem:
    graph = {"A": ["B", "F"], "B": ["E", "F"], "C": ["B"], "D": ["A", "B", "C"], "F": ["E"]}
    pos = {"D": (0, 1), "A": (1, 2), "C": (1, 0), "B": (2, 1), "F": (3, 2), "E": (4, 1)}
    return sl.GraphProblem(graph, set(), set(), pos=pos)


def seven_places() -> sl.GraphProblem:
    pos = {"A": (3, 2), "B": (2, 1), "C": (4, 1), "D": (1, 0), "E": (3, 0), "F": (5, 0), "G": (2, -1)}
    return sl.GraphProblem(sl.two_way((ends[0], ends[1], 1) for ends in BRIDGES), set(), set(), pos=pos)


def can_cross(bridges: list[str], place: str) -> bool:
    """Is there a walk from this place over all of these bridges?"""
    ways = (bridge for bridge in bridges if place in bridge)
    return not bridges or any(
        can_cross([other for other in bridges if other != bridge], bridge.replace(place, "")) for bridge in ways
    )


@reads(read_names, "ABCDEFG")
def judge_walk(walk: list[str]) -> None:
    if len(walk) < 2:
        message = _("List every place on the walk, in order.")
        raise NotYet(message, right_so_far=bool(walk) and can_cross(BRIDGES, walk[0]))
    left = list(BRIDGES)
    for a, b in pairwise(walk):
        bridge = "".join(sorted([a, b]))
        if bridge not in BRIDGES:
            raise NotYet(_("No bridge joins {a} and {b}.", a=a, b=b))
        if bridge not in left:
            raise NotYet(_("The bridge between {a} and {b} is crossed twice.", a=a, b=b))
        left.remove(bridge)
    if left:
        message = _("These bridges are not crossed: {bridges}.", bridges=listing(left))
        if "".join(BRIDGES).count(walk[0]) % 2 == 0:
            message += " " + _("No walk from {place} can cross them all. Look at its degree.", place=walk[0])
        raise NotYet(message, right_so_far=can_cross(left, walk[-1]))


def euler_starts(bridges: list[tuple[str, str]]) -> list[str]:
    ends = [place for bridge in bridges for place in bridge]
    places = sorted(set(ends))
    odd = [place for place in places if ends.count(place) % 2 == 1]
    if not odd:
        return places
    return odd if len(odd) == 2 else []


def judge_starts(function: Any) -> str:
    for town in TOWNS:
        bridges = [(ends[0], ends[1]) for ends in town.split()]
        given, right = call(function, bridges), euler_starts(bridges)
        if not isinstance(given, list | tuple | set | frozenset) or sorted(given, key=str) != right:
            message = _("{call} gave {given}, but it should give {right}.")
            raise NotYet(message.format(call=call_text(function, [bridges]), given=short(given), right=short(right)))
    return _("It gave the right result on all {count} inputs.", count=len(TOWNS))


@reads(lambda typed: read_with(one_way_graph, typed, set(), set()), write=graph_as_text)
def judge_tree(problem: sl.GraphProblem) -> str:
    graph = {node: {child for _action, child, _cost in moves} for node, moves in problem.arcs_out.items()}
    require_few_nodes(problem)
    parents = Counter(child for children in graph.values() for child in children)
    roots = [node for node in graph if not parents[node]]
    if len(roots) != 1:
        raise NotYet(_("Exactly one node must have no parent. In this graph, {count} have none.", count=len(roots)))
    for node in graph:
        if parents[node] > 1:
            message = _("{node} has {count} parents. It may have only one.", node=node, count=parents[node])
            raise NotYet(message, show=picture(problem))
    reached = cheapest_costs(sl.Problem(roots[0], problem.successors))
    lost = [node for node in graph if node not in reached]
    if lost:
        return _("No path leads from {root} to {node}, so this is not a tree.", root=roots[0], node=lost[0])
    raise NotYet(_("This graph fits your friend's description, but it is a tree."), show=picture(problem))


EXERCISES = [
    Exercise(
        "graphs.paths",
        parts(
            root=choice("D", dict.fromkeys("ABCEF", N_("There is a node that no path from this one reaches."))),
            paths=number(7, {2: N_("That is how many parents E has. Several paths lead to each of them.")}),
            longest=number(4, {5: N_("The length of a path counts its arcs, not its nodes.")}),
        ),
        hints=(
            "Follow the arrows. In this graph, the root is the node that no arrow enters.",
            "Write 1 beside the root. The number of paths to any other node is the sum of its parents' numbers.",
            "One path leads to A, one to C and three to B. Now do F, and then E.",
        ),
        why="Only D reaches every node. One path leads from it to A, one to C, and 1 + 1 + 1 = 3 to B. F has the "
        "parents A and B, so 1 + 3 = 4 paths. E has the parents B and F, so 3 + 4 = 7. The longest, such as "
        "D A B F E, have 4 arcs. The graph is rooted, but it is not a tree.",
        answer={"root": "D", "paths": 7, "longest": 4},
        given=six_nodes,
    ),
    Exercise(
        "graphs.walk",
        judge_walk,
        hints=(
            "Write the degree beside each place. Where must the walk begin and end?",
            "Begin at D and end at E. If you are stuck with bridges left, fit them in as a round trip on the way.",
            "Begin D G E D B, and then go round the top.",
        ),
        why="D has degree 3 and E has degree 5. The others are even, so the walk runs from D to E or from E to D. "
        "There are many such walks. Each lists 12 places, for 11 bridges.",
        answer="D G E D B A C B E C F E",
        given=seven_places,
    ),
    Exercise(
        "graphs.starts",
        judge_starts,
        hints=(
            "You need no search. Count degrees, and use the table in the lesson.",
            "Put both ends of every bridge into one list. A place's degree is how often it appears there.",
            "With no odd places, return every place. With two, return those two. Otherwise return [].",
        ),
        why="The three cases are the rows of the table. The one most often missed is the first: when no degree is "
        "odd, the walk is a round trip, so it can begin anywhere.",
        answer=euler_starts,
    ),
    Exercise(
        "graphs.tree",
        judge_tree,
        hints=(
            "Read the definition of a tree again. What does it ask that counting parents cannot check?",
            "As with the bridges, the graph need not be in one piece.",
            "In a second piece, every node needs a parent from that same piece. What shape allows that?",
        ),
        why="A has no parent, and B, C and D have one each. But C and D are each other's parent, so no path from A "
        "reaches them, and the graph is not rooted. Your friend's rule becomes true if we add that the graph "
        "has no cycle.",
        answer={"A": ["B"], "C": ["D"], "D": ["C"]},
    ),
]
