"""What an AND/OR problem is: one that is solved by reducing it to smaller problems."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from .history import Node
from .language import _, listing, number
from .pen import Pen
from .problem import Definition, Estimates, Heuristic, Move, State, several
from .run import Run
from .validation import check_choice, check_state, short

Reduction = tuple[str, Any] | None  # ("and" or "or", [children] or {child: cost}), or None if there is no way


class AndOrProblem(Definition):
    """A state here is a whole subproblem.

    >>> halves = AndOrProblem(5, lambda n: ("and", [n // 2, n - n // 2]), lambda n: n == 1)
    >>> halves.parts(5)
    ('and', [(None, 2, 1), (None, 3, 1)])
    """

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
            is_terminal = frozenset(is_terminal if isinstance(is_terminal, list) else several(is_terminal)).__contains__
        self.define(check_state(start), reduce=reduce, is_terminal=is_terminal, h=estimator(h), label=label, draw=draw)

    def reduce(self, state: State) -> Reduction:
        raise TypeError(_("This problem cannot be reduced. Give it a function reduce(state)."))

    def is_terminal(self, state: State) -> bool:
        """Is this a primitive problem, one whose solution is known?"""
        raise TypeError(_("This problem has no terminal nodes. Give it a function is_terminal(state)."))

    def h(self, state: State) -> float:
        """An estimate of the cost of solving a subproblem."""
        return 0

    def parts(self, state: State, most: int = 1_000_001) -> tuple[str, list[Move]]:
        """What `reduce` gives, checked, with each child as (None, child, cost)."""
        reduction = self.reduce(state)
        if not reduction:
            return "or", []
        if not isinstance(reduction, tuple | list) or len(reduction) != 2 or not _is_collection(reduction[1]):
            message = _("{state} is reduced to {value}. Write ('and', [children]), ('or', [children]) or None.")
            raise TypeError(message.format(state=short(state), value=short(reduction)))
        kind, children = (
            check_choice(_("The kind of {state}", state=short(state)), reduction[0], ("and", "or")),
            reduction[1],
        )
        if isinstance(children, Mapping):
            return kind, [(None, child, cost) for child, cost in children.items()]
        children = sorted(children, key=repr) if isinstance(children, set | frozenset) else children
        return kind, [(None, child, 1) for child in islice(children, most)]


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def estimator(h: Estimates | None) -> Heuristic | None:
    """A table of estimates may leave out nodes. They count as 0, which never overestimates."""
    return (lambda state: h.get(state, 0)) if isinstance(h, Mapping) else h


@dataclass(eq=False, slots=True)
class Subproblem(Node):
    """A node of an AND/OR tree. `h` is the current estimate of what it costs to solve."""

    kind: str | None = None  # "and" or "or", once it has been expanded
    children: list["Subproblem"] = field(default_factory=list, repr=False)
    mark: str | None = None  # "solvable", "unsolvable", "cut" or "dropped"
    best: "Subproblem | None" = field(default=None, repr=False)  # an OR node's chosen child
    undecided: int = 0  # how many of its children have no mark yet

    def chosen(self) -> list["Subproblem"]:
        """The tree below this node that has one child of each OR node and all of each AND node, level by level."""
        nodes = [self]
        for node in nodes:  # the list grows as we go
            nodes += [node.best] if node.best else node.children if node.kind == "and" else []
        return nodes


@dataclass(eq=False, repr=False)
class AndOrRun(Run):
    root: Subproblem | None = None  # if it was solved

    @property
    def solution(self) -> list[State] | None:
        """The nodes of the solution tree, level by level."""
        return [node.state for node in self.root.chosen()] if self.root else None

    @cached_property
    def cost(self) -> float | None:
        """The solution tree's cost: by sum, unless the run was by maximum."""
        if not self.root:
            return None
        nodes = self.root.chosen()
        return max(node.g for node in nodes) if self.conventions.get("cost") == "max" else sum(n.cost for n in nodes)

    @property
    def length(self) -> int | None:
        """The height of the solution tree."""
        return self.root.chosen()[-1].depth if self.root else None

    def result(self) -> list[str]:
        if self.solution is None:
            return []
        nodes = listing((str(self.problem.label(state)) for state in self.solution), most=12)
        return [_("solution tree: {nodes}", nodes=nodes), _("cost {cost}", cost=number(self.cost))]
