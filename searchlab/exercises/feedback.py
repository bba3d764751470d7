"""What a check says back, and how it appears in a notebook."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

from IPython.display import display

from ..language import N_, _
from .deadline import Runaway
from .exercise import Judge, NotAttempted, NotYet
from .guard import describe, guarded

PASSED, NOT_YET, NOT_ATTEMPTED = N_("passed"), N_("not yet right"), N_("not attempted")
HEADINGS = {PASSED: N_("✓ Passed."), NOT_YET: N_("✗ Not yet right."), NOT_ATTEMPTED: N_("○ Not attempted.")}
COLOURS = {PASSED: "#2e9e57", NOT_YET: "#e06c00", NOT_ATTEMPTED: "#8a929d"}


@dataclass(frozen=True)
class Note:
    """A few lines for the student. They are plain text, whatever they hold."""

    heading: str
    text: str
    code: str = ""
    colour: str = "#2f7fdb"

    def __repr__(self) -> str:
        return f"{self.heading} {self.text}\n{self.code}".strip()

    def _repr_html_(self) -> str:
        code = f'<pre style="margin:8px 0 0;padding:0;background:none">{escape(self.code)}</pre>' if self.code else ""
        return (
            f'<div class="searchlab-note tex2jax_ignore mathjax_ignore" style="border-left:4px solid {self.colour};'
            f'background:{self.colour}1c;padding:7px 12px;white-space:pre-wrap;overflow-wrap:anywhere">'
            f"<b>{escape(self.heading)}</b> {escape(self.text)}{code}</div>"
        )


@dataclass(frozen=True)
class Feedback:
    outcome: str  # "passed", "not yet right" or "not attempted"
    message: str
    mistake: str | None = None  # a short name for the misunderstanding, if it was recognised
    show: Callable[[], Any] | None = None

    @property
    def passed(self) -> bool:
        return self.outcome == PASSED

    def tell(self) -> None:
        display(Note(_(HEADINGS[self.outcome]), self.message, colour=COLOURS[self.outcome]))
        if self.show:
            display(self.show())

    def _ipython_display_(self) -> None:
        """The check has shown this already, so as a cell's last value it shows nothing."""


def assess(judge: Judge, answer: Any) -> Feedback:
    try:
        if is_blank(answer):
            raise NotAttempted
        return Feedback(PASSED, guarded(lambda: judge(answer)) or "")
    except NotAttempted:
        return Feedback(NOT_ATTEMPTED, _("Put your answer in place of the ... and run the cell again."))
    except NotYet as fault:
        return Feedback(NOT_YET, fault.message, fault.mistake, fault.show)
    except (Exception, Runaway, SystemExit) as error:
        return Feedback(NOT_YET, describe(error))


def is_blank(answer: Any) -> bool:
    if isinstance(answer, dict | list | tuple):
        items = list(answer.values() if isinstance(answer, dict) else answer)
        return bool(items) and all(item is ... for item in items)
    return answer is ... or (isinstance(answer, str) and answer.strip() in ("", "...", "…"))


def needs_a_kernel() -> Note:
    return Note(_("Still page."), _("This part responds only in a running notebook."), colour=COLOURS[NOT_ATTEMPTED])
