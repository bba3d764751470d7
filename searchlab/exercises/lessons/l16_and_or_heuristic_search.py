import random
from collections.abc import Iterator
from itertools import product
from typing import Any

from ... import library as sl
from ...language import N_, _
from ...language import number as written
from ...record import cheaper
from .. import Exercise, NotYet, order, tree_of
from ..judges import number, parts, picture, read_values, reads, same_as
from ..trees import reads_a_tree


def to_price() -> sl.AndOrTree:
    nodes = {"S": ("or", {"A": 1, "B": 2}), "A": ("and", {"C": 2, "D": 1}), "B": ("and", {"t5": 5, "E": 1})}
    nodes |= {"C": ("or", {"t1": 4, "t2": 3}), "D": ("and", {"t3": 2, "t4": 3}), "E": ("or", {"P": 1, "t6": 2})}
    return tree_of(nodes)


@reads(read_values, ["sum", "max"])
def judge_costs(given: dict[str, float]) -> None:
    by_sum, by_max = 10, 6
    if given == {"sum": by_max, "max": by_sum}:
        message = _(
            "The two rules are swapped. By sum, an AND node adds up its parts. By maximum, it takes the dearest."
        )
        raise NotYet(message, mistake="sum and maximum swapped")
    other_tree = N_("A solution tree does cost that, but it is not the cheapest by this rule.")
    dead_end = N_("That is the result if P costs 0. But P is not terminal, so it costs ∞.")
    other_rule = N_("That is the cheapest cost by the other rule.")
    judge_sum = number(by_sum, {12: other_tree, 9: dead_end, by_max: other_rule})
    parts(sum=judge_sum, max=number(by_max, {7: other_tree, by_sum: other_rule}))(given)


def to_trace() -> sl.AndOrTree:
    nodes = {"S": ("or", {"A": 1, "B": 1}), "A": ("and", {"C": 1, "D": 1}), "B": ("and", {"E": 1, "t1": 2})}
    nodes |= {"C": ("or", {"F": 2, "G": 3}), "D": ("or", {"t2": 1}), "E": ("or", {"t3": 6, "H": 2})}
    nodes |= {"F": ("and", {"t4": 1, "t5": 1}), "G": ("or", {"t6": 2}), "H": ("or", {"t7": 4})}
    return tree_of(nodes, {"A": 3, "B": 6, "C": 2, "D": 1, "E": 3, "F": 2, "G": 2, "H": 3})


def graph_to_trace() -> sl.AndOrGraph:
    connectors = "S: A | B; A: C D; B: C | E; C: t1 F; D: t1; E: F G; F: t1 t2 t3; G: t3"
    return sl.AndOrGraph(connectors, "S", "t1 t2 t3", {"A": 1, "B": 2, "C": 1, "D": 1, "E": 4, "F": 3, "G": 1})


def prices(tree: sl.AndOrTree, node: Any) -> list[tuple[float, float]]:
    """The cost by sum and by maximum of each solution tree of a node."""
    if tree.is_terminal(node):
        return [(0, 0)]
    kind, moves = tree.parts(node)
    ways = [[(cost + a, cost + b) for a, b in prices(tree, child)] for _action, child, cost in moves]
    if kind == "or" or not ways:
        return [price for way in ways for price in way]
    return [(sum(a for a, _b in chosen), max(b for _a, b in chosen)) for chosen in product(*ways)]


@reads_a_tree(most=6)
def judge_disagree(tree: sl.AndOrTree) -> str:
    every = prices(tree, "S")
    by_sum = min(a for a, _b in every)
    by_max = min(b for _a, b in every)
    costs = {"by_sum": written(by_sum), "by_max": written(by_max)}
    if any(not cheaper(by_sum, a) and not cheaper(by_max, b) for a, b in every):
        message = _("One solution tree is optimal by both rules: it costs {by_sum} by sum and {by_max} by maximum.")
        raise NotYet(message.format(**costs), show=picture(tree))
    return _("One solution tree is best by sum, at {by_sum}, and another by maximum, at {by_max}.").format(**costs)


def hope_tips(node: str, nodes: dict[str, Any], h: dict[str, int]) -> list[str]:
    def estimate(n: str) -> int:
        if n not in nodes:
            return h[n]
        kind, arcs = nodes[n]
        costs = [arcs[child] + estimate(child) for child in arcs]
        return sum(costs) if kind == "and" else min(costs)

    if node not in nodes:
        return [node]
    kind, arcs = nodes[node]
    if kind == "or":
        return hope_tips(min(arcs, key=lambda child: arcs[child] + estimate(child)), nodes, h)
    return [tip for child in arcs for tip in hope_tips(child, nodes, h)]


