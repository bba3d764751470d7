"""A run as a table."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import pandas as pd

from ..history import Frame, Node
from ..language import _
from ..run import Run
from ..validation import check_count
from .scene import TURN_BEGINS, front

ENTRIES = 30  # written out of each list


class Table(pd.DataFrame):
    """A DataFrame that shows its cells whole and reads no formulas into them."""

    def _repr_html_(self) -> Any:
        with pd.option_context("display.max_colwidth", 600, "display.html.use_mathjax", False):
            html = super()._repr_html_()
        return html and re.sub("<(t[dh])>", r'<\1 style="text-align:left">', html)


def trace(run: Run, detail: bool, rows: int) -> pd.DataFrame:
    rows = check_count("rows", rows, 1, 100_000)
    found = list(islice(_changes(run) if detail else _iterations(run), rows + 1))
    if len(found) > rows:
        first, *others = found[-1]
        found[-1] = {first: _("(later rows left out; ask for more with rows=...)"), **dict.fromkeys(others, "…")}
    return Table(found, index=pd.RangeIndex(1, len(found) + 1, name=_("row") if detail else _("iteration")))


def _iterations(run: Run) -> Iterator[dict[str, str]]:
    """The lists as each iteration begins, the node that it takes, and the nodes that it puts on a list."""
    history = run.history
    starts = (frame for frame in history if frame.event in TURN_BEGINS)
    frame = next(starts, None)
    while frame:
        following = next(starts, None)
        row = _lists(history[frame.index - 1])
        row[_("node taken")] = _entry(frame, frame.node)
        added: dict[Node, str] = {}
        for later in history[frame.index + 1 : following.index if following else None]:
            if later.event == "start":  # a new round
                break
            for name, look in history.method.lists:
                if look in ("open", "back"):
                    added |= {node: _entry(later, node) for node in later.changed(name)[: ENTRIES + 1]}
        row[_("put on OPEN")] = _join(list(added.values()))
        yield row
        frame = following


def _changes(run: Run) -> Iterator[dict[str, str]]:
    names = {name for name, _look in run.history.method.lists}
    for frame in run.history:
        if any(fact in names for _node, fact, _value in frame.changes):
            yield {**_lists(frame), _("step"): str(frame.step), _("what happened"): frame.sentence}


def _lists(frame: Frame) -> dict[str, str]:
    return {
        _(name): _join([_entry(frame, node) for node in front(frame, name, ENTRIES + 1)])
        for name, _look in frame.history.method.lists
    }


def _entry(frame: Frame, node: Node) -> str:
    """A node's name, with the value that sorts OPEN where there is one: C(3)."""
    method = frame.history.method
    return frame.say(f"{{n}}({{{method.shows[-1]}}})" if method.note else "{n}", node)


def _join(entries: list[str]) -> str:
    joint = ", " if any(" " in entry for entry in entries) else " "
    return joint.join(entries[:ENTRIES] + ["…"] * (len(entries) > ENTRIES))
