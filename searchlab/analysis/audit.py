"""Is a heuristic admissible? Is it monotone? Found out by looking at every state."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from ..algorithms.best_first import uniform_cost
from ..language import _, number
from ..problems import Estimates, Heuristic, Move, Problem, State, heuristic
from ..problems.validation import check_count, check_estimate
from ..record import BUDGET, Node, cheaper, events
from .state_space import explore


@dataclass(repr=False)
class Audit:
    """`admissible` and `consistent` are None if nothing was found, but only part of the space was seen."""

    problem: Problem
    h: Heuristic
    states: int  # how many were seen
    whole: bool
    overestimate: list[Move] | None = None  # a path to a goal that costs less than h of its first state
    steep_arc: list[Move] | None = None  # two states: along the arc between them, h falls by more than its cost
    bad_goals: list[State] | None = None  # goals whose h is not 0

    @property
    def admissible(self) -> bool | None:
        return False if self.overestimate else self.whole or None

    @property
    def consistent(self) -> bool | None:
        return False if self.steep_arc or self.bad_goals else self.whole or None

    monotone = consistent

    def findings(self) -> list[tuple[str, list[Move] | None]]:
        """Each verdict in words, with the path that shows it."""
        whole, part = _("Checked all {count:,} states."), _("Checked only {count:,} states of a larger space.")
        seen = (whole if self.whole else part).format(count=self.states)
        return [(seen, None), self._on_admissible(), self._on_monotone()]

    def _on_admissible(self) -> tuple[str, list[Move] | None]:
        if path := self.overestimate:
            text = _("Not admissible: h({state}) = {h}, but a goal can be reached from there for {cost}.")
            return text.format(**self._about(path[0][1]), cost=number(sum(move[2] for move in path))), path
        if self.whole:
            return _("Admissible: h never exceeds the true cost."), None
        return _("No overestimate was found. That is not a proof that h is admissible."), None

    def _on_monotone(self) -> tuple[str, list[Move] | None]:
        if self.bad_goals:
            text = _("Not monotone: {state} is a goal, but its h is {h}, not 0.")
            return text.format(**self._about(self.bad_goals[0])), None
        if arc := self.steep_arc:
            a, b = self._about(arc[0][1]), self._about(arc[1][1])
            text = _("Not monotone: from {a} to {b}, h falls from {high} to {low}, but the arc costs only {cost}.")
            return text.format(a=a["state"], b=b["state"], high=a["h"], low=b["h"], cost=number(arc[1][2])), arc
        if self.whole:
            return _("Monotone: along no arc does h fall by more than the arc's cost."), None
        return _("No arc was found where h falls too fast. That is not a proof that h is monotone."), None

    def _about(self, state: State) -> dict[str, str]:
        return {"state": self.problem.label(state), "h": number(self.h(state))}

    def __repr__(self) -> str:
        return "\n".join(text for text, _path in self.findings())


def audit(problem: Problem, h: Estimates | None = None, *, budget: int = BUDGET) -> Audit:
    """Test a heuristic on every state that `budget` moves reach. Each offender is the one nearest a goal."""
    h = heuristic(problem, h)
    space, whole = explore(problem, check_count("budget", budget, 1))
    arcs_in: dict[State, list[Move]] = defaultdict(list)
    for state, moves in space.items():
        for action, child, cost in moves:
            arcs_in[child].append((action, state, cost))
    estimate = {state: check_estimate(h(state), state) for state in dict.fromkeys([*space, *arcs_in])}
    goals = [state for state in estimate if problem.is_goal(state)]
    del space

    # Uniform-cost search backward from all the goals finds every true cost, nearest first.
    nearest_first = _all_cheapest(Problem(set(goals), arcs_in.__getitem__, set()), budget)
    true = {node.state: node.g for node in nearest_first}
    report = Audit(problem, h, len(estimate), whole)
    if node := next((node for node in nearest_first if cheaper(node.g, estimate[node.state])), None):
        steps = node.path()[:0:-1]
        report.overestimate = [(None, node.state, 0), *((n.action, n.parent.state, n.cost) for n in steps if n.parent)]
    steep: Iterator[list[Move]] = (
        [(None, state, 0), (action, child, cost)]
        for child, arcs in arcs_in.items()
        for action, state, cost in arcs
        if cheaper(cost + estimate[child], estimate[state])
    )
    report.steep_arc = min(steep, key=lambda arc: true.get(arc[0][1], inf), default=None)
    report.bad_goals = [goal for goal in goals if estimate[goal]]
    return report


def _all_cheapest(problem: Problem, budget: int) -> list[Node]:
    run = uniform_cost(problem, budget=2 * budget)
    if run.status == "out of budget":
        raise ValueError(_("These states take too much memory to audit. Try a smaller budget."))
    return run.history.nodes_at(events.TAKE)
