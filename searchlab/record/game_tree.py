"""The tree that a game search grows, and the run that results."""

from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import Any

from ..language import _, number
from .history import Node
from .run import Run


@dataclass(eq=False, slots=True)
class Position(Node):
    """A node of a game tree. Its true value is known to lie between `low` and `high`."""

    is_max: bool = True
    low: float = -inf
    high: float = inf
    best: "Position | None" = field(default=None, repr=False)


@dataclass(eq=False, repr=False)
class GameRun(Run):
    """`path` and `actions` are the line of best play."""

    root: Position | None = None  # if the search finished
    value: float | None = None

    @property
    def best_move(self) -> Any:
        """The first of the best moves."""
        return self.root.best.action if self.root and self.root.best else None

    @cached_property
    def leaves(self) -> list[float]:
        """The values read, in order."""
        return [node.low for node in self.history.nodes_at("finished", "horizon") if isinstance(node, Position)]

    @cached_property
    def cuts(self) -> list[tuple[str, str]]:
        """Where each cut was made, and whether it was an "alpha" or a "beta" cut."""
        nodes = (node for node in self.history.nodes_at("cut") if isinstance(node, Position))
        return [(self.problem.label(node.state), "beta" if node.is_max else "alpha") for node in nodes]

    @cached_property
    def visited(self) -> int:
        """How many nodes were looked at, the root included."""
        return len(self.order)

    @cached_property
    def expanded(self) -> int:
        return self.visited - len(self.leaves)

    @cached_property
    def generated(self) -> int:
        return self.visited - 1

    @cached_property
    def peak_open(self) -> int:
        """A game search holds only the path that it is on."""
        return 1 + max(node.depth for node in self.history.nodes_at("take"))

    @property
    def cost(self) -> None:
        return None

    def result(self) -> list[str]:
        if not self.root:
            return []
        lines = [_("value {value}", value=number(self.value))]
        if self.root.best:
            lines.append(
                _("best move: {move}, to {state}", move=self.best_move, state=self.problem.label(self.root.best.state))
            )
        return [*lines, _("leaves read: {count:,}", count=len(self.leaves))]
