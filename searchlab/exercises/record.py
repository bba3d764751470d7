"""Remembers outcomes from one lesson, and one day, to the next.

The record is a text file in the working folder, which in Jupyter is the lessons' folder. Each line is an
exercise's id, a tab and an outcome. Lines are only ever added, so two open lessons cannot undo each other.
"""

from contextlib import suppress
from pathlib import Path

from .feedback import NOT_ATTEMPTED, PASSED

FILE = Path(".searchlab-progress")
_unsaved: list[str] = []  # in a folder that cannot be written, the record lasts as long as the kernel


def outcomes() -> dict[str, str]:
    """Each attempted exercise's best outcome."""
    lines = list(_unsaved)
    with suppress(OSError):
        lines += FILE.read_text(encoding="utf-8", errors="replace").splitlines()
    best: dict[str, str] = {}
    for id, _tab, outcome in (line.partition("\t") for line in lines):
        if best.get(id) != PASSED:
            best[id] = outcome
    return best


def remember(id: str, outcome: str) -> None:
    if outcome != NOT_ATTEMPTED and outcomes().get(id) not in (PASSED, outcome):
        try:
            with FILE.open("a", encoding="utf-8") as file:
                file.write(f"{id}\t{outcome}\n")
        except OSError:
            _unsaved.append(f"{id}\t{outcome}")
