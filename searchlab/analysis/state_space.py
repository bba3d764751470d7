"""Listing a whole state space, for drawing it or for checking a claim about every state."""

from typing import TYPE_CHECKING

from ..language import _
from ..problems import Move, Problem, State, check_problem
from ..record import BUDGET, MEMORY, Budget
from ..tracebacks import public

if TYPE_CHECKING:
    import networkx


def explore(problem: Problem, budget: int = BUDGET) -> tuple[dict[State, list[Move]], bool]:
    """The moves out of each state, nearest states first, and whether `budget` moves were enough for all."""
    space: dict[State, list[Move]] = {}
    states = list(dict.fromkeys([*problem.starts, *getattr(problem, "arcs_out", ())]))
    seen = set(states)
    allowance = Budget(budget, memory=MEMORY // 2)  # leave room for the work that follows
    with allowance:
        for state in states:  # the list grows as we go
            space[state] = allowance.spend(problem.successors(state), state)
            for _action, child, _cost in space[state]:
                if child not in seen:
                    seen.add(child)
                    states.append(child)
    return space, len(space) == len(states)


@public
def state_space(problem: Problem, *, budget: int = BUDGET) -> "networkx.MultiDiGraph":
    """Every state and arc, as a networkx graph. Each arc has an `action` and a `weight`."""
    import networkx

    check_problem(problem, Problem)
    space, whole = explore(problem, budget)
    if not whole:
        raise ValueError(_("This space is too large to list within a budget of {budget:,} arcs.", budget=budget))
    graph = networkx.MultiDiGraph()
    graph.add_nodes_from(space)
    graph.add_edges_from((a, b, {"action": action, "weight": cost}) for a in space for action, b, cost in space[a])
    return graph