def partial_trees() -> Iterator[tuple[str, dict[str, Any], dict[str, int]]]:
    chance = random.Random(0)
    shapes: list[dict[str, str]] = [{"S": "AB"}, {"S": "AB", "A": "CD"}, {"S": "ABC", "A": "DE", "C": "FG", "E": "HI"}]
    yield "S", {}, {"S": 3}
    for shape in shapes:
        for kinds in list(product(["or", "and"], repeat=len(shape))) * 8:
            nodes = {
                node: (kind, {child: chance.randint(1, 4) for child in shape[node]})
                for node, kind in zip(shape, kinds, strict=True)
            }
            yield "S", nodes, {tip: chance.randint(1, 9) for tip in "".join(shape.values()) if tip not in shape}


EXERCISES = [
    Exercise(
        "hope.costs",
        judge_costs,
        hints=(
            "Go up the tree twice, once for each rule. An OR node takes the minimum both times.",
            "Add each arc's cost to the child below it before you combine. The dead end P costs ∞.",
            "C costs 3 and E costs 2 by either rule. S need not choose the same child both times.",
        ),
        why="C = 3 and E = 2. By sum, D = 5, A = (2 + 3) + (1 + 5) = 11 and B = 5 + (1 + 2) = 8, so S = min(12, 10) = "
        "10, through B. By maximum, D = 3, A = max(5, 4) = 5 and B = max(5, 3) = 5, so S = min(6, 7) = 6, "
        "through A.",
        answer={"sum": 10, "max": 6},
        given=to_price,
    ),
    Exercise(
        "hope.order",
        order(
            sl.ao_star,
            to_trace,
            wrong={
                "S A C B E H": N_("S can change its mind more than once. Revise it again after E is expanded."),
                "S A D C B E F": N_("Take the leftmost unsolved tip of the hope tree, not the one with the least h."),
                "S A C B E D F": N_("Leftmost means in the picture, not the shallowest."),
                "S A C B E F": N_("An AND node is solvable only when all its children are."),
            },
        ),
        hints=(
            "After each expansion, write the new h beside every node up to S, and choose S's best child afresh.",
            "Expanding A gives h(A) = (1 + 2) + (1 + 1) = 5, so A is still best. Its leftmost tip is next.",
            "The hope tree moves to B when h(A) reaches 7, and moves back when h(B) reaches 8.",
        ),
        why="After S, the ways through A and B look like 4 and 7. Expanding A makes that 6 and 7, and C makes it 8 and "
        "7, so the hope tree moves to B. Expanding B changes nothing, but E makes it 8 and 9, so it moves back. F "
        "and D then cost what was guessed, and S is solvable at a cost of 8.",
        answer="S A C B E F D",
        given=to_trace,
    ),
    Exercise(
        "hope.disagree",
        judge_disagree,
        hints=(
            "You need two solution trees, so make S an OR node.",
            "A team gains from a job that splits into equal parts. It gains nothing from one long task.",
            "Offer an AND node with two parts, and one arc whose cost lies between that way's maximum and its sum.",
        ),
        why="The way through A costs 1 + 3 + 3 = 7 by sum, but only 1 + 3 = 4 by maximum. The arc to t1 costs 5 by "
        "either rule. One worker should choose t1, and a team should choose A.",
        answer={"S": ("or", {"A": 1, "t1": 5}), "A": ("and", {"t2": 3, "t3": 3})},
    ),
    Exercise(
        "hope.write",
        same_as(hope_tips, partial_trees),
        hints=(
            "There are two jobs: estimates go up the tree, and then choices go down it.",
            "First write estimate(n): h[n] for a tip, else the sum or the minimum of arc cost plus estimate.",
            "A tip gives [node]. An OR node gives its best child's tips. An AND node joins its children's lists.",
        ),
        why="The inner function is the table of costs, with h in place of the unknown leaves. The rest is the "
        "definition of the hope tree. Python's min returns the first of equal values, which is the leftmost. AO* "
        "saves work by storing the estimates and revising only those above the node it expands.",
        answer=hope_tips,
    ),
    Exercise(
        "hope.graph",
        order(
            sl.ao_star,
            graph_to_trace,
            wrong={
                "S A B C C E F": N_("A shared node is one node, and is expanded only once."),
                "S A B C F": N_("After C is expanded, compare B's two connectors again."),
                "S A C F D": N_("After each expansion, revise all the way up to S. Its mark can move."),
                "S A B C E F G": N_("After E is expanded, compare B's two connectors again."),
            },
        ),
        hints=(
            "After each expansion, write the new h beside every node above it, and mark each one's best connector.",
            "Expanding A gives h(A) = 2 + 1 + 1 = 4, so the mark of S moves to B.",
            "Expanding C gives h(C) = 5. That changes both its parents: h(A) = 8 and h(B) = 5.",
        ),
        why="Expanding A gives h(A) = 4, so S turns to B, which marks C. Expanding C gives h(C) = 5, and both its "
        "parents are revised: h(A) = 8, and B moves its mark to E, with h(B) = 5. Expanding E gives h(E) = 6, so B "
        "moves its mark back to C. F costs the 3 that was guessed, which solves C, B and S, at a cost of 7.",
        answer="S A B C E F",
        given=graph_to_trace,
    ),
]
