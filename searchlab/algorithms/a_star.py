"""A*: best-first search with f = g + h. The loop is in best_first.py."""

from ..narration import A_STAR, REPAIRED, closed_rule, name_of, runs, under
from ..problems import Estimates, Problem, heuristic
from ..record import BUDGET, Key, Node, Run, Sorted, Tree, cheaper
from .best_first import best_first_search, by_f, g_plus_h


class Repaired(Sorted[Node]):
    """Martelli's OPEN. No rank gets out of date, since f_m rises only to the smallest f on OPEN."""

    def __init__(self, tree: Tree, nodes: list[Node], f: Key) -> None:
        def rank(node: Node) -> tuple[int, float]:
            if cheaper(f(node), self.f_m):  # below f_m: first, by g
                return 0, node.g
            return 1, f(node)  # the rest: by f

        self.f_m = 0
        super().__init__(tree, nodes, rank)

    def take(self) -> Node:
        node = super().take()
        if self.tree.waiting == "copy" and self.tree.is_stale(node):
            return node
        self.f_m = max(self.f_m, node.f)  # the largest f taken so far
        self.tree.write_beside(node, f_m=self.f_m)
        return node


def repaired_search(tree: Tree, key: Key) -> Node | None:
    return best_first_search(tree, key, sorted_list=Repaired)


@runs(best_first_search)
def a_star(
    problem: Problem, h: Estimates | None = None,
    *, skip: str = "seen", ties: str = "oldest", closed: str = "reopen", waiting: str = "update",
    repair: bool = False, budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Best-first search whose key is f = g + h. Finds a cheapest solution if h never overestimates.

    With `closed="ignore"`, that promise needs h to be monotone, and `waiting="keep"` breaks it. `repair=True` is
    Martelli's rule against repeated reopening: of the nodes whose f is below the largest f taken so far, the smallest
    g goes first.
    """
    h = heuristic(problem, h)
    steps, loop = (REPAIRED, repaired_search) if repair else (A_STAR, best_first_search)
    closed = closed_rule(closed, waiting)
    method = under(
        steps, h=name_of(h), skip=skip, ties=ties, closed=closed, waiting=waiting, repair=bool(repair) or None
    )
    return Tree(problem, method, budget, h, g_plus_h).search(loop, by_f)
