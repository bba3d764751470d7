"""Putting an answer to an exercise's judge. Only a student's code runs under a deadline."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..tutor.feedback import Feedback
from ..tutor.stages import not_read
from .deadline import Runaway
from .exercise import Judge, NotYet, staged
from .guard import describe, guarded


def assess(judge: Judge, answer: Any) -> Feedback:
    """Mark an answer, and show nothing."""
    stages = staged(judge)
    runs_code = holds_code(answer)
    try:
        if runs_code:
            return guarded(lambda: stages.mark(answer))
        return stages.mark(answer)
    except (Exception, Runaway, SystemExit) as error:
        if runs_code:
            return NotYet(describe(error)).feedback()
        return not_read(describe(error))


def holds_code(answer: Any) -> bool:
    """Is it a function or a generator, or a dict with one among its parts?"""
    parts = answer.values() if isinstance(answer, Mapping) else [answer]
    return any(callable(part) or isinstance(part, Iterator) for part in parts)
