"""Remembers outcomes from one lesson, and one day, to the next.

A course has one record, a text file in its top folder. Each line is an exercise's id, a tab and an outcome.
Lines are only ever added, so two open lessons cannot undo each other.
"""

import re
from contextlib import suppress
from pathlib import Path

from IPython import get_ipython

from .course_folder import course_of, holds_a_course
from .feedback import NOT_ATTEMPTED, NOT_YET, PASSED

NAME = ".searchlab-progress"
RESULT = re.compile(rf"([^\t\n]+)\t({PASSED}|{NOT_YET})")  # an editor may have dropped the end of a line
_first_folder = Path.cwd()
_unsaved: dict[str, str] = {}  # in a folder that cannot be written, results last as long as the kernel


def record_file() -> Path:
    """Where results go. That stays with the notebook after `os.chdir`."""
    here = Path(getattr(get_ipython(), "starting_dir", None) or Path.cwd())
    return (course_of(here) or course_of(_first_folder) or here) / NAME


def outcomes() -> dict[str, str]:
    """Each attempted exercise's best outcome, in the record or in any that lie in the course's subfolders."""
    folder = record_file().parent
    depths = (0, 1, 2, 3) if holds_a_course(folder) else (0,)
    files = (file for depth in depths for file in folder.glob("*/" * depth + NAME))
    return _best([*_unsaved.items(), *(result for file in files for result in _results(file))])


def _results(file: Path) -> list[tuple[str, str]]:
    with suppress(OSError):
        return RESULT.findall(file.read_text(encoding="utf-8-sig", errors="replace"))
    return []


def _best(results: list[tuple[str, str]]) -> dict[str, str]:
    return dict(results) | {id: outcome for id, outcome in results if outcome == PASSED}


def remember(id: str, outcome: str) -> None:
    """Raises OSError if the result could not be saved."""
    record = record_file()
    if outcome == NOT_ATTEMPTED or _best(_results(record)).get(id) in (PASSED, outcome):
        return
    try:
        with record.open("a+b") as file:
            file.seek(0)
            unfinished = file.read()[-1:] not in (b"", b"\n")
            file.write(b"\n" * unfinished + f"{id}\t{outcome}\n".encode())
    except OSError:
        _unsaved[id] = PASSED if _unsaved.get(id) == PASSED else outcome
        raise
