"""Running a student's code so that a mistake in it, even an endless loop, ends in feedback."""

import io
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stdout
from typing import TextIO, TypeVar

from ..language import _
from ..watchdog import Runaway, Watchdog, students_line

T = TypeVar("T")
SECONDS = 5.0
MEMORY = 400_000_000  # bytes beyond what the kernel already holds
PRINTED = 2000  # characters


def guarded(work: Callable[[], T]) -> T:
    with rationed_printing(), Watchdog(SECONDS, MEMORY):
        return work()


def rationed_printing() -> AbstractContextManager[object]:
    return redirect_stdout(_Rationed(sys.stdout))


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
    line = students_line(error)
    if isinstance(error, Runaway):
        text = _("Your code was stopped: it ran too long or took too much memory. Is there a loop that never ends?")
    elif line:
        text = _("Your code raised {kind}: {error}", kind=type(error).__name__, error=str(error)[:500])
    elif isinstance(error, ValueError | TypeError):
        text = str(error)[:500]
    else:
        text = _("The answer does not have the form that the question asks for ({error!r}).", error=error)
    return "\n".join(filter(None, [text, line, *getattr(error, "__notes__", [])]))
