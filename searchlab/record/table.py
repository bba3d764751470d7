"""A run as a table."""

import re
from html import escape
from typing import Any

import pandas as pd

from ..language import _, in_words
from ..problems import check_count
from .history import History
from .method import Family
from .rows import has_two_tables, traced


class Table(pd.DataFrame):
    """A DataFrame that shows every row and whole cells, and reads no formulas into them."""

    @property
    def _constructor(self) -> type["Table"]:
        return Table

    def _truths(self) -> dict[Any, Any]:
        """True and False are shown as words."""
        return {name: in_words for name, column in self.items() if any(isinstance(cell, bool) for cell in column)}

    def __repr__(self) -> str:
        text = str(self.to_string(formatters=self._truths()))
        return f"{self.attrs['caption']}\n{text}" if "caption" in self.attrs else text

    def _repr_html_(self) -> str:
        classes = "numbered" if self.attrs.get("numbered") else None
        with pd.option_context("display.max_colwidth", None, "display.html.use_mathjax", False):
            html = self.to_html(border=0, formatters=self._truths(), classes=classes)
        html = re.sub("<(t[dh])>", r'<\1 style="text-align:left">', html)
        if "caption" in self.attrs:
            html = f'<p style="margin:4px 0">{escape(self.attrs["caption"])}</p>{html}'
        tall = "max-height:80vh;" if len(self) > 100 else ""
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{tall}overflow:auto">{html}</div>'


def trace(history: History, detail: bool, after: bool, rows: int) -> pd.DataFrame:
    rows = check_count("rows", rows, 1, 100_000)
    found = traced(history, detail, after, rows)
    name = _("row") if detail or history.method.family == Family.GAMES else _("iteration")
    table = Table(found, index=pd.RangeIndex(1, len(found) + 1, name=name))
    table.attrs["numbered"] = True  # so a narrow page may leave out that name
    if has_two_tables(history) and not detail and not after:
        table.attrs["caption"] = _(
            "These are the lists before each node is taken. Questions ask for them afterwards: use table(after=True)."
        )
    return table
