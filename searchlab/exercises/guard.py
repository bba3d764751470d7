"""Running a student's code so that a mistake in it, even an endless loop, ends in feedback."""

import ctypes
import io
import sys
import sysconfig
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import TextIO, TypeVar

import psutil

from ..language import _

T = TypeVar("T")
SECONDS = 5.0
MEMORY = 400_000_000  # bytes beyond what the kernel already holds
PRINTED = 2000  # characters
NOT_THE_STUDENTS = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))


class Runaway(BaseException):
    """Raised inside code that has run too long or taken too much memory. `except Exception` lets it pass."""


_guarding = threading.Lock()


def guarded(work: Callable[[], T], progress: Callable[[], object] = lambda: None) -> T:
    """Do the work, while another thread stands by to raise Runaway in this one. It needs no signals.

    The clock starts again whenever `progress()` changes.
    """
    if not _guarding.acquire(blocking=False):  # an outer guard is watching already
        return work()
    worker, done = ctypes.c_ulong(threading.get_ident()), threading.Event()
    process = psutil.Process()
    ceiling = process.memory_info().rss + MEMORY

    def watch() -> None:
        since, seen = time.monotonic(), progress()
        while not done.wait(0.05):
            if seen != (seen := progress()):
                since = time.monotonic()
            if time.monotonic() > since + SECONDS or process.memory_info().rss > ceiling:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(worker, ctypes.py_object(Runaway))
                done.wait(0.2)  # then try again, since a bare `except:` can swallow it

    watchdog = threading.Thread(target=watch, daemon=True)
    try:
        watchdog.start()
        with redirect_stdout(_Rationed(sys.stdout)):
            return work()
    finally:
        _guarding.release()
        while watchdog.is_alive():
            with suppress(Runaway):  # one more may be on its way
                done.set()
                watchdog.join()


class _Rationed(io.TextIOBase):
    """Lets through enough printing to debug by, but not enough to freeze the page."""

    def __init__(self, out: TextIO) -> None:
        self.out, self.left = out, PRINTED

    def write(self, text: str) -> int:
        if self.left > 0:
            self.out.write(text if len(text) < self.left else text[: self.left] + "\n…\n")
            self.left -= len(text)
        return len(text)


def describe(error: BaseException) -> str:
    """An exception as feedback, with the student's own line where there is one."""
    own = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(NOT_THE_STUDENTS)]
    if isinstance(error, Runaway):
        text = _("Your code was stopped: it ran too long or took too much memory. Is there a loop that never ends?")
    elif own:
        text = _("Your code raised {kind}: {error}", kind=type(error).__name__, error=str(error)[:500])
    elif isinstance(error, ValueError | TypeError):
        text = str(error)[:500]
    else:
        text = _("The answer does not have the form that the question asks for ({error!r}).", error=error)
    if own:
        where = _("It was at line {number}, in {name}:", number=own[-1].lineno, name=own[-1].name)
        text += f"\n{where}\n    {own[-1].line}"
    return "\n".join([text, *getattr(error, "__notes__", [])])
