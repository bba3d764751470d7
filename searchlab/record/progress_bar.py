"""A progress bar for work that keeps someone waiting."""

import sys
import time
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any, TypeVar

from ..language import _

T = TypeVar("T")


class Bar:
    """Appears in a notebook or a terminal once the work has lasted `delay` seconds, and goes when it is done."""

    def __init__(self, text: str, total: int, delay: float = 1.5) -> None:
        self.text, self.total = text, total
        self.due = time.monotonic() + delay
        self.shown: Any = None

    def update(self, done: int) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + 0.25
            count = f"{self.text} {done:,} / {self.total:,}"
            self._show(count, f'<progress value="{done}" max="{self.total}"></progress> {escape(count)}')

    def close(self) -> None:
        if self.shown:
            self._show("", "")

    def _show(self, text: str, html: str) -> None:
        if "IPython" in sys.modules and hasattr(sys.modules["IPython"].get_ipython(), "kernel"):
            from IPython.display import DisplayHandle

            bundle = {"text/plain": text, "text/html": html}
            if self.shown:
                self.shown.update(bundle, raw=True)
            else:
                self.shown = DisplayHandle()
                self.shown.display(bundle, raw=True)
        elif sys.stderr.isatty():
            self.shown = True
            print(f"\r{text:<70}\r", end="", file=sys.stderr, flush=True)


def progress_bar(items: Iterable[T], text: str = "", delay: float = 0) -> Iterator[T]:
    """Loop over items with a progress bar."""
    todo = list(items)
    bar = Bar(text or _("Working:"), len(todo), delay)
    try:
        for done, item in enumerate(todo):
            bar.update(done)
            yield item
    finally:
        bar.close()
