"""Runs each notebook under nbval, as shipped and with its solutions filled in, and checks its shape."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from searchlab import course
from searchlab.exercises.checking import by_lesson, find

LESSONS = [pytest.param(path, id=path.stem) for path in course.lessons()]
CHECK = re.compile(r'^sl\.check\("([^"]+)", .*\)$', re.MULTILINE)
PRELUDE = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")


def nbval(path):
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", "-p", "no:cacheprovider", path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


@pytest.mark.parametrize("path", LESSONS)
def test_as_shipped(path):
    nbval(shutil.copy(path, "."))
    assert not Path(".searchlab-progress").exists()  # every blank counted as "not attempted"


@pytest.mark.parametrize("path", LESSONS)
def test_solved(path):
    """Paste in the code that `solution` shows. Then run the lesson's claims: what its prose says of its cells."""
    notebook = nbformat.read(path, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = CHECK.sub(lambda m: f"{find(m[1]).code()}\nassert {m[0]}.passed", cell.source)
    claims = (Path(__file__).parent / "claims" / f"{path.stem}.py").read_text(encoding="utf-8")
    notebook.cells = [nbformat.v4.new_code_cell(PRELUDE), *notebook.cells, nbformat.v4.new_code_cell(claims)]
    nbformat.write(notebook, "solved.ipynb")
    nbval("solved.ipynb")
    passed = Path(".searchlab-progress").read_text().splitlines()
    assert passed == [f"{exercise.id}\tpassed" for exercise in by_lesson()[path.stem]]


@pytest.mark.parametrize("path", LESSONS)
def test_it_ships_clean(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert len(CHECK.findall("\n".join(cells(path, "code")))) >= (2 if path.stem < "02" else 3)
