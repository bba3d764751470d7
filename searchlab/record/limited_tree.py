"""Search trees that leave part of the space unseen: beyond a limit, or beyond a node that was dropped."""

from math import inf
from typing import Any

from ..language import N_
from ..problems import State
from . import events
from .method import CLOSED, CUT
from .node import Node, cheaper
from .open_lists import Sorted
from .run import CUT_OFF
from .tree import Tree


class LimitedTree(Tree):
    """Remembers what a limit has hidden, and can begin a new round."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.resumes = self.conventions.get("resume", False)
        self.cut: list[Node] = []
        self.hidden: set[State] = set()  # the states just beyond the limit
        self.tested: set[State] = set()
        self.taken: list[Node] = []

    def is_goal(self, n: Node) -> bool:
        self.taken.append(n)
        self.tested.add(n.state)
        return super().is_goal(n)

    def stop_at(self, n: Node) -> None:
        """Leave a node at the depth limit unexpanded."""
        beyond = self.moves(n)
        self.history.step(events.AT_LIMIT if beyond else events.LEAF_AT_LIMIT, n)
        if beyond:
            self.hidden.update(state for _action, state, _cost in beyond)
            self.cut.append(n)
            if self.resumes:
                self.changes += (n, CLOSED, None, n, CUT, len(self.cut))
            else:
                self.history.note(n, "mark", "cut")

    def cut_off(self, node: Node) -> None:
        """Keep a node whose f is over the limit off OPEN."""
        if node.f < inf:
            self.hidden.add(node.state)
        self.cut.append(node)
        self.history.note(node, "mark", "cut")

    def hid_something(self) -> bool:
        """If every state beyond the limit was also met within it, then the whole space has been seen."""
        return not self.hidden <= self.tested

    def restart(self, limit: float) -> list[Node]:
        """Begin a round with fresh roots, and forget everything but the limit."""
        roots = self.plant()
        first = next((root for root in roots if not cheaper(limit, root.h)), None)
        self.history.step(events.ROUND if self.history else events.START, first)
        for node in self.taken:
            self.history.note(node, CLOSED, None)
        self.history.mark(self.cut, None)
        for root in roots:
            self.changes += (root, "limit", limit, root, "heading", None if self.resumes else N_("limit {limit}"))
        self.cut, self.hidden, self.tested, self.taken = [], set(), set(), []
        return roots

    def resume(self, limit: float) -> list[Node]:
        """Begin a round with the nodes that the last one cut off."""
        cut, self.cut, self.hidden = self.cut, [], set()
        self.history.step(events.ROUND, cut[0].path()[0], limit=limit)
        for node in cut:
            self.history.note(node, CUT, None)
        return cut

    def fail(self) -> str:
        if not self.hid_something():
            return super().fail()
        self.history.step(events.CUT_OFF)
        return CUT_OFF


class OneWayTree(Tree):
    """Forgets the nodes that it drops. So to fail is not to show that there is no solution."""

    def drop(self, OPEN: Sorted[Node], nodes: list[Node], n: Node | None = None) -> None:
        if nodes:
            self.history.step(events.DROP, n)
        for node in nodes:
            OPEN.drop(node)
            del self.reached[node.state]
        self.history.mark(nodes, "dropped")

    def fail(self) -> str:
        self.history.step(events.CUT_OFF)
        return CUT_OFF
