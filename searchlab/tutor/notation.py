"""The ways to write a puzzle's states and moves, beside their labels. They are those of the lessons, and of Python."""

import re
from itertools import permutations, product
from typing import Any

from ..domains.game_trees import Grundy
from ..domains.hanoi import Hanoi
from ..domains.missionaries import Missionaries
from ..domains.queens import Queens
from ..domains.salesman import TravellingSalesman
from ..domains.stories import BridgeWalk, Farmer
from ..domains.tic_tac_toe import TicTacToe
from ..language.values import as_written, members_written
from ..problems import State
from ..reading import plain

MOST_ORDERED = 5  # members of a set. A larger one must be written in the order of its label
BRACKETS = ("{", "}"), ("(", ")"), ("frozenset({", "})")


def ways_to_write_state(problem: Any, state: State) -> list[str]:
    label = str(problem.label(state))
    if isinstance(state, frozenset):
        return [as_written(state), *_in_any_order(state)]
    if isinstance(problem, TicTacToe):
        return [label.replace("·", blank).replace("/", joint) for blank in "·._" for joint in ("/", " ", "")]
    if not isinstance(state, tuple):
        return []
    ways = [plain([state]), repr(state)]
    if isinstance(problem, Hanoi | Missionaries | Farmer) and max(state) < 10:
        ways.append("".join(map(str, state)))
    if isinstance(problem, Farmer):
        banks = product(*map(permutations, label.split("|")))
        ways += ["|".join(map("".join, letters)) for letters in banks]
    if isinstance(problem, Grundy):
        ways.append(label.replace("-", "+"))
    return ways


def _in_any_order(members: frozenset[Any]) -> list[str]:
    if not members:
        return ["()", "∅", "frozenset()"]
    orders = permutations(members_written(members)) if len(members) <= MOST_ORDERED else ()
    return [f"{opening}{','.join(order)}{closing}" for order in orders for opening, closing in BRACKETS]


def ways_to_write_move(problem: Any, action: Any) -> list[str]:
    name = as_written(action)
    ways = [problem.action_label(action), name.replace("×", "*"), name.replace("×", "x"), name.replace("*", "×")]
    if isinstance(problem, Hanoi):
        disc, a, b = re.findall(r"\w", name)
        ways += [f"{disc}{a}{b}", f"{disc}({a} {b})"]
        ways += [f"{disc}({a}{arrow}{b})" for arrow in ("→", "->", " → ", " -> ", "-")]
    if isinstance(problem, Missionaries):
        counts = re.findall(r"(\d+)([MC])", name)
        for order in permutations(counts):
            ways.append("".join(count + who for count, who in order))
            ways.append("".join(who * int(count) for count, who in order))
    if isinstance(problem, Grundy):
        ways += [f"{a}{joint}{b}" for a, b in permutations(action) for joint in (",", " ", "-", "+", " and ", "和")]
    if isinstance(problem, BridgeWalk):
        ways.append(f"b{name}")
    return ways


def path_held_in(problem: Any, state: State) -> list[State]:
    """A row of queens, or a tour, tells the whole path to it. Any other state tells only itself."""
    if isinstance(problem, Queens | TravellingSalesman):
        return [state[:size] for size in range(len(problem.start), len(state) + 1)]
    return [state]
