"""Remembers outcomes from one lesson, and one day, to the next.

A course has one record, a text file in its top folder. Each line is an exercise's id, a tab and an outcome.
A drill's line has drill:TOPIC for its id, and then another tab and the rest as JSON.
Lines are only ever added, so two open lessons cannot undo each other.
What a live page has saved has the same form, and is read too.
"""

import errno
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..language import _
from ..tutor.feedback import ORANGE, Note, display
from ..tutor.verdict import NOT_YET, PASSED
from .course_folder import RECORD, has_a_record, holds_a_course, keeper_of

RESULT = re.compile(rf"([^\t\n]+)\t({PASSED}|{NOT_YET})")  # an editor may have dropped the end of a line
DRILL = re.compile(rf"drill:(\w+)\t({PASSED}|{NOT_YET})\t(\{{.*\}})")
SAVED = "searchlab-progress"  # a page saves this .txt, since a browser renames a file that begins with a dot
_first_folder = Path.cwd()
_unsaved: list[str] = []  # in a folder that cannot be written, results last as long as the kernel


class Try(NamedTuple):
    """One answer to a drill."""

    topic: str
    outcome: str
    seed: int
    keywords: dict[str, Any]
    slip: str
    tests: list[str]  # the student's earlier slips that would have shown on this problem

    @property
    def problem(self) -> tuple[str, int, str]:
        return self.topic, self.seed, str(self.keywords.get("level", "exam"))


def record_file() -> Path:
    """Where results go. That stays with the notebook after `os.chdir`."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    here = Path(shell.starting_dir) if shell else Path.cwd()
    return (keeper_of(here) or keeper_of(_first_folder) or here) / RECORD


def _everything() -> str:
    """The record, after any that were saved from a page, or lie above it or in its subfolders."""
    folder = record_file().parent
    depths = (3, 2, 1, 0) if holds_a_course(folder) or has_a_record(folder) else ()
    files = [file for depth in depths or [0] for file in sorted(folder.glob("*/" * depth + f"{SAVED}*.txt"))]
    files += [above / RECORD for above in folder.parents]
    files += [file for depth in depths for file in folder.glob("*/" * depth + RECORD)]
    return "\n".join([*map(_text, files), *_unsaved])


def _text(file: Path) -> str:
    with suppress(OSError):
        return file.read_text(encoding="utf-8-sig", errors="replace")
    return ""


def outcomes() -> dict[str, str]:
    """Each attempted exercise's best outcome."""
    return _best(_everything())


def _best(text: str) -> dict[str, str]:
    results = [(id, outcome) for id, outcome in RESULT.findall(text) if not id.startswith("drill:")]
    return dict(results) | {id: outcome for id, outcome in results if outcome == PASSED}


def tries() -> list[Try]:
    """Each different answer to a drill, the oldest first. A line that has been spoilt is passed over."""
    found = []
    for topic, outcome, rest in dict.fromkeys(DRILL.findall(_everything())):
        with suppress(ValueError, TypeError, KeyError):
            said = json.loads(rest)
            tests = list(map(str, said["tests"]))
            found.append(Try(topic, outcome, int(said["seed"]), dict(said["keywords"]), str(said["slip"]), tests))
    return found


def remember(id: str, outcome: str) -> None:
    """Only an answer that was marked counts as a try. Raises OSError if the result could not be saved."""
    if outcome in (PASSED, NOT_YET) and _best(_text(record_file())).get(id) not in (PASSED, outcome):
        _add(f"{id}\t{outcome}")


def remember_try(made: Try, before: list[Try]) -> None:
    """A cell that is run again adds nothing, and nor does a wrong answer that is tried out after the right one."""
    earlier = {(each.outcome, each.slip) for each in before if each.problem == made.problem}
    if earlier.isdisjoint([(PASSED, ""), (made.outcome, made.slip)]):
        rest = {"seed": made.seed, "keywords": made.keywords, "slip": made.slip, "tests": made.tests}
        _add(f"drill:{made.topic}\t{made.outcome}\t{json.dumps(rest)}")


@contextmanager
def saying_if_unsaved() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        text = _("{file} cannot be written ({why}). Copy the lessons to a folder of your own to keep your results.")
        display(
            Note(_("This result is not saved."), text.format(file=record_file(), why=error.strerror), colour=ORANGE)
        )


def _add(line: str) -> None:
    try:
        _append(record_file(), f"{line}\n".encode())
    except OSError:
        _unsaved.append(line)
        raise


def _append(record: Path, line: bytes) -> None:
    """The whole line, or none of it."""
    with record.open("a+b", buffering=0) as file:
        file.seek(0)
        if file.read()[-1:] not in (b"", b"\n"):
            line = b"\n" + line
        written = file.write(line)
        if written < len(line):
            file.truncate(file.tell() - written)
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(record))
