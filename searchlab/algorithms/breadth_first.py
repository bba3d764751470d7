"""Breadth-first search: OPEN is a queue."""

from ..narration import BREADTH_FIRST, BREADTH_FIRST_EARLY, runs, under
from ..problems import Problem, check_choice
from ..record import BUDGET, Node, Queue, Run, Tree


def breadth_first_search(tree: Tree) -> Node | None:
    OPEN = Queue(tree, tree.start())  # 1
    while OPEN:
        n = OPEN.take()  # 2
        if tree.waiting == "copy" and tree.is_stale(n):
            continue
        if tree.is_goal(n):  # 3
            return n
        OPEN.add(tree.expand(n))  # 4
    return None


def early_test_search(tree: Tree) -> Node | None:
    """Test each node when it is generated, not when it leaves OPEN."""
    roots = tree.start()
    OPEN = Queue(tree, roots)  # 1
    goal = tree.goal_among(roots)
    while OPEN and not goal:
        n = OPEN.take()  # 2
        if tree.waiting == "copy" and tree.is_stale(n):
            continue
        new = tree.expand(n)  # 3
        OPEN.add(new)
        goal = tree.goal_among(new, n)  # 4
    return goal


@runs(breadth_first_search)
def breadth_first(
    problem: Problem,
    *, skip: str = "seen", goal_test: str = "removal", children: str = "first", waiting: str = "update",
    budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Shallowest node first. Finds a path with the fewest moves, whatever they cost.

    A second path to a node on OPEN never has fewer moves, so `waiting="update"` and `"keep"` are the same here.
    """
    early = check_choice("goal_test", goal_test, ("removal", "generation")) == "generation"
    steps, loop = (BREADTH_FIRST_EARLY, early_test_search) if early else (BREADTH_FIRST, breadth_first_search)
    method = under(steps, skip=skip, goal_test=goal_test, children=children, waiting=waiting)
    return Tree(problem, method, budget).search(loop)
