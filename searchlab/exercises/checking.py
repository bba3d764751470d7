"""check, given, hint and solution: what a student calls."""

from collections import Counter
from functools import cache
from importlib import import_module
from typing import Any

from ..language import _
from ..problems import short, suggestion
from ..tracebacks import public
from ..tutor.feedback import Feedback, Note, display
from . import lessons, progress_file
from .course_folder import LESSONS
from .exercise import Exercise
from .feedback import assess

_hints_given: Counter[str] = Counter()


@cache
def by_lesson() -> dict[str, list[Exercise]]:
    """Each notebook's exercises."""
    return {name: import_module(f"{lessons.__name__}.l{name}").EXERCISES for name in LESSONS}


def find(id: str) -> Exercise:
    exercises = {exercise.id: exercise for lesson in by_lesson().values() for exercise in lesson}
    if (key := str(id).strip().lower()) not in exercises:
        raise ValueError(_("There is no exercise {id}.", id=short(id)) + " " + suggestion(id, exercises))
    return exercises[key]


@public
def check(id: str, answer: Any = ...) -> Feedback:
    """Judge an answer and say so. `...` means not attempted."""
    exercise = find(id)
    feedback = assess(exercise.judge, answer)
    feedback.tell()
    with progress_file.saying_if_unsaved():
        progress_file.remember(exercise.id, feedback.outcome)
    return feedback


@public
def given(id: str) -> Any:
    """The problem that an exercise is about, to draw or to experiment with."""
    exercise = find(id)
    if not exercise.given:
        raise ValueError(_("The exercise {id} comes with no problem of its own.", id=short(id)))
    return exercise.given()


@public
def hint(id: str) -> None:
    """Show the hints so far and one more. Each says more than the last."""
    exercise = find(id)
    count = _hints_given[exercise.id] = min(_hints_given[exercise.id] + 1, len(exercise.hints))
    for i, text in enumerate(exercise.hints[:count], 1):
        display(Note(_("Hint {i} of {count}.", i=i, count=len(exercise.hints)), _(text)))


@public
def solution(id: str) -> None:
    """Show the worked solution."""
    exercise = find(id)
    display(Note(_("Solution."), _(exercise.why), exercise.code()))
