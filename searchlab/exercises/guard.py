"""Running a student's code so that a mistake in it, even an endless loop, ends in feedback."""

import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from math import inf
from typing import TextIO, TypeVar

from ..language import _
from .deadline import Deadline, Runaway, students_lines
from .keyboard import EXITS, Forbidden, no_keyboard

T = TypeVar("T")
SECONDS = 5.0
MEMORY = 400_000_000  # bytes beyond what the kernel already holds
PRINTED = 2000  # characters


def guarded(work: Callable[[], T], deadline: Deadline | None = None) -> T:
    deadline = deadline or Deadline(SECONDS, MEMORY)
    out, err = _Rationed(sys.stdout), _Rationed(sys.stderr)
    with out, err, redirect_stdout(out), redirect_stderr(err), no_keyboard(deadline):
        return deadline.run(work)


class _Rationed(io.TextIOBase):
    """Lets through enough printing to debug by, but not enough to freeze the page."""

    def __init__(self, out: TextIO) -> None:
        self.out, self.left = out, float(PRINTED)

    def write(self, text: str) -> int:
        if self.left > 0:
            self.out.write(text if len(text) < self.left else text[: int(self.left)] + "\n…\n")
            self.left -= len(text)
        return len(text)

    def close(self) -> None:
        """Whatever still holds this, such as a logger, may print freely from now on."""
        self.left = inf


def describe(error: BaseException) -> str:
    """An exception as feedback, with the student's own line where there is one."""
    line = "" if isinstance(error, Runaway) else students_lines(traceback.walk_tb(error.__traceback__))
    if isinstance(error, Forbidden):
        text = str(error)
    elif isinstance(error, SystemExit):
        text = _(EXITS, call="sys.exit()")
    elif isinstance(error, Runaway):
        text = _("Your code was stopped: it ran too long or took too much memory. Is there a loop that never ends?")
    elif line:
        text = _("Your code raised {kind}: {error}", kind=type(error).__name__, error=str(error)[:500])
    elif isinstance(error, ValueError | TypeError):
        text = str(error)[:500]
    else:
        text = _("The answer does not have the form that the question asks for ({error!r}).", error=error)
    return "\n".join(filter(None, [text, line, *getattr(error, "__notes__", [])]))
