"""The printed pages: a student's sheet, and its key."""

from html import escape
from importlib.resources import files
from math import ceil
from typing import Any, NamedTuple

from ...files import file_name
from ...language import _, closed_up, number
from ...tutor.question import Question
from ...tutor.statement import task
from ...tutor.tapping import pad_data
from ...views.figures.draw_problem import Sheet
from ...views.figures.svg import as_image, still_svg
from ...views.pad.page import keeping_html
from ...views.save import document
from .plan import part_names

STYLE = files(__package__).joinpath("sheet.css").read_text("utf-8")
SCRIPT = files(__package__).joinpath("sheet.js").read_text("utf-8")
SCRIPT_TAG = '<script type="module">'

# Lengths are in millimetres. Three questions go on a page.
PIXEL = 25.4 / 96
NARROW, WIDE, FULL = 75, 131, 186  # the most for a picture beside the words, beside the table, and by itself
BESIDE_WORDS, BESIDE_TABLE, BY_ITSELF = 78, 56, 170  # and the height that it should keep to
SMALL, SMALLEST = 0.66, 0.61  # scales. Below the second, its labels would crowd each other
LINE, MOST_LINES = 4.4, 40  # of working. sheet.js shares out what is left of the page


class Printed(NamedTuple):
    """One question, as it stands on each of the two."""

    sheet: str
    key: str
    pads: list[dict[str, Any]]  # on a screen, these take the place of the picture and the room to work


def printed(place: int, parts: list[Question], points: list[float]) -> Printed:
    """The parts have one problem, which is drawn once."""
    names = part_names(place, len(parts))
    drawing = parts[0].drawing()
    layout, picture = _picture(drawing)
    top = f'<div class="words">{_words(place, parts, points)}</div>{picture}'
    workings = [part.working() for part in parts]
    tables = "".join(dict.fromkeys(map(_table, workings)))
    labels = [_("Answer:")] if len(parts) == 1 else [_("Answer {part}:", part=name) for name in names]
    conclusions = [part.answer for part in parts]
    for reason in dict.fromkeys(reason for part in parts for reason in part.asked.reasons()):
        conclusions[-1] += f"\n{reason}"
    room = _blank_table(max(workings, key=len))
    pads: list[dict[str, Any]] = [
        pad_data(part.asked, drawing) | {"label": label, "field": f"q{name}", "place": f"#q{name}"}
        for part, name, label in zip(parts, names, labels, strict=True)
    ]
    for pad in pads[1:]:
        if not pad["picture"]["nodes"]:  # there is nothing to tap on it, so once is enough
            pad["picture"]["svg"] = ""
    return Printed(
        f'<div class="{layout}">{top}{room}{_answers(labels, [""] * len(parts))}</div>',
        f'<div class="solved">{top}{tables}{_answers(labels, conclusions)}</div>',
        pads,
    )


def _words(place: int, parts: list[Question], points: list[float]) -> str:
    """What holds for all the parts is said once."""
    heading = f"<h2>{place}. {escape(parts[0].run.name)} {_worth(sum(points))}</h2>"
    texts, rules = zip(*(part.words() for part in parts), strict=True)
    if len(parts) == 1:
        return heading + f"<p>{_text(texts[0])}</p>{_rules(rules[0])}"
    start = task(parts[0].run)
    common = [rule for rule in rules[0] if all(rule in own for own in rules)]
    html = heading + f"<p>{_text(start)}</p>{_rules(common)}"
    for name, text, own, worth in zip(part_names(place, len(parts)), texts, rules, points, strict=True):
        asked = _text(text.removeprefix(start).strip())
        html += f"<p><b>{name}.</b> {asked} {_worth(worth)}</p>"
        html += _rules([rule for rule in own if rule not in common])
    return html


def _text(text: str) -> str:
    return escape(closed_up(text))


def _rules(rules: list[str]) -> str:
    if not rules:
        return ""
    return f"<ul>{' '.join(f'<li>{escape(rule)}</li>' for rule in rules)}</ul>"


def _worth(points: float) -> str:
    text = _("(1 point)") if round(points, 3) == 1 else _("({points} points)", points=number(round(points, 3)))
    return f'<span class="points">{text}</span>'


