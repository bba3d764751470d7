"""The code that a run ran, with the numbered steps beside its lines."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from ..language import _
from ..narration.source import plain_source
from ..record import Run, check_run
from ..tracebacks import public

CELL = "text-align:left;vertical-align:top;padding:1px 10px;background:none;overflow-wrap:anywhere"


@dataclass(repr=False)
class Source:
    title: str
    lines: list[tuple[str, str]]  # the code, and what stands beside it

    def __repr__(self) -> str:
        return "\n".join(f"{code}  # {words}" if words else code for code, words in self.lines)

    def _repr_html_(self) -> str:
        rows = "".join(_row(code, words) for code, words in self.lines)
        table = f'<table style="margin:4px 0;table-layout:auto;font-size:13px">{rows}</table>'
        classes = "searchlab-source tex2jax_ignore mathjax_ignore"
        return f'<div class="{classes}" style="overflow:auto"><b>{escape(self.title)}</b>{table}</div>'


def _row(code: str, words: str) -> str:
    """A line with nothing beside it has the whole width. One that is still too long wraps under its own indent."""
    indent = len(code) - len(code.lstrip()) + 4
    style = f"{CELL};white-space:pre-wrap;font-family:monospace;padding-left:{indent}ch;text-indent:-{indent}ch"
    if not words:
        return f'<tr style="background:none"><td colspan="2" style="{style}">{escape(code) or " "}</td></tr>'
    cells = f'<td style="{style};width:52%">{escape(code)}</td><td style="{CELL}">{escape(words)}</td>'
    return f'<tr style="background:none;border-top:1px solid #8884">{cells}</tr>'


@public
def source(run: Run) -> Source:
    """Show the loop that made a run, and the functions that it calls. Branches for other rules are left out."""
    check_run(run)
    if not run.history.loop:
        raise ValueError(_("This run was made by your own function, not by one of the library's loops."))
    steps = {str(i): f"{i}. {step.wording}" for i, step in enumerate(run.history.method.steps, 1)}
    functions, lines = [run.history.loop], list[tuple[str, str]]()
    for function in functions:  # the list grows as we go
        code = plain_source(function, run.conventions)
        functions += [called for called in _named_by(function) if called not in functions and called.__name__ in code]
        if lines:
            lines.append(("", ""))  # a blank line between functions
        lines += [_beside(line, steps) for line in code.splitlines()]
    return Source(run.title, lines)


def _named_by(function: Callable[..., Any]) -> list[Callable[..., Any]]:
    """The functions and classes of the algorithms that it names, classes first."""
    named = inspect.getclosurevars(function).globals.values() if inspect.isfunction(function) else ()
    return sorted((each for each in named if ".algorithms." in getattr(each, "__module__", "")), key=inspect.isfunction)


def _beside(line: str, steps: dict[str, str]) -> tuple[str, str]:
    """A comment that is one step's number gives way to that step, the first time. Any other is translated."""
    if docstring := re.fullmatch(r'(\s*)"""(.*)"""', line):
        return f'{docstring[1]}"""{_(docstring[2])}"""', ""
    code, _sign, comment = line.partition("  # ")
    if comment in steps:
        words, steps[comment] = steps[comment], _("This is part of step {i}.", i=comment)
        return code, words
    if comment.isdigit():
        return code, _("This search never does this.")
    return code, _(comment) if comment else ""
