"""The n queens."""

from ..problems import Move, Pen, Problem, check_count
from ..tracebacks import public

Columns = tuple[int, ...]


class Queens(Problem):
    """Place queens row by row so that none attacks another. A state lists their columns, counting from 1.

    >>> [column for column, state, cost in Queens(4).successors((2,))]
    [4]
    """

    @public
    def __init__(self, n: int = 4) -> None:
        self.n = check_count("n", n, 1, 30)
        super().__init__(())

    def successors(self, state: Columns) -> list[Move]:
        def attacked(column: int) -> bool:
            return any(abs(column - other) in (0, len(state) - row) for row, other in enumerate(state))

        return [(column, (*state, column), 1) for column in range(1, self.n + 1) if not attacked(column)]

    def is_goal(self, state: Columns) -> bool:
        return len(state) == self.n

    def label(self, state: Columns) -> str:
        return "(" + ",".join(map(str, state)) + ")"

    def draw(self, state: Columns, pen: Pen) -> None:
        side = max(7, 40 // self.n)
        pen.box(0, -side * self.n, side * self.n, side * self.n, "paper")
        for row in range(self.n):
            for column in range(1 - row % 2, self.n, 2):
                pen.box(side * column, -side * (row + 1), side, side, "grey")
        for row, column in enumerate(state):
            pen.circle(side * (column - 0.5), -side * (row + 0.5), side * 0.42, "red")
