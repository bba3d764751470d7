"""The allowance of work that makes every search end, even in an endless space."""

import gc
import sys
import time
import traceback
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf

from ..language import _
from ..problems.problem import Move, State
from ..problems.validation import check_count, first_moves, refuse_moves
from .history import History
from .progress_bar import Bar
from .watchdog import Runaway, Watchdog, students_line

BUDGET = 1_000_000  # successors
MEMORY = 500_000_000  # bytes for each BUDGET successors: states that keep growing would fill any machine
LARGEST_STATE, LARGEST_NUMBER = 1_000_000, 4000  # bytes; arithmetic on huge numbers is slow
STALL = 5.0  # seconds of computing in one call of a problem's function


class OutOfBudget(BaseException):
    """The search has done all the work that it was allowed. A student's `except Exception` lets it pass."""


class Budget:
    """Run a search in `with budget:`. If the budget runs out, the block ends and the history says why."""

    def __init__(self, successors: int, history: History | None = None, memory: int = MEMORY) -> None:
        self.total = self.left = self.next_look = check_count("budget", successors)
        self.history, self.memory = history, memory * max(1, self.total // BUDGET)
        self.bar = Bar(_("Searching. Budget used:"), self.total)

    def spend(self, moves: Iterable[Move], state: State) -> list[Move]:
        """Pay for the moves out of a state, and give them as a list."""
        if type(moves) is not list:  # it may be a generator that never ends, or no collection at all
            moves = first_moves(moves, state, self.left + 1)
        try:
            for _action, child, cost in moves:
                if not 0 <= cost < inf:
                    raise ValueError
                hash(child)
        except (TypeError, ValueError):
            refuse_moves(moves, state)
        self.left -= len(moves)
        if self.left < self.next_look:
            self.look_round(state)
        return moves

    def charge(self, count: int, state: State) -> None:
        """Pay for work that is not a list of moves."""
        self.left -= count
        if self.left < self.next_look:
            self.look_round(state)

    def look_round(self, state: State) -> None:
        """The checks that are too slow for every move. They come often at first, then ever more rarely."""
        used = self.total - self.left
        self.next_look = max(0, self.left - min(2000, used // 8))
        if self.left < 0 or sys.getsizeof(state) > (LARGEST_NUMBER if type(state) is int else LARGEST_STATE):
            raise OutOfBudget
        self.bar.update(used)

    def __enter__(self) -> None:
        self.watchdog = Watchdog(STALL, self.memory, self.progress, time.process_time)
        self.guards = ExitStack()
        self.guards.enter_context(few_collections())
        self.guards.enter_context(self.watchdog)

    def progress(self) -> tuple[int, int]:
        return self.left, len(self.history or ())

    def __exit__(self, kind: type | None, error: BaseException | None, _traceback: object) -> bool:
        self.guards.close()
        self.bar.close()
        watchdog = self.watchdog
        del self.watchdog  # it points back here, and that cycle would keep a finished history in memory
        bitten = kind is Runaway and watchdog.bites > 0
        if error and bitten and watchdog.is_stalled():
            message = _("One of the problem's functions does not return. Is there a loop in it that never ends?")
            raise ValueError(f"{message} {students_line(traceback.extract_tb(error.__traceback__))}") from None
        spent = bitten or kind is OutOfBudget  # still making progress, but out of memory or of moves
        if spent and self.history is not None:
            self.history.step("budget")
        return spent


@contextmanager
def few_collections() -> Iterator[None]:
    """For work that makes many objects and frees none: Python's collector would go over them again and again."""
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
