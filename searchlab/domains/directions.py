"""The four moves on a grid, and the order in which they are tried."""

from copy import copy
from typing import Any, Self

from ..language import N_, _, in_words
from ..problems import Problem, short
from ..reading import Unreadable, as_list, is_blank, plain, read_names
from ..tracebacks import public

DIRECTIONS = {N_("left"): (0, -1), N_("up"): (-1, 0), N_("right"): (0, 1), N_("down"): (1, 0)}
OPPOSITE = {"left": "right", "up": "down", "right": "left", "down": "up"}
USUAL_ORDER = "left up right down"
ARROWS = str.maketrans({"←": " left ", "↑": " up ", "→": " right ", "↓": " down "})


class GridProblem(Problem):
    """A problem whose moves are left, up, right and down. They are tried in the order of `directions`."""

    directions: tuple[str, ...] = tuple(DIRECTIONS)
    action_label = staticmethod(in_words)

    def own_rules(self) -> list[str]:
        """For the title of a run: the order of moves, if it is not the usual one."""
        if self.directions == tuple(DIRECTIONS):
            return []
        return [_("moves: {moves}", moves=in_words(list(self.directions)))]

    @public
    def with_moves(self, moves: Any) -> Self:
        """The same problem, with its moves in another order."""
        other = copy(self)
        other.directions = read_directions(moves)
        return other


def read_directions(moves: Any) -> tuple[str, ...]:
    """The four directions, in the order given.

    >>> read_directions("NESW") == read_directions("上右下左") == ("up", "right", "down", "left")
    True
    """
    moves = as_list(moves)
    try:
        order = [] if is_blank(moves) else read_names(_arrows_as_words(moves), DIRECTIONS)
    except Unreadable as error:
        raise _refusal(moves, str(error)) from None
    for direction in order:
        if order.count(direction) > 1:
            cause = _("It has {direction} more than once, and there are no diagonal moves.")
            raise _refusal(moves, cause.format(direction=_(direction)))
    if missing := [direction for direction in DIRECTIONS if direction not in order]:
        raise _refusal(moves, _("It leaves out {directions}.", directions=in_words(missing)))
    return tuple(order)


def _arrows_as_words(moves: Any) -> Any:
    """In ↑→↓← each arrow is a move. In U→R→D→L they only part the moves."""
    text = plain(moves)
    if isinstance(moves, set | frozenset) or any(sign.isalpha() for sign in text):
        return moves
    return text.translate(ARROWS)


def _refusal(moves: Any, cause: str) -> ValueError:
    message = _(
        "moves={moves} is not an order of the four moves. {cause} Name each once, as in 'up right down left' or 'URDL'."
    )
    return ValueError(message.format(moves=short(moves), cause=cause))
