"""What a game is: two players, MAX and MIN, who move in turn and see everything."""

from collections.abc import Callable, Iterable
from typing import Any

from ..language import _
from ..tracebacks import public
from .pen import Pen
from .problem import Definition, State
from .validation import check_choice, check_state


class Game(Definition):
    """A game in which what one player gains the other loses. Every value is from MAX's side."""

    first = "MAX"  # who moves at the start

    @public
    def __init__(
        self,
        start: State = None,
        moves: Callable[[State], Iterable[tuple[Any, State]]] | None = None,
        utility: Callable[[State], float] | None = None,
        evaluate: Callable[[State], float] | None = None,
        *,
        first: str | None = None,
        label: Callable[[State], str] | None = None,
        draw: Callable[[State, Pen], None] | None = None,
    ) -> None:
        self.define(check_state(start), moves=moves, utility=utility, evaluate=evaluate, label=label, draw=draw)
        self.first = check_choice("first", first or self.first, ("max", "min")).upper()

    def moves(self, state: State) -> Iterable[tuple[Any, State]]:
        """The (move, next state) pairs. There are none when the game is over."""
        raise TypeError(_("This game has no moves. Give it a function moves(state)."))

    def utility(self, state: State) -> float:
        """What a finished game is worth to MAX."""
        raise TypeError(_("This game has no result. Give it a function utility(state)."))

    def evaluate(self, state: State) -> float:
        """A guess at what an unfinished game is worth to MAX."""
        raise TypeError(_("A depth limit needs a guess at unfinished positions. Pass evaluate=..., a function."))

    def outcome(self, state: State) -> float:
        """What a finished game is worth beside the guesses of `evaluate`."""
        return self.utility(state)
