from typing import Any

from ... import library as sl
from ...domains.graphs import arcs_of
from ...language import N_, _
from ...language import number as written
from .. import Exercise, NotYet, order, tree_of
from ..judges import call, number, parts, picture
from ..tracing import traced


def my_problem() -> sl.GraphProblem:
    return sl.GraphProblem("P-Q 4, P-R 7, Q-R 2, Q-T 9, R-T 5", "P", "T")


def judge_typed(function: Any) -> str:
    problem = call(function)
    if not isinstance(problem, sl.GraphProblem):
        raise NotYet(_("Return the whole problem: sl.GraphProblem(roads, start, goal)."))
    right = my_problem()
    lengths = {(a, b): cost for a, b, cost in arcs_of(right)}
    for a, b, cost in arcs_of(problem):
        if (a, b) not in lengths:
            raise NotYet(_("The table has no road from {a} to {b}.", a=a, b=b), show=picture(problem))
        if cost != lengths[a, b]:
            text = _("The road from {a} to {b} is not {cost} long.", a=a, b=b, cost=written(cost))
            raise NotYet(text, show=picture(problem))
    for a, b, cost in arcs_of(right):
        if (a, b, cost) not in arcs_of(problem):
            text = _("Your graph has no way from {a} to {b}, but the table has.", a=a, b=b)
            raise NotYet(text, show=picture(problem))
    if (problem.starts, problem.goals) != (right.starts, right.goals):
        raise NotYet(_("The roads are right. Check the start and the goal."), show=picture(problem))
    return _("That is the problem on the sheet.")


def branches() -> sl.GraphProblem:
    pos = {"S": (1, 2), "A": (0.3, 1), "B": (1.7, 1), "C": (-0.2, 0), "D": (0.8, 0), "G": (1.7, 0)}
    return sl.GraphProblem("S: A, B; A: C, D; B: D, G; C: D", "S", "G", pos=pos)


def tolls() -> sl.GraphProblem:
    pos = {"S": (0, 1), "A": (1, 2), "B": (1, 0), "C": (2.2, 2), "D": (2.2, 0), "G": (3.2, 1)}
    return sl.GraphProblem("S: A 2, B 6; A: B 3, C 7; B: C 2, D 5; C: G 5; D: G 1", "S", "G", pos=pos)


def early_close() -> sl.GraphProblem:
    pos = {"S": (0, 1), "A": (1.3, 2), "B": (0.8, 0), "C": (1.7, 0.9), "D": (2.8, 2), "G": (3.6, 0.9)}
    arcs = "S: C 4, A 3, B 1; A: D 4; B: C 1; C: D 2, G 9; D: G 4"
    return sl.GraphProblem(arcs, "S", "G", "S=5, A=3, B=7, C=2, D=1, G=0", pos=pos)


def one_unknown() -> sl.GraphProblem:
    """Drawn without h, since h(B) is the question."""
    pos = {"S": (0, 1), "A": (0.8, 2), "B": (1.6, 0), "C": (2.5, 2), "G": (3.5, 1)}
    return sl.GraphProblem("S: A 2, B 4; A: B 1, C 5; B: C 3, G 9; C: G 4", "S", "G", pos=pos)


def two_plans() -> sl.AndOrTree:
    nodes = {"S": ("or", {"A": 2, "B": 1}), "A": ("and", {"t1": 3, "C": 1}), "B": ("and", {"D": 2, "t2": 4})}
    return tree_of(nodes | {"C": ("or", {"E": 1, "t3": 5}), "D": ("and", {"t4": 1, "t5": 2})})


def twelve_leaves() -> sl.GameTree:
    return sl.GameTree("5 8  9 2  3 4  7 1  6 10  12 11", branching=[3, 2, 2])


