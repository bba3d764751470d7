"""The pen with which a problem draws one of its states."""

import math
from dataclasses import dataclass, field
from typing import Any

from ..language import _

Point = tuple[float, float]
COLOURS = ("ink", "paper", "grey", "blue", "orange", "green", "red", "purple", "yellow")


@dataclass
class Pen:
    """Collects shapes. One unit is one pixel at normal zoom, and y grows upwards.

    A picture about 50 units across suits a search tree. The colours have names, not values,
    so that one picture works in the light and the dark theme.
    """

    polygons: list[tuple[list[Point], str]] = field(default_factory=list)
    lines: list[tuple[list[Point], str]] = field(default_factory=list)
    texts: list[tuple[Point, str, float]] = field(default_factory=list)

    def polygon(self, points: list[Point], colour: str = "grey") -> None:
        self.polygons.append((list(points), _known(colour)))

    def box(self, x: float, y: float, width: float, height: float, colour: str = "grey") -> None:
        """A rectangle whose lower left corner is (x, y)."""
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], colour)

    def circle(self, x: float, y: float, radius: float, colour: str = "grey") -> None:
        angles = [math.tau * i / 20 for i in range(20)]
        self.polygon([(x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles], colour)

    def line(self, points: list[Point], colour: str = "ink") -> None:
        self.lines.append((list(points), _known(colour)))

    def text(self, x: float, y: float, text: Any, size: float = 12) -> None:
        """One line of text, centred on (x, y)."""
        self.texts.append(((x, y), str(text), size))


def _known(colour: str) -> str:
    if colour not in COLOURS:
        message = _("The pen has no colour {colour!r}. Use one of: {all}.")
        raise ValueError(message.format(colour=colour, all=", ".join(COLOURS)))
    return colour
