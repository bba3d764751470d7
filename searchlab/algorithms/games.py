"""Minimax and alpha-beta.

Read `(yield value(child))` as the recursive call `value(child)`. Yielding the call lets `GameSearch.run`
keep the stack itself, so that a long game does not overflow Python's.
"""

from collections.abc import Callable
from math import inf

from ..problems.game import Game
from ..problems.problem import State
from ..record.budget import BUDGET
from ..record.game_tree import GameRun, Position
from .game_search import Call, GameSearch
from .game_steps import ALPHA_BETA, MINIMAX

Score = Callable[[State], float]


def minimax(
    game: Game,
    depth: int | None = None,
    evaluate: Score | None = None,
    *,
    order: Score | str | None = None,
    budget: int = BUDGET,
) -> GameRun:
    """The value of the start if both players do their best, looking `depth` moves ahead."""
    search = GameSearch(game, MINIMAX, depth, evaluate, order, budget)

    def value(node: Position) -> Call:
        children = search.enter(node)
        if not children:
            return search.read(node)
        best = -inf if node.is_max else inf
        for child in children:
            found = yield value(child)
            best = max(best, found) if node.is_max else min(best, found)
            search.back_up(node, child, best)
        return search.leave(node, children, best)

    return search.run(value(search.root))


def alpha_beta(
    game: Game,
    depth: int | None = None,
    evaluate: Score | None = None,
    *,
    order: Score | str | None = None,
    budget: int = BUDGET,
) -> GameRun:
    """The same value as minimax, without reading what cannot change it.

    `order` is "reversed", or a function that scores a position so that the best-looking move is tried first.
    """
    search = GameSearch(game, ALPHA_BETA, depth, evaluate, order, budget)

    def value(node: Position, alpha: float, beta: float) -> Call:
        children = search.enter(node, α=alpha, β=beta)
        if not children:
            return search.read(node)
        best = -inf if node.is_max else inf
        for child in children:
            found = yield value(child, alpha, beta)
            best = max(best, found) if node.is_max else min(best, found)
            alpha, beta = (max(alpha, best), beta) if node.is_max else (alpha, min(beta, best))
            search.back_up(node, child, best, α=alpha, β=beta)
            if alpha >= beta:
                search.cut(node, children[children.index(child) + 1 :])
                break
        return search.leave(node, children, best)

    return search.run(value(search.root, -inf, inf))
