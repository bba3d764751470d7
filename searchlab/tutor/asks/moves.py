"""Asking for the best first move in a game."""

from contextlib import suppress
from functools import cached_property
from math import inf
from typing import Any

from ...algorithms.alpha_beta import alpha_beta
from ...domains.game_trees import GameTree
from ...domains.tic_tac_toe import TicTacToe, canonical
from ...language import N_, _, listing
from ...language.values import as_written
from ...problems import State
from ...reading import Entry, Names, Unreadable, plain, read_choice
from ...reading.tokens import quoted
from ...record import OUT_OF_BUDGET, events
from ..answers import Key, Kind, OneOf
from ..following import Attempt
from ..notation import ways_to_write_move
from ..posing import LONGEST, labels, names_in
from ..setting import changed
from ..verdict import Finding, found
from .ask import Ask


class BestMove(Ask):
    """The answer is the position that the move leads to. Where moves have names, it may be given by its name."""

    prompt = N_("Which is the best first move? Name the node that it leads to. Of equally good moves, any will do.")

    @cached_property
    def kind(self) -> Kind:
        return OneOf(self.read)

    def words(self) -> str:
        if self.move_names:
            return _("Which is the best first move? Give it, or where it leads. Of equally good moves, any will do.")
        return _(self.prompt)

    def rules(self) -> list[str]:
        if self.has_unknown_parts:
            return [_("the move must be best whatever the parts marked ? hold")]
        return []

    @cached_property
    def has_unknown_parts(self) -> bool:
        return isinstance(self.problem, GameTree) and None in self.problem.values.values()

    @cached_property
    def moves(self) -> list[tuple[Any, State]]:
        """With those that symmetry leaves out."""
        game = changed(self.problem, symmetry=False) if isinstance(self.problem, TicTacToe) else self.problem
        return list(game.moves(game.start))

    @cached_property
    def move_names(self) -> dict[str, str]:
        """Where each move leads. In a tree a move is only a place in a list, and people count those from 0 or 1."""
        if isinstance(self.problem, GameTree):
            return {}
        names = {as_written(move): self.label(child) for move, child in self.moves}
        return {move: position for move, position in names.items() if move != position}

    @cached_property
    def names(self) -> Names:
        return names_in(self.model, also=[child for _move, child in self.moves])

    @cached_property
    def first_positions(self) -> list[str]:
        return labels(self.problem, (child for _move, child in self.moves))

    def read(self, typed: Any) -> list[Entry]:
        by_move, by_position = self.read_move(typed), self.read_position(typed)
        if by_move and by_position != by_move and by_position in self.first_positions:
            message = _("{answer} could be a move or a position. Write both positions, like {start}→{answer}.")
            raise Unreadable(message.format(answer=by_position, start=self.label(self.problem.start)))
        if not by_move and not by_position:
            raise self.refusal(typed)
        return [Entry(by_move or by_position)]

    def read_move(self, typed: Any) -> str | None:
        """Where it leads, if the answer is the name of one move."""
        ways = {as_written(move): ways_to_write_move(self.problem, move) for move, _child in self.moves}
        with suppress(Unreadable):
            moves = read_choice(typed, Names(ways, also=ways))
            if len(moves) == 1:
                return self.move_names.get(moves[0])
        return None

    def read_position(self, typed: Any) -> str | None:
        """It may follow the root, as in A→B."""
        with suppress(Unreadable):
            names = read_choice(typed, self.names)
            if len(names) == 1 or (len(names) == 2 and names[0] == self.label(self.problem.start)):
                return names[-1]
        return None

    def refusal(self, typed: Any) -> Unreadable:
        choices = list(self.move_names) or self.first_positions
        message = _("{answer} is not one move. Give just one of these: {moves}.")
        return Unreadable(message.format(answer=quoted(plain(typed)), moves=listing(choices, most=25)))

    @cached_property
    def best(self) -> list[State]:
        """A cut on equal values hides whether a move is as good as the best, so this search makes no such cut.

        An unknown leaf is taken to be the worst for the player who moves first.
        """
        game, is_max = self.problem, self.problem.first == "MAX"
        if self.has_unknown_parts:
            worst = -inf if is_max else inf
            game = changed(game, values={leaf: worst if v is None else v for leaf, v in game.values.items()})
        rules = {keyword: value for keyword, value in self.setting.conventions.items() if keyword != "cut"}
        run = alpha_beta(game, **rules, cut="strict", budget=100 * LONGEST)
        if run.status == OUT_OF_BUDGET:
            raise ValueError(_("This game is too large to find every best move. Give it a depth."))
        children: list[Any] = [node for node in run.history.nodes_at(events.TAKE) if node.depth == 1]
        best = [child.state for child in children if (child.low if is_max else child.high) == run.value]
        if isinstance(game, TicTacToe) and game.symmetry:
            return [child for _move, child in self.moves if canonical(child) in map(canonical, best)]
        return best

    def key(self, run: Any) -> Key:
        if not run.root or not run.root.best:
            return Key([], finished=False)
        return Key(self.named([run.root.best.state, *(self.best if run is self.model else ())]))

    def reasons(self) -> list[str]:
        if len(self.best) == 1:
            return super().reasons()
        best = listing(labels(self.problem, self.best), most=25)
        return [*super().reasons(), _("equally good: the moves to {states}", states=best)]

    def explain(self, answer: list[Entry], attempt: Attempt) -> list[Finding]:
        state = answer[0].name
        if state not in self.first_positions:
            return [found("not a first move", start=self.label(self.problem.start), state=state)]
        return [found("not known to be best" if self.has_unknown_parts else "not the best move", state=state)]
