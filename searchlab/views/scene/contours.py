"""A maze as a map of f. Each square that the search reached shows its f, and a contour runs round each band of them."""

from itertools import pairwise
from math import ceil

from ...domains.maze import Cell, Maze
from ...language import _, number
from ...problems import Point
from ...record import CLOSED, OPEN, Run, rounded
from .shapes import Box, Label, Panel, Shape, text_width
from .styles import BANDS

SIDE = 34
LOOKS = {"open": "open", "route": "route"}  # of each key


def contour_map(run: Run, maze: Maze) -> Panel:
    """The search as it ends. Its f is whatever sorts OPEN."""
    end, key = run.history[-1], run.history.method.shows[-1]
    taken = {node.state: rounded(end.get(node, key)) for node in end.all(CLOSED)}
    waiting = {node.state: rounded(end.get(node, key)) for node in end.all(OPEN)}
    bands = _bands(sorted(set(taken.values())))
    inks = {cell: next(ink for ink, values in bands.items() if f in values) for cell, f in taken.items()}
    panel = Panel()
    for r, row in enumerate(maze.rows):
        for c, sign in enumerate(row):
            cell, box = (r, c), _square((r, c))
            panel.shapes.append(Shape("", "wall" if sign == "#" else inks.get(cell, "square"), [box.corners]))
            if cell in waiting and cell not in taken:
                panel.shapes.append(Shape("open", "frame", [box.grown(-3).rounded(3)]))
            is_marsh = maze.ground.get(cell, 1) > 1
            if is_marsh:
                panel.shapes.append(Shape("", "marsh", [box.grown(-5).rounded(11)]))
            f = taken.get(cell, waiting.get(cell))
            panel.labels += _labels(box, sign, "" if f is None else number(f), is_marsh)
    panel.shapes += [Shape("", "contour", [line], closed=False) for line in _borders(inks)]
    panel.shapes += [Shape("route", "trace", [_link(a, b)], closed=False) for a, b in pairwise(run.path or ())]
    _add_key(panel, bands, key, width=max(SIDE * len(maze.rows[0]), 320), top=SIDE * len(maze.rows))
    return panel


def _bands(values: list[float]) -> dict[str, list[float]]:
    """Share the values out among the colours, the smallest first."""
    size = max(1, ceil(len(values) / len(BANDS)))
    groups = [values[i : i + size] for i in range(0, len(values), size)]
    return {BANDS[i * len(BANDS) // len(groups)]: group for i, group in enumerate(groups)}


def _square(cell: Cell) -> Box:
    return Box.around((SIDE * cell[1], SIDE * cell[0]), SIDE, SIDE)


def _labels(box: Box, sign: str, f: str, is_marsh: bool) -> list[Label]:
    (x, y), ink = box.centre, "price" if is_marsh else "text"
    size = min(13, (SIDE - 8) / max(text_width(f, 1), 1))
    if sign not in "SG":
        return [Label("", ink, (x, y), f, size)] if f else []
    return [Label("", "price" if is_marsh else "name", (x, y - 6), sign, 14), Label("", ink, (x, y + 7), f, size)]


def _borders(inks: dict[Cell, str]) -> list[list[Point]]:
    """Each side of a square that has another band, or none, beyond it."""
    lines = []
    for (r, c), ink in inks.items():
        corners = _square((r, c)).corners
        sides = pairwise([*corners, corners[0]])
        for side, beyond in zip(sides, [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)], strict=True):
            if inks.get(beyond) != ink:
                lines.append(list(side))
    return lines


def _link(a: Cell, b: Cell) -> list[Point]:
    """A step of the path, short enough to leave the numbers clear."""
    (x0, y0), (x1, y1) = _square(a).centre, _square(b).centre
    return [(x0 + share * (x1 - x0), y0 + share * (y1 - y0)) for share in (0.37, 0.63)]


def _add_key(panel: Panel, bands: dict[str, list[float]], key: str, width: float, top: float) -> None:
    entries = [("", ink, f"{_(key)} = {_span(values)}") for ink, values in bands.items()]
    entries.append(("open", "frame", _("on {name}", name=_(OPEN))))
    x, y = 0.0, top + 2
    for look, ink, meaning in entries:
        room = 32 + text_width(meaning, 13)
        if x + room > width:
            x, y = 0, y + 22
        panel.shapes.append(Shape(look, ink, [Box.around((x - 6, y), 18, 14).corners]))
        panel.labels.append(Label("", "text", (x + 7, y), meaning, 13, align="left"))
        x += room


def _span(values: list[float]) -> str:
    if len(values) == 1:
        return number(values[0])
    return f"{number(values[0])}–{number(values[-1])}"
