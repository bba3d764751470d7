"""Still pictures: one step of a run, or a whole state space."""

import re
from collections.abc import Iterable
from typing import Any

from matplotlib.figure import Figure

from ...language import _, closed_up
from ...problems import Point, check_choice, check_count
from ...record import Run
from ...tracebacks import public
from ..scene import SAMPLE, Box, Label, Panel, Scene, clipped, legend, text_width
from . import paint
from .draw_problem import Sheet, draw_problem

STILL_NODES = 200  # drawn whole by default
FOLDED_NODES = 24  # kept of the opening of a larger tree
PARTS = ("title", "sentence", "graph", "tree", "legend", "lists")
Parts = str | Iterable[str]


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
    return paint.figure(*page(scene, number, parts), size=size)


def chosen(parts: Parts) -> set[str]:
    if isinstance(parts, str):
        parts = re.findall(r"\w+", parts)
    return {check_choice("parts", part, PARTS) for part in parts}


def scene_for(run: Run, max_nodes: int, parts: set[str], last: int = -1, until: int | None = None) -> Scene:
    """Whoever asks for the graph alone, or the tree alone, gets nothing of the other."""
    return Scene(run, max_nodes, last=last, until=until, apart=not {"graph", "tree"} <= parts)


def page(scene: Scene, number: int, parts: Parts = PARTS, steady: bool = False, crop: Point | None = None) -> Sheet:
    """The pictures side by side, under the step's sentence and over the legend and the lists.

    A `steady` page leaves room for all that is still to come, so that the pages of an animation line up.
    A picture larger than `crop` is cut down to the part around the current node.
    """
    parts = chosen(parts)
    shot, frame = scene.shots[number], scene.shots[number].frame
    cue = {key: look for earlier in scene.shots[: number + 1] for key, look in earlier.cue.items()}
    panels = [panel for name, panel in scene.pictures.items() if name in parts]
    if not panels:
        raise ValueError(_("parts must include the tree, or the graph of a problem that has one."))
    sheet, x, bottom = Panel(), 0.0, 0.0
    partial = frame.index == scene.fold.index and scene.fold.partial
    for panel in panels:
        shown = panel.showing(cue)
        window = (panel if steady else shown).bounds()
        if crop and (window.width > crop[0] or window.height > crop[1]):
            focus = next((panel.boxes[key] for key in shot.focus if key in panel.boxes), None)
            if focus is None:
                focus = next(iter(panel.boxes.values()))
            window = _window(window, focus, crop)
            partial = True
            shown = _crop(shown, window)
        sheet.paste(shown, x - window.left, -window.top)
        x += window.width + 40
        bottom = max(bottom, window.height)
    width = max(x - 40, 560)

    sentence = _("Step {number}: {sentence}", number=frame.step, sentence=f"{shot.sentence} {shot.aside}")
    title = wrap(scene.run.title, width, 13) if "title" in parts else []
    lines = wrap(sentence, width, 13) if "sentence" in parts else []
    rows = len(lines)
    if steady and lines:
        rows = max(rows, 2)
    top = -3 - 19 * (len(title) + rows)
    for i, line in enumerate(title + lines):
        sheet.labels.append(Label("", "name" if i < len(title) else "text", (0, top + 19 * i), line, 13, align="left"))
    y = bottom
    if "legend" in parts:
        x, y = 0, bottom + 24
        for sample, meaning in legend(scene):
            room = SAMPLE.width + text_width(meaning, 11) + 12
            if x + room > width:
                x, y = 0, y + 22
            sheet.paste(sample, x - SAMPLE.left, y)
            sheet.labels.append(Label("", "text", (x + SAMPLE.width + 3, y), meaning, 11, align="left"))
            cue |= {shape.key: shape.key for shape in sample.shapes}
            x += room
    lines = _list_lines(scene, number, width - 20) if "lists" in parts else []
    if partial and "tree" in parts:
        lines.append(_("Only part of the tree is drawn."))
    for i, line in enumerate(lines):
        sheet.labels.append(Label("", "text", (0, y + 24 + 17 * i), line, 12, align="left"))
    return sheet, cue


def _list_lines(scene: Scene, number: int, width: float) -> list[str]:
    """The front of each list, in at most two lines."""
    shot = scene.shots[number]
    lines = []
    for name, size in zip(scene.lists, shot.sizes, strict=True):
        names = [clipped(scene.history.name(node)) for node in shot.frame.nodes(name, 30)]
        wrapped = wrap(f"{_(name)} ({size:,}): {'  '.join(names) or _('empty')}", width, 12)
        lines += wrapped[:2]
        if size > 30 or len(wrapped) > 2:
            lines[-1] += " …"
    return lines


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


def wrap(text: str, width: float, size: float) -> list[str]:
    """Break between words, or anywhere in a script that has no spaces. Punctuation stays with its word."""
    lines = [""]
    for word in re.findall(r"[（“《]*(?:[^\s\u2e80-\uffef]{1,40}|\S)[，。：；、？！）”》]*\s*", closed_up(text)):
        if lines[-1] and text_width(lines[-1] + word, size) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
