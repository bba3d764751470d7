"""The words that stand over and under the pictures of a run's steps."""

import re
from collections.abc import Mapping

from ...language import _, closed_up
from ...problems import Point
from ..scene import SAMPLE, Label, Panel, Scene, clipped, legend, text_width

Block = tuple[Panel, float]  # it begins at (0, 0), and has that height
TITLE, SENTENCE, LEGEND, LISTS = 12, 14, 11, 12  # sizes of text
SPACING = 1.35


class Captions:
    """Those of several shots, in a column of one width. Each has as much room as the longest needs."""

    def __init__(
        self, scene: Scene, partial: Mapping[int, bool], parts: set[str], width: float, lines: int = 2
    ) -> None:
        """`partial` says, for each shot, whether its picture leaves anything out. A list may take `lines` lines."""
        self.width = width
        self.legend, self.middle = _legend(scene, parts, width)
        self.looks = {shape.key: shape.key for shape in self.legend.shapes}
        self.overs = {number: _over(scene, number, parts, width) for number in partial}
        self.unders = {number: _under(scene, number, parts, width, lines, partial[number]) for number in partial}
        self.top = max(height for _panel, height in self.overs.values())
        self.bottom = self.middle + max(height for _panel, height in self.unders.values())
        self.height = self.top + self.bottom

    def paste(self, panel: Panel, number: int, over: Point, under: Point, scale: float) -> None:
        panel.paste(self.overs[number][0], *over, scale=scale)
        panel.paste(self.legend, *under, scale=scale)
        panel.paste(self.unders[number][0], under[0], under[1] + scale * self.middle, scale=scale)


def _over(scene: Scene, number: int, parts: set[str], width: float) -> Block:
    """The run's title and the step's sentence."""
    shot, lines = scene.shots[number], []
    if "title" in parts:
        lines += [("name", line, TITLE) for line in wrap(scene.run.title, width, TITLE)]
    if "sentence" in parts:
        sentence = _("Step {number}: {sentence}", number=shot.frame.step, sentence=f"{shot.sentence} {shot.aside}")
        lines += [("text", line, SENTENCE) for line in wrap(sentence, width, SENTENCE)]
    return _block(lines)


def _legend(scene: Scene, parts: set[str], width: float) -> Block:
    """Each sample has its look as its key."""
    panel, x, y = Panel(), 0.0, 0.0
    if "legend" not in parts:
        return panel, 0
    for sample, meaning in legend(scene):
        room = SAMPLE.width + text_width(meaning, LEGEND) + 12
        if x + room > width:
            x, y = 0, y + SAMPLE.height
        panel.paste(sample, x - SAMPLE.left, y - SAMPLE.top)
        panel.labels.append(Label("", "text", (x + SAMPLE.width + 3, y - SAMPLE.top), meaning, LEGEND, align="left"))
        x += room
    return panel, y + SAMPLE.height + 2


def _under(scene: Scene, number: int, parts: set[str], width: float, most: int, partial: bool) -> Block:
    """The front of each list, and a word on a picture that is `partial`."""
    shot, lines = scene.shots[number], []
    if "lists" in parts:
        for name, size in zip(scene.lists, shot.sizes, strict=True):
            names = [clipped(scene.history.name(node)) for node in shot.frame.nodes(name, 30)]
            wrapped = wrap(f"{_(name)} ({size:,}): {'  '.join(names) or _('empty')}", width - 20, LISTS)
            lines += wrapped[:most]
            if size > 30 or len(wrapped) > most:
                lines[-1] += " …"
    if partial and "tree" in parts:
        lines.append(_("Only part of the tree is drawn."))
    return _block([("text", line, LISTS) for line in lines])


def _block(lines: list[tuple[str, str, int]]) -> Block:
    panel, y = Panel(), 0.0
    for ink, text, size in lines:
        panel.labels.append(Label("", ink, (0, y + SPACING * size / 2), text, size, align="left"))
        y += SPACING * size
    return panel, y


def wrap(text: str, width: float, size: float) -> list[str]:
    """Break between words, or anywhere in a script that has no spaces. Punctuation stays with its word."""
    lines = [""]
    for word in re.findall(r"[（“《]*(?:[^\s\u2e80-\uffef]{1,40}|\S)[，。：；、？！）”》]*\s*", closed_up(text)):
        if lines[-1] and text_width(lines[-1] + word, size) > width:
            lines.append("")
        lines[-1] += word
    return [line.rstrip() for line in lines]
