"""Best-first search: OPEN is sorted by a key. Uniform-cost search, greedy search and A* differ only in that key."""

from collections import deque
from operator import attrgetter

from ..narration import BEST_FIRST, GRAPH_SEARCH, GREEDY, UNIFORM_COST, closed_rule, name_of, runs, under
from ..problems import Estimates, Problem, heuristic
from ..problems.validation import check_key
from ..record import BUDGET, Key, Node, Run, Sorted, Tree, cheaper

by_depth, by_g, by_h, by_f = attrgetter("depth"), attrgetter("g"), attrgetter("h"), attrgetter("f")


def best_first_search(tree: Tree, key: Key, sorted_list: type[Sorted[Node]] = Sorted) -> Node | None:
    OPEN = sorted_list(tree, tree.start(), key)  # 1
    while OPEN:
        n = OPEN.take()  # 2
        if tree.waiting == "copy" and tree.is_stale(n):
            continue
        if tree.is_goal(n):  # 3
            return n
        OPEN.add(tree.expand(n))  # 4
        for old, child in tree.met_again(n):  # the child is a second path to the old node's state
            if not cheaper(child.g, old.g):
                tree.keep_pointer(old, child)
            elif old in OPEN:  # 5
                if tree.waiting == "keep":
                    tree.ignore(old, child)
                else:
                    tree.move_pointer(old, child)
                    OPEN.put_back(old)
            else:  # 6
                if tree.closed == "reopen":
                    tree.move_pointer(old, child)
                    OPEN.put_back(old)
                elif tree.closed == "propagate":
                    tree.move_pointer(old, child)
                    pass_down(tree, OPEN, old)
                else:
                    tree.ignore(old, child)
    return None


def pass_down(tree: Tree, OPEN: Sorted[Node], node: Node) -> None:
    """Offer a node's saving along every arc that the search has already seen."""
    improved = deque([node])
    while improved:
        for old, child in tree.revisit(improved.popleft()):
            if cheaper(child.g, old.g):
                tree.pass_saving(old, child)
                if old in OPEN:
                    OPEN.put_back(old)
                else:
                    improved.append(old)


def g_plus_h(node: Node) -> float:
    return node.g + node.h


@runs(best_first_search)
def graph_search(
    problem: Problem, key: Key,
    *, skip: str = "seen", ties: str = "oldest", closed: str | None = None, waiting: str = "update",
    budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Smallest `key(node)` first. A node has `.state`, `.depth`, `.g` and `.h`."""
    method = under(GRAPH_SEARCH, skip=skip, ties=ties, closed=closed_rule(closed, waiting), waiting=waiting)
    return Tree(problem, method, budget, heuristic(problem), check_key("key", key)).search(best_first_search, by_f)


@runs(best_first_search)
def uniform_cost(
    problem: Problem, *, skip: str = "seen", ties: str = "oldest", waiting: str = "update", budget: int = BUDGET
) -> Run:
    """Best-first search whose key is g. It never finds a cheaper path to a node on CLOSED.

    Its solution is a cheapest one, unless `waiting="keep"`.
    """
    method = under(UNIFORM_COST, skip=skip, ties=ties, waiting=waiting)
    return Tree(problem, method, budget).search(best_first_search, by_g)


@runs(best_first_search)
def best_first(
    problem: Problem, f: Key,
    *, skip: str = "seen", ties: str = "oldest", closed: str | None = None, waiting: str = "update",
    budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Smallest `f(node)` of all OPEN first. A node has `.g`, `.h`, `.depth` and `.state`."""
    method = under(BEST_FIRST, skip=skip, ties=ties, closed=closed_rule(closed, waiting), waiting=waiting)
    return Tree(problem, method, budget, heuristic(problem), check_key("f", f)).search(best_first_search, by_f)


@runs(best_first_search)
def greedy(
    problem: Problem, h: Estimates | None = None,
    *, skip: str = "seen", ties: str = "oldest", closed: str | None = None, waiting: str = "update",
    budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Best-first search whose key is h. Often quick, and often not the cheapest."""
    h = heuristic(problem, h)
    method = under(GREEDY, h=name_of(h), skip=skip, ties=ties, closed=closed_rule(closed, waiting), waiting=waiting)
    return Tree(problem, method, budget, h).search(best_first_search, by_h)
