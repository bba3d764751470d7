"""Judging a whole search that a student has written."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from ..domains.graphs import GraphProblem
from ..language import _, number
from ..run import Run
from ..validation import short
from .exercise import Judge, NotYet
from .judges import call, picture, random_graphs


def own_search(algorithm: Callable[..., Run], costs: bool = False) -> Judge:
    """A function from a problem to a path, or None, that must do as well as `algorithm`."""

    def judge(function: Any) -> str:
        graphs = list(random_graphs(80, costs))
        for graph in graphs:
            problem = GraphProblem(graph, "A", max(graph))
            path, right = call(function, problem), algorithm(problem)
            if fault := _fault(graph, problem, path, right):
                raise NotYet(
                    _("On the graph below, your function returned {path}.", path=short(path)) + " " + fault,
                    show=picture(problem),
                )
        return _("It gave the right result on all {count} problems.", count=len(graphs))

    return judge


def _fault(graph: dict[str, dict[str, int]], problem: GraphProblem, path: Any, right: Run) -> str | None:
    if right.path is None:
        return None if path is None else _("There is no solution, so it should return None.")
    if not isinstance(path, list | tuple) or not path:
        return _("There is a solution, so it should return a list of states.")
    if path[0] != problem.start or path[-1] != right.path[-1]:
        return _("A solution begins at the start and ends at the goal.")
    for a, b in pairwise(path):
        if b not in graph[a]:
            return _("There is no arc from {a} to {b}.", a=a, b=b)
    cost = sum(graph[a][b] for a, b in pairwise(path))
    if cost != right.cost:
        return _("That path costs {cost}, but there is one that costs {best}.", cost=cost, best=number(right.cost))
    return None
