"""A game written out in full, and Grundy's game."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, product
from math import prod
from numbers import Real
from string import ascii_uppercase
from typing import Any

from ..language import _
from ..problems import Game, check_count, short
from ..problems.typed import plain, words
from ..reading.sheets import lines_of, read_game, read_literal, written
from ..tracebacks import public

Piles = tuple[int, ...]
MOST_NODES = 1_000_000


class GameTree(Game):
    """Nested lists, with numbers for the leaves. None is a part that is unknown and must not be read.

    With `branching`, one number or one for each level, `tree` is just the leaves from left to right.
    It may also be named nodes, as in `{"A": ["B", "C"], "B": [3, 5], "C": 2}` or "A: B C; B: 3 5; C: 2".

    A move is a child's place in its list, from 0. The states are names: A, B, C, ... level by level, unless
    `names` lists them, parents before children and left to right, skipping the unknown parts.

    >>> GameTree([[3, 5], [2, 9]]).moves("A")
    [(0, 'B'), (1, 'C')]
    """

    @public
    def __init__(
        self, tree: Any, names: str | Iterable[str] | None = None, *, branching: Any = None, first: str | None = None
    ) -> None:
        if isinstance(tree, str):
            tree, said_first = _from_text(tree, branching)
            first = first or said_first
        elif branching is not None:
            tree = _grouped(plain(tree), branching)
        nodes = tree if isinstance(tree, Mapping) else {}
        items, below = [_root(nodes) if nodes else tree], []  # level by level; below[i] are the places of i's children
        own: dict[Any, int] = {}  # the place of each named node
        for i, item in enumerate(items):  # the list grows as we go
            if isinstance(item, str | Real) and item in nodes:
                if own.setdefault(item, i) != i:
                    raise ValueError(_("{node} occurs more than once. Give each node its own name.", node=item))
                item = nodes[item]
            elif nodes and isinstance(item, str):
                raise ValueError(_("{node} has no value and no children. Give it one or the other.", node=item))
            item = items[i] = plain(item)
            inner = isinstance(item, list | tuple)
            if not (item if inner else item is None or (isinstance(item, Real) and item == item)):
                message = _(
                    "A game tree holds numbers and lists that are not empty, such as [[3, 5], [2]], not {value}."
                )
                raise TypeError(message.format(value=short(item)))
            below.append(range(len(items), len(items) + (len(item) if inner else 0)))
            items += item if inner else []
            if len(items) > MOST_NODES:
                raise ValueError(_("A game tree may have at most {most:,} nodes.", most=MOST_NODES))
        known = [i for i in (range(len(items)) if names is None else _parents_first(below)) if items[i] is not None]
        if stray := [node for node in nodes if node not in own]:
            raise ValueError(_("{node} cannot be reached from the root.", node=stray[0]))
        free = (letters for letters in _letters() if letters not in own)
        given: Iterable[str] = free
        if isinstance(names, str):
            given = words(names)
        elif names is not None:
            given = list(names)
        if isinstance(given, list) and not len(known) == len(given) == len(set(given)):
            raise ValueError(_("This tree needs {count} different names.", count=len(known)))
        named = {i: node for node, i in own.items() if names is None}
        name = {i: f"?{i}" for i in range(len(items))} | named
        name |= zip([i for i in known if i not in named], given, strict=False)
        self.children = {name[i]: [name[j] for j in below[i]] for i in range(len(items))}
        self.values = {name[i]: item for i, item in enumerate(items) if not below[i]}
        super().__init__(name[0], first=first)

    @property
    def text(self) -> str:
        """The tree as text that this class reads back.

        >>> print(GameTree([[3, 5], 2], first="MIN").text)
        MIN moves first
        A: B C
        B: D E
        C: 2
        D: 3
        E: 5
        """
        lines = ["MIN moves first"] if self.first == "MIN" else []
        name = {node: written(str(node)) for node in self.children if self.values.get(node, 0) is not None}
        for node in name:
            below = " ".join(name.get(child, "?") for child in self.children[node])
            lines.append(f"{name[node]}: {below or self.values[node]}")
        return "\n".join(lines) or "?"

    def moves(self, state: str) -> list[tuple[int, str]]:
        return list(enumerate(self.children[state]))

    def utility(self, state: str) -> Any:
        if self.values[state] is None:
            raise ValueError(_("The search needs a part of the tree that is None. Put a number or a list there."))
        return self.values[state]

    def label(self, state: str) -> str:
        return "?" if self.values.get(state, 0) is None else state


def _from_text(text: str, branching: Any) -> tuple[Any, str | None]:
    """The tree, and who moves first if it says so."""
    tree, first = read_literal(text), None
    if isinstance(tree, str):
        tree, first = read_game(lines_of(text))
    is_a_row = isinstance(tree, list) and not any(isinstance(item, list) for item in tree)
    if branching is None and is_a_row and not set(text) & set("[(［（【"):
        raise ValueError(_("Give a row of leaves with branching=..., or name each node once, as in 'A: B C; B: 3 5'."))
    if branching is None or isinstance(tree, Mapping):
        return tree, first
    grouped = _grouped(_leaves(tree), branching)
    if not _groups(tree) <= _groups(grouped):
        raise ValueError(_("The leaves are grouped in one way, and branching=... says another. Leave it out."))
    return grouped, first


def _leaves(tree: Any) -> list[Any]:
    return [leaf for part in tree for leaf in _leaves(part)] if isinstance(tree, list) else [tree]


def _groups(tree: Any, before: int = 0) -> set[tuple[int, int]]:
    """Where each list begins and ends among the leaves."""
    if not isinstance(tree, list):
        return set()
    groups = {(before, before + len(_leaves(tree)))}
    for part in tree:
        groups |= _groups(part, before)
        before += len(_leaves(part))
    return groups


def _grouped(leaves: Any, branching: Any) -> Any:
    """Nested lists from a row of leaves."""
    leaves = list(leaves) if isinstance(leaves, Iterable) else [leaves]
    if isinstance(branching, Iterable):
        levels = [check_count("branching", width, 1) for width in branching]
    else:
        levels = [check_count("branching", branching, 2)]
        while prod(levels) < len(leaves):
            levels.append(levels[0])
    if prod(levels) != len(leaves):
        message = _(
            "branching={branching} needs {right} leaves, not {count}. It may be one number for each level, "
            "such as [3, 2]. Write an uneven tree as nested lists."
        )
        raise ValueError(message.format(branching=short(branching), right=prod(levels), count=len(leaves)))
    for width in reversed(levels):
        leaves = [leaves[i : i + width] for i in range(0, len(leaves), width)]
    return leaves[0]


def _root(nodes: Mapping[Any, Any]) -> Any:
    rows = [row for row in map(plain, nodes.values()) if isinstance(row, list | tuple)]
    children = {child for row in rows for child in row if isinstance(child, str | Real)}
    if any(isinstance(node, Real) for node in nodes) and not children <= set(nodes):
        raise ValueError(_("A number here may be a node or a value. Put the nodes' names in quotes."))
    return next((node for node in nodes if node not in children), next(iter(nodes)))


def _letters() -> Iterator[str]:
    return ("".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))


def _parents_first(below: list[range]) -> Iterator[int]:
    stack = [0]
    while stack:
        i = stack.pop()
        yield i
        stack += reversed(below[i])


class Grundy(Game):
    """Split one pile of coins into two unequal piles. Whoever cannot move loses. MAX's win is 1, and MIN's -1.

    A state is the piles, largest first, and a move is the two piles that it makes.

    >>> Grundy(5).moves((5,))
    [((4, 1), (4, 1)), ((3, 2), (3, 2))]
    """

    @public
    def __init__(self, coins: int = 7, *, first: str = "MIN") -> None:
        super().__init__((check_count("coins", coins, 1, 1000),), first=first)

    def moves(self, state: Piles) -> list[tuple[tuple[int, int], Piles]]:
        moves = []
        for pile in dict.fromkeys(state):
            others = list(state)
            others.remove(pile)
            for small in range(1, (pile + 1) // 2):
                moves.append(((pile - small, small), tuple(sorted([*others, pile - small, small], reverse=True))))
        return moves

    def utility(self, state: Piles) -> int:
        first_is_stuck = len(state) % 2 == 1  # each move adds one pile
        return -1 if first_is_stuck == (self.first == "MAX") else 1

    def label(self, state: Piles) -> str:
        return "-".join(map(str, state))
