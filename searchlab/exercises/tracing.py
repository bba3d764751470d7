"""Judges for a search that a student has traced by hand. They diagnose as the drills do."""

from collections.abc import Callable
from typing import Any

from .diagnosis import Trace
from .exercise import Judge
from .game_diagnosis import LeafTrace, ValueTrace


def order(algorithm: Callable[..., Any], given: Callable[[], Any], **conventions: Any) -> Judge:
    """The states in the order they leave OPEN, the goal included. Pass `ties` if the question fixes that rule."""
    return lambda answer: Trace(algorithm, given(), "order", **conventions).judge(answer)


def path_found(algorithm: Callable[..., Any], given: Callable[[], Any], **conventions: Any) -> Judge:
    """The path that the algorithm returns."""
    return lambda answer: Trace(algorithm, given(), "path", **conventions).judge(answer)


def leaves_read(given: Callable[[], Any], equality_stated: bool = False) -> Judge:
    """The values that alpha-beta reads, in order."""
    return lambda answer: LeafTrace(given(), equality_stated).judge(answer)


def game_value(given: Callable[[], Any]) -> Judge:
    """The minimax value of the root."""
    return lambda answer: ValueTrace(given()).judge(answer)
