"""A maze typed as text."""

import re
import unicodedata
from collections.abc import Iterable

from ..language import _
from ..problems import Move, Problem, short
from .sliding import DIRECTIONS, OPPOSITE

Cell = tuple[int, int]
GROUND = {".": 1, " ": 1, "S": 1, "G": 1, "~": 5, **{str(cost): cost for cost in range(1, 10)}}
MOST_CELLS = 250_000


class Maze(Problem):
    """`#` is a wall, `.` open ground, `S` a start and `G` a goal. A state is (row, column), counting from 0.

    A step costs 1, or 5 onto `~`, or a digit's value onto that digit. Steps are tried left, up, right, down.

    >>> Maze("S~G").successors((0, 0))
    [('right', (0, 1), 5)]
    """

    def __init__(self, text: str | Iterable[Iterable[str]]) -> None:
        self.rows = read_maze(text)
        signs = {(r, c): sign for r, row in enumerate(self.rows) for c, sign in enumerate(row) if sign != "#"}
        self.ground = {cell: GROUND[sign] for cell, sign in signs.items()}
        starts, goals = ({cell for cell, sign in signs.items() if sign == wanted} for wanted in "SG")
        if not starts or not goals:
            message = _("The maze has no {sign}. Mark the start with S and the goal with G.")
            raise ValueError(message.format(sign="G" if starts else "S"))
        super().__init__(starts if len(starts) > 1 else starts.pop(), is_goal=goals, h=self.manhattan)

    def successors(self, state: Cell) -> list[Move]:
        steps = ((name, (state[0] + down, state[1] + right)) for name, (down, right) in DIRECTIONS.items())
        return [(name, cell, self.ground[cell]) for name, cell in steps if cell in self.ground]

    def predecessors(self, state: Cell) -> list[Move]:
        return [(OPPOSITE[name], cell, self.ground[state]) for name, cell, _cost in self.successors(state)]

    def manhattan(self, state: Cell) -> int:
        """The steps to the nearest goal if there were no walls."""
        goals: tuple[Cell, ...] = self.goals or ()
        return min(abs(state[0] - row) + abs(state[1] - column) for row, column in goals)

    def label(self, state: Cell) -> str:
        return f"({state[0]},{state[1]})"


def read_maze(text: str | Iterable[Iterable[str]]) -> list[str]:
    """The rows of a maze, one character to a cell. Blank rows, an even indent and separators are dropped."""
    if not isinstance(text, Iterable):
        raise TypeError(_("A maze is rows of text, not {value}.", value=short(text)))
    if not isinstance(text, str):
        text = "\n".join("".join(map(str, row)) for row in text)
    if len(text) > 3 * MOST_CELLS:
        raise ValueError(_("A maze may have at most {most:,} cells.", most=MOST_CELLS))
    text = unicodedata.normalize("NFKC", text.replace("…", "...")).upper().replace("。", ".").replace("\ufeff", "")
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    indents = [len(line) - len(line.lstrip()) for line in lines]
    rows = [re.sub(r" *[,;\t] *", "", line.strip()) for line in lines]
    if all(re.fullmatch(r"\S( +\S)*", row) for row in rows):  # typed with a space between the cells
        rows = [row.replace(" ", "") for row in rows]
    after_quotes = text[:1].strip() != ""  # a first row that follows the opening quotes has no indent
    for i, row in enumerate(rows):
        if stray := [sign for sign in row if sign not in GROUND and sign != "#"]:
            message = _("Row {i} of the maze holds {sign!r}. Use S, G, # (wall), . (ground), ~ or 1 to 9 (costly).")
            raise ValueError(message.format(i=i + 1, sign=stray[0]))
        if len(row) != len(rows[0]) or (indents[i] != indents[-1] and not (i == 0 and after_quotes and len(rows) > 2)):
            message = _("Row {i} of the maze, {row}, does not line up with the others. Fill open ground with dots.")
            raise ValueError(message.format(i=i + 1, row=short(row)))
    if sum(map(len, rows)) > MOST_CELLS:
        raise ValueError(_("A maze may have at most {most:,} cells.", most=MOST_CELLS))
    return [row.replace(" ", ".") for row in rows]
