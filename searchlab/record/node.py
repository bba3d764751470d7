"""A node of a search tree."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import isclose
from typing import Any

from ..problems import State


@dataclass(eq=False, slots=True)
class Node:
    """A state together with one way of reaching it. Two nodes may hold the same state."""

    state: State
    parent: Node | None = field(default=None, repr=False)
    action: Any = None
    cost: float = 0  # of the arc from the parent
    g: float = 0  # of the whole path from the start
    depth: int = 0
    ticket: int = field(default=0, repr=False)  # its place in line: of nodes that tie, the lowest goes first
    h: float = 0
    f: Any = None  # its score, in a search that gives one
    closed: bool = field(default=False, repr=False)  # has a sorted OPEN moved it to CLOSED?

    def path(self) -> list[Node]:
        """Follow the parent pointers back, and give the nodes from the start to here."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def ancestor(self, state: State, shallowest: int = 0) -> Node | None:
        """The node on the path to here that holds a state, looking no higher than a given depth."""
        node: Node | None = self
        while node and node.depth >= shallowest:
            if node.state == state:
                return node
            node = node.parent
        return None


def cheaper(a: float, b: float) -> bool:
    """Is a less than b by more than rounding noise?

    >>> cheaper(0.3, 0.1 + 0.2), cheaper(10**15, 10**15 + 1)
    (False, True)
    """
    return a < b and not (isinstance(a - b, float) and isclose(a, b, rel_tol=1e-12))


def rounded(key: Any) -> Any:
    """A key without its rounding noise, so that costs which are equal on paper tie.

    >>> rounded(0.1 + 0.2) == rounded(0.3)
    True
    """
    if isinstance(key, tuple):
        return tuple(map(rounded, key))
    if isinstance(key, float) and not key.is_integer():
        return float(f"{key:.12g}")
    return key
