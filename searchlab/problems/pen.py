"""The pen with which a problem draws one of its states."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from ..language import _

Point = tuple[float, float]
COLOURS = ("ink", "paper", "grey", "blue", "orange", "green", "red", "purple", "yellow")
MOST_SHAPES, MOST_POINTS = 5000, 100_000  # for one state


@dataclass
class Pen:
    """Collects shapes. One unit is one pixel at normal zoom, and y grows upwards.

    A picture about 50 units across suits a search tree. The colours have names, not values,
    so that one picture works in the light and the dark theme.
    """

    polygons: list[tuple[list[Point], str]] = field(default_factory=list)
    lines: list[tuple[list[Point], str]] = field(default_factory=list)
    texts: list[tuple[Point, str, float]] = field(default_factory=list)
    _points: int = 0

    def polygon(self, points: list[Point], colour: str = "grey") -> None:
        self.polygons.append((self._counted(points), _known(colour)))

    def box(self, x: float, y: float, width: float, height: float, colour: str = "grey") -> None:
        """A rectangle whose lower left corner is (x, y)."""
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour)

    def circle(self, x: float, y: float, radius: float, colour: str = "grey") -> None:
        angles = [math.tau * i / 20 for i in range(20)]
        self.polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], colour)

    def line(self, points: list[Point], colour: str = "ink") -> None:
        self.lines.append((self._counted(points), _known(colour)))

    def text(self, x: float, y: float, text: Any, size: float = 12) -> None:
        """One line of text, centred on (x, y)."""
        self.texts.append((self._counted([(x, y)])[0], str(text), size))

    def _counted(self, points: Iterable[Point]) -> list[Point]:
        """A loop in `draw` that never ends must not fill the memory."""
        listed = list(islice(points, MOST_POINTS + 1))
        self._points += len(listed)
        if self._points > MOST_POINTS or len(self.polygons) + len(self.lines) + len(self.texts) >= MOST_SHAPES:
            message = _(
                "draw makes more than {shapes:,} shapes or {points:,} points for one state. "
                "Is there a loop in it that never ends?"
            )
            raise ValueError(message.format(shapes=MOST_SHAPES, points=MOST_POINTS))
        return listed


def _known(colour: str) -> str:
    if colour not in COLOURS:
        message = _("The pen has no colour {colour!r}. Use one of: {all}.")
        raise ValueError(message.format(colour=colour, all=", ".join(COLOURS)))
    return colour
