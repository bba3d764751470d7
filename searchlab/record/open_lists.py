"""The kinds of OPEN. Each records what joins it and what leaves it."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from typing import Any, NamedTuple, TypeVar

from . import events
from .method import CLOSED, OPEN
from .node import Node, rounded
from .tree import Key, Recorder

N = TypeVar("N", bound=Node)


class Queue(deque[Node]):
    """First in, first out."""

    __slots__ = "tree", "steps", "changes", "name", "last_first"

    def __init__(self, tree: Recorder, nodes: list[Node], name: str = OPEN) -> None:
        self.steps, self.changes, self.name = tree.history.steps, tree.history.changes, name
        self.tree = tree
        self.last_first = tree.children == "last"
        self.add(nodes)

    def add(self, brothers: list[Node]) -> None:
        for node in brothers:
            self.changes.extend((node, self.name, node.ticket))
        self.extend(reversed(brothers) if self.last_first else brothers)

    def take(self) -> Node:
        """Move the first node to CLOSED, or drop it if it is stale."""
        node, now = self.popleft(), len(self.changes)
        if self.tree.copies and self.tree.is_stale(node):
            self.tree.drop_stale(node)
            return node
        self.steps.extend((events.TAKE, node, now))
        self.changes.extend((node, self.name, None, node, CLOSED, now))
        return node


class Tie(NamedTuple):
    """A choice that the search leaves free. A function that is given as `ties` gets each one, and picks a node."""

    tree: Any
    nodes: list[Any]  # those that may be picked, oldest first; often just one
    waiting: Collection[Any]
    turn: int  # how many nodes have been taken
    places: int | None = None  # if a beam is choosing whom to keep, its width
    dropped: int = 0  # how many stale entries have left OPEN since a node was taken


class Sorted(dict[N, tuple[Any, ...]]):
    """Smallest key first. It holds each waiting node's rank: (key, ticket, node), or (key, tie rule, ticket, node)."""

    __slots__ = (
        "tree", "history", "steps", "changes", "key", "heap", "tie_rule", "newest_first", "choose", "turn", "dropped",
    )  # fmt: skip

    def __init__(self, tree: Recorder, nodes: Iterable[N], key: Key) -> None:
        self.tree, self.history = tree, tree.history
        self.steps, self.changes = tree.history.steps, tree.history.changes
        self.key, self.heap = key, list[tuple[Any, ...]]()
        ties = tree.conventions.get("ties")
        rules: dict[Any, Key] = {
            "alphabetical": lambda node: tree.alphabetical(node.state),
            "smaller h": lambda node: rounded(node.h),
            "goal": lambda node: not tree.problem.is_goal(node.state),
        }
        self.tie_rule, self.newest_first = rules.get(ties), ties == "newest"
        self.choose: Callable[[Tie], N] | None = ties if callable(ties) else None
        self.turn = self.dropped = 0
        self.add(nodes)

    def add(self, nodes: Iterable[N]) -> None:
        key_of, changes = self.key, self.changes
        for node in nodes:
            key = key_of(node)
            if type(key) is not int:
                key = rounded(key)
            ticket = -node.ticket if self.newest_first else node.ticket
            rank = (key, self.tie_rule(node), ticket, node) if self.tie_rule else (key, ticket, node)
            self[node] = rank
            heappush(self.heap, rank)
            changes += (node, OPEN, rank)

    def put_back(self, node: N) -> None:
        """Give a node its place anew, whether it is on OPEN or on CLOSED."""
        if node not in self:
            node.closed = False
            self.history.note(node, CLOSED, None)
        self.add([node])

    def drop(self, node: N) -> None:
        del self[node]
        self.history.note(node, OPEN, None)

    def take(self) -> N:
        """Move the first node to CLOSED, or drop it if it is stale."""
        rank = heappop(self.heap)
        while self.get(rank[-1]) is not rank:  # left behind when its node moved or was dropped
            rank = heappop(self.heap)
        node: N = rank[-1]
        if self.choose:
            heappush(self.heap, rank)
            tied = sorted(other for other in self.values() if other[0] == rank[0])
            node = self.choose(Tie(self.tree, [other[-1] for other in tied], self, self.turn, dropped=self.dropped))
        del self[node]
        if self.tree.copies and self.tree.is_stale(node):
            self.tree.drop_stale(node)
            self.dropped += 1
            return node
        node.closed = True
        self.turn += 1
        self.dropped = 0
        now = len(self.changes)
        self.steps.extend((events.TAKE, node, now))
        self.changes.extend((node, OPEN, None, node, CLOSED, now))
        if self.tie_rule:
            self.history.note(node, "key", rank[0])
        return node


class Stack(Sorted[N]):
    """The newest children first, for they are always the deepest. Brothers go in their turn, or by a `key`."""

    def __init__(self, tree: Recorder, nodes: Iterable[N], key: Key | None = None) -> None:
        super().__init__(tree, nodes, (lambda node: (-node.depth, key(node))) if key else lambda node: -node.depth)


class Beam(Sorted[Node]):
    """Level by level, and within a level the smallest h first."""

    def __init__(self, tree: Recorder, nodes: Iterable[Node]) -> None:
        super().__init__(tree, nodes, lambda node: (node.depth, node.h))

    def all_but_best(self, width: int) -> list[Node]:
        """Call it when OPEN holds one whole level."""
        rest = [rank[-1] for rank in sorted(self.values())]
        if not self.choose or len(rest) <= width:
            return rest[width:]
        for _place in range(width):
            tied = [node for node in rest if self[node][0] == self[rest[0]][0]]
            rest.remove(self.choose(Tie(self.tree, tied, set(rest), self.turn, width)))
        return rest


class Pile(list[Node]):
    """One of backtracking's lists. Nodes join and leave at its front, which is the end of the Python list."""

    def __init__(self, tree: Recorder, name: str, nodes: Iterable[Node] = ()) -> None:
        self.history, self.name = tree.history, name
        self.add(*nodes)

    @property
    def first(self) -> Node:
        return self[-1]

    def add(self, *brothers: Node) -> None:
        for node in brothers:
            self.history.note(node, self.name, (-len(self), node.ticket))
        self.extend(sorted(brothers, key=lambda node: -node.ticket))

    def take(self) -> Node:
        self.history.note(self.first, self.name, None)
        return self.pop()
