"""What a search problem is: where it starts, which moves there are, and when it is solved."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from numbers import Integral
from typing import Any

from ..language import _
from ..language.values import as_a_part, as_written
from ..tracebacks import public
from .pen import Pen
from .typed import find_each, look_up, read_estimates, read_goals
from .validation import check_function, check_problem, check_state, short

State = Any  # anything that can be a dict key: a string, a number, a tuple
Move = tuple[Any, State, float]  # (action, next state, cost)
Heuristic = Callable[[State], float]
Estimates = Heuristic | Mapping[State, float] | Sequence[float] | str  # a heuristic, as a function or as a table


class Definition:
    """What all kinds of problem share. Their functions may be passed in, or written as methods of a subclass."""

    start: State = None
    all_states: Collection[State] | None = None  # if they are listed, typed names are checked against them

    def define(self, start: State, **functions: Any) -> None:
        if start is not None:
            self.start = start
        for name, function in functions.items():
            if function is not None:
                setattr(self, name, check_function(name, function))

    def label(self, state: State) -> str:
        """A state's name in tables and sentences."""
        if isinstance(state, int) and state.bit_length() > 1000:  # a search can make numbers too long to write out
            return f"≈{'-' * (state < 0)}10^{math.log10(abs(state)):.0f}"
        return as_written(state)

    def action_label(self, action: Any, /) -> str:
        """An action's name in pictures and sentences. The ready-made puzzles give it in the reader's language."""
        return as_written(action)

    def draw(self, state: State, pen: Pen) -> None:
        """Draw a state. If nothing is drawn, pictures show its label."""


class Problem(Definition):
    """A state space.

    `start` is one state or a set of them. `is_goal` is a test, or the goal itself, or a collection of goals.

    >>> doubling = Problem(1, lambda n: [("+1", n + 1, 1), ("x2", 2 * n, 1)], lambda n: n == 10)
    >>> doubling.successors(3)
    [('+1', 4, 1), ('x2', 6, 1)]
    """

    goals: tuple[State, ...] | None = None  # known when the goals are named, not just tested for

    @public
    def __init__(
        self,
        start: State = None,
        successors: Callable[[State], Iterable[Move]] | None = None,
        is_goal: Callable[[State], bool] | State = None,
        h: Estimates | None = None,
        *,
        predecessors: Callable[[State], Iterable[Move]] | None = None,
        label: Callable[[State], str] | None = None,
        draw: Callable[[State, Pen], None] | None = None,
    ) -> None:
        if is_goal is not None and not callable(is_goal):
            starts = several(self.start if start is None else start)
            self.goals = several(read_goals(is_goal, next(iter(starts), None)))
            whole = [is_goal] if isinstance(is_goal, tuple | frozenset) else []  # states need not all be of one kind
            is_goal = frozenset([*self.goals, *whole]).__contains__
        h = None if h is None else _as_function(h, self, own=None)
        self.define(
            start, successors=successors, is_goal=is_goal, h=h, predecessors=predecessors, label=label, draw=draw
        )
        several(self.start)  # refuse a start that cannot be a state now, not in the middle of a search

    @property
    def starts(self) -> tuple[State, ...]:
        return several(self.start)

    def successors(self, state: State) -> Iterable[Move]:
        """The moves out of a state, as (action, next state, cost)."""
        raise TypeError(_("This problem has no moves. Give it a function successors(state)."))

    def predecessors(self, state: State) -> Iterable[Move]:
        """The moves into a state, as (action, previous state, cost). Only backward search needs them."""
        raise TypeError(_("To search backward, give the problem a function predecessors(state)."))

    def is_goal(self, state: State) -> bool:
        raise TypeError(_("This problem has no goal. Give it a function is_goal(state)."))

    def h(self, state: State) -> float:
        """An estimate of the cost from a state to the nearest goal."""
        return 0


class Backward(Problem):
    """A problem turned round: from its goals, against its arcs, to its start."""

    def __init__(self, problem: Problem) -> None:
        check_problem(problem, Problem)
        if problem.goals is None:
            raise TypeError(_("To search backward, name the goal: give is_goal a state or a set, not a function."))
        self.forward = problem
        super().__init__(set(problem.goals), problem.predecessors, set(problem.starts), predecessors=problem.successors)
        self.define(None, label=problem.label, action_label=problem.action_label, draw=problem.draw)
        if len(problem.goals) == 1:
            self.start = problem.goals[0]


@public
def backward(problem: Problem) -> Problem:
    """Any algorithm searches backward when given this. The path then runs from the goal to the start."""
    return problem.forward if isinstance(problem, Backward) else Backward(problem)


def forward(problem: Any) -> Any:
    """The problem as it was before it was turned round, if it was."""
    return problem.forward if isinstance(problem, Backward) else problem


def several(states: State) -> tuple[State, ...]:
    """One state, or a set of states, as a tuple whose order is the same on every run."""
    if isinstance(states, set):
        return tuple(sorted(states, key=as_a_part))
    return (check_state(states),)


def heuristic(problem: Problem, h: Estimates | None = None) -> Heuristic:
    """The estimate to use: `h` if one is given, or else the problem's own. A table need list only what it changes."""
    check_problem(problem, Problem)
    if h is None:
        return problem.h
    has_its_own = getattr(problem.h, "__func__", None) is not Problem.h
    return _as_function(h, problem, own=problem.h if has_its_own else None)


def _as_function(h: Estimates, problem: Problem, own: Heuristic | None) -> Heuristic:
    """A node that a table leaves out keeps its `own` value. With none, only a goal may be left out, and it gets 0."""
    if callable(h):
        return h
    table = read_estimates(h, problem.all_states)

    @cache
    def check_keys() -> None:
        """The node may only seem to be left out, because its name is mistyped."""
        if problem.all_states is not None:
            find_each(table, problem.all_states)
        kinds = {_kind(state) for state in problem.starts}
        if problem.all_states is None and (strays := [key for key in table if _kind(key) not in kinds]):
            message = _("h names {key}, but a state here is written like {state}.")
            raise ValueError(message.format(key=short(strays[0]), state=repr(problem.starts[0])[:200]))

    def left_out(state: State) -> float:
        if own is None and not problem.is_goal(state):
            message = _("h has no value for {state}. Give one to every node that is not a goal.")
            raise ValueError(message.format(state=short(state)))
        check_keys()
        return own(state) if own else 0

    return look_up(table, left_out)


def _kind(state: State) -> type:
    """Names and numbers find each other in a table, and so do all tuples."""
    if isinstance(state, str | Integral):
        return str
    return tuple if isinstance(state, tuple) else type(state)
