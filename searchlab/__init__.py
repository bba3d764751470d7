"""searchlab: search algorithms that record what they do, and ways to look at the record."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .algorithms.blind import breadth_first, depth_first
from .algorithms.costs import graph_search, uniform_cost
from .algorithms.heuristic import a_star
from .domains import examples
from .domains.graphs import GraphProblem, two_way
from .domains.hanoi import Hanoi
from .domains.sliding import SlidingPuzzle
from .problem import Problem
from .run import Run

if TYPE_CHECKING:
    from .exercises.checking import check, given, hint, progress, solution
    from .views.player import play
    from .views.still import draw

# These need matplotlib, pandas or ipywidgets, so they load when first used.
_LAZY = {
    "play": "views.player",
    "draw": "views.still",
    "check": "exercises.checking",
    "given": "exercises.checking",
    "hint": "exercises.checking",
    "solution": "exercises.checking",
    "progress": "exercises.checking",
}

__all__ = [
    "GraphProblem", "Hanoi", "Problem", "Run", "SlidingPuzzle", "examples", "two_way",
    "a_star", "breadth_first", "depth_first", "graph_search", "uniform_cost",
    "check", "draw", "given", "hint", "play", "progress", "solution",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'searchlab' has no attribute {name!r}")
    return getattr(import_module(f".{_LAZY[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
