"""Three puzzles told as stories: the monkey, the farmer, and a walk over the bridges of a town."""

import math
from collections.abc import Mapping, Sequence

from ..language import N_, _, in_words
from ..problems import Move, Pen, Point, Problem, short, suggestion
from ..tracebacks import public

Room = tuple[str, str, int, int]
Banks = tuple[int, ...]
Walk = tuple[str, tuple[int, ...]]
GOTO = {"a": N_("Goto(a)"), "b": N_("Goto(b)"), "c": N_("Goto(c)")}
PUSHBOX = {"a": N_("Pushbox(a)"), "b": N_("Pushbox(b)"), "c": N_("Pushbox(c)")}


class Monkey(Problem):
    """A state is (monkey's place, box's place, on the box?, has the banana?). The banana hangs over c."""

    action_label = staticmethod(in_words)

    @public
    def __init__(self) -> None:
        super().__init__(("a", "b", 0, 0), is_goal=("c", "c", 1, 1))

    def successors(self, state: Room) -> list[Move]:
        monkey, box, on_box, _has_banana = state
        if on_box:
            return [(N_("Grasp"), ("c", "c", 1, 1), 1)] if state == ("c", "c", 1, 0) else []
        elsewhere = [place for place in "abc" if place != monkey]
        moves: list[Move] = [(GOTO[place], (place, box, 0, 0), 1) for place in elsewhere]
        if monkey == box:
            moves += [(PUSHBOX[place], (place, place, 0, 0), 1) for place in elsewhere]
            moves.append((N_("Climbbox"), (monkey, box, 1, 0), 1))
        return moves

    def label(self, state: Room) -> str:
        return "({},{},{},{})".format(*state)

    def draw(self, state: Room, pen: Pen) -> None:
        monkey, box, on_box, has_banana = state
        at = {"a": 12, "b": 33, "c": 54}
        pen.line([(0, 0), (64, 0)])
        pen.box(at[box] - 3, 0, 11, 10, "blue")
        x, y = (at[monkey] + 2, 10) if on_box else (at[monkey] - 8, 0)
        pen.polygon([(x - 4, y), (x + 4, y), (x, y + 9)], "orange")
        pen.circle(x, y + 11, 3.5, "orange")
        x, y = (61, 13) if has_banana else (54, 27)
        pen.polygon([(x, y + 9), (x + 3, y + 3), (x + 9, y + 1), (x + 3, y - 1), (x - 1, y + 3)], "yellow")
        pen.text(32, -9, self.label(state), size=11)


