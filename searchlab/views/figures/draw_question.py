"""A question's words and picture, with nothing of its answer, for an exam paper."""

from typing import Any, Protocol, runtime_checkable

from matplotlib.figure import Figure

from ..scene import Label, Panel
from . import paint
from .captions import wrap
from .draw_problem import Sheet

WIDTH = 590  # pixels: with its margins, the text of an A4 page


@runtime_checkable
class Posed(Protocol):
    """What is needed here of the tutor's questions."""

    run: Any

    def words(self) -> tuple[str, list[str]]: ...

    def drawing(self) -> Sheet: ...

    def note(self, origin: bool = True) -> Any: ...

    def pad_data(self) -> dict[str, Any]: ...


def draw_question(question: Posed, size: paint.Size | None = None) -> Figure:
    picture, looks = question.drawing()
    window = picture.bounds()
    width = max(WIDTH, window.width)
    font = 13 * width / WIDTH  # a wide picture will be scaled down to the page, and the words with it
    text, rules = question.words()
    lines = [("name", 0.0, line) for line in wrap(question.run.name, 0.85 * width, font)]
    lines += [("text", 0, line) for line in wrap(text, width, font)]
    sheet, spacing = Panel(), 1.45 * font
    for rule in rules:
        sheet.labels.append(Label("", "text", (0, spacing * len(lines)), "•", font, align="left"))
        lines += [("text", font, line) for line in wrap(rule, width - font, font)]
    for i, (ink, x, line) in enumerate(lines):
        sheet.labels.append(Label("", ink, (x, spacing * i), line, font, align="left"))
    sheet.paste(picture, width / 2 - window.centre[0], spacing * len(lines) - window.top)
    bounds = sheet.bounds()
    return paint.figure(sheet, looks, bounds._replace(right=max(bounds.right, width)).grown(10), size)
