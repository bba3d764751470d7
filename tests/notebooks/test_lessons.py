"""Runs each notebook under nbval, as shipped and with its solutions filled in, and checks its shape."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import ipywidgets
import nbformat
import pytest
from nbconvert.filters import markdown2html_mistune

from searchlab.course.lessons import lessons
from searchlab.exercises.checking import by_lesson, find
from searchlab.language import languages
from tests.runs import RUNS

LESSONS = [pytest.param(path, id=path.stem) for path in lessons()]
EDITIONS = [pytest.param(p, id=f"{language}-{p.stem}") for language in languages() for p in lessons(language)]
CHECK = re.compile(r'^sl\.check\("([^"]+)", .*\)$', re.MULTILINE)
PRELUDE = Path(__file__).with_name("prelude.py").read_text(encoding="utf-8")


def nbval(path):
    """In this process: a new one would take longer to load nbval than most lessons take to run."""
    unused = ["cacheprovider", "faulthandler", "unraisableexception", "xdist"]
    options = ["--nbval", "--nbval-current-env", "-q", "--capture=no", *(f"-pno:{plugin}" for plugin in unused)]
    assert pytest.main([*options, path]) == pytest.ExitCode.OK


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


@pytest.mark.parametrize("path", EDITIONS)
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
    passed = [line for line in Path(".searchlab-progress").read_text().splitlines() if not line.startswith("drill:")]
    assert passed == [f"{exercise.id}\tpassed" for exercise in by_lesson()[path.stem]]


@pytest.mark.parametrize("path", EDITIONS)
def test_it_ships_clean(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)
    assert len(CHECK.findall("\n".join(cells(path, "code")))) >= (2 if path.stem < "01" else 3)


def test_the_course_is_linked_from_first_to_last():
    paths = lessons()
    assert [path.stem[:2] for path in paths] == [f"{i:02}" for i in range(21)] and list(by_lesson()) == [
        p.stem for p in paths
    ]
    names = [path.name for path in paths]
    readme = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
    for i, path in enumerate(paths):
        links = set(re.findall(r"\]\(([^)#]+)\)", "\n".join(cells(path, "markdown"))))
        wanted = names[1:] if i == 0 else names[i - 1 : i] + names[i + 1 : i + 2]
        assert set(wanted) <= links <= set(names) and path.name in readme


@pytest.mark.parametrize("path", LESSONS)
def test_each_prediction_has_a_folded_answer_before_the_lesson_goes_on(path):
    text = "\n".join(cells(path, "markdown"))
    follows = re.findall(r'(?ms)\*\*Predict\.\*\*.*?(<details class="answer">|^#|\*\*Predict\.|\*\*Try it\.|\Z)', text)
    assert set(follows) == {'<details class="answer">'}


@pytest.mark.parametrize("path", EDITIONS)
def test_each_cited_position_is_a_link_to_the_player_just_above(path):
    shows_a_player = False
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code":
            shows_a_player |= bool(re.search(r"sl\.(play|compare)\(", cell.source))
            continue
        links = re.findall(r"(\d+)\*\*\]\(#at-(\d+)\)", cell.source)
        assert all(said == meant and shows_a_player for said, meant in links)
        assert not re.search(r"(?<!\[)\*\*([Aa]t|位置) \d", cell.source)


@pytest.mark.parametrize("path", EDITIONS)
def test_no_sign_for_bold_is_left_showing(path):
    """Between a Chinese character and a bracket, Markdown does not take ** for the start of bold."""
    for text in cells(path, "markdown"):
        assert "**" not in markdown2html_mistune(text)


def test_numbered_steps_in_the_lessons_are_the_players():
    steps = {(i, step.text) for run in RUNS.values() for i, step in enumerate(run().history.method.steps, 1)}
    found = [
        (int(number), text)
        for path in lessons()
        for number, text in re.findall(r"^(\d)\. (.*)$", "\n".join(cells(path, "markdown")), re.MULTILINE)
    ]
    assert len(found) > 80 and set(found) <= steps


@pytest.mark.parametrize("path", EDITIONS)
def test_the_exercises_run_from_their_own_first_cell(path, capsys):
    cells = nbformat.read(path, 4).cells
    begin = [cell.id for cell in cells].index("exercises")
    assert not any("sl.check(" in cell.source for cell in cells[:begin] if cell.cell_type == "code")
    exec("\n".join(cell.source for cell in cells[begin:] if cell.cell_type == "code"), {})
    assert ("Not attempted" in capsys.readouterr().out) == (path.parent.name == "notebooks")


@pytest.mark.parametrize("path", [each for each in EDITIONS if '"second-sitting"' in each.values[0].read_text("utf-8")])
def test_a_second_sitting_runs_from_its_own_first_cell(path, capsys, monkeypatch):
    cells = nbformat.read(path, 4).cells
    begin = [cell.id for cell in cells].index("second-sitting")
    monkeypatch.setattr(ipywidgets, "interact", None)  # so that the prelude's replacement is undone afterwards
    exec("\n".join([PRELUDE, *(cell.source for cell in cells[begin:] if cell.cell_type == "code")]), {})
    assert ("Not attempted" in capsys.readouterr().out) == (path.parent.name == "notebooks")


def test_nbval_as_its_users_run_it():
    """With the project's own options for pytest, which must keep each notebook in one kernel."""
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "-v", "-p", "no:cacheprovider", *lessons()[:2]]
    scripts = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    result = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PATH": scripts})
    assert result.returncode == 0, result.stdout
    runs = set(re.findall(r"\[(gw\d)\].* PASSED .*?(\w+)(?:\.|::)ipynb", result.stdout))
    assert sorted(notebook for _worker, notebook in runs) == [path.stem for path in lessons()[:2]]
