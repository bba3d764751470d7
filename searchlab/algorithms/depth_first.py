"""Depth-first search: OPEN is a stack. Brothers are tried in turn, by cost, or by f."""

from ..narration import COST_DEPTH_FIRST, DEPTH_FIRST, LOCAL_BEST_FIRST, NEAREST_NEIGHBOUR, runs, under
from ..problems import Problem, heuristic
from ..problems.validation import check_key
from ..record import BUDGET, Key, Node, Run, Stack, Tree
from .best_first import by_f, by_g, g_plus_h


def depth_first_search(tree: Tree, key: Key | None = None) -> Node | None:
    OPEN = Stack(tree, tree.start(), key)  # 1
    while OPEN:
        n = OPEN.take()  # 2
        if tree.waiting == "copy" and tree.is_stale(n):
            continue
        if tree.is_goal(n):  # 3
            return n
        OPEN.add(tree.expand(n))  # 4
        for old, child in tree.met_again(n):  # 5
            if old in OPEN and old.parent not in (None, n):  # a start node is never given a parent
                if tree.waiting == "keep":
                    tree.ignore(old, child)
                else:
                    tree.move_up(old, child)
                    OPEN.put_back(old)
    return None


@runs(depth_first_search)
def depth_first(
    problem: Problem, *, skip: str = "seen", children: str = "first", waiting: str = "update", budget: int = BUDGET
) -> Run:
    """Deepest node first. Its path may be long, and an endless branch can trap it."""
    method = under(DEPTH_FIRST, skip=skip, children=children, waiting=waiting)
    return Tree(problem, method, budget).search(depth_first_search)


@runs(depth_first_search)
def cost_depth_first(
    problem: Problem, *, skip: str = "seen", ties: str = "oldest", waiting: str = "update", budget: int = BUDGET
) -> Run:
    """Depth-first search whose key is g: the cheapest child goes first. Its solution need not be the cheapest."""
    method = under(COST_DEPTH_FIRST, skip=skip, ties=ties, waiting=waiting)
    return Tree(problem, method, budget).search(depth_first_search, by_g)


@runs(depth_first_search)
def local_best_first(
    problem: Problem, f: Key | None = None,
    *, skip: str = "seen", ties: str = "oldest", waiting: str = "update", budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Depth-first search whose key is `f`, by default g + h: the best of the newest children goes first."""
    f = g_plus_h if f is None else check_key("f", f)
    method = under(LOCAL_BEST_FIRST, skip=skip, ties=ties, waiting=waiting)
    return Tree(problem, method, budget, heuristic(problem), f).search(depth_first_search, by_f)


def nearest_first(tree: Tree) -> Node | None:
    OPEN = Stack(tree, tree.start(), by_g)  # 1
    while OPEN:
        n = OPEN.take()  # 2
        if tree.is_goal(n):  # 3
            return n
        OPEN.add(tree.expand(n))  # 4
    return None


@runs(nearest_first)
def nearest_neighbour(problem: Problem, *, ties: str = "oldest", budget: int = BUDGET) -> Run:
    """Always go to the nearest city not yet visited: a depth-first dive whose key is g."""
    return Tree(problem, under(NEAREST_NEIGHBOUR, ties=ties), budget).search(nearest_first)
