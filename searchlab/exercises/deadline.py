"""Stopping a student's code that will not stop. The code runs on the calling thread, and a timer presses Stop."""

import _thread
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from itertools import groupby
from types import FrameType
from typing import Any, NoReturn, TypeVar

from ..language import _
from ..record import memory_held
from ..tracebacks import STUDENTS, owner

T = TypeVar("T")
TICK = 0.05  # seconds


class Runaway(BaseException):
    """Raised inside code that has run too long or taken too much memory. `except Exception` lets it pass."""


class Deadline:
    """`run` raises Runaway if `progress()` stands still for `seconds`, or memory grows by `memory` bytes."""

    def __init__(self, seconds: float, memory: float, progress: Callable[[], object] = lambda: None) -> None:
        self.seconds, self.ceiling, self.progress = seconds, memory_held() + memory, progress
        self.thread, self.over = threading.current_thread(), threading.Event()
        self.entry: FrameType | None = None  # the frame that calls the work
        self.error: BaseException | None = None  # once the work has been told to end
        self.insisting = False

    def run(self, work: Callable[[], T]) -> T:
        with ExitStack() as undo:
            undo.callback(setattr, self, "entry", None)  # that frame points back here, and would keep a run in memory
            undo.callback(sys.settrace, sys.gettrace())
            if sys.platform == "emscripten":  # a browser has no threads or signals, so the page ends the worker instead
                return self.call(work)
            if self.thread is threading.main_thread():
                self.usual = signal.signal(signal.SIGINT, self.on_stop)
                undo.callback(signal.signal, signal.SIGINT, self.usual)
            else:  # as in a widget's callback. No signal reaches such a thread, so only `trap` can stop it
                sys.settrace(lambda *_details: None)
            timer = threading.Thread(target=self.keep_time, daemon=True)
            timer.start()
            undo.callback(timer.join)
            undo.callback(self.over.set)
            return self.call(work)

    def call(self, work: Callable[[], T]) -> T:
        """If a bare `except:` has swallowed the order to end, nothing that the work then gives counts."""
        self.entry = sys._getframe()
        try:
            result = work()
        except Exception:
            self.raise_if_swallowed()
            raise
        self.raise_if_swallowed()
        return result

    def raise_if_swallowed(self) -> None:
        """A traceback begins at the frame that caught the error. If that is a judge's, the judge has dealt with it."""
        caught = self.error.__traceback__ if self.error else None
        if self.error and caught and owner(caught.tb_frame) == STUDENTS:
            raise self.error

    def halt(self, error: Runaway) -> NoReturn:
        """End the work from inside it."""
        top = sys._getframe()
        if self.error:  # it has caught the first
            self.trap(top)
        raise self.ended_by(error, top)

    def ended_by(self, error: Runaway, top: FrameType | None) -> BaseException:
        """The first reason stands."""
        if not self.error:
            error.add_note(students_lines((frame, frame.f_lineno or 0) for frame in self.frames(top)))
            self.error = error
        return self.error

    def frames(self, top: FrameType | None) -> list[FrameType]:
        """The work's frames, outermost first. There are none once it has left."""
        stack = [frame for frame, _line in traceback.walk_stack(top)][::-1] if top else []
        return stack[stack.index(self.entry) + 1 :] if self.entry in stack else []

    def keep_time(self) -> None:
        seen, since = self.progress(), time.monotonic()
        while time.monotonic() < since + self.seconds and memory_held() < self.ceiling:
            if self.over.wait(TICK):
                return
            if seen != (progress := self.progress()):
                seen, since = progress, time.monotonic()
        ident = self.thread.ident or 0
        self.ended_by(Runaway(), sys._current_frames().get(ident))
        while not self.over.is_set():
            if self.thread is not threading.main_thread():
                self.trap(sys._current_frames().get(ident))
            elif hasattr(signal, "pthread_kill"):
                signal.pthread_kill(ident, signal.SIGINT)
            else:
                _thread.interrupt_main()
            self.over.wait(4 * TICK)

    def on_stop(self, number: int, top: FrameType | None) -> None:
        if not self.error:  # the student has pressed Stop
            try:
                if callable(self.usual):
                    self.usual(number, top)
            except KeyboardInterrupt as stop:
                self.error = stop
                raise
        elif self.frames(top):
            if self.insisting:
                self.trap(top)
            self.insisting = True
            raise self.error

    def trap(self, top: FrameType | None) -> None:
        """Raise at the student's next line. A bare `except:` swallows a Stop, but not one in its own body."""

        def spring(_frame: FrameType, event: str, _argument: Any) -> None:
            if event == "line" and self.error:
                raise self.error

        for frame in self.frames(top):
            if owner(frame) == STUDENTS and not isinstance(frame.f_trace, _Trap):
                frame.f_trace = trap = _Trap(spring)
                trap.deadline = self
                if threading.current_thread() is self.thread:
                    sys.settrace(lambda *_details: None)


class _Trap(partial[None]):
    """Python drops a trace function that raises. This one sets itself again, for any bare `except:` further out."""

    deadline: Deadline

    def __del__(self) -> None:
        self.deadline.trap(sys._getframe())


def students_lines(stack: Iterable[tuple[FrameType, int]]) -> str:
    """The innermost line of the student's own code, and each of theirs that led there by a call into the library."""
    stretches = groupby(stack, lambda place: owner(place[0]))
    own = traceback.StackSummary.extract([list(places)[-1] for whose, places in stretches if whose == STUDENTS][::-1])
    texts = _("It was at line {number}, in {name}:"), *[_("That was called from line {number}, in {name}:")] * 2
    return "\n".join(
        text.format(number=frame.lineno, name=frame.name) + f"\n    {frame.line}"
        for text, frame in zip(texts, own, strict=False)
    )
