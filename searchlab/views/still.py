"""Still pictures: one step of a run, or a whole state space."""

import textwrap
from typing import Any

from matplotlib.figure import Figure

from ..language import _, listing
from ..run import Run
from ..validation import check_count
from . import paint
from .legend import SAMPLE, legend
from .looks import Cue
from .scene import MAX_NODES, Scene, front
from .shapes import Box, Label, Panel, clipped, text_width
from .whole import draw_problem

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
    """The pictures side by side, under the step's sentence and over the lists and the legend."""
    shot = scene.shots[number]
    cue: Cue = {}
    for earlier in scene.shots[: number + 1]:
        cue |= earlier.cue
    page, x, bottom, cropped = Panel(), 0.0, 0.0, False
    for panel in scene.panels:
        shown = panel.showing(cue)
        window = shown.bounds()
        if window.width > LARGEST[0] or window.height > LARGEST[1]:
            focus = next((panel.boxes[key] for key in shot.focus if key in panel.boxes), None)
            shown, cropped = _crop(shown, focus or next(iter(panel.boxes.values()))), True
            window = shown.bounds()
        page.paste(shown, x - window.left, -window.top)
        x, bottom = x + window.width + 40, max(bottom, window.height)
    width = max(x - 40, 560)

    frame = shot.frame
    lines = _wrap(_("Step {step}. {sentence}", step=frame.step, sentence=f"{shot.sentence} {shot.aside}"), width, 13)
    for i, (ink, line) in enumerate(reversed([("name", scene.run.title), *(("text", line) for line in lines)])):
        page.labels.append(Label("", ink, (0, -22 - 19 * i), line, 13, align="left"))
    lines = []
    for name, size in zip(scene.lists, shot.sizes, strict=True):
        names = [clipped(scene.history.name(node)) for node in front(frame, name, 24)] + ["…"] * (size > 24)
        lines += _wrap(f"{_(name)} ({size:,}): {listing(names, '  ', 25)}", width, 12)
    if cropped or frame.index >= scene.opening:
        lines.append(_("Only part of the tree is drawn."))
    for i, line in enumerate(lines):
        page.labels.append(Label("", "text", (0, bottom + 22 + 17 * i), line, 12, align="left"))
    x, y = 0, bottom + 30 + 17 * len(lines)
    for sample, meaning in legend(scene):
        room = SAMPLE.width + text_width(meaning, 11) + 12
        if x + room > width:
            x, y = 0, y + 22
        page.paste(sample, x - SAMPLE.left, y)
        page.labels.append(Label("", "text", (x + SAMPLE.width + 3, y), meaning, 11, align="left"))
        cue |= {shape.key: shape.key for shape in sample.shapes}
        x += room
    return paint.figure(page, cue)


def _crop(panel: Panel, focus: Box) -> Panel:
    """Keep the parts that lie within a window of the largest size, placed to hold `focus`."""
    whole = panel.bounds().grown(1)
    left = max(whole.left, min(focus.centre[0] - LARGEST[0] / 2, whole.right - LARGEST[0]))
    top = max(whole.top, min(focus.centre[1] - LARGEST[1] / 2, whole.bottom - LARGEST[1]))
    window = Box(left, top, left + LARGEST[0], top + LARGEST[1])
    outside = {s.key for s in panel.shapes if not all(window.holds(p) for outline in s.outlines for p in outline)}
    return Panel(
        shapes=[shape for shape in panel.shapes if shape.key not in outside],
        labels=[label for label in panel.labels if label.key not in outside and window.holds(label.at)],
    )


def _wrap(text: str, width: float, size: float) -> list[str]:
    return textwrap.wrap(text, int(len(text) * width / text_width(text, size)) + 1)
