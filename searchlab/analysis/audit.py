"""Is a heuristic admissible? Is it monotone? Found out by looking at every state."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from numbers import Real
from typing import TYPE_CHECKING, Any

from ..algorithms.best_first import uniform_cost
from ..language import _, closed_up, number
from ..problems import Estimates, Heuristic, Move, Problem, State, heuristic
from ..problems.validation import check_count, check_estimate, check_state, short, suggestion
from ..record import BUDGET, Node, cheaper, events
from ..tracebacks import public
from .state_space import explore

if TYPE_CHECKING:
    from pandas import DataFrame

ROWS = 200  # of the table


class NoValue(tuple[float, ...]):
    """An empty range, which says why it is empty."""

    why = ""

    def __repr__(self) -> str:
        return closed_up(self.why)


@dataclass(repr=False)
class Audit:
    """`admissible` and `consistent` are None if nothing was found, but only part of the space was seen."""

    problem: Problem
    h: Heuristic
    budget: int
    whole: bool
    estimate: dict[State, float]  # h of each state seen
    true: dict[State, float]  # the cost to a goal through the states seen, nearest first: h*, if they are all
    overestimate: list[Move] | None = None  # a path to a goal that costs less than h of its first state
    steep_arc: list[Move] | None = None  # two states: along the arc between them, h falls by more than its cost
    bad_goals: list[State] | None = None  # goals whose h is not 0
    negative: list[State] | None = None  # states whose h is below 0

    @property
    def states(self) -> int:
        """How many were seen."""
        return len(self.estimate)

    @property
    def admissible(self) -> bool | None:
        return False if self.overestimate or self.negative else self.whole or None

    @property
    def consistent(self) -> bool | None:
        return False if self.steep_arc or self.bad_goals or self.negative else self.whole or None

    monotone = consistent

    @property
    def table(self) -> "DataFrame":
        """h beside h* for each state. Of a large space it lists the offenders, then the states nearest a goal."""
        from ..record.table import Table  # pandas loads only when a table is asked for

        def row(state: State) -> list[Any]:
            h, true = self.estimate[state], self.true.get(state, inf)
            fits = not (h < 0 or cheaper(true, h))
            if self.whole or true == 0:
                return [h, true, fits]
            return [h, f"≤ {number(true)}" if true < inf else "?", "?" if fits and h else fits]

        states = list(self.estimate)
        if len(states) > ROWS:
            states = sorted(self.true | self.estimate, key=lambda state: row(state)[-1] is not False)[:ROWS]
        rows, names = [row(state) for state in states], [str(self.problem.label(state)) for state in states]
        if len(states) < self.states or not self.whole:
            rows.append(["…"] * 3)
            left_out = _("({count:,} more states)", count=self.states - len(states))
            names.append(left_out if self.whole else _("(more states; only part of the space was seen)"))
        columns = ["h", "h*", "0 ≤ h ≤ h*" if self.negative else "h ≤ h*"]
        return Table(rows, names, columns, dtype=object).rename_axis(_("state"))

    @public
    def range(self, state: State, monotone: bool = False) -> tuple[float, ...]:
        """The least and the most that h(state) can be, if h is to be admissible, or monotone. The rest of h stays.

        If no value will do, the result is an empty tuple that shows the reason.
        """
        if not self.whole:
            raise ValueError(_("A range needs every state, and only part of the space was seen. Try a larger budget."))
        state = self._known(state)
        low: float = 0
        high = self.true.get(state, inf)
        if monotone:
            h, space = self.estimate, explore(self.problem, self.budget)[0]
            floors = [h[a] - cost for a in space for _action, b, cost in space[a] if a != b == state]
            ceilings = [cost + h[b] for _action, b, cost in space[state] if b != state]
            low = max([0, *floors])
            high = 0 if self.problem.is_goal(state) else min(ceilings, default=inf)
        name, nothing = self.problem.label(state), NoValue()
        if cheaper(high, low):
            text = _("No value of h({state}) will do: it would have to be at least {low}, and at most {high}.")
            nothing.why = text.format(state=name, low=number(low), high=number(high))
            return nothing
        trial = audit(self.problem, self.estimate | {state: low}, budget=self.budget)  # any fault left is elsewhere
        if trial.monotone if monotone else trial.admissible:
            return min(low, high), high
        fault, _path = trial._on_monotone() if monotone else trial._on_admissible()
        nothing.why = _("No value of h({state}) will do, for there is a fault elsewhere.", state=name) + " " + fault
        return nothing

    def _known(self, state: State) -> State:
        """A state that was seen, given as itself or by its label."""
        if check_state(state) in self.estimate:
            return state
        named = {str(self.problem.label(each)): each for each in self.estimate}
        if state not in named:
            raise ValueError(
                _("There is no state {state}.", state=short(state)) + " " + suggestion(state, islice(named, 2000))
            )
        return named[state]

    def findings(self) -> list[tuple[str, list[Move] | None]]:
        """Each verdict in words, with the path that shows it."""
        whole, part = _("Checked all {count:,} states."), _("Checked only {count:,} states of a larger space.")
        seen = (whole if self.whole else part).format(count=self.states)
        return [(seen, None), self._on_admissible(), self._on_monotone()]

    def _on_admissible(self) -> tuple[str, list[Move] | None]:
        if path := self.overestimate:
            text = _("Not admissible: h({state}) = {h}, but a goal can be reached from there for {cost}.")
            return text.format(**self._about(path[0][1]), cost=number(sum(move[2] for move in path))), path
        if self.negative:
            text = _("Not admissible: h({state}) = {h}, but an estimate of a cost must not be negative.")
            return text.format(**self._about(self.negative[0])), None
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
        if self.negative:
            text = _("Not monotone: h({state}) = {h}, but a monotone h is never negative.")
            return text.format(**self._about(self.negative[0])), None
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
    estimate = {state: _any_sign(h(state), state) for state in dict.fromkeys([*space, *arcs_in])}
    goals = [state for state in estimate if problem.is_goal(state)]
    del space

    # Uniform-cost search backward from all the goals finds every true cost, nearest first.
    nearest_first = _all_cheapest(Problem(set(goals), arcs_in.__getitem__, set()), budget)
    true = {node.state: node.g for node in nearest_first}
    report = Audit(problem, h, budget, whole, estimate, true)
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
    report.negative = [state for state, value in estimate.items() if value < 0]
    return report


def _any_sign(value: Any, state: State) -> Any:
    """A negative estimate is a finding. What is no number at all is refused, as a search would refuse it."""
    return value if isinstance(value, int | Real) and value < 0 else check_estimate(value, state)


def _all_cheapest(problem: Problem, budget: int) -> list[Node]:
    run = uniform_cost(problem, budget=2 * budget)
    if run.status == "out of budget":
        raise ValueError(_("These states take too much memory to audit. Try a smaller budget."))
    return run.history.nodes_at(events.TAKE)
