"""The allowance of work that makes every search end, even in an endless space."""

from collections.abc import Iterable

from ..problem import Move, State
from ..validation import check_count, check_moves

BUDGET = 1_000_000


class OutOfBudget(Exception):
    """The search has asked for more successors than it was allowed."""


class Budget:
    def __init__(self, successors: int) -> None:
        self.left = check_count("budget", successors)

    def spend(self, moves: Iterable[Move], state: State) -> list[Move]:
        """Pay for the moves out of a state, and give them as a list."""
        found = check_moves(moves, state, self.left + 1)
        self.left -= len(found)
        if self.left < 0:
            raise OutOfBudget
        return found
