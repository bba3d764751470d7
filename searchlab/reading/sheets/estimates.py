"""The values of h, as text."""

import re
from collections.abc import Iterable

from ...language import N_
from ..names import Names
from .lines import Line, without_headings
from .sheet import LONG_NAME, Sheet

ADVICE = N_("Write h like 'S=7, A=3'.")
GAP = r"[,;|()\[\]]*"
PAIRS = [
    rf"(?P<function>[sq])[(\[](?P<name>{LONG_NAME})[)\]][=:]?(?P<cost>9)(?![:=])",  # h(S)=7
    rf"(?P<name>{LONG_NAME})[-h>=:,|(]*(?P<cost>9)",  # S=7, S 7, S,7 or S(7)
    r"(?P<name>[sq]);(?P<cost>9);",  # S;7
]
UNKNOWN = r"(?:q|[sq]\(q\))[=:]?\?"  # B=? says the same as leaving B out
LABEL = re.compile(r"^\|? ?[hH]\d?(?:\([nsx]\))?(?: ?[=:] ?(?=[^\d\s.∞i]))")  # h: S=7, A=3
ROW_HEADING = re.compile(r"^[\s|]*([^\W\d]\w*(?:\(\w\))?):?")


def read_pairs(lines: list[Line], known: Iterable[str]) -> list[tuple[str, float]] | list[float]:
    """Names with their values, or values alone.

    >>> read_pairs([Line(1, "node h"), Line(2, "h(S) = 4, a: 3")], "SA")
    [('S', 4), ('A', 3)]
    """
    names = Names(known)
    if len(lines) > 1 and (pairs := _names_above_values(lines, names)):
        return pairs
    lines = [Line(line.row, LABEL.sub("", line.text)) for line in without_headings(lines, "h", "n")]
    sheet = Sheet(lines, ADVICE, names)
    if re.fullmatch(r"[|(\[]?(?:9+|9(?:[,|]9)+,?)[|)\]]?;", sheet.shape):
        return [piece.value for piece in sheet.pieces if piece.kind == "9"]
    pairs = []
    while sheet.skip(GAP) and not sheet.ended():
        if sheet.skip(UNKNOWN):
            continue
        start = sheet.at
        pair = sheet.take_first(PAIRS)
        if not pair or not pair.get("function", "h").lower().startswith("h"):
            raise sheet.refusal(at=start)
        pairs.append((pair["name"], pair["cost"]))
    return pairs


def _names_above_values(lines: list[Line], names: Names) -> list[tuple[str, float]] | None:
    """A table of two rows, each of which may begin with its heading."""
    *titles, top, bottom = lines
    label = ROW_HEADING.match(bottom.text)
    is_headed = label and Line(0, label[1]).heading("h")
    if is_headed:
        top, bottom = (_without_heading(line) for line in (top, bottom))
    sheet = Sheet([top, bottom], ADVICE, names)
    form = r"[,|]*(?:[qsw9][,|]*)+;[9,|]+;" if is_headed else r"[,|]*(?:[qsw][,|]*)+;[9,|]+;"
    if not all(title.heading() for title in titles) or not re.fullmatch(form, sheet.shape):
        return None
    row = []
    while cell := sheet.take(r"[,|]*(?P<name>[qsw9])"):
        row.append(cell["name"])
    values = [piece.value for piece in sheet.pieces[sheet.at :] if piece.kind == "9"]
    return list(zip(row, values, strict=True)) if len(row) == len(values) else None


def _without_heading(line: Line) -> Line:
    label = ROW_HEADING.match(line.text)
    is_heading = label and Line(0, label[1]).heading("h", "n")
    return Line(line.row, line.text[label.end() :]) if label and is_heading else line
