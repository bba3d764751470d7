"""A game written out in full, and Grundy's game."""

from collections.abc import Iterable, Iterator
from itertools import count, product
from numbers import Real
from string import ascii_uppercase
from typing import Any

from ..language import _
from ..problems import Game, check_count, short

Piles = tuple[int, ...]
MOST_NODES = 1_000_000


class GameTree(Game):
    """Nested lists, with numbers for the leaves. None is a part that is unknown and must not be read.

    A move is a child's place in its list, from 0. The states are names: A, B, C, ... level by level, unless
    `names` lists them, parents before children and left to right, skipping the unknown parts.

    >>> GameTree([[3, 5], [2, 9]]).moves("A")
    [(0, 'B'), (1, 'C')]
    """

    def __init__(self, tree: Any, names: str | Iterable[str] | None = None, *, first: str = "MAX") -> None:
        items, below = [tree], []  # level by level; below[i] are the places of item i's children
        for item in items:  # the list grows as we go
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
        given = _letters() if names is None else names.split() if isinstance(names, str) else list(names)
        if isinstance(given, list) and not len(known) == len(given) == len(set(given)):
            raise ValueError(_("This tree needs {count} different names.", count=len(known)))
        name = {i: f"?{i}" for i in range(len(items))} | dict(zip(known, given, strict=False))
        self.children = {name[i]: [name[j] for j in below[i]] for i in range(len(items))}
        self.values = {name[i]: item for i, item in enumerate(items) if not below[i]}
        super().__init__(name[0], first=first)

    def moves(self, state: str) -> list[tuple[int, str]]:
        return list(enumerate(self.children[state]))

    def utility(self, state: str) -> Any:
        if self.values[state] is None:
            raise ValueError(_("The search needs a part of the tree that is None. Put a number or a list there."))
        return self.values[state]

    def label(self, state: str) -> str:
        return "?" if self.values.get(state, 0) is None else state


def _letters() -> Iterator[str]:
    return ("".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))


def _parents_first(below: list[range]) -> Iterator[int]:
    stack = [0]
    while stack:
        yield (i := stack.pop())
        stack += reversed(below[i])


class Grundy(Game):
    """Split one pile of coins into two unequal piles. Whoever cannot move loses. MAX's win is 1, and MIN's -1.

    A state is the piles, largest first, and a move is the two piles that it makes.

    >>> Grundy(5).moves((5,))
    [((4, 1), (4, 1)), ((3, 2), (3, 2))]
    """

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
