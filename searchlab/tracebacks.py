"""Whose code a frame belongs to, and keeping the library's frames out of what a student is shown."""

import dis
import sysconfig
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from traceback import walk_stack
from types import FrameType, TracebackType
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
OURS, INSTALLED, STUDENTS = "ours", "installed", "student's"
REFUSALS = ValueError, TypeError, OSError, AttributeError


def owner(frame: FrameType) -> str:
    """Compiled and generated code, such as a dataclass's methods, goes by the file of its module."""
    return _owner_of(frame.f_globals.get("__file__") or frame.f_code.co_filename)


@cache
def _owner_of(file: str) -> str:
    path = Path(file)
    if path.is_relative_to(Path(__file__).parent):
        return OURS
    if path.is_relative_to(sysconfig.get_path("stdlib")) or str(file).startswith("<frozen "):
        return INSTALLED
    if "site-packages" in path.parts or "dist-packages" in path.parts:
        return INSTALLED
    return STUDENTS


def public(function: Callable[P, T]) -> Callable[P, T]:
    """After Stop, a refusal or an error in the student's own function, the traceback has only the student's frames.

    A fault in the library keeps them all.
    """

    @wraps(function)
    def call(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return function(*arguments, **keywords)
        except BaseException as error:
            if error.__traceback__ and not isinstance(error, RecursionError):  # which leaves no room for a call
                _shorten(error, error.__traceback__)
            raise

    return call


def _shorten(error: BaseException, first: TracebackType) -> None:
    callers = [owner(frame) for frame, _line in walk_stack(first.tb_frame)][1:]
    if OURS in callers:  # the outermost call decides, since it sees the whole traceback
        return
    entries = _entries(first)
    kept = _students_part(entries)
    is_the_students = entries[-1] in kept
    if not (isinstance(error, KeyboardInterrupt) or is_the_students or _is_refusal(error, entries)):
        return
    shorter = None
    for entry in reversed(kept):
        shorter = TracebackType(shorter, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    error.__traceback__ = shorter
    earlier = error.__cause__ or error.__context__
    if earlier and earlier.__traceback__ and owner(earlier.__traceback__.tb_frame) != STUDENTS:
        error.__cause__ = None  # which hides an error that the library had caught, as `from None` does


def _entries(entry: TracebackType | None) -> list[TracebackType]:
    entries = []
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _students_part(entries: list[TracebackType]) -> list[TracebackType]:
    """Their frames, and those of the other packages that they called."""
    kept = []
    caller = OURS
    for entry in entries:
        if owner(entry.tb_frame) != INSTALLED:
            caller = owner(entry.tb_frame)
        if caller == STUDENTS:
            kept.append(entry)
    return kept


def _is_refusal(error: BaseException, entries: list[TracebackType]) -> bool:
    """It comes from one of the library's own `raise` statements, or the arguments did not fit the function."""
    if len(entries) == 1:
        return True
    last = entries[-1]
    instruction = dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]]
    return isinstance(error, REFUSALS) and owner(last.tb_frame) == OURS and instruction == "RAISE_VARARGS"
