"""A finished search: its result, and the history of how it got there."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..language import N_, _, listing, number
from ..language.values import as_written
from ..problems import AndOrProblem, Backward, Game, Heuristic, State, check_count, forward
from ..problems.validation import a_part, described
from ..tracebacks import public
from . import events
from .history import History, triples
from .node import Node

if TYPE_CHECKING:
    from pandas import DataFrame

SOLVED = N_("solved")
NO_SOLUTION = N_("no solution")  # everything was tried
CUT_OFF = N_("cut off")  # a limit hid something
OUT_OF_BUDGET = N_("out of budget")


@dataclass(eq=False, repr=False)
class Run:
    """What every algorithm returns. `path`, `actions` and `cost` are None unless a path was found."""

    problem: Any
    history: History
    status: str
    goal: Node | None = None
    h: Heuristic | None = None  # the estimate that the search used

    @property
    def conventions(self) -> dict[str, Any]:
        return self.history.method.conventions

    @property
    def path(self) -> list[State] | None:
        return [node.state for node in self.goal.path()] if self.goal else None

    @property
    def actions(self) -> list[Any] | None:
        return [node.action for node in self.goal.path()[1:]] if self.goal else None

    @property
    def cost(self) -> float | None:
        return sum(node.cost for node in self.goal.path()) if self.goal else None

    @cached_property
    def order(self) -> list[State]:
        """The states in the order they left OPEN, the goal included."""
        return [node.state for node in self.history.nodes_at(events.TAKE, events.GOAL_GENERATED)]

    @cached_property
    def expanded(self) -> int:
        return len(self.history.nodes_at(events.EXPAND))

    @cached_property
    def generated(self) -> int:
        """How many nodes were made, without the start and the skipped repeats."""
        return sum(self.history.as_born(node, "parent") is not None for node in self.history.nodes)

    @property
    def length(self) -> int | None:
        """The number of moves in the solution."""
        return len(self.goal.path()) - 1 if self.goal else None

    @property
    def penetrance(self) -> float | None:
        """P = L / T: the solution's length over the nodes generated. 1 means that nothing was wasted."""
        return self.length / self.generated if self.length else None

    @property
    def effective_branching(self) -> float | None:
        """The B for which a full tree as deep as the solution has as many nodes as were generated."""
        return effective_branching(self.length, self.generated) if self.length else None

    @property
    def f_values(self) -> list[Any]:
        """Each node's f as it left OPEN."""
        return [frame.get(frame.node, "f") for frame in self.history if frame.event == events.TAKE]

    @cached_property
    def peak_open(self) -> int:
        """The most nodes that were waiting at one time."""
        return max(self.sizes("open", "back", "cut"))

    def sizes(self, *meanings: str) -> list[int]:
        """After each step, how many nodes are on the lists with these meanings ("open", "closed")."""
        history = self.history
        members: dict[str, set[Node]] = {name: set() for name in history.method.lists_of(*meanings)}
        size, after_change = 0, [0]
        for node, fact, rank in triples(history.changes):
            if fact in members:
                listed = members[fact]
                if rank is not None and node not in listed:
                    listed.add(node)
                    size += 1
                elif rank is None and node in listed:
                    listed.remove(node)
                    size -= 1
            after_change.append(size)
        return [after_change[end // 3] for end in history.steps[5::3]] + [size]

    @public
    def table(self, *, after: bool = False, detail: bool = False, rows: int = 1000) -> DataFrame:
        """The trace: a row for each iteration, with the lists as it begins.

        With `after`, the lists are as it ends. That is the table which the lessons teach and the questions ask for.
        With `detail`, a row for each step that changes a list, with the lists as that step leaves them.
        """
        from .table import trace  # pandas loads only when a table is asked for

        return trace(self.history, detail, after, rows)

    @property
    def name(self) -> str:
        name = _(self.history.method.name)
        return _("{algorithm}, backward", algorithm=name) if isinstance(self.problem, Backward) else name

    @property
    def title(self) -> str:
        """The algorithm's name and the conventions it ran under."""
        return titled(self.name, self.rules())

    def rules(self) -> list[str]:
        """The search's conventions in words, and any that its problem adds."""
        problem = forward(self.problem)
        own = problem.own_rules() if hasattr(problem, "own_rules") else []
        return self.history.method.rules() + own

    def result(self) -> list[str]:
        """Lines on what was found."""
        if not self.goal:
            return []
        names = [str(self.problem.label(node.state)) for node in self.goal.path()]
        moves = [self.problem.action_label(action) for action in self.actions or ()]
        states = [as_written(state) for state in self.path or ()]
        lines = [_("path: {path}", path=listing(names, " → ", most=12))]
        if moves not in (states[1:], states[:-1], ["None"] * len(moves)):  # a graph's actions are its nodes
            lines.append(_("moves: {moves}", moves=listing(moves, _(", "), most=12)))
        lines.append(_("length {length:,}, cost {cost}", length=len(names) - 1, cost=number(self.cost)))
        return lines

    def __repr__(self) -> str:
        work = _("expanded {a:,}, generated {b:,}", a=self.expanded, b=self.generated)
        heading = _("{title}: {status}", title=self.title, status=_(self.status))
        return "\n  ".join([heading, *self.result(), work])


def check_run(value: Any) -> None:
    if not isinstance(value, Run):
        advice = _("Search first, and pass what the search returns, as in sl.play(sl.breadth_first(problem)).")
        if isinstance(value, AndOrProblem | Game):
            example = "sl.minimax" if isinstance(value, Game) else "sl.and_or_breadth_first"
            advice = advice.replace("sl.breadth_first", example)
        raise TypeError(_("This needs a run, not {value}.", value=described(value)) + " " + (a_part(value) or advice))


def titled(name: str, rules: list[str]) -> str:
    return _("{algorithm} ({rules})", algorithm=name, rules=_("; ").join(rules)) if rules else name


@public
def effective_branching(length: int, generated: int) -> float:
    """Solve B + B**2 + ... + B**length = generated, by halving an interval that holds B.

    >>> round(effective_branching(3, 14), 6)
    2.0
    """
    length = check_count("length", length, 1)
    low, high = 1.0, math.pow(check_count("generated", generated, length), 1 / length)
    for _round in range(50):
        middle = (low + high) / 2
        if sum(middle**depth for depth in range(1, length + 1)) < generated:
            low = middle
        else:
            high = middle
    return high
