"""IDA*: iterative deepening with a limit on f = g + h."""

from ..narration import IDA_STAR, name_of, runs, under
from ..problems import Estimates, Problem, heuristic
from ..problems.validation import check_estimate
from ..record import BUDGET, LimitedTree, Node, Run, Stack, cheaper
from .best_first import g_plus_h


def ida_star_search(tree: LimitedTree, limit: float) -> Node | None:
    def put_on_open(nodes: list[Node]) -> None:
        for node in nodes:
            if cheaper(limit, node.f):
                tree.cut_off(node)
            else:
                OPEN.add([node])

    OPEN: Stack[Node] = Stack(tree, [])
    while True:
        put_on_open(tree.restart(limit))  # 1
        while OPEN:
            n = OPEN.take()  # 2
            if tree.is_goal(n):  # 3
                return n
            put_on_open(tree.expand(n))  # 4
        if not tree.hid_something():  # 5
            return None
        limit = min(node.f for node in tree.cut)


@runs(ida_star_search)
def ida_star(
    problem: Problem, h: Estimates | None = None,
    *, skip: str = "ancestors", children: str = "first", budget: int = BUDGET,
) -> Run:  # fmt: skip
    """Iterative deepening whose first limit is the start's h. Finds a cheapest solution if h never overestimates."""
    h = heuristic(problem, h)
    limit = min((check_estimate(h(state), state) for state in problem.starts), default=0)
    method = under(IDA_STAR, h=name_of(h), skip=skip, children=children)
    return LimitedTree(problem, method, budget, h, g_plus_h).search(ida_star_search, limit)
