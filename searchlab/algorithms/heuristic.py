"""Searches that use an estimate h of the cost still to come."""

from ..history import Method, Node, Step
from ..language import N_
from ..problem import Heuristic, Problem, heuristic
from ..run import Run
from .budget import BUDGET
from .costs import CHILD_ON_OPEN, KEEPS, GraphSearch
from .steps import START, TEST, expand, take

A_STAR = Method(
    N_("A* search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller f than its {g} + {h} = {f}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN with f = g + h, pointing to n. Keep OPEN sorted by f.")),
        CHILD_ON_OPEN,
        Step(
            N_("For a child on CLOSED: if the path is cheaper, point it to n and put it back on OPEN. Go to step 2."),
            {
                "keep closed": KEEPS,
                "reopen": N_(
                    "{n} was closed with g = {old_g}, but through {parent} it costs only {g}. "
                    "It is reopened: back on OPEN, with f = {f}."
                ),
            },
        ),
    ),
    shows=("g", "h", "f"),
    note="{g}+{h}={f}",
)


def a_star(
    problem: Problem, h: Heuristic | None = None, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET
) -> Run:
    """Smallest g + h first. Finds a cheapest solution if h never overestimates."""
    search = AStar(problem, A_STAR, lambda node: node.g + node.h, skip, ties, budget, heuristic(problem, h))
    return search.run(skip=search.skip, ties=search.ties)


class AStar(GraphSearch):
    def improve_closed(self, node: Node, ticket: int) -> None:
        """Reopen the node. Its children get the saving when it is expanded again."""
        self.history.note(node, "CLOSED", None)
        self.push(node, ticket)
        self.history.step("reopen", node)
