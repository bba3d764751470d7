"""The bookkeeping that minimax and alpha-beta share: making nodes, scoring leaves, and recording."""

from collections.abc import Callable, Generator, Iterable, Iterator
from math import inf
from typing import Any

from ..language import N_, _
from ..problems.game import Game
from ..problems.problem import Move, State
from ..problems.validation import check_choice, check_count, check_function, check_problem, check_value, short
from ..record.budget import Budget
from ..record.game_tree import GameRun, Position
from ..record.history import History, Method
from ..record.run import OUT_OF_BUDGET, SOLVED

Call = Generator[Any, float, float]  # yields further calls, is sent their results, and returns a value
PATH = N_("PATH")


class GameSearch:
    def __init__(
        self,
        game: Game,
        method: Method,
        depth: int | None,
        evaluate: Callable[[State], float] | None,
        order: Callable[[State], float] | str | None,
        budget: int,
    ) -> None:
        check_problem(game, Game)
        self.game, self.history = game, History(method, game.label)
        self.allowance = Budget(budget, self.history)
        self.depth = inf if depth is None else check_count("depth", depth)
        self.evaluate = game.evaluate if evaluate is None else check_function("evaluate", evaluate)
        self.order = order if order is None or callable(order) else check_choice("order", order, ("reversed",))
        self.root = Position(game.start, is_max=game.first == "MAX")
        self.at_horizon = False

    def run(self, call: Call) -> GameRun:
        conventions: dict[str, Any] = {"depth": self.depth} if self.depth < inf else {}
        if self.order:
            conventions["order"] = getattr(self.order, "__name__", self.order)
        run = GameRun(self.game, self.history, OUT_OF_BUDGET, conventions)
        with self.allowance:
            run.value = trampoline(call)
            run.status, run.root, line = SOLVED, self.root, [self.root]
            while line[-1].best:
                line.append(line[-1].best)
            run.goal = line[-1]
            self.history.mark(line, "path")
            self.history.step("done", self.root)
        return run

    def enter(self, node: Position, **window: float) -> list[Position]:
        """Go down to a node. Give its children: none if the game is over, or if the node is at the depth limit."""
        self.history.note(node, PATH, node.depth)
        self.record("take", node, window)
        moves = self.allowance.spend(as_moves(self.game.moves(node.state), node.state), node.state)
        self.at_horizon = bool(moves) and node.depth >= self.depth
        if self.at_horizon:
            self.allowance.left += len(moves)  # they were only looked at
            return []
        if callable(order := self.order):
            moves.sort(key=lambda move: check_value(order(move[1]), "order", move[1]), reverse=node.is_max)
        elif order:
            moves.reverse()
        return [
            Position(state, node, move, 1, depth=node.depth + 1, is_max=not node.is_max) for move, state, _cost in moves
        ]

    def read(self, node: Position) -> float:
        """Score the leaf that has just been entered."""
        score = self.evaluate if self.at_horizon else self.game.utility if self.depth == inf else self.game.outcome
        node.low = node.high = check_value(score(node.state), "evaluate" if self.at_horizon else "utility", node.state)
        self.history.note(node, PATH, None)
        self.record("horizon" if self.at_horizon else "finished", node, {"value": node.low, "mark": "closed"})
        return node.low

    def back_up(self, node: Position, child: Position, best: float, **window: float) -> None:
        """Record what a child has done to the node's best value so far, which is kept in `f`."""
        if best != node.f:
            node.best, node.f = child, best
        # A child that is only "≤ 3" gives MAX no promise of 3, so then the node has no bound to show yet.
        sure = node.best is not None and best == (node.best.low if node.is_max else node.best.high)
        bound = "?" if not sure else "≥" if node.is_max else "≤"
        self.record("back up", node, {"child": child, "value": best, "bound": bound, **window})

    def cut(self, node: Position, unread: list[Position]) -> None:
        if unread:
            self.history.mark(unread, "pruned")
            self.history.step("cut", node)

    def leave(self, node: Position, children: list[Position], best: float) -> float:
        """An unread child could be worth anything, so the node's value may be only a bound."""
        choose = max if node.is_max else min
        node.low, node.high = choose([child.low for child in children]), choose([child.high for child in children])
        self.history.note(node, PATH, None)
        self.history.note(node, "mark", "closed")
        self.history.note(node, "bound", None if node.low == node.high else "≤" if best == node.high else "≥")
        self.history.step("leave", node)
        return best

    def record(self, event: str, node: Position, facts: dict[str, Any]) -> None:
        for fact, value in facts.items():
            self.history.note(node, fact, value)
        self.history.step(event, node)


def as_moves(pairs: Iterable[tuple[Any, State]], state: State) -> Iterator[Move]:
    """A game's (move, next state) pairs as the triples that every other search uses."""
    message = N_(
        "moves({state}) gave {value}. It must return a list of (move, next state) pairs: [] if the game is over."
    )
    if not hasattr(pairs, "__iter__"):
        raise TypeError(_(message, state=short(state), value=short(pairs)))
    for pair in pairs:
        if not isinstance(pair, (tuple, list)) or len(pair) != 2:
            raise TypeError(_(message, state=short(state), value=short(pair)))
        yield pair[0], pair[1], 1


def trampoline(call: Call) -> float:
    """Run a recursive generator, with a list for its stack."""
    stack = [call]
    result: Any = None
    while stack:
        try:
            stack.append(stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
    return result  # type: ignore[no-any-return]
