"""AO*: grow the most promising partial solution tree, the hope tree, until it is complete."""

from math import inf

from ..language import N_, _, listing
from ..problems.and_or import AndOrProblem, estimator
from ..problems.problem import Estimates, Heuristic, State
from ..problems.validation import check_choice, check_count, check_estimate, check_function, check_problem
from ..record.and_or_tree import AndOrRun, Subproblem
from ..record.budget import BUDGET
from ..record.history import Frame, Method, Step
from ..record.run import NO_SOLUTION, SOLVED
from .and_or import FAILED, SOLVABLE, UNSOLVABLE, Growing, say_expand, say_solved, say_start
from .steps import SPENT

TIPS = N_("TIPS")


def ao_star(
    tree: AndOrProblem, cost: str = "sum", h: Estimates | None = None, *, levels: int = 1, budget: int = BUDGET
) -> AndOrRun:
    """Finds a cheapest solution tree if h never overestimates. Each expansion goes `levels` deep.

    An AND node costs the "sum" or the "max" of its children's costs, each with its arc.
    """
    check_problem(tree, AndOrProblem)
    cost, levels = check_choice("cost", cost, ("sum", "max")), check_count("levels", levels, 1)
    search = AoStar(tree, check_function("h", estimator(h) or tree.h), cost, levels, budget)
    return search.run(cost=cost, **({"levels": levels} if levels > 1 else {}))


class AoStar(Growing):
    def __init__(self, tree: AndOrProblem, h: Heuristic, cost: str, levels: int, budget: int) -> None:
        self.h, self.cost, self.levels = h, cost, levels
        super().__init__(tree, AO_STAR, budget)

    def make(self, state: State, parent: Subproblem | None = None, cost: float = 0) -> Subproblem:
        node = super().make(state, parent, cost)
        if node.mark:
            node.h = 0 if node.mark == SOLVABLE else inf
        else:
            node.h = check_estimate(self.h(state), state)
            self.history.note(node, TIPS, len(self.history.changes))
        return node

    def search(self) -> None:
        self.history.step("start", self.root)  # step 1
        while not self.root.mark:
            tip, above = self.root, []  # step 2
            while tip.kind:
                above.append(tip)
                tip = tip.best or next(child for child in tip.children if not child.mark)
            self.history.step("take", tip)
            grown = [tip]  # step 3
            for node in grown:  # the list grows as we go
                self.expand(node)
                self.history.note(node, TIPS, None)
                self.history.note(node, "CLOSED", len(self.history))
                self.history.step("expand", node)
                if node.depth + 1 < tip.depth + self.levels:
                    grown += [child for child in node.children if not child.mark]
            for node in reversed(above + grown):  # step 4
                self.revise(node)

    def revise(self, node: Subproblem) -> None:
        """Work out a node's estimate and mark from its children's."""
        self.allowance.charge(len(node.children), node.state)
        hopeful = [child for child in node.children if child.mark != UNSOLVABLE]
        if not hopeful or (node.kind == "and" and hopeful != node.children):
            self.history.update(node, h=inf, mark=UNSOLVABLE, best=None)
        elif node.kind == "or":
            best = min(hopeful, key=lambda child: (child.cost + child.h, not child.mark))  # a tie goes to the solved
            self.history.update(node, h=best.cost + best.h, mark=best.mark, best=best)
        else:
            costs = [child.cost + child.h for child in node.children]
            mark = SOLVABLE if all(child.mark for child in node.children) else None
            self.history.update(node, h=sum(costs) if self.cost == "sum" else max(costs), mark=mark)
        self.history.step(f"revise {'min' if node.kind == 'or' else self.cost}", node)


def say_revised(frame: Frame) -> str:
    node = frame.node
    children = node.children if isinstance(node, Subproblem) else []
    if frame.get(node, "mark") == UNSOLVABLE:
        return frame.say(_("{n} is unsolvable, so its cost is ∞."))
    rule = frame.event.split()[1]
    terms = [frame.say("{cost}+{h}", child) for child in children]
    working = listing((f"({term})" for term in terms), " + ") if rule == "sum" else f"{rule}({listing(terms)})"
    parts = [frame.say(_("h({n}) = {working} = {h}."), working=working)]
    if rule == "min" and len(children) > 1:
        parts.append(frame.say(_("Its best child is {best}.")))
    if frame.get(node, "mark"):
        parts.append(frame.say(_("All that it needs is solved, so {n} is solvable.")))
    return " ".join(parts)


AO_STAR = Method(
    N_("AO*"),
    (
        Step(N_("Begin with the start node as the only tip, and give it the estimate h."), {"start": say_start}),
        Step(
            N_("If the start is marked, stop. Else follow the hope tree down to its leftmost unsolved tip, n."),
            {
                "take": N_("{n} is the leftmost unsolved tip of the hope tree."),
                SOLVED: lambda frame: say_solved(frame) + " " + frame.say(_("It costs {h}.")),
                NO_SOLUTION: FAILED,
            },
        ),
        Step(
            N_("Expand n. A terminal child is solvable and costs 0. Each other child is a new tip, with its h."),
            {"expand": say_expand, "budget": SPENT},
        ),
        Step(
            N_("From n up to the start, revise each estimate, mark and best child. Go to step 2."),
            {f"revise {rule}": say_revised for rule in ("min", "sum", "max")},
        ),
    ),
    shows=("h",),
    note="h={h}",
    lists=((TIPS, "open"), ("CLOSED", "closed")),
    tally=(N_("revised"), "h"),
    family="and/or",
)
