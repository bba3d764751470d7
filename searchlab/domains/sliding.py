"""The 8-puzzle, and its relatives of other sizes."""

from math import isqrt
from typing import Any

from ..language import _
from ..problems import Move, Pen, short
from ..tracebacks import public
from .directions import DIRECTIONS, OPPOSITE, USUAL_ORDER, GridProblem, read_directions
from .grids import read_tiles

Board = tuple[int, ...]


class SlidingPuzzle(GridProblem):
    """A state is the tiles row by row, with 0 for the blank. An action is the way the blank moves.

    `moves` is the order in which the blank's moves are tried.

    >>> puzzle = SlidingPuzzle("283104765", goal="123804765")
    >>> puzzle.misplaced(puzzle.start), puzzle.manhattan(puzzle.start)
    (3, 4)
    """

    @public
    def __init__(self, start: Any, goal: Any, *, moves: Any = USUAL_ORDER, allow_unsolvable: bool = False) -> None:
        self.directions = read_directions(moves)
        boards = read_tiles(start), read_tiles(goal)
        start, self.goal = _checked(boards[0], start), _checked(boards[1], goal)
        if len(start) != len(self.goal):
            message = _("The start has {a} squares and the goal has {b}. They must be the same size.")
            raise ValueError(message.format(a=len(start), b=len(self.goal)))
        widths = {len(rows[0]) for rows in boards if len(rows) > 1} or {isqrt(len(start))}
        self.size = widths.pop()  # the number of columns
        if widths or (len(boards[0]) == len(boards[1]) == 1 and self.size**2 != len(start)):
            message = _("Give the start and the goal the same rows. If they are not square, type them as '123/45_'.")
            raise ValueError(message)
        if not allow_unsolvable and parity(start, self.size) != parity(self.goal, self.size):
            message = _(
                "No moves lead from {start} to {goal}: they differ in parity. Each move swaps two squares and "
                "shifts the blank one step, so swaps and steps are both even or both odd, and here they would "
                "have to differ. Swap two tiles, not the blank, to mend it. "
                "To search all the same, pass allow_unsolvable=True."
            )
            raise ValueError(message.format(start=self.label(start), goal=self.label(self.goal)))
        super().__init__(start, is_goal=self.goal, h=self.manhattan)
        squares = [divmod(i, self.size) for i in range(len(start))]
        self._slides = [  # for each place of the blank, the places it can move to
            {
                name: (row + down) * self.size + column + right
                for name, (down, right) in DIRECTIONS.items()
                if 0 <= row + down < len(start) // self.size and 0 <= column + right < self.size
            }
            for row, column in squares
        ]
        homes = [squares[self.goal.index(tile)] for tile in range(len(start))]
        self._distance = [  # for each square, how far each tile on it would be from home
            [abs(row - r) + abs(column - c) if tile else 0 for tile, (r, c) in enumerate(homes)]
            for row, column in squares
        ]

    def successors(self, state: Board) -> list[Move]:
        blank = state.index(0)
        moves: list[Move] = []
        slides = self._slides[blank]
        for action in self.directions:
            if action in slides:
                square = slides[action]
                board = list(state)
                board[blank], board[square] = board[square], 0
                moves.append((action, tuple(board), 1))
        return moves

    def predecessors(self, state: Board) -> list[Move]:
        return [(OPPOSITE[action], board, cost) for action, board, cost in self.successors(state)]

    def misplaced(self, state: Board) -> int:
        """How many tiles are not where the goal has them. The blank is not a tile."""
        return sum(tile not in (0, wanted) for tile, wanted in zip(state, self.goal, strict=True))

    def manhattan(self, state: Board) -> int:
        """The rows and columns that separate each tile from its place in the goal, added up."""
        return sum([distance[tile] for distance, tile in zip(self._distance, state, strict=True)])

    def label(self, state: Board) -> str:
        tiles = [str(tile or "_") for tile in state]
        gap = "" if len(state) <= 10 else " "
        return "/".join(gap.join(tiles[i : i + self.size]) for i in range(0, len(tiles), self.size))

    def draw(self, state: Board, pen: Pen) -> None:
        side = 13 if len(state) <= 10 else 18
        for square, tile in enumerate(state):
            if tile:
                x, y = side * (square % self.size), -side * (square // self.size)
                pen.box(x, y, side, side, "paper")
                pen.text(x + side / 2, y + side / 2, tile)


def parity(board: Board, columns: int) -> int:
    """Swaps needed to sort the board, plus the blank's steps from the corner: no move changes this mod 2."""
    swaps = sum(a > b for i, a in enumerate(board) for b in board[i + 1 :])
    return (swaps + sum(divmod(board.index(0), columns))) % 2


def _checked(rows: list[list[int]], board: Any) -> Board:
    tiles = tuple(tile for row in rows for tile in row)
    if len(set(map(len, rows))) > 1:
        message = _("The rows of the board {board} differ in length. Write the blank as 0 or _.")
        raise ValueError(message.format(board=short(board)))
    if not 4 <= len(tiles) <= 100:
        message = _("The board {board} has {count} squares. It needs from 4 to 100, counting the blank (0 or _).")
        raise ValueError(message.format(board=short(board), count=len(tiles)))
    if 0 not in tiles:
        raise ValueError(_("The board {board} has no blank. Write the blank as 0 or _.", board=short(board)))
    if missing := set(range(len(tiles))) - set(tiles):
        extra = next(tile for tile in tiles if tiles.count(tile) > 1 or tile >= len(tiles))
        message = _("The board {board} has a {extra} too many and no {missing}. Use each of 0 to {top} once.")
        raise ValueError(message.format(board=short(board), extra=extra, missing=min(missing), top=len(tiles) - 1))
    return tiles
