"""Where a drawn graph's h overestimates, and where it is not monotone."""

from math import inf
from typing import Any

from ..analysis.audit import audit
from ..domains.graphs import GraphProblem, arcs_of
from ..language import _, listing, number
from ..record import cheaper
from ..views.scene import Label, Panel
from ..views.scene.state_graph import arc_key


class Faults:
    def __init__(self, problem: GraphProblem, judged: bool) -> None:
        """Nothing is `judged` while there is no goal, or no h."""
        self.problem, self.judged = problem, judged
        self.too_high: dict[Any, float] = {}  # each node's true cost
        self.too_steep: list[tuple[Any, Any, float]] = []
        if not judged:
            return
        h, true = problem.h, audit(problem).true
        self.too_high = {state: true[state] for state in problem.arcs_out if cheaper(true.get(state, inf), h(state))}
        self.too_steep = [(a, b, cost) for a, b, cost in arcs_of(problem) if cheaper(cost + h(b), h(a))]

    def notes(self) -> dict[Any, str]:
        return {state: f"h={number(self.problem.h(state))} > {number(true)}" for state, true in self.too_high.items()}

    def mark(self, panel: Panel) -> dict[str, str]:
        """Put a sign by each fault, and give their looks."""
        index = {state: i for i, state in enumerate(self.problem.arcs_out)}
        nodes = [f"s{index[state]}" for state in self.too_high]
        arcs = [arc_key(index[a], index[b]) for a, b, _cost in self.too_steep]
        costs = {label.key: label.box for label in panel.labels if label.ink == "cost"}
        for key in dict.fromkeys(nodes + arcs):
            box = (panel.boxes | costs)[key]
            panel.labels.append(Label(key, "cutter", (box.right + 7, box.top + 2), "✗", 15))
        return dict.fromkeys(nodes + arcs, "fault")

    def findings(self) -> list[str]:
        if not self.judged:
            return []
        return [self.on_admissible(), self.on_monotone()]

    def on_admissible(self) -> str:
        if not self.too_high:
            return "✓ " + _("Admissible: h never exceeds the true cost.")
        h = self.problem.h
        cases = [f"h({state}) = {number(h(state))} > h*({state}) = {number(x)}" for state, x in self.too_high.items()]
        return "✗ " + _("Not admissible: {cases}.", cases=listing(cases, _("; ")))

    def on_monotone(self) -> str:
        h = self.problem.h
        on_arc = _("on {a} → {b}, h falls from {high} to {low}, but the arc costs {cost}")
        cases = [
            on_arc.format(a=a, b=b, high=number(h(a)), low=number(h(b)), cost=number(cost))
            for a, b, cost in self.too_steep
        ]
        bad_goals = [state for state in self.too_high if self.problem.is_goal(state)]
        cases += [_("{goal} is a goal, but its h is not 0", goal=goal) for goal in bad_goals]
        if not cases:
            return "✓ " + _("Monotone: along no arc does h fall by more than the arc's cost.")
        return "✗ " + _("Not monotone: {cases}.", cases=listing(cases, _("; "), most=4))
