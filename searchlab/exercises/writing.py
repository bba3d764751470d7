"""Judging a whole search that a student has written, by watching it on many small problems."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from ..algorithms.a_star import a_star
from ..domains.graphs import GraphProblem, arcs_of
from ..language import _, number
from ..problems import Problem, backward
from ..record import Run
from ..tutor.question import player_at
from ..tutor.table import TABLE
from .exercise import Judge, NotAttempted, NotYet
from .judges import cheapest_costs, random_graphs, require_a_function
from .probing import TWICE, possible_slips, slips_of
from .search_faults import fault_in, repeated_expansion
from .small_graphs import bitten_by
from .watching import WatchedRun, watch

BUDGET = 2000  # successors, on graphs of at most fifteen nodes
MOST_STEPS = 60  # that the player shows


def own_search(algorithm: Callable[..., Run], costs: bool = False) -> Judge:
    """A function from a problem to a path, or None. It must find what `algorithm` finds, in the same manner."""

    def judge(function: Any) -> str:
        require_a_function(function)

        def search(problem: Problem) -> WatchedRun:
            return watch(function, problem, budget=BUDGET)

        problems = sorted(_problems(algorithm, costs), key=_size)
        for problem in problems:
            run = search(problem)
            if run.returned is ...:
                raise NotAttempted
            if fault_in(run, algorithm):
                raise _diagnosis(search, algorithm, run)
        return _("It searched all {count} problems rightly.", count=len(problems))

    return judge


def _problems(algorithm: Callable[..., Run], costs: bool) -> Iterator[GraphProblem]:
    informed = algorithm is a_star
    yield GraphProblem({"A": ["B"], "B": ["A"]}, "A", "A")
    for slip in possible_slips(algorithm):  # random graphs seldom punish some of them
        yield from bitten_by(slip, informed)
    for seed, graph in enumerate(random_graphs(120, costs)):
        goal = max(graph)
        yield GraphProblem(graph, "A", goal, _estimates(graph, goal, seed) if informed else None)


def _estimates(graph: dict[str, dict[str, int]], goal: str, seed: int) -> dict[str, float]:
    """Admissible, but not always monotone: most are exact, and the others are 0."""
    chance = random.Random(seed)
    true = cheapest_costs(backward(GraphProblem(graph, set(), goal)))
    return {node: true.get(node, 20) if chance.random() < 0.7 else 0 for node in graph}


def _size(problem: GraphProblem) -> tuple[int, int]:
    return len(problem.arcs_out), sum(map(len, problem.arcs_out.values()))


def _diagnosis(search: Callable[[Problem], WatchedRun], algorithm: Callable[..., Run], failed: WatchedRun) -> NotYet:
    """Name the slips, and show one at work. If none is found, show the run that failed."""
    informed = algorithm is a_star
    slips = [] if failed.error else slips_of(search, algorithm)  # a search that hangs would hang on each probe
    if TWICE in possible_slips(algorithm) and not failed.error:  # this slip is seen directly
        runs = map(search, bitten_by(TWICE, informed))
        if any(map(repeated_expansion, runs)):
            slips.append(TWICE)

    lines = [_("This is how a search behaves if {slip}", slip=_lesson(slip)) for slip in slips]
    examples = (search(problem) for slip in slips for problem in bitten_by(slip, informed))
    run = next((run for run in examples if fault_in(run, algorithm)), failed)
    lines.append(_written_out(run.problem, informed))
    lines.append(fault_in(run, algorithm) or "")
    last = min(len(run.history) - 1, MOST_STEPS)
    return NotYet("\n".join(lines), mistake=slips, show=player_at(run, last, last))


def _lesson(slip: str) -> str:
    """What is said of the same slip in a trace."""
    known = (mistake for algorithm in TABLE for mistake in algorithm.slips)
    return next(_(mistake.lesson) for mistake in known if mistake.name == slip)


def _written_out(problem: GraphProblem, informed: bool) -> str:
    moves = arcs_of(problem)
    if all(cost == 1 for _a, _b, cost in moves):
        arcs = [f"{a}→{b}" for a, b, _cost in moves]
    else:
        arcs = [f"{a}→{b} {number(cost)}" for a, b, cost in moves]
    goal = next(filter(problem.is_goal, problem.arcs_out))
    text = _("Here is a small graph on which it fails, from {start} to {goal}: {arcs}.")
    text = text.format(start=problem.start, goal=goal, arcs=", ".join(arcs) or _("no arcs"))
    if informed:
        estimates = ", ".join(f"h({node}) = {number(problem.h(node))}" for node in problem.arcs_out)
        text += " " + _("The estimates are {estimates}.", estimates=estimates)
    return text
