"""Running a student's code so that a mistake in it, even an endless loop, ends in feedback."""

import io
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, TypeVar

from ..language import _
from ..record.budget import few_collections
from ..record.watchdog import Runaway, Watchdog, students_line

T = TypeVar("T")
SECONDS = 5.0
GRACE = 2.0  # for code to unwind once it is told to stop
MEMORY = 400_000_000  # bytes beyond what the kernel already holds
PRINTED = 2000  # characters


def guarded(work: Callable[[], T]) -> T:
    """Do the work in a thread of its own. Code that is waiting, as on an empty Queue, cannot be stopped, only left."""
    outcome: Future[T] = Future()

    def attempt() -> None:
        try:
            with Watchdog(SECONDS, MEMORY):
                result = work()
            outcome.set_result(result)
        except BaseException as error:
            outcome.set_exception(error)

    worker = threading.Thread(target=attempt, daemon=True)
    with rationed_printing(), few_collections():  # these also undo the like, if a thread that is left has set them
        worker.start()
        worker.join(SECONDS + GRACE)
    if outcome.done():
        return outcome.result()
    stuck = Runaway()
    stuck.add_note(students_line(traceback.extract_stack(sys._current_frames().get(worker.ident or 0))))
    raise stuck


@contextmanager
def rationed_printing() -> Iterator[None]:
    with redirect_stdout(_Rationed(sys.stdout)), redirect_stderr(_Rationed(sys.stderr)):
        yield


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
    line = students_line(traceback.extract_tb(error.__traceback__))
    if isinstance(error, Runaway):
        text = _("Your code was stopped: it ran too long or took too much memory. Is there a loop that never ends?")
    elif line:
        text = _("Your code raised {kind}: {error}", kind=type(error).__name__, error=str(error)[:500])
    elif isinstance(error, ValueError | TypeError):
        text = str(error)[:500]
    else:
        text = _("The answer does not have the form that the question asks for ({error!r}).", error=error)
    return "\n".join(filter(None, [text, line, *getattr(error, "__notes__", [])]))
