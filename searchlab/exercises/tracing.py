"""Judging a search that a student has traced by hand."""

from collections.abc import Callable
from typing import Any

from ..algorithms.games import alpha_beta, minimax
from ..language import _
from .exercise import Judge, NotYet
from .judges import first_difference, where_it_parts
from .reading import read_names, read_number, read_numbers


def order(algorithm: Callable[..., Any], given: Callable[[], Any], **conventions: Any) -> Judge:
    """The states in the order they leave OPEN, the goal included."""

    def judge(answer: Any) -> None:
        problem = given()
        run = algorithm(problem, **conventions)
        right = [problem.label(state) for state in run.order]
        names = read_names(answer, map(problem.label, getattr(problem, "arcs_out", None) or problem.names))
        if (i := first_difference(names, right)) is not None:
            advice = (
                _("Write out OPEN as it stands after {node} is expanded.", node=right[i - 1])
                if 0 < i < len(right)
                else ""
            )
            raise NotYet(f"{where_it_parts(names, right)} {advice}".strip())

    return judge


def path_found(algorithm: Callable[..., Any], given: Callable[[], Any], **conventions: Any) -> Judge:
    """The path that the algorithm returns."""

    def judge(answer: Any) -> None:
        problem = given()
        names, right = read_names(answer, problem.arcs_out), algorithm(problem, **conventions).path
        if names != right:
            raise NotYet(where_it_parts(names, right))

    return judge


def leaves_read(given: Callable[[], Any]) -> Judge:
    """The values that alpha-beta reads, in order."""

    def judge(answer: Any) -> None:
        values, right = read_numbers(answer), alpha_beta(given()).leaves
        if values != right:
            raise NotYet(where_it_parts(values, right))

    return judge


def game_value(given: Callable[[], Any]) -> Judge:
    """The minimax value of the root."""

    def judge(answer: Any) -> None:
        if read_number(answer) != minimax(given()).value:
            raise NotYet(_("That is not the root's value."))

    return judge
