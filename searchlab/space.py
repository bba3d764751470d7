"""Listing a whole state space, for drawing it or for checking a claim about every state."""

from .problem import Move, Problem, State
from .validation import check_moves


def explore(problem: Problem, budget: int) -> tuple[dict[State, list[Move]], bool]:
    """The moves out of each state, nearest states first, and whether `budget` moves were enough for all."""
    space: dict[State, list[Move]] = {}
    states = list(dict.fromkeys([*problem.starts, *getattr(problem, "arcs_out", ())]))
    seen = set(states)
    for state in states:  # the list grows as we go
        moves = check_moves(problem.successors(state), state, budget + 1)
        budget -= len(moves)
        if budget < 0:
            return space, False
        space[state] = moves
        for _action, child, _cost in moves:
            if child not in seen:
                seen.add(child)
                states.append(child)
    return space, True
