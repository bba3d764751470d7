"""Tic-tac-toe."""

import re
from collections.abc import Iterable
from functools import cache
from math import inf
from typing import Any

from ..language import _
from ..problems import Game, Pen, short
from ..problems.typed import plain
from ..reading.sheets import cleaned
from ..tracebacks import public

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
QUARTER_TURN, MIRROR = (6, 3, 0, 7, 4, 1, 8, 5, 2), (2, 1, 0, 5, 4, 3, 8, 7, 6)


class TicTacToe(Game):
    """A state is nine characters, row by row: X, O or a dot. A move is a square, 0 to 8. X is MAX and begins.

    With `symmetry`, moves that give the same board but for a turn or a flip count as one.

    >>> TicTacToe().evaluate(".O..X....")
    2
    """

    @public
    def __init__(self, board: Any = ".........", *, symmetry: bool = False) -> None:
        board, self.symmetry = read_board(board), symmetry
        super().__init__(board, first="MAX" if board.count("X") == board.count("O") else "MIN")

    def moves(self, state: str) -> list[tuple[int, str]]:
        if winner(state):
            return []
        sign = "X" if state.count(".") % 2 else "O"
        moves = [(i, state[:i] + sign + state[i + 1 :]) for i in range(9) if state[i] == "."]
        if self.symmetry:
            return sorted({canonical(board): (i, board) for i, board in reversed(moves)}.values())
        return moves

    def utility(self, state: str) -> int:
        return {"X": 1, "O": -1, "": 0}[winner(state)]

    def evaluate(self, state: str) -> float:
        """The lines still open to X, less those still open to O. A win outweighs any count."""
        if len(state) != 9:
            state = read_board(state)
        if winner(state):
            return self.outcome(state)
        lines = [[state[i] for i in line] for line in LINES]
        return sum("O" not in line for line in lines) - sum("X" not in line for line in lines)

    def outcome(self, state: str) -> float:
        return {"X": inf, "O": -inf, "": 0}[winner(state)]

    def label(self, state: str) -> str:
        return f"{state[:3]}/{state[3:6]}/{state[6:]}".replace(".", "·")

    def draw(self, state: str, pen: Pen) -> None:
        for at in (13, 26):
            pen.line([(at, 0), (at, -39)], "grey")
            pen.line([(0, -at), (39, -at)], "grey")
        for i, sign in enumerate(state):
            if sign != ".":
                pen.text(13 * (i % 3) + 6.5, -13 * (i // 3) - 6.5, sign)


@cache
def winner(board: str) -> str:
    return next((board[a] for a, b, c in LINES if board[a] == board[b] == board[c] != "."), "")


@cache
def canonical(board: str) -> str:
    """The same one of a board's eight turns and flips, whichever of them is given."""
    forms = [board]
    for squares in (QUARTER_TURN,) * 3 + (MIRROR,) + (QUARTER_TURN,) * 3:
        forms.append("".join(forms[-1][i] for i in squares))
    return min(forms)


def read_board(board: Any) -> str:
    text = cleaned(_as_text(board)).upper().translate(str.maketrans("×○0_-·", "XOO..."))
    squares = re.sub(r"[\s,;/|]", "", text)
    if not re.fullmatch(r"[XO.]{9}", squares):
        raise ValueError(_("A board is nine of X, O and a dot for an empty square, not {board}.", board=short(board)))
    if squares.count("X") - squares.count("O") not in (0, 1):
        raise ValueError(_("X begins, so {board} needs as many X as O, or one more.", board=short(board)))
    return squares


def _as_text(board: Any) -> str:
    if isinstance(board, Iterable) and not isinstance(board, str):
        return "".join(_as_text(item).strip() or "." for item in plain(board))
    return str(board or ".")
