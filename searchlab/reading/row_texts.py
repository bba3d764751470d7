"""Cutting an answer into rows: at line ends, at brackets, or from a table."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..language import _
from .names import Names
from .pieces import unnumbered
from .sayings import CLOSED, OPEN, without_heading
from .tokens import Cursor, Phrases, Unreadable, quoted
from .typed import LONGEST, in_order, miscounted, text_of, tight, too_long

AFTER = "after,expand,expanding,expanded,take,taking,taken,pop,visit,node,current,扩展,取出,节点,当前节点,后,之后"
AFTER += ",initial,initially,start,初始,afterwards"
COLUMNS = Phrases(
    {
        "open": f"{OPEN},处理后的open表",
        "closed": f"{CLOSED},处理后的closed表",
        "step": "step,#,no,iteration,步骤,步,序号",
        "taken": f"{AFTER},取出的节点",
    }
)
ROW_END = re.compile(r"[;\n]")
ROW_END_IN_A_LINE = re.compile(r"(?<=\])[ ,→>-]*(?=\[)| [|/] ")
BAR = re.compile(r"\|")
RULE = re.compile(r"(?=.*\|)(?=.*--)[-|: ]+")  # under the headings of a Markdown table


def _split(text: str, at: re.Pattern[str], names: Names) -> list[str]:
    """Cut a text, but never inside a name."""
    parts = []
    start = 0
    scanned = 0
    for match in at.finditer(text):
        while scanned <= match.start():
            name = names.at(text, scanned)
            scanned = name[1] if name else scanned + 1
        in_a_name = name and name[1] > match.start() and match[0]
        if not in_a_name:
            parts.append(text[start : match.start()].strip())
            start = match.end()
    return [*parts, text[start:].strip()]


def _as_text(typed: Any) -> str:
    """A list of rows, or a dict from the node taken to its row, with a line for each."""
    typed = in_order(typed)
    if isinstance(typed, str):
        return text_of(typed)
    if not isinstance(typed, Iterable):
        raise Unreadable(_("Write OPEN after each expansion, a row each, like {example}.", example='"A B; B C"'))
    text = ""
    for key, row in typed.items() if isinstance(typed, Mapping) else enumerate(typed):
        row = in_order(row)
        if isinstance(typed, Mapping):
            text += f"after {text_of([key])}: "
        if isinstance(row, list | Mapping):
            text += f"[{text_of(row)}]\n"
        else:
            text += (text_of([row]).strip() or "[]") + "\n"
        if len(text) > LONGEST:
            raise too_long()
    return text


def _column(heading: str) -> str | None:
    """What a column holds. Every word of its heading must be known."""
    cursor = Cursor(heading.strip("*"))
    kind = cursor.take_phrase(COLUMNS)
    while cursor.take_phrase(COLUMNS) or cursor.take(".", "的"):
        pass
    return kind if cursor.token.kind == "end" else None


def _columns(cells: list[str], names: Names) -> list[str]:
    """What each column holds, if these cells are headings."""
    kinds = [_column(cell) for cell in cells]
    if "open" not in kinds or names.whole(cells[kinds.index("open")]):
        return []
    for cell, kind in zip(cells, kinds, strict=True):
        if not kind or kinds.count(kind) > 1:
            message = _("The column {word} has no place here. Keep step, node, OPEN and CLOSED.")
            raise Unreadable(message.format(word=quoted(cell)))
    return list(map(str, kinds))


def _unframed(cells: list[str]) -> list[str]:
    """A line of a table may have a bar at each end."""
    if cells[0] or len(cells) < 2:
        return cells
    return cells[1:] if cells[-1] else cells[1:-1]


def _from_table(lines: list[str], names: Names) -> list[str]:
    """The rows of a table with | between its cells, each with its headings. Other lines stay as they are."""
    table = [_split(line, BAR, names) for line in lines if not RULE.fullmatch(line)]
    if len(table) < 2 or len(table[0]) < 2:
        return lines
    framed = not table[0][0]
    has_lists = any(re.search("[ ,]", cell) for cells in table for cell in cells[1:])
    table = [_unframed(cells) for cells in table]
    columns = _columns(table[0], names)
    if columns:
        del table[0]
    elif not framed and not has_lists:  # the bars part entries
        return lines
    elif len(table[0]) == 1:
        columns = ["open"]
    else:
        columns = ["taken", "open", "closed"][: len(table[0])]
    if any(len(cells) != len(columns) for cells in table):
        raise Unreadable(_("Give each line of the table the same columns, and head them node, OPEN and CLOSED."))
    rows = [dict(zip(columns, cells, strict=True)) for cells in table]
    steps = [row["step"].rstrip(".") for row in rows if "step" in row]
    first = 0 if steps[:1] == ["0"] else 1
    if steps != [str(first + i) for i in range(len(steps))]:
        raise miscounted(steps)
    return [tight(f"{row.get('taken', '')} OPEN = {row['open']} CLOSED = {row.get('closed', '')}") for row in rows]


def row_texts(typed: Any, names: Names) -> list[str]:
    """The tight text of each row, without its numbering."""
    text = without_heading(tight(_as_text(typed)), names, lists=False)
    text = re.sub(r"(?i)^open表? ?[:=]\n", "", text)
    texts = [line for line in _split(unnumbered(text, names, colons=True), ROW_END, names) if line.strip(".。")]
    if len(texts) == 1:
        texts = _split(texts[0], ROW_END_IN_A_LINE, names)
    return _from_table(texts, names)
