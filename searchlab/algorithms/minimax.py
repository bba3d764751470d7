"""Minimax: the value of a position if both players do their best."""

from math import inf

from ..narration.games import MINIMAX
from ..narration.source import runs
from ..problems.game import Game
from ..record.budget import BUDGET
from ..record.game_tree import GameRun, MinimaxTree, Position, Score


def minimax_value(tree: MinimaxTree, n: Position) -> float:
    children = tree.enter(n)  # 1
    if not children:
        return tree.read(n)  # 2
    v = -inf if n.is_max else inf
    for child in children:  # 3
        value = minimax_value(tree, child)
        v = max(v, value) if n.is_max else min(v, value)
        tree.back_up(n, child, v)
    return tree.leave(n, v)  # 4


@runs(minimax_value)
def minimax(
    game: Game,
    depth: int | None = None,
    evaluate: Score | None = None,
    *,
    order: Score | str | None = None,
    budget: int = BUDGET,
) -> GameRun:
    """The value of the start, looking `depth` moves ahead, or by default to the end of the game."""
    return MinimaxTree(game, MINIMAX, budget, depth, evaluate, order).search(minimax_value)