def _picture(drawing: Sheet) -> tuple[str, str]:
    """The layout that suits it, and the picture."""
    panel, looks = drawing
    window = panel.bounds().grown(4)
    width, height = window.width * PIXEL, window.height * PIXEL
    is_narrow = width <= NARROW or (width * SMALL <= FULL / 2 and height * SMALL > BESIDE_TABLE + 5)
    if width * SMALLEST > WIDE or height * SMALL > BY_ITSELF:
        layout, scale = "full", min(0.75, FULL / width, BY_ITSELF / height)
    elif is_narrow:
        layout, scale = "narrow", max(SMALL, min(0.85, NARROW / width, BESIDE_WORDS / height))
    else:
        layout, scale = "wide", min(WIDE / width, max(SMALL, min(0.72, BESIDE_TABLE / height)))
    if max(width, height) <= NARROW / 2:  # such as a puzzle's two boards
        scale = 1
    least_text = 9.4 / max(scale, SMALLEST)  # pixels, which print as 7 points
    svg = still_svg(panel, looks, window, least_text)
    size = f"width:{width * scale:.1f}mm;aspect-ratio:{width / height:.4f}"
    return layout, f'<div class="picture" style="{size}">{as_image(svg)}</div>'


def _row(cell: str, texts: Any) -> str:
    return f"<tr>{''.join(f'<{cell}>{escape(str(text))}</{cell}>' for text in texts)}</tr>"


def _table(working: Any) -> str:
    rows = "".join(_row("td", row) for row in working.fillna("").to_numpy(dtype=object))
    return f"<table><thead>{_row('th', working.columns)}</thead>{rows}</table>"


def _blank_table(working: Any) -> str:
    """It has no rules across, and its height goes in steps, so that it does not tell the length of the answer."""
    lines = min(max(10, ceil(len(working) / 5) * 5), MOST_LINES)
    rows = _row("th", working.columns) + _row("td", [""] * len(working.columns))
    return f'<table class="room" style="--wanted:{(lines + 1) * LINE:.0f}mm">{rows}</table>'


def _answers(labels: list[str], texts: list[str]) -> str:
    lines = (f'<p class="answer"><b>{label}</b> {escape(text)}</p>' for label, text in zip(labels, texts, strict=True))
    return f'<div class="answers">{"".join(lines)}</div>'


def _is_a_variant(id: str, name: str) -> bool:
    """Of an exam. Then the sheet does not know whose it is."""
    return not name and not any(map(str.isdigit, id))


def article(title: str, id: str, name: str, questions: list[str], key: bool = False) -> str:
    who = f"<b>{escape(id)}</b> {escape(name)}" if name else f"<b>{escape(id)}</b> {_('Name:')} {'_' * 20}"
    if _is_a_variant(id, name):
        who += f" {_('Student id:')} {'_' * 14}"
    rule = _(
        "Work in the tables, and hand in each Answer line. A list that goes wrong earns the share of it that comes "
        "before its first slip."
    )
    heading = _("{title}: key", title=title) if key else title
    top = f"<header><h1>{escape(heading)}</h1><span>{who}</span></header>" + (
        "" if key else f'<p class="small">{rule}</p>'
    )
    sections = (
        f'<section><span class="who">{escape(id)}</span>{each}</section>' for each in questions
    )  # on every page
    return f"<article>{top}{''.join(sections)}</article>\n"


def students_page(title: str, id: str, name: str, questions: list[Printed], fingerprint: str) -> bytes:
    """The sheet with its pads. What they hand in begins with the lines of `head`, which are never translated."""
    head = [{"text": "searchlab answers"}, {"text": f"homework: {title}"}]
    if _is_a_variant(id, name):
        head += [{"text": "id: ", "label": _("Student id:")}, {"text": "name: ", "label": _("Name:")}]
        head.append({"text": f"variant: {id}"})
    else:
        head += [{"text": f"id: {id}"}, {"text": f"name: {name}"}]
    head.append({"text": f"sheet: {fingerprint}"})
    sections = [
        question.sheet + "".join(f'<div class="pad" id="{pad["field"]}"></div>' for pad in question.pads)
        for question in questions
    ]
    pads = [pad for question in questions for pad in question.pads]
    script = keeping_html(pads, f"{title} {fingerprint} {id}", f"{file_name(id)}-answers.txt", head)
    return page(f"{title} {id}", article(title, id, name, sections) + script)


def page(title: str, body: str) -> bytes:
    return document(title, f"{body}{SCRIPT_TAG}{SCRIPT}</script>", STYLE).encode()


def all_together(title: str, before: bytes, articles: list[str]) -> bytes:
    """The file for printing, with more sheets after those that it held `before`."""
    body = before.decode().partition("<body>")[2].partition("</body>")[0].partition(SCRIPT_TAG)[0]
    return page(title, body + "".join(articles))
