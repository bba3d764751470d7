"""The Tower of Hanoi as a state space."""

from itertools import permutations
from string import ascii_uppercase

from ..language import _
from ..problems import Move, Pen, Problem, check_count, several, short
from ..tracebacks import public

Pegs = tuple[int, ...]
DISC_COLOURS = ("orange", "blue", "green", "purple", "red", "yellow")


class Hanoi(Problem):
    """A state gives the peg (1, 2 or 3) of each disc, smallest first. The discs are A, B, C, ...

    The tower starts on peg 1 and must end on peg 3, unless `start` and `goal` name other states or sets.

    >>> [action for action, state, cost in Hanoi(2).successors((2, 1))]
    ['A(2,1)', 'A(2,3)', 'B(1,3)']
    """

    @public
    def __init__(self, discs: int = 3, start: Pegs | set[Pegs] | None = None, goal: Pegs | set[Pegs] | None = None):
        self.discs = check_count("discs", discs, 1, 26)
        start, goal = start or (1,) * self.discs, goal or (3,) * self.discs
        for state in several(start) + several(goal):
            if not isinstance(state, tuple) or len(state) != self.discs or not set(state) <= {1, 2, 3}:
                message = _("{state} is not a state. Give a peg, 1, 2 or 3, for each disc, as in {example}.")
                raise ValueError(message.format(state=short(state), example=(3,) * self.discs))
        super().__init__(start, is_goal=goal)

    def successors(self, state: Pegs) -> list[Move]:
        return [(_action(disc, a, b), after, 1) for disc, a, b, after in self._legal(state)]

    def predecessors(self, state: Pegs) -> list[Move]:
        return [(_action(disc, b, a), before, 1) for disc, a, b, before in self._legal(state)]

    def _legal(self, state: Pegs) -> list[tuple[int, int, int, Pegs]]:
        """A disc can move if no smaller disc is on its peg or on the peg it goes to."""
        return [
            (disc, a, b, (*state[:disc], b, *state[disc + 1 :]))
            for disc in range(self.discs)
            for a, b in permutations((1, 2, 3), 2)
            if state[disc] == a and a not in state[:disc] and b not in state[:disc]
        ]

    def label(self, state: Pegs) -> str:
        return "(" + ",".join(map(str, state)) + ")"

    def draw(self, state: Pegs, pen: Pen) -> None:
        gap = 11 + 5 * self.discs
        pen.line([(gap / 2, 0), (3.5 * gap, 0)])
        for peg in (1, 2, 3):
            pen.line([(peg * gap, 0), (peg * gap, 6 * self.discs + 6)])
        for disc, peg in enumerate(state):
            width, below = 11 + 6 * disc, state[disc + 1 :].count(peg)
            pen.box(peg * gap - width / 2, 6 * below, width, 6, DISC_COLOURS[disc % len(DISC_COLOURS)])
        pen.text(2 * gap, -9, self.label(state), size=11)


def _action(disc: int, source: int, target: int) -> str:
    return f"{ascii_uppercase[disc]}({source},{target})"
