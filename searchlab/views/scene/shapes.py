"""The parts that pictures are made of. Units are pixels, and y grows downwards."""

import math
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ...problems import Point

# The unit circle, a quarter for each corner of a box.
QUARTERS = [[(math.cos(math.pi / 6 * i), math.sin(math.pi / 6 * i)) for i in range(q, q + 4)] for q in (6, 9, 12, 15)]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def holds(self, point: Point) -> bool:
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def rounded(self, radius: float = 6) -> list[Point]:
        radius = min(radius, self.width / 2, self.height / 2)
        return [
            (x + radius * across, y + radius * down)
            for (x, y), quarter in zip(self.grown(-radius).corners, QUARTERS, strict=True)
            for across, down in quarter
        ]


class Shape(NamedTuple):
    """One or more polygons or lines. Parts with the same `key` change their look together."""

    key: str
    ink: str
    outlines: list[list[Point]]
    closed: bool = True


class Label(NamedTuple):
    """One line of text. If it has a `slot`, its text changes as the search runs."""

    key: str
    ink: str
    at: Point
    text: str
    size: float = 12
    slot: str = ""
    align: str = "center"

    @property
    def box(self) -> Box:
        width = text_width(self.text, self.size)
        shift = {"left": width / 2, "center": 0, "right": -width / 2}[self.align]
        return Box.around((self.at[0] + shift, self.at[1]), width, self.size)


@dataclass
class Panel:
    """One picture, with every part that it will ever show."""

    title: str = ""
    readable: float = 0.74  # if the picture fits only below this scale, the player follows the search instead
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    boxes: dict[str, Box] = field(default_factory=dict)  # where each node is, by key
    faces: dict[str, Box] = field(default_factory=dict)  # where each node's picture is, if it has one

    def bounds(self) -> Box:
        points = [point for shape in self.shapes for outline in shape.outlines for point in outline]
        points += [corner for label in self.labels for corner in label.box.corners[::2]]
        return Box.holding(points or [(0, 0)])

    def showing(self, cue: Mapping[str, str]) -> "Panel":
        """Only the parts that a cue makes visible, with its texts in the slots."""

        def shows(key: str) -> bool:
            return not key or cue.get(key, "hidden") != "hidden"

        labels = [label._replace(text=cue.get(label.slot, "")) if label.slot else label for label in self.labels]
        return Panel(
            shapes=[shape for shape in self.shapes if shows(shape.key)],
            labels=[label for label in labels if shows(label.key) and label.text],
        )

    def paste(self, other: "Panel", dx: float, dy: float, key: str | None = None, scale: float = 1) -> None:
        """Add another panel's parts, scaled and then moved, and perhaps under a new key."""
        for shape in other.shapes:
            outlines = [[(scale * x + dx, scale * y + dy) for x, y in outline] for outline in shape.outlines]
            self.shapes.append(Shape(key or shape.key, shape.ink, outlines, shape.closed))
        for own_key, ink, (x, y), text, size, slot, align in other.labels:
            at = scale * x + dx, scale * y + dy
            self.labels.append(Label(key or own_key, ink, at, text, scale * size, slot, align))

    def arrow(self, key: str, line: list[Point], *, head: bool = True, tail: bool = False) -> None:
        """A line, with an arrowhead at its end, its beginning, both or neither."""
        heads, line = [], list(line)
        for wanted, tip, before in ((head, -1, -2), (tail, 0, 1)):
            if wanted:
                (x, y), (x0, y0) = line[tip], line[before]
                length = math.hypot(x - x0, y - y0) or 1
                ux, uy = (x - x0) / length, (y - y0) / length
                heads.append([(x, y), *((x - 8 * ux + s * uy, y - 8 * uy - s * ux) for s in (3.6, -3.6))])
                line[tip] = (x - min(5, length / 2) * ux, y - min(5, length / 2) * uy)  # keep the tip sharp
        self.shapes.append(Shape(key, "link", [line], closed=False))
        if heads:
            self.shapes.append(Shape(key, "head", heads))


def text_width(text: str, size: float) -> float:
    """About how wide a text is. The font is the reader's, so this errs on the wide side."""
    if text.isdigit() and text.isascii():
        return 0.62 * size * len(text)
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw→←∞…":
        return 1
    if character in " .,:;()/'il":
        return 0.36
    return 0.66


def clipped(text: str, most: int = 60) -> str:
    """A label on one line, cut short if it would swamp the picture."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def along(line: Sequence[Point], share: float) -> Point:
    """The point that lies a given share of the way along a line of even pieces."""
    whole, part = divmod(share * (len(line) - 1), 1)
    (x0, y0), (x1, y1) = line[int(whole)], line[min(int(whole) + 1, len(line) - 1)]
    return x0 + part * (x1 - x0), y0 + part * (y1 - y0)


def curve(a: Box, b: Box, bend: float) -> list[Point]:
    """A line from the edge of one box to the edge of another, bowed sideways by `bend` pixels."""
    (x0, y0), (x1, y1) = a.centre, b.centre
    length = math.hypot(x1 - x0, y1 - y0) or 1
    nx, ny = (y0 - y1) / length * bend, (x1 - x0) / length * bend
    pieces = min(400, max(24, int(length / 2)))
    points = [
        (x0 + t * (x1 - x0) + 4 * t * (1 - t) * nx, y0 + t * (y1 - y0) + 4 * t * (1 - t) * ny)
        for t in (i / pieces for i in range(pieces + 1))
    ]
    a, b = a.grown(1), b.grown(1)
    outside = [point for point in points if not a.holds(point) and not b.holds(point)]
    if len(outside) < 2:
        outside = points
    count = 12 if bend else 1
    return [along(outside, i / count) for i in range(count + 1)]


def samples(line: Sequence[Point]) -> list[Point]:
    """Points a few pixels apart along a line."""
    count = min(200, int(sum(math.dist(a, b) for a, b in pairwise(line)) / 6)) + 1
    return [along(line, i / count) for i in range(count + 1)]


def detour(a: Box, b: Box, others: Iterable[Box]) -> list[Point]:
    """The least bowed line from one box to another that misses the rest, or hits fewest."""
    region = Box.holding(a.corners + b.corners).grown(130)
    near = [box.grown(5) for box in others if box.meets(region) and box not in (a, b)]
    best, fewest = [], math.inf
    for bend in (0, 20, -20, 36, -36, 55, -55, 80, -80, 120, -120):
        line = curve(a, b, bend)
        points, span = samples(line), Box.holding(line).grown(1)
        hits = sum(box.meets(span) and any(map(box.holds, points)) for box in near)
        if hits < fewest:
            best, fewest = line, hits
        if not hits:
            break
    return best
