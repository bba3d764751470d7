"""Still pictures: one step of a run, or a whole state space."""

import re
from typing import Any

from matplotlib.figure import Figure

from ...language import _
from ...problems import check_count
from ...record import Run
from ..scene import MAX_NODES, SAMPLE, Box, Cue, Label, Panel, Scene, clipped, legend, text_width
from . import paint
from .draw_problem import draw_problem

LARGEST = 1500, 1100  # a larger tree is cropped to the part around the current node


def draw(what: Any, step: int | None = None, *, max_nodes: int = MAX_NODES) -> Figure:
    """Draw one step of a run (by default the last), or the whole of a problem, a game or a graph."""
    if isinstance(what, Run):
        last = len(what.history) - 1
        index = what.history[check_count("step", last if step is None else step, -last - 1, last)].index
        scene = Scene(what, max_nodes, last=-1 if index == last else index)
        return draw_shot(scene, min(index, len(scene.shots) - 1))
    return draw_problem(what)


def draw_shot(scene: Scene, number: int) -> Figure:
    cue: Cue = {}
    for earlier in scene.shots[: number + 1]:
        cue |= earlier.cue
    return paint.figure(*page(scene, number, cue))


def page(scene: Scene, number: int, cue: Cue, steady: bool = False) -> tuple[Panel, Cue]:
    """The pictures side by side, under the step's sentence and over the legend and the lists.

    A `steady` page leaves room for all that is still to come, so that the pages of an animation line up.
    """
    shot, frame = scene.shots[number], scene.shots[number].frame
    sheet, x, bottom, partial = Panel(), 0.0, 0.0, frame.index >= scene.opening
    for panel in scene.panels:
        shown = panel.showing(cue)
        window = (panel if steady else shown).bounds()
        if window.width > LARGEST[0] or window.height > LARGEST[1]:
            focus = next((panel.boxes[key] for key in shot.focus if key in panel.boxes), None)
            window, partial = _window(window, focus or next(iter(panel.boxes.values()))), True
            shown = _crop(shown, window)
        sheet.paste(shown, x - window.left, -window.top)
        x, bottom = x + window.width + 40, max(bottom, window.height)
    width = max(x - 40, 560)

    lines = _wrap(f"({frame.step}) {shot.sentence} {shot.aside}", width, 13)
    top = -22 - 19 * max(len(lines), 2 * steady)
    for i, line in enumerate([scene.run.title, *lines]):
        sheet.labels.append(Label("", "text" if i else "name", (0, top + 19 * i), line, 13, align="left"))
    x, y, looks = 0, bottom + 24, dict(cue)
    for sample, meaning in legend(scene):
        room = SAMPLE.width + text_width(meaning, 11) + 12
        if x + room > width:
            x, y = 0, y + 22
        sheet.paste(sample, x - SAMPLE.left, y)
        sheet.labels.append(Label("", "text", (x + SAMPLE.width + 3, y), meaning, 11, align="left"))
        looks |= {shape.key: shape.key for shape in sample.shapes}
        x += room
    lines = []
    for name, size in zip(scene.lists, shot.sizes, strict=True):
        names = [clipped(scene.history.name(node)) for node in frame.nodes(name, 30)]
        entries = _wrap(f"{_(name)} ({size:,}): {'  '.join(names) or _('empty')}", width - 20, 12)
        lines += [*entries[:2][:-1], entries[:2][-1] + " …" * (size > 30 or len(entries) > 2)]
    for i, line in enumerate(lines + [_("Only part of the tree is drawn.")] * partial):
        sheet.labels.append(Label("", "text", (0, y + 24 + 17 * i), line, 12, align="left"))
    return sheet, looks


def _window(whole: Box, focus: Box) -> Box:
    """The part of a picture, no more than the largest size, that lies around `focus`."""
    width, height = min(whole.width, LARGEST[0]), min(whole.height, LARGEST[1])
    left = max(whole.left, min(focus.centre[0] - width / 2, whole.right - width))
    top = max(whole.top, min(focus.centre[1] - height / 2, whole.bottom - height))
    return Box(left, top, left + width, top + height).grown(1)


def _crop(panel: Panel, window: Box) -> Panel:
    outside = {s.key for s in panel.shapes if not all(window.holds(p) for outline in s.outlines for p in outline)}
    return Panel(
        shapes=[shape for shape in panel.shapes if shape.key not in outside],
        labels=[label for label in panel.labels if label.key not in outside and window.holds(label.at)],
    )


def _wrap(text: str, width: float, size: float) -> list[str]:
    """Break between words, or anywhere in a script that has no spaces."""
    lines = [""]
    for word in re.findall(r"[^\s\u2e80-\uffef]+\s*|\S[，。：；、）]?\s*", text):
        if lines[-1] and text_width(lines[-1] + word, size) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
