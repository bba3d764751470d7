"""Judging a search that a student has traced by hand."""

from collections.abc import Callable
from typing import Any

from ..language import _
from .exercise import Judge, NotYet
from .judges import first_difference, where_it_parts
from .reading import read_names


def order(algorithm: Callable[..., Any], given: Callable[[], Any], **conventions: Any) -> Judge:
    """The states in the order they leave OPEN, the goal included."""

    def judge(answer: Any) -> None:
        problem = given()
        run = algorithm(problem, **conventions)
        right = [problem.label(state) for state in run.order]
        names = read_names(answer, map(problem.label, problem.arcs_out))
        if (i := first_difference(names, right)) is not None:
            advice = (
                _("Write out OPEN as it stands after {node} is expanded.", node=right[i - 1])
                if 0 < i < len(right)
                else ""
            )
            raise NotYet(f"{where_it_parts(names, right)} {advice}".strip())

    return judge
