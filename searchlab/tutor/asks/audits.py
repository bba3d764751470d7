"""Questions on a heuristic: where is it not admissible, and where not monotone?"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import Any

from ...analysis.costs import cheapest_first
from ...analysis.state_space import explore
from ...domains.graphs import GraphProblem, arcs_of
from ...language import N_, _, number
from ...problems import Problem, State, check_problem, forward
from ...problems.validation import check_estimate
from ...reading import Entry, Names, Unreadable, read_arcs, says_no, says_yes
from ...record import Run, cheaper
from ..answers import Key, Kind, Members
from ..posing import LONGEST, labels, names_of
from ..setting import changed
from ..wanted import Wanted
from .ask import Ask

Arc = tuple[State, ...]  # its two ends; or a goal alone, if that goal's h is not 0


def as_graph(problem: Problem) -> GraphProblem:
    """h is tested at every state, so a puzzle's whole space is written out."""
    check_problem(problem, Problem)
    if isinstance(problem, GraphProblem):
        return problem
    space, whole = explore(problem, LONGEST)
    if not whole:
        message = _("This problem has more than {most:,} arcs, too many to test by hand. Use sl.audit on it.")
        raise ValueError(message.format(most=LONGEST))
    arcs: dict[State, dict[State, float]] = {state: {} for state in space}
    for state, moves in space.items():
        for _action, child, cost in moves:
            arcs[state][child] = min(cost, arcs[state].get(child, inf))
    graph = GraphProblem(arcs, set(problem.starts), set(filter(problem.is_goal, space)), problem.h)
    return changed(graph, label=problem.label, puzzle=forward(problem))  # type: ignore[no-any-return]


def true_costs(problem: GraphProblem, name: str, budget: int) -> Run:
    """Search from the goals, against the arcs, until nothing is left. Each node's g is then its h*."""
    for node in problem.arcs_out:
        check_estimate(problem.h(node), node)
    run = cheapest_first(problem.goals or (), problem.predecessors, problem.label, budget)
    run.history.method = replace(run.history.method, name=name, conventions={})
    return run


def admissible(problem: GraphProblem, *, budget: int) -> Run:
    return true_costs(problem, N_("Is h admissible?"), budget)


def monotone(problem: GraphProblem, *, budget: int) -> Run:
    return true_costs(problem, N_("Is h monotone?"), budget)


def h_star(run: Run, problem: GraphProblem) -> dict[State, float]:
    true = {node.state: node.g for node in run.history.nodes}
    return true | {node: inf for node in problem.arcs_out if node not in true}


def above(problem: GraphProblem, costs: Mapping[State, float]) -> list[State]:
    return [node for node in problem.arcs_out if cheaper(costs.get(node, inf), problem.h(node))]


def too_steep(high: float, low: float, cost: float) -> bool:
    return cheaper(cost + low, high)


def steep(problem: GraphProblem, test: Callable[[float, float, float], bool] = too_steep) -> list[Arc]:
    """The arcs along which h falls too fast. `test` takes h at each end, and the cost."""
    return list(dict.fromkeys((a, b) for a, b, cost in arcs_of(problem) if test(problem.h(a), problem.h(b), cost)))


def tick(is_right: bool) -> str:
    return "✓" if is_right else "✗"


class OnH(Ask):
    """A question on h itself, with no search to trace."""

    method: str  # how to answer it

    @cached_property
    def names(self) -> Names:
        puzzle = getattr(self.problem, "puzzle", None)
        if puzzle:
            return names_of(puzzle, self.problem.arcs_out)
        return Names(labels(self.problem, self.problem.arcs_out), initials=True)

    def rows(self) -> list[dict[str, str]]:
        """The working."""
        raise NotImplementedError


class Offenders(OnH):
    @cached_property
    def kind(self) -> Kind:
        return Members(self.read)

    def read(self, typed: Any) -> list[Entry]:
        try:
            return self.read_offenders(typed)
        except Unreadable:
            if says_yes(typed):
                return []
            if says_no(typed):
                raise Unreadable(_("Say where it fails.") + " " + self.words()) from None
            raise

    def read_offenders(self, typed: Any) -> list[Entry]:
        raise NotImplementedError


class Overestimates(Offenders):
    prompt = N_("At which nodes is h more than h*, the true cost to a goal? List them, or write none.")
    method = N_("Work out h* for each node, beginning with those nearest the goal. Then set h beside it.")

    def read_offenders(self, typed: Any) -> list[Entry]:
        return self.read_members(typed)

    def key(self, run: Run) -> Key:
        return self.key_of_list(above(self.problem, h_star(self.model, self.problem)))

    def key_of_list(self, states: list[State]) -> Key:
        return Key(self.named(states))

    def rows(self) -> list[dict[str, str]]:
        true = h_star(self.model, self.problem)
        over = above(self.problem, true)
        return [
            {
                _("node"): self.label(node),
                "h": number(self.problem.h(node)),
                "h*": number(cost),
                "h ≤ h*": tick(node not in over),
            }
            for node, cost in true.items()
        ]


class SteepArcs(Offenders):
    prompt = N_("Along which arcs does h fall by more than the arc's cost? List them like X→Y, or write none.")
    method = N_("For each arc from n to m, work out h(n) − h(m), and set the arc's cost beside it.")

    def rules(self) -> list[str]:
        return [_("a monotone h is also 0 at each goal: list by itself any goal at which it is not")]

    def read_offenders(self, typed: Any) -> list[Entry]:
        goals = labels(self.problem, self.problem.goals)
        return [Entry("→".join(ends)) for ends in read_arcs(typed, self.names, goals)]

    def bad_goals(self) -> list[State]:
        return [goal for goal in self.problem.goals if self.problem.h(goal)]

    def key(self, run: Run) -> Key:
        return self.key_of_list(steep(self.problem))

    def key_of_list(self, states: list[Arc]) -> Key:
        offenders = states + [(goal,) for goal in self.bad_goals()]
        return Key([Wanted("→".join(labels(self.problem, ends))) for ends in offenders])

    def rows(self) -> list[dict[str, str]]:
        h = self.problem.h

        def row(name: str, working: str, cost: str, allowed: bool) -> dict[str, str]:
            return {_("arc"): name, _("fall in h"): working, _("cost"): cost, _("allowed"): tick(allowed)}

        rows = []
        for a, moves in self.problem.arcs_out.items():
            for _action, b, cost in moves:
                working = f"{number(h(a))} − {number(h(b))} = {number(h(a) - h(b))}"
                arc = f"{self.label(a)}→{self.label(b)}"
                rows.append(row(arc, working, number(cost), not too_steep(h(a), h(b), cost)))
        for goal in self.bad_goals():
            rows.append(row(self.label(goal), f"h = {number(h(goal))} ≠ 0", "", False))
        return rows