EXERCISES = [
    Exercise(
        "exam.type",
        judge_typed,
        hints=(
            "Each number in the table is one road. There are five.",
            'A dash makes a road go both ways: begin with "P-Q 4, P-R 7".',
        ),
        why="Five roads, each written once with a dash, and then the start and the goal. An arrow in place of a dash "
        "would make the road one-way. Always draw what you have typed before you trust an answer about it.",
        answer=my_problem,
    ),
    Exercise(
        "exam.blind",
        order(sl.iterative_deepening, branches),
        hints=(
            "The rounds have the limits 0, 1 and 2. Each begins again at S.",
            "The first two rounds take S, and then S A B. One state can be taken twice in a round, by two paths.",
        ),
        why="Limit 0 takes S. Limit 1 takes S A B. Limit 2 takes S A C D, goes back for B, takes D again by that path, "
        "and then G.",
        answer="S S A B S A C D B D G",
        given=branches,
    ),
    Exercise(
        "exam.open",
        traced(sl.uniform_cost, tolls, "open"),
        hints=(
            "Write each node's g beside it, and keep each row sorted. The first row is A(2) B(6).",
            "A node is on OPEN only once. When a cheaper path to it turns up, its g falls.",
            "There are five rows, and the last holds only G.",
        ),
        why="A lowers g(B) from 6 to 5, and B lowers g(C) from 9 to 7. G is generated with g = 12, but has to wait "
        "behind D, which lowers it to 11.",
        answer="A(2) B(6); B(5) C(9); C(7) D(10); D(10) G(12); G(11)",
        given=tolls,
    ),
    Exercise(
        "exam.rules",
        parts(
            order=order(sl.a_star, early_close, closed="ignore", ties="alphabetical"),
            cost=traced(sl.a_star, early_close, "cost", closed="ignore", ties="alphabetical"),
        ),
        hints=(
            "After S, both A and C have f = 6. The rule on ties says which goes first.",
            "D is still on OPEN when C offers it a cheaper path, so it takes it. But C is closed when B does the same.",
        ),
        why="OPEN goes: A(6) C(6) B(8); C(6) B(8) D(8); D(7) B(8) G(13); B(8) G(10); G(10). B offers C a path of cost "
        "2, but C is closed, so that saving is lost. The search returns S C D G, at 10, though S B C D G costs 8. "
        "This h is admissible but not monotone, and a closed set needs a monotone one.",
        answer={"order": "S A C D B G", "cost": 10},
        given=early_close,
    ),
    Exercise(
        "exam.range",
        parts(
            admissible=number(7, {9: N_("The arc straight to G is not the cheapest way from B.")}),
            least=number(5, {3: N_("That is enough for the arc from S. Every arc into B must pass.")}),
            most=number(6, {7: N_("That is the limit for admissible. Monotone asks more of each arc out of B.")}),
        ),
        hints=(
            "To be admissible, h(B) may be at most the cost of the cheapest path from B to G.",
            "To be monotone, h may fall along an arc by at most its cost. Write that for the four arcs that touch B.",
        ),
        why="h*(B) = 3 + 4 = 7. The arcs into B need h(B) ≥ 7 − 4 = 3 and h(B) ≥ 6 − 1 = 5. The arcs out of B need "
        "h(B) ≤ 3 + 3 = 6 and h(B) ≤ 9 + 0 = 9. So h is monotone for h(B) from 5 to 6.",
        answer={"admissible": 7, "least": 5, "most": 6},
        given=one_unknown,
    ),
    Exercise(
        "exam.tree",
        traced(sl.ao_star, two_plans, "cost"),
        hints=(
            "Work from the leaves up. A terminal node costs 0, and the dead end E costs ∞.",
            "D costs 3 and C costs 5. Add each arc's cost to the child below it before you combine.",
        ),
        why="D = 1 + 2 = 3, and C = min(∞, 5) = 5. A = 3 + (1 + 5) = 9, and B = (2 + 3) + 4 = 9. So S = min(2 + 9, "
        "1 + 9) = 10, through B.",
        answer=10,
        given=two_plans,
    ),
    Exercise(
        "exam.cuts",
        traced(sl.alpha_beta, twelve_leaves, "cuts"),
        hints=(
            "Write α and β beside each node. A cut at a MIN node is an α cut, and at a MAX node a β cut.",
            "E is worth 8, so F starts with β = 8. Then B is worth 8, so C starts with α = 8. There are three cuts.",
        ),
        why="E = 8, so F is cut after the 9: a β cut. B = 8. G = 4 is below α = 8, so C is cut: an α cut. I = 10, so "
        "J is cut after the 12: a β cut. The root is worth 10.",
        answer="F(β) C(α) J(β)",
        given=twelve_leaves,
    ),
]
