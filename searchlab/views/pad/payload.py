"""A question's picture and the pad's own words, as plain data for pad.js."""

import math
from collections.abc import Container, Mapping
from itertools import pairwise
from typing import Any

from ...language import _
from ...problems import Point
from ..figures.draw_problem import Drawing, Drawn
from ..figures.svg import still_svg
from ..scene import Box, Panel, Shape

MARGIN = 14  # pixels, which leave room for a node's number
REACH = 10  # how far outside a node, or to the side of an arc, a tap still counts
FINGER = 30  # the least width of a thing to tap. On a phone, a picture scrolls sooner than shrink below that
READABLE = 0.62  # and the least scale for its labels


def picture(drawing: Drawing, names: Mapping[str, str], arcs: Container[tuple[str, str]] = ()) -> dict[str, Any]:
    """`names` has the label of each key that can be tapped, and `arcs` the keys at the ends of each such arc.

    All of it is listed by place. In the order in which it was drawn, it could tell how a search goes.
    """
    panel, looks = drawing
    window = panel.bounds().grown(MARGIN)
    boxes = sorted(((panel.boxes[key], name) for key, name in names.items()), key=lambda each: _place(each[0].centre))
    reach = _reach([box for box, _name in boxes])
    narrowest = min((min(box.width, box.height) + 2 * reach for box, _name in boxes), default=math.inf)

    def placed(point: Point) -> list[float]:
        return [round(point[0] - window.left, 1), round(point[1] - window.top, 1)]

    bands = [[names[a], names[b], list(map(placed, _band(line)))] for a, b, line in _arcs(panel, arcs)]
    return {
        "svg": still_svg(_by_place(panel), looks, window),
        "size": [round(window.width, 1), round(window.height, 1)],
        "least": round(max(READABLE, FINGER / narrowest), 2),
        "reach": round(reach, 1),
        "nodes": [[name, *placed(box[:2]), round(box.width, 1), round(box.height, 1)] for box, name in boxes],
        "arcs": sorted(bands, key=lambda band: band[2]),
    }


def _place(point: Point) -> Point:
    return round(point[1]), round(point[0])


def _by_place(panel: Drawn) -> Panel:
    """A node's own shapes keep their order, and the arcs' captions stay above everything."""

    def rank(shape: Shape) -> tuple[int, Point]:
        if shape.key in panel.boxes:
            return 0, _place(panel.boxes[shape.key].centre)
        return 2 if shape.ink == "backing" else 1, _place(shape.outlines[0][0])

    labels = sorted(panel.labels, key=lambda label: _place(label.at))
    return Panel(shapes=sorted(panel.shapes, key=rank), labels=labels)


def _reach(boxes: list[Box]) -> float:
    """As far as no two nodes' reaches overlap. The boxes are sorted from the top."""
    gap: float = 2 * REACH
    for i, a in enumerate(boxes):
        for b in boxes[i + 1 :]:
            if b.top - a.bottom > 2 * REACH:
                break
            gap = min(gap, max(a.left - b.right, b.left - a.right, b.top - a.bottom))
    return max(0, gap / 2)


def _arcs(panel: Drawn, arcs: Container[tuple[str, str]]) -> list[tuple[str, str, list[Point]]]:
    """Each arc with its line. A line that runs both ways gives each arc the half at which it begins."""
    lines = []
    for shape in panel.shapes:
        a, _dash, b = shape.key.partition("-")
        if shape.ink == "link" and a != b and ((a, b) in arcs or (b, a) in arcs):
            line = shape.outlines[0]
            if not panel.boxes[a].grown(REACH).holds(line[0]):
                a, b = b, a
            lines.append((a, b, line))
    drawn = {(a, b) for a, b, _line in lines}
    found = []
    for a, b, line in lines:
        if (b, a) in arcs and (b, a) not in drawn:
            middle = len(line) // 2
            if len(line) == 2:
                line = [line[0], Box.holding(line).centre, line[1]]
            found += [(a, b, line[: middle + 1]), (b, a, line[middle:][::-1])]
        else:
            found.append((a, b, line))
    return found


def _band(line: list[Point]) -> list[Point]:
    """The outline of a strip along a line."""
    left, right = [], []
    for (x0, y0), (x1, y1) in pairwise(line):
        length = math.hypot(x1 - x0, y1 - y0) or 1
        dx, dy = REACH * (y0 - y1) / length, REACH * (x1 - x0) / length
        left += [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy)]
        right += [(x0 - dx, y0 - dy), (x1 - dx, y1 - dy)]
    return left + right[::-1]


def words() -> dict[str, str]:
    return {
        "answer": _("Your answer"),
        "picture": _("The problem. The arrow keys move from node to node, and Enter taps."),
        "check": _("Check"),
        "undo": _("Undo"),
        "clear": _("Clear"),
        "hint": _("Hint"),
        "another": _("Another"),
        "eachTap": _("Tell me after each tap"),
        "asleep": _(
            "Python is busy or not running. If this notebook was reopened or restarted, choose Run ▸ Run All Cells, "
            "or run this cell and those above it."
        ),
        "offers": _("The children of each state that you write are offered here, sorted by name."),
        "nextRow": _("Next row"),
        "carry": _("Carry the row over"),
        "row": _("Row {number}:"),
        "earlier": _("Move it forward"),
        "later": _("Move it back"),
        "remove": _("Take it out"),
        "value": _("value"),
        "kind": _("{kind} cut"),
    }
