"""A*: best-first search with f = g + h. The loop is in best_first.py."""

from ..narration import A_STAR, name_of, runs, under
from ..problems import Estimates, Problem, heuristic
from ..record import BUDGET, Run, Tree
from .best_first import best_first_search, by_f, g_plus_h


@runs(best_first_search)
def a_star(
    problem: Problem, h: Estimates | None = None,
    *, skip: str = "seen", ties: str = "oldest", closed: str = "reopen", budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Best-first search whose key is f = g + h. Finds a cheapest solution if h never overestimates.

    With `closed="ignore"`, that promise needs h to be monotone.
    """
    h = heuristic(problem, h)
    method = under(A_STAR, h=name_of(h), skip=skip, ties=ties, closed=closed)
    return Tree(problem, method, budget, h, g_plus_h).search(best_first_search, by_f)
