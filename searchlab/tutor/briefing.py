"""What a question must say of its problem, because the picture does not show it."""

from typing import Any

from ..domains.maze import Maze
from ..domains.sliding import SlidingPuzzle
from ..language import _, alphabetical, number
from ..problems import forward
from ..record import Run
from .posing import is_drawn_whole, small_space
from .puzzles import described, own_values
from .setting import attempted
from .statement import clauses


def before_a_search(problem: Any, conventions: dict[str, Any], run: Run) -> list[str]:
    puzzle = forward(problem)
    rules = described(puzzle) + own_values(puzzle, conventions, uses_h="h" in run.history.method.shows)
    if estimates := unseen_estimates(problem, conventions, run):
        values = _(", ").join(f"{name} = {number(h)}" for name, h in estimates.items())
        rules.append(_("h is as follows: {values}", values=values))
    return rules


def before_a_test_of_h(problem: Any) -> list[str]:
    puzzle = forward(problem)
    rules = described(puzzle) + own_values(problem, {}, uses_h=True)
    if isinstance(puzzle, Maze):
        rules.append(_("a cell is (row, column); a step onto it costs 1, or the number that it shows"))
    if isinstance(problem, Maze | SlidingPuzzle):
        rules.append(clauses({"h": "manhattan"}))
    return rules


def has_another_h(problem: Any, conventions: dict[str, Any]) -> bool:
    """Does the question give an h that is none of the problem's own?"""
    h = conventions.get("h")
    if callable(h):
        return h not in (problem.h, getattr(problem, "misplaced", None))
    return h is not None


def unseen_estimates(problem: Any, conventions: dict[str, Any], run: Run) -> dict[str, float]:
    """Such an h at every state, if the picture has no place for it and the states are few."""
    h = run.h
    is_pictured = is_drawn_whole(problem) and not isinstance(problem, Maze)
    if not h or is_pictured or not has_another_h(problem, conventions):
        return {}
    states = sorted(small_space(problem) or [], key=lambda state: alphabetical(str(problem.label(state))))
    return attempted(lambda: {str(problem.label(state)): h(state) for state in states}) or {}
