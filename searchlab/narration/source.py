"""Letting a student read the loop that an algorithm runs."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def runs(loop: Callable[..., Any]) -> Callable[[F], F]:
    """Make `sl.a_star??` show the loop, under a_star's own keywords and docstring. It changes nothing that runs."""

    def point_to_loop(algorithm: F) -> F:
        vars(algorithm).update(__signature__=inspect.signature(algorithm), __wrapped__=loop)
        return algorithm

    return point_to_loop
