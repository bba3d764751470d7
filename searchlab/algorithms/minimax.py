"""Minimax: the value of a position if both players do their best."""

from math import inf

from ..narration import MINIMAX, runs, under
from ..problems import Game
from ..record import BUDGET, GameRun, MinimaxTree, Position, Score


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
    game: Game, depth: int | None = None, evaluate: Score | None = None,
    *, order: Score | str | None = None, budget: int = BUDGET,
) -> GameRun:  # fmt: skip
    """The value of the start, looking `depth` moves ahead, or by default to the end of the game."""
    return MinimaxTree(game, under(MINIMAX), budget, depth, evaluate, order).search(minimax_value)
