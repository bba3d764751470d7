"""Still pictures: one step of a run, or a whole state space."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from matplotlib.figure import Figure

from ...language import _
from ...problems import Point, check_choice, check_count
from ...record import Run
from ...tracebacks import public
from ..scene import Box, Cue, Panel, Scene
from . import paint
from .captions import Captions
from .draw_problem import Sheet, draw_problem

STILL_NODES = 200  # drawn whole by default
FOLDED_NODES = 24  # kept of the opening of a larger tree
PARTS = ("title", "sentence", "graph", "tree", "legend", "lists")
Parts = str | Iterable[str]
MARGIN, GUTTER = 10, 40
SIDE = 0.46  # of a page's width, for captions that stand beside a tall picture
NARROWEST, COLUMN, WIDEST = 400, 560, 700  # for the captions. At the widest, their least text is 14 pt on a 16:9 slide


@public
def draw(
    what: Any,
    step: int | None = None,
    *,
    max_nodes: int = STILL_NODES,
    parts: Parts = PARTS,
    size: paint.Size | None = None,
) -> Figure:
    """Draw one step of a run (by default the last), or the whole of a problem, a game or a graph.

    A tree of more than `max_nodes` keeps its root and its solution, and the rest is folded away.
    `parts` chooses from the title, sentence, graph, tree, legend and lists. `size` is in inches.
    """
    if not isinstance(what, Run):
        return paint.figure(*draw_problem(what), size=size)
    parts = chosen(parts)
    history, last = what.history, len(what.history) - 1
    index = history[check_count("step", last if step is None else step, -last - 1, last)].index
    max_nodes = check_count("max_nodes", max_nodes, 1)
    if len(history.nodes_up_to(index)) > max_nodes:
        max_nodes = min(max_nodes, FOLDED_NODES)
    # The steps of a small run share one layout, so that they line up from slide to slide.
    until = None if len(history.nodes) <= max_nodes else index
    scene = scene_for(what, max_nodes, parts, last=index, until=until)
    number = min(index, len(scene.shots) - 1)
    [sheet], window = lay_out(scene, [number], parts, size)
    return paint.figure(*sheet, window, size)


def chosen(parts: Parts) -> set[str]:
    if isinstance(parts, str):
        parts = re.findall(r"\w+", parts)
    return {check_choice("parts", part, PARTS) for part in parts}


def scene_for(run: Run, max_nodes: int, parts: set[str], last: int = -1, until: int | None = None) -> Scene:
    """Whoever asks for the graph alone, or the tree alone, gets nothing of the other."""
    return Scene(run, max_nodes, last=last, until=until, apart=not {"graph", "tree"} <= parts)


def lay_out(
    scene: Scene, numbers: Sequence[int], parts: set[str], size: paint.Size | None = None, crop: Point | None = None
) -> tuple[list[Sheet], Box]:
    """For each of these shots, the pictures between their captions. They line up, and one window holds them all.

    The captions grow with the pictures, so that they keep their size when the page is shrunk to fit a slide.
    """
    rows = list(_rows(scene, numbers, parts, crop))
    wide, high = max(row.width for row in rows), max(row.height for row in rows)
    captions = partial(Captions, scene, {row.number: row.partial for row in rows}, parts)
    inches = paint.inches(size) if size is not None else ()
    if not inches:
        column = max(COLUMN, min(WIDEST, wide))
        plan = _stacked(captions(column), wide, high, max(1, wide / column), centred=False)
    else:
        column = max(NARROWEST, min(WIDEST, 96 * inches[0]))
        if len(inches) == 1:
            plan = _stacked(captions(column), wide, high, max(COLUMN, wide) / column)
        else:
            plan = _on_a_slide(captions, column, inches[1] / inches[0], wide, high)
    for row in rows:
        plan.captions.paste(row.panel, row.number, plan.over, plan.under, plan.scale)
    return [(row.panel, row.cue | plan.captions.looks) for row in rows], plan.window.grown(plan.scale * MARGIN)


class Plan(NamedTuple):
    """Where the captions go, round pictures that begin at (0, 0)."""

    captions: Captions
    scale: float  # of the captions. The smaller it is, the larger the pictures come out
    over: Point
    under: Point
    window: Box


def _stacked(captions: Captions, wide: float, high: float, scale: float, centred: bool = True) -> Plan:
    if not captions.height:
        return Plan(captions, 1, (0, 0), (0, 0), Box(0, 0, wide, high))
    left = (wide - scale * captions.width) / 2 if centred else 0
    top, under = -scale * (captions.top + MARGIN / 2), high + scale * MARGIN / 2
    window = Box(left, top, left + scale * captions.width, under + scale * captions.bottom)
    return Plan(captions, scale, (left, top), (left, under), window)


def _on_a_slide(captions: Callable[..., Captions], column: float, shape: float, wide: float, high: float) -> Plan:
    """The captions go over and under the pictures, or beside them if that makes the pictures larger."""
    height = shape * (column + 2 * MARGIN) - 2 * MARGIN
    across = captions(column)
    if across.height + MARGIN > 0.65 * height:  # on a low page, smaller captions leave some room for the pictures
        return _on_a_slide(captions, 1.1 * column, shape, wide, high)
    plan = _stacked(across, wide, high, max(wide / column, high / (height - across.height - MARGIN)))
    beside = captions(SIDE * column, lines=4)
    room = column - beside.width - MARGIN
    scale = max(wide / room, high / height)
    if not beside.height or beside.height + MARGIN > height or 1.15 * scale > plan.scale:
        return plan
    window = Box.around((wide / 2, high / 2), scale * room, scale * height)
    left = window.right + scale * MARGIN
    under = left, window.top + scale * (beside.top + MARGIN)
    return Plan(beside, scale, (left, window.top), under, window._replace(right=left + scale * beside.width))


class Row(NamedTuple):
    """The pictures of one shot, side by side from (0, 0)."""

    number: int
    panel: Panel
    cue: Cue
    width: float
    height: float
    partial: bool


def _rows(scene: Scene, numbers: Sequence[int], parts: set[str], crop: Point | None) -> Iterator[Row]:
    """Several shots leave room for all that is still to come. A picture larger than `crop` follows the current node."""
    panels = [(panel, panel.bounds()) for name, panel in scene.pictures.items() if name in parts]
    if not panels:
        raise ValueError(_("parts must include the tree, or the graph of a problem that has one."))
    cue: Cue = {}
    for number, shot in enumerate(scene.shots[: numbers[-1] + 1]):
        cue |= shot.cue
        if number not in numbers:
            continue
        row, x, height = Panel(), 0.0, 0.0
        cut = shot.frame.index == scene.fold.index and scene.fold.partial
        for panel, whole in panels:
            shown = panel.showing(cue)
            window = whole if len(numbers) > 1 else shown.bounds()
            if crop and (window.width > crop[0] or window.height > crop[1]):
                keys = [key for key in shot.focus if key in panel.boxes] or list(panel.boxes)
                window = _window(window, panel.boxes[keys[0]], crop)
                shown, cut = _crop(shown, window), True
            row.paste(shown, x - window.left, -window.top)
            x += window.width + GUTTER
            height = max(height, window.height)
        yield Row(number, row, dict(cue), max(1, x - GUTTER), height, cut)


def _window(whole: Box, focus: Box, largest: Point) -> Box:
    """The part of a picture, no more than the largest size, that lies around `focus`."""
    width, height = min(whole.width, largest[0]), min(whole.height, largest[1])
    left = max(whole.left, min(focus.centre[0] - width / 2, whole.right - width))
    top = max(whole.top, min(focus.centre[1] - height / 2, whole.bottom - height))
    return Box(left, top, left + width, top + height).grown(1)


def _crop(panel: Panel, window: Box) -> Panel:
    outside = {s.key for s in panel.shapes if not all(window.holds(p) for outline in s.outlines for p in outline)}
    return Panel(
        shapes=[shape for shape in panel.shapes if shape.key not in outside],
        labels=[label for label in panel.labels if label.key not in outside and window.holds(label.at)],
    )
