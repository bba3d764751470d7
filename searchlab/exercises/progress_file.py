"""Remembers outcomes from one lesson, and one day, to the next.

A course has one record, a text file in its top folder. Each line is an exercise's id, a tab and an outcome.
Lines are only ever added, so two open lessons cannot undo each other.
"""

import re
from contextlib import suppress
from pathlib import Path

from IPython import get_ipython

from .course_folder import course_of
from .feedback import NOT_ATTEMPTED, NOT_YET, PASSED

NAME = ".searchlab-progress"
RESULT = re.compile(rf"([^\t\n]+)\t({PASSED}|{NOT_YET})")  # an editor may have dropped the end of a line
_first_folder = Path.cwd()
_unsaved: dict[str, str] = {}  # in a folder that cannot be written, results last as long as the kernel


def files() -> list[Path]:
    """The record, then any that lie in the course's subfolders. It stays where the notebook is after `os.chdir`."""
    here = Path(getattr(get_ipython(), "starting_dir", None) or Path.cwd())
    if course := course_of(here) or course_of(_first_folder):
        return [course / NAME, *(file for depth in (1, 2, 3) for file in course.glob("*/" * depth + NAME))]
    return [here / NAME]


def outcomes(paths: list[Path] | None = None) -> dict[str, str]:
    """Each attempted exercise's best outcome."""
    results = [] if paths else list(_unsaved.items())
    for file in paths or files():
        with suppress(OSError):
            results += RESULT.findall(file.read_text(encoding="utf-8-sig", errors="replace"))
    return dict(results) | {id: outcome for id, outcome in results if outcome == PASSED}


def remember(id: str, outcome: str) -> None:
    """Raises OSError if the result could not be saved."""
    record = files()[0]
    if outcome == NOT_ATTEMPTED or outcomes([record]).get(id) in (PASSED, outcome):
        return
    try:
        with record.open("a+b") as file:
            file.seek(0)
            unfinished = file.read()[-1:] not in (b"", b"\n")
            file.write(b"\n" * unfinished + f"{id}\t{outcome}\n".encode())
    except OSError:
        _unsaved[id] = PASSED if _unsaved.get(id) == PASSED else outcome
        raise
