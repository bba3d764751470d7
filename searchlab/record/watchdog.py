"""Stopping a student's code that will not stop. It uses a thread, not signals, so that it works on Windows too."""

import ctypes
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

from ..language import _

NOT_THE_STUDENTS = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
TICK = 0.05  # seconds
MOST_BITES = 40


class Runaway(BaseException):
    """Raised inside code that has run too long or taken too much memory. `except Exception` lets it pass."""


@dataclass
class Watchdog:
    """In `with Watchdog(...):`, Runaway is raised if `progress()` stands still too long or memory grows too much.

    Where such blocks are nested, only the outermost counts.
    """

    seconds: float
    memory: int
    progress: Callable[[], object] = lambda: None
    clock: Callable[[], float] = time.monotonic
    bites: int = 0

    def __enter__(self) -> None:
        global _patrol
        self.seen = object()  # no progress has been seen yet
        self.ceiling, self.since, self.still = 0, 0.0, 0
        _on_duty.setdefault(threading.get_ident(), self)
        if not _patrol or not _patrol.is_alive():
            _patrol = threading.Thread(target=_keep_watch, daemon=True)
            _patrol.start()
        _wake.set()

    def __exit__(self, *_details: object) -> None:
        with _lock:
            if _on_duty.get(threading.get_ident()) is self:
                del _on_duty[threading.get_ident()]

    def is_due(self, memory: int) -> bool:
        self.ceiling = self.ceiling or memory + self.memory
        self.still += 1
        if self.seen != (progress := self.progress()):
            self.seen, self.since, self.still = progress, self.clock(), 0
        return self.clock() > self.since + self.seconds or memory > self.ceiling

    def is_stalled(self) -> bool:
        """Had there been no progress between the last two looks?"""
        return self.still > 0


_on_duty: dict[int, Watchdog] = {}  # by thread
_lock, _wake = threading.Lock(), threading.Event()
_patrol: threading.Thread | None = None


def _keep_watch() -> None:
    process = psutil.Process()
    while _wake.wait():
        _wake.clear()
        while _on_duty:
            time.sleep(TICK)
            memory = process.memory_info().rss
            with _lock:
                due = [(thread, dog) for thread, dog in list(_on_duty.items()) if dog.is_due(memory)]
                for thread, dog in due:
                    dog.bites += 1
                    if dog.bites == MOST_BITES:  # it is waiting for something, and will never notice
                        del _on_duty[thread]
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Runaway))
            time.sleep(4 * TICK * bool(due))  # then again, since a bare `except:` can swallow it


def students_line(stack: traceback.StackSummary) -> str:
    """The innermost line of the student's own code, or "" if there is none."""
    own = [f for f in stack if not f.filename.startswith(NOT_THE_STUDENTS)]
    if not own:
        return ""
    return _("It was at line {number}, in {name}:", number=own[-1].lineno, name=own[-1].name) + f"\n    {own[-1].line}"