class Farmer(Problem):
    """A state gives the bank, 0 or 1, of the farmer, the wolf, the goat and the cabbage.

    With `unsafe`, a crossing that gets something eaten is allowed, and leads to a dead end.
    """

    pos = {  # for the picture of the whole space: the safe states run along the middle
        tuple(map(int, state)): at
        for state, at in {
            "0000": (0, 0), "1010": (1, 0), "0010": (2, 0), "1101": (4, 0), "0101": (5, 0), "1111": (6, 0),
            "1110": (2.5, 0.9), "0100": (3.5, 0.9), "1011": (2.5, -0.9), "0001": (3.5, -0.9),
            "1100": (1.2, 1.9), "0110": (4.8, 1.9), "1001": (1.2, -1.9), "0011": (4.8, -1.9),
            "1000": (0, -1.4), "0111": (6, -1.4),
        }.items()
    }  # fmt: skip

    action_label = staticmethod(in_words)

    @public
    def __init__(self, unsafe: bool = False) -> None:
        self.unsafe = unsafe
        super().__init__((0, 0, 0, 0), is_goal=(1, 1, 1, 1))

    def is_safe(self, state: Banks) -> bool:
        farmer, wolf, goat, cabbage = state
        return goat == farmer or goat not in (wolf, cabbage)

    def successors(self, state: Banks) -> list[Move]:
        crossings = self._crossings(state) if self.is_safe(state) else []
        return [move for move in crossings if self.unsafe or self.is_safe(move[1])]

    def predecessors(self, state: Banks) -> list[Move]:
        return [move for move in self._crossings(state) if self.is_safe(move[1])]

    def _crossings(self, state: Banks) -> list[Move]:
        return [
            (action, tuple(1 - bank if i in (0, cargo) else bank for i, bank in enumerate(state)), 1)
            for cargo, action in enumerate([N_("alone"), N_("wolf"), N_("goat"), N_("cabbage")])
            if state[cargo] == state[0]
        ]

    def label(self, state: Banks) -> str:
        return "|".join(self._on(state, bank) for bank in (0, 1))

    def _on(self, state: Banks, bank: int) -> str:
        return "".join(letter for letter, side in zip("FWGC", state, strict=True) if side == bank)

    def draw(self, state: Banks, pen: Pen) -> None:
        pen.line([(-29, -14), (29, -14)], "grey")
        pen.box(-3, -14, 6, 28, "blue" if self.is_safe(state) else "red")
        for i, (letter, bank) in enumerate(zip("FWGC", state, strict=True)):
            pen.text((-22, 10)[bank] + 12 * (i % 2), 7 - 14 * (i // 2), letter)
        if not self.is_safe(state):
            pen.text(0, -22, _("unsafe"), size=11)


class BridgeWalk(Problem):
    """Cross every bridge exactly once. A state is (where you stand, the numbers of the bridges crossed).

    `bridges` lists pairs of places, and they are numbered from 1. With no `start`, you may begin anywhere.
    """

    @public
    def __init__(
        self, bridges: Sequence[tuple[str, str]], start: str | None = None, pos: Mapping[str, Point] | None = None
    ) -> None:
        self.bridges = dict(enumerate(bridges, 1))
        for bridge in bridges:
            if len(bridge) != 2:
                message = _("A bridge is a pair of places, such as ('A', 'B'), not {value}.")
                raise ValueError(message.format(value=short(bridge)))
        places = list(dict.fromkeys(place for bridge in bridges for place in bridge))
        if start is not None and start not in places:
            raise ValueError(_("No bridge touches {place}.", place=short(start)) + " " + suggestion(start, places))
        self.places = pos or ring(places, 1)
        super().__init__({(place, ()) for place in places} if start is None else (start, ()))

    def successors(self, state: Walk) -> list[Move]:
        here, crossed = state
        return [
            (number, (b if here == a else a, tuple(sorted([*crossed, number]))), 1)
            for number, (a, b) in self.bridges.items()
            if here in (a, b) and number not in crossed
        ]

    def is_goal(self, state: Walk) -> bool:
        return len(state[1]) == len(self.bridges)

    def label(self, state: Walk) -> str:
        return f"{state[0]}{{{','.join(map(str, state[1]))}}}"

    def draw(self, state: Walk, pen: Pen) -> None:
        """Bridges still to cross are lines, and crossed ones are gone."""
        at = {place: (20 * x, 20 * y) for place, (x, y) in self.places.items()}
        for number, (a, b) in self.bridges.items():
            twins = [n for n, ends in self.bridges.items() if set(ends) == {a, b}]
            (x0, y0), (x1, y1) = sorted([at[a], at[b]])
            bend = 0.34 * (twins.index(number) - (len(twins) - 1) / 2)
            middle = (x0 + x1) / 2 + bend * (y0 - y1), (y0 + y1) / 2 + bend * (x1 - x0)
            if number not in state[1]:
                pen.line([(x0, y0), middle, (x1, y1)])
        for place, (x, y) in at.items():
            pen.circle(x, y, 5 if place == state[0] else 3, "orange" if place == state[0] else "paper")


def ring(names: Sequence[str], radius: float) -> dict[str, Point]:
    """Places on a circle, clockwise from the top."""
    angles = {name: math.tau * i / len(names) for i, name in enumerate(names)}
    return {name: (radius * math.sin(angle), radius * math.cos(angle)) for name, angle in angles.items()}
