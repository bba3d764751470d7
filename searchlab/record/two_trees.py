"""The two trees of a search from both ends. They share one history and one budget."""

from copy import copy

from ..language import N_
from ..problems import backward
from . import events
from .node import Node
from .tree import Tree


class Side(Tree):
    """The forward side. `turned` makes the backward one."""

    forward = True

    def turned(self) -> "Side":
        other = copy(self)
        other.problem, other.forward = backward(self.problem), False
        return other

    def start(self) -> list[Node]:
        roots = super().start()
        for root in roots:
            self.history.note(root, "heading", N_("from the start") if self.forward else N_("from the goal"))
        return roots

    def meet(self, other: "Side", new: list[Node], n: Node | None = None) -> Node | None:
        """If the other side has reached one of these roots, or children of n, join the two paths. Give the goal."""
        meeting = min((node for node in new if node.state in other.reached), key=lambda node: node.ticket, default=None)
        if not meeting:
            if n:
                self.history.step(events.APART, n)
            return None
        ahead, behind = meeting, other.reached[meeting.state]
        if not self.forward:
            ahead, behind = behind, ahead
        self.history.step(events.MEET, meeting)
        self.history.mark(ahead.path() + behind.path(), "path")
        while behind.parent:
            ahead = Node(behind.parent.state, ahead, behind.action, behind.cost, ahead.g + behind.cost, ahead.depth + 1)
            behind = behind.parent
        return ahead
