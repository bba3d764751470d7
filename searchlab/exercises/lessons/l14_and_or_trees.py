from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from ... import library as sl
from ...language import _
from ...reading import Unreadable, read_members, read_signs
from .. import Exercise, Judge, NotYet, tree_of
from ..judges import parts, reads, same_as


def to_mark() -> sl.AndOrTree:
    nodes = {"S": ("or", ["A", "B"]), "A": ("and", ["C", "D"]), "B": ("and", ["E", "F"])}
    nodes |= {"C": ("or", ["P", "t1"]), "D": ("and", ["t2", "Q"]), "E": ("or", ["G", "t3"])}
    return tree_of(nodes | {"F": ("and", ["t4", "t5"]), "G": ("or", ["R", "U"])})


def solvable_inside(nodes: dict[str, Any], terminal: list[str]) -> set[str]:
    """The solvable nodes that have children."""
    return {node for node in nodes if sl.and_or_breadth_first(sl.AndOrTree(nodes, node, terminal)).solution}


@reads(read_members, to_mark().names)
def judge_marks(answer: list[str]) -> None:
    tree = to_mark()
    leaves = [name for name in tree.names if name not in tree.nodes]
    terminal = [name for name in leaves if tree.is_terminal(name)]
    given = set(answer) - set(terminal)
    right = solvable_inside(tree.nodes, terminal)
    if given == right:
        return
    swapped = {node: ("or" if kind == "and" else "and", children) for node, (kind, children) in tree.nodes.items()}
    if given == solvable_inside(swapped, terminal):
        message = _("That is the result with AND and OR swapped. A curve means that all the children are needed.")
        raise NotYet(message, mistake="AND and OR swapped")
    if given - set(leaves) == solvable_inside(tree.nodes, leaves):
        message = _("That is the result if every end node is solvable. An end node with no tick is a dead end.")
        raise NotYet(message, mistake="every leaf taken as solved")
    dead = sorted(given & set(leaves))
    if dead:
        raise NotYet(_("{node} is an end node, but it is not terminal.", node=dead[0]))
    lowest = next(node for node in reversed(tree.nodes) if (node in given) != (node in right))
    message = _("Look again at {node}. Which of its children are solvable, and how many does it need?", node=lowest)
    raise NotYet(message, right_so_far=bool(answer) and given < right)


def with_choices() -> sl.AndOrTree:
    nodes = {"S": ("and", ["A", "B"]), "A": ("or", ["C", "D"]), "B": ("or", ["E", "F"])}
    nodes |= {"C": ("and", ["t1", "P"]), "D": ("or", ["t2", "t3"]), "E": ("and", ["t4", "t5"])}
    return tree_of(nodes | {"F": ("and", ["Q", "t6"])})


SOLUTIONS = [{"S", "A", "B", "D", "E", "t4", "t5", leaf} for leaf in ("t2", "t3")]


@reads(read_members, with_choices().names)
def judge_solution(given: list[str]) -> None:
    fault = fault_in_solution(given)
    if fault:
        raise NotYet(fault, right_so_far=any(set() < set(given) < solution for solution in SOLUTIONS))


def fault_in_solution(given: list[str]) -> str | None:
    tree = with_choices()
    if "S" not in given:
        return _("A solution tree holds the start, S.")
    reached = ["S"]
    for node in reached:  # the list grows as we go
        if tree.is_terminal(node):
            continue
        if node not in tree.nodes:
            return _("{node} is a dead end. Every leaf of a solution tree is terminal.", node=node)
        kind, children = tree.nodes[node]
        kept = [child for child in children if child in given]
        if kind == "and" and kept != children:
            return _("{node} is an AND node. If it is in the tree, so are all its children.", node=node)
        if kind == "or" and len(kept) != 1:
            return _("{node} is an OR node. If it is in the tree, so is exactly one of its children.", node=node)
        reached += kept
    loose = [node for node in given if node not in reached]
    if loose:
        return _("{node} is not joined to S by the other nodes in your answer.", node=loose[0])
    return None


