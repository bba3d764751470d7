"""What an AND/OR problem is: one that is solved by reducing it to smaller problems."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from ..language import _
from ..language.values import in_order
from ..reading.sheets import SHORT
from ..tracebacks import public
from .pen import Pen
from .problem import Definition, Estimates, Heuristic, State
from .typed import find_nodes, look_up, read_estimates, read_goals, words
from .validation import check_choice, check_state, short

Reduction = tuple[str, Any] | None  # ("and" or "or", [children] or {child: cost}), or None if there is no way


class AndOrProblem(Definition):
    """A state here is a whole subproblem.

    >>> halves = AndOrProblem(5, lambda n: ("and", [n // 2, n - n // 2]), lambda n: n == 1)
    >>> halves.parts(5)
    ('and', [(None, 2, 1), (None, 3, 1)])
    """

    @public
    def __init__(
        self,
        start: State = None,
        reduce: Callable[[State], Reduction] | None = None,
        is_terminal: Callable[[State], bool] | State = None,
        h: Estimates | None = None,
        *,
        label: Callable[[State], str] | None = None,
        draw: Callable[[State, Pen], None] | None = None,
    ) -> None:
        if is_terminal is not None and not callable(is_terminal):
            is_terminal = self._terminals(is_terminal, self.start if start is None else start).__contains__
        h = estimator(h, self.all_states)
        self.define(check_state(start), reduce=reduce, is_terminal=is_terminal, h=h, label=label, draw=draw)

    def _terminals(self, given: Any, start: State) -> set[State]:
        if self.all_states is not None:
            return find_nodes(given, self.all_states)
        if isinstance(given, str) and all(map(SHORT.fullmatch, words(given))):  # "t1, t2"
            return {given, *words(given)}
        if isinstance(given, list):
            return set(map(check_state, given))
        return read_goals(given, start) | ({given} if isinstance(given, tuple | frozenset) else set())

    def reduce(self, state: State) -> Reduction:
        raise TypeError(_("This problem cannot be reduced. Give it a function reduce(state)."))

    def is_terminal(self, state: State) -> bool:
        """Is this a primitive problem, one whose solution is known?"""
        raise TypeError(_("This problem has no terminal nodes. Give it a function is_terminal(state)."))

    def h(self, state: State) -> float:
        """An estimate of the cost of solving a subproblem."""
        return 0

    def parts(self, state: State) -> tuple[str, Any]:
        """What `reduce` gives, checked, with each child as (None, child, cost). A generator stays a generator."""
        reduction = self.reduce(state)
        if not reduction:
            return "or", []
        if not isinstance(reduction, tuple | list) or len(reduction) != 2 or not _is_collection(reduction[1]):
            message = _("{state} is reduced to {value}. Write ('and', [children]), ('or', [children]) or None.")
            raise TypeError(message.format(state=short(state), value=short(reduction)))
        kind = check_choice(_("The kind of {state}", state=short(state)), reduction[0], ("and", "or"))
        children = reduction[1]
        if isinstance(children, Mapping):
            return kind, [(None, child, cost) for child, cost in children.items()]
        children = in_order(children)
        parts = ((None, child, 1) for child in children)
        return kind, list(parts) if isinstance(children, list | tuple) else parts


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def estimator(h: Estimates | None, known: Collection[State] | None = None) -> Heuristic | None:
    """A table of estimates may leave out nodes. They count as 0, which never overestimates."""
    if h is None or callable(h):
        return h
    return look_up(read_estimates(h, known), lambda _state: 0)
