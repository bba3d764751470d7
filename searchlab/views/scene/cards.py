"""A card is how one node is drawn: a frame around a picture or a name, with notes under it."""

import math
from collections.abc import Sequence
from typing import Any

from ...problems import Pen, Point, State
from .shapes import Box, Label, Panel, Shape, clipped, text_width

NOTE_SIZE, NOTE_LINE = 12, 14


def picture(problem: Any, state: State) -> Panel | None:
    """What the problem draws for a state, if it draws anything."""
    pen = Pen()
    problem.draw(state, pen)
    panel = Panel()
    for prefix, figures in (("line", pen.lines), ("fill", pen.polygons)):
        for points, colour in figures:
            outline, ink = [(x, -y) for x, y in points if math.isfinite(x + y)], f"{prefix}-{colour}"
            if not outline:
                continue
            if panel.shapes and panel.shapes[-1].ink == ink:  # a board's tiles become one shape
                panel.shapes[-1].outlines.append(outline)
            else:
                panel.shapes.append(Shape("", ink, [outline], closed=prefix == "fill"))
    panel.labels = [Label("", "text", (x, -y), text, size) for (x, y), text, size in pen.texts]
    return panel if panel.shapes or panel.labels else None


class Card:
    def __init__(self, problem: Any, state: State, name: str, notes: Sequence[str] = ()) -> None:
        """`notes` are the longest lines that the card will have to hold."""
        drawn = picture(problem, state)
        self.pictured = drawn is not None
        self.face = drawn or Panel(labels=[Label("", "name", (0, 0), clipped(name), 14)])
        self.bounds = self.face.bounds()
        self.notes = notes
        self.pad = 3.5 if self.pictured else 6
        widest = max([self.bounds.width, *(text_width(note, NOTE_SIZE) - 1 for note in notes)])
        self.width = max(28, widest + 2 * self.pad)
        self.height = self.bounds.height + 2 * self.pad + NOTE_LINE * len(notes)

    def place(self, panel: Panel, key: str, centre: Point, radius: float = 6) -> Box:
        """Draw the card. Its ring is `key.ring`, and its notes fill the slots `key.0`, `key.1`, ..."""
        box = panel.boxes[key] = Box.around(centre, self.width, self.height)
        panel.shapes.append(Shape(key, "frame", [box.rounded(radius)]))
        panel.shapes.append(Shape(f"{key}.ring", "ring", [box.grown(3).rounded(radius + 3)]))
        panel.paste(self.face, centre[0] - self.bounds.centre[0], box.top + self.pad - self.bounds.top, key)
        if self.pictured:
            middle = centre[0], box.top + self.pad + self.bounds.height / 2
            panel.faces[key] = Box.around(middle, self.bounds.width, self.bounds.height).grown(1)
        for i, note in enumerate(self.notes):
            y = box.top + self.pad + self.bounds.height + NOTE_LINE * (i + 0.5) + 2
            panel.labels.append(Label(key, "note", (centre[0], y), note, NOTE_SIZE, slot=f"{key}.{i}"))
        return box
