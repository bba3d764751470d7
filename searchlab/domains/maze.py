"""A maze typed as text, or given as a grid."""

from collections.abc import Iterable
from numbers import Integral
from typing import Any

from ..language import _
from ..problems import Move, short
from ..tracebacks import public
from .directions import DIRECTIONS, OPPOSITE, USUAL_ORDER, GridProblem, read_directions
from .grids import maze_cells, sign

Cell = tuple[int, int]
GROUND = {".": 1, "S": 1, "G": 1, "~": 5, **{str(cost): cost for cost in range(1, 10)}}
MOST_CELLS = 250_000


class Maze(GridProblem):
    """`#` is a wall, `.` open ground, `S` a start and `G` a goal. A state is (row, column), counting from 0.

    A step costs 1, or 5 onto `~`, or a digit's value onto that digit. `moves` is the order of the steps.
    `wall` names another sign for a wall. `start` and `goal` are each another sign, a (row, column) or a list of them.

    >>> Maze("S~G").successors((0, 0))
    [('right', (0, 1), 5)]
    """

    @public
    def __init__(
        self, text: Any, *, wall: Any = None, start: Any = "S", goal: Any = "G", moves: Any = USUAL_ORDER
    ) -> None:
        self.directions = read_directions(moves)
        rows = read_maze(text, wall, start, goal)
        signs = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"}
        self.ground = {cell: GROUND[held] for cell, held in signs.items()}
        starts, goals = _marked("S", start, signs), _marked("G", goal, signs)
        ends = dict.fromkeys(starts, "S") | dict.fromkeys(goals, "G")
        self.rows = [
            "".join(ends.get((r, c), "." if cell in "SG" else cell) for c, cell in enumerate(row))
            for r, row in enumerate(rows)
        ]
        super().__init__(starts if len(starts) > 1 else starts.pop(), is_goal=goals, h=self.manhattan)

    @property
    def text(self) -> str:
        """The maze in the usual signs. A start or a goal on costly ground shows that ground, so pass its place."""
        costs = {cell: str(cost) for cell, cost in self.ground.items() if cost != 1}
        return "\n".join(
            "".join(costs.get((r, c), held) if held in "SG" else held for c, held in enumerate(row))
            for r, row in enumerate(self.rows)
        )

    def successors(self, state: Cell) -> list[Move]:
        moves: list[Move] = []
        for name in self.directions:
            down, right = DIRECTIONS[name]
            cell = (state[0] + down, state[1] + right)
            if cell in self.ground:
                moves.append((name, cell, self.ground[cell]))
        return moves

    def predecessors(self, state: Cell) -> list[Move]:
        return [(OPPOSITE[name], cell, self.ground[state]) for name, cell, _cost in self.successors(state)]

    def manhattan(self, state: Cell) -> int:
        """The steps to the nearest goal if there were no walls."""
        goals: tuple[Cell, ...] = self.goals or ()
        return min(abs(state[0] - row) + abs(state[1] - column) for row, column in goals)

    def label(self, state: Cell) -> str:
        return f"({state[0]},{state[1]})"


def _is_sign(given: Any) -> bool:
    return isinstance(given, str) or not isinstance(given, Iterable)


def _marked(mark: str, given: Any, signs: dict[Cell, str]) -> set[Cell]:
    """The starts or the goals: the cells with their sign, or those at the places given."""
    if _is_sign(given):
        if cells := {cell for cell, held in signs.items() if held == mark}:
            return cells
        message = _("The maze has no {sign}. Mark the start with S and the goal with G, or pass start=... and goal=...")
        raise ValueError(message.format(sign=sign(given)))
    places = [given] if all(isinstance(part, Integral) for part in given) else given
    for place in places:
        if _is_sign(place) or tuple(place) not in signs:
            message = _("{place} is a wall, or outside the maze. A place is (row, column), counting from 0.")
            raise ValueError(message.format(place=short(place)))
    return {(int(row), int(column)) for row, column in places}


def read_maze(grid: Any, wall: Any = None, start: Any = "S", goal: Any = "G") -> list[str]:
    """The rows of a maze in the usual signs, one character to a cell."""
    if not isinstance(grid, Iterable):
        raise TypeError(_("A maze is rows of text, not {value}.", value=short(grid)))
    if isinstance(grid, str) and len(grid) > 3 * MOST_CELLS:
        raise ValueError(_("A maze may have at most {most:,} cells.", most=MOST_CELLS))
    asked = {"#": "#" if wall is None else wall, "S": start, "G": goal}
    own = {mark: sign(given) if _is_sign(given) else mark for mark, given in asked.items()}
    if len(set(own.values())) < 3:
        raise ValueError(_("wall, start and goal need three different signs."))
    ground = {cell: cell for cell in GROUND if cell not in "SG"} | ({} if wall is None else {"0": "."})
    usual = ground | {" ": "."} | {cell: mark for mark, cell in own.items()}
    rows = maze_cells(grid, "".join(cell for cell in [*ground, "0"] if cell not in own.values()), own["#"])
    if sum(map(len, rows)) > MOST_CELLS:
        raise ValueError(_("A maze may have at most {most:,} cells.", most=MOST_CELLS))
    for i, row in enumerate(rows):
        if stray := [cell for cell in row if cell not in usual]:
            message = _(
                "Row {i} of the maze holds {sign!r}. Use S, G, # (wall), . (ground), ~ or 1 to 9 (costly), "
                "or name your own signs with wall=..., start=... and goal=..."
            )
            raise ValueError(message.format(i=i + 1, sign=stray[0]))
        if len(row) != len(rows[0]):
            message = _("Row {i} of the maze, {row}, does not line up with the others. Fill open ground with dots.")
            raise ValueError(message.format(i=i + 1, row=short("".join(row))))
    return ["".join(usual[cell] for cell in row) for row in rows]