def read_state(typed: Any) -> str:
    state = read_signs(typed, "123")
    if len(state) != 4:
        raise Unreadable(_("A state is four digits, each 1, 2 or 3."))
    return state


def pegs(small: str, largest: str) -> Judge:
    """A state of four discs, with the three small ones on one peg."""

    @reads(read_state)
    def judge(state: str) -> None:
        if state == largest + small * 3:
            raise NotYet(_("That is the right state backwards. Write the smallest disc first and the largest last."))
        if state[3] != largest:
            raise NotYet(_("The last digit is the largest disc. It moves only once, between X and Y."))
        if state[:3] != small * 3:
            raise NotYet(_("The largest disc can move only if no other disc is on its peg or on the peg it goes to."))

    return judge


def solvable(node: str, nodes: dict[str, Any], terminal: list[str]) -> bool:
    if node not in nodes:
        return node in terminal
    kind, children = nodes[node]
    marks = [solvable(child, nodes, terminal) for child in children]
    return all(marks) if kind == "and" else any(marks)


def small_trees() -> Iterator[tuple[str, dict[str, Any], list[str]]]:
    shapes: list[dict[str, str]] = [{}, {"S": "AB"}, {"S": "ABC"}, {"S": "AB", "A": "CD", "D": "EF"}]
    for shape in shapes:
        leaves = [name for name in "S" + "".join(shape.values()) if name not in shape]
        for kinds in product(["or", "and"], repeat=len(shape)):
            nodes = {node: (kind, list(shape[node])) for node, kind in zip(shape, kinds, strict=True)}
            for count in range(len(leaves) + 1):
                yield from (("S", nodes, list(terminal)) for terminal in combinations(leaves, count))
    yield "A", {"S": ("and", ["A", "B"]), "A": ("or", ["C", "D"])}, ["D"]


EXERCISES = [
    Exercise(
        "reduction.marks",
        judge_marks,
        hints=(
            "Work from the bottom up. First put a cross on each end node that has no tick.",
            "A node with a curve needs all its children. A node without one needs just one.",
            "G has only dead ends below it, but E has another child. One dead end is enough to sink D.",
        ),
        why="P, Q, R and U are dead ends, so the OR node G and the AND node D are unsolvable. C is solvable through "
        "t1, E through t3, and F has both its children. A needs D, so it is unsolvable, although C is solvable. "
        "B has E and F, and S is solvable through B.",
        answer="S B C E F",
        given=to_mark,
    ),
    Exercise(
        "reduction.solution",
        judge_solution,
        hints=(
            "Mark the tree from the bottom up. Then choose from the top down, among solvable nodes only.",
            "Keep every child of an AND node, and exactly one child of an OR node.",
            "C and F are unsolvable, so A and B have no choice left. D does have one.",
        ),
        why="S needs both A and B. The dead ends P and Q sink C and F, so A must use D, and B must use E. E needs both "
        "t4 and t5. D needs just one of t2 and t3, so there are two solution trees, and either is right.",
        answer="S A B D E t2 t4 t5",
        given=with_choices,
    ),
    Exercise(
        "reduction.hanoi",
        parts(X=pegs("1", "3"), Y=pegs("1", "2")),
        hints=(
            "The largest disc goes from peg 3 to peg 2. Where must the other three be at that moment?",
            "They are all on the spare peg, both in X and in Y. Only the last digit differs.",
        ),
        why="The three small discs must be off pegs 3 and 2, so they are on peg 1. The parts are 3333→1113, then the "
        "primitive 1113→1112, then 1112→2222. The first and the last each move a tower of three discs.",
        answer={"X": "1113", "Y": "1112"},
    ),
    Exercise(
        "reduction.write",
        same_as(solvable, small_trees),
        hints=(
            "The table of marks has three rows, and so does the function. Begin with the end nodes.",
            "If node is in nodes, write kind, children = nodes[node], and call solvable on each child.",
            "Python's all(...) and any(...) are the rules for AND and OR.",
        ),
        why="An end node is solvable only if it is terminal. Any other node asks its children, so the calls go down "
        "the tree and the marks come back up.",
        answer=solvable,
    ),
]
