"""Recognising a student's course folder. It is known by its lessons, so it needs no marker."""

import pkgutil
from pathlib import Path

from ..language import languages
from . import lessons

LESSONS = sorted(module.name[1:] for module in pkgutil.iter_modules(lessons.__path__))  # such as 07_breadth_first


def copies_in(folder: Path) -> list[Path]:
    """The lessons in a folder, even if the student has added to their names."""
    return [file for file in folder.glob("*.ipynb") if any(name in file.name for name in LESSONS)]


def holds_a_course(folder: Path) -> bool:
    """Half of the lessons will do. A few that were downloaded into a folder do not make it a course."""
    names = " ".join(file.name for file in copies_in(folder))
    return 2 * sum(name in names for name in LESSONS) >= len(LESSONS)


def course_of(place: Path) -> Path | None:
    """The course that a folder is, or lies in. A language's subfolder belongs to the course above it."""
    for folder in (place, *place.parents):
        if holds_a_course(folder) and not (folder.name in languages() and holds_a_course(folder.parent)):
            return folder
    return None
