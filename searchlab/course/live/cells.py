"""What a live page has in place of a cell's still output."""

import ast
import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from ...exercises.checking import find
from ...exercises.exercise import Exercise
from ...exercises.tracing import Traced
from ...language import _
from ...tutor.feedback import needs_a_kernel
from ...views.pad import payload
from .parts import LIVE, part_html

Data = dict[str, Any]
PRELUDE = f"__import__('importlib').import_module('{__package__}.parts').describe_widgets()"  # before the first cell
CHECKED_ID = r"""(?m)^[^#\n]*\bsl\.check\(\s*["']([^"']+)["']"""
CHECK = re.compile(CHECKED_ID + r"(?:,\s*(\w+)[,\s]*\)|[^()]*\))?.*\n?")
DEFINITIONS = ast.Import, ast.ImportFrom, ast.Assign, ast.FunctionDef, ast.ClassDef
BOX_ALONE = {"picture": {"svg": "", "nodes": []}, "mode": "", "ways": [], "joint": " "}


def make_live(notebook: Any) -> None:
    """Change the outputs of a notebook that has been run and made static."""
    lesson: list[str] = []
    before = ""
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        if CHECK.search(cell.source):
            _make_exercises_live(cell, lesson, before)
        else:
            _make_widgets_live(cell)
            lesson += _definitions(cell.source)
        before = cell.source


def _definitions(source: str) -> list[str]:
    with suppress(SyntaxError):  # it may have IPython's magics
        return [ast.unparse(statement) for statement in ast.parse(source).body if isinstance(statement, DEFINITIONS)]
    return []


def _make_widgets_live(cell: Any) -> None:
    """An export folds a drill's solution under it. That goes with the still, since a live pad moves on."""
    outputs: list[Any] = [*cell.outputs, {}]
    for output, after in pairwise(outputs):
        part = output.get("data", {}).pop(LIVE, None)
        if not part:
            continue
        still = output.data["text/html"]
        folded = after.get("data", {}).get("text/html", "")
        more = ""
        if part["kind"] == "question" and folded.startswith("<details>"):
            cell.outputs.remove(after)
            still += folded
            advice = _("For a harder one, another topic or your own course's rules:")
            more = f'<p>{advice} <a href="practice.html">{_("Practice")}</a></p>'
        output.data["text/html"] = part_html(part, still, more)


def _make_exercises_live(cell: Any, lesson: list[str], before: str) -> None:
    """The folded hints and solution stay, since they need no Python."""
    stub = CHECK.sub("", cell.source).strip()
    parts = []
    for id, name in CHECK.findall(cell.source):
        part = _exercise_part(find(id), stub, name or "answer", lesson)
        part["redraws"] = bool(part["pad"]["picture"]["svg"]) and before == f'sl.draw(sl.given("{id}"))'
        parts.append(part)
    still = needs_a_kernel()._repr_html_()
    data = cell.outputs[0].data
    folds = data["text/html"].replace(still, "")
    data["text/html"] = "".join(part_html(part, "") for part in parts[:-1]) + part_html(parts[-1], still, folds)


def _exercise_part(exercise: Exercise, stub: str, name: str, lesson: list[str]) -> Data:
    words = payload.words() | {"hint": ""}
    part: Data = {"kind": "exercise", "id": exercise.id}
    if callable(exercise.answer):
        words["clear"] = _("Start again")
        how = _("Tab indents. To leave the box by keyboard, press Esc and then Tab. Ctrl+Enter checks.")
        part["code"] = {"name": name, "lesson": list(lesson)}
        pad = BOX_ALONE | {"template": stub + "\n", "label": _("Your code"), "how": how, "lines": True}
    elif isinstance(exercise.judge, Traced):
        pad = exercise.judge.question.pad_data()
    else:
        pad = BOX_ALONE | {"lines": isinstance(exercise.answer, dict)}
        if template := re.search(r"^\w+ = (\{.*\})$", stub, re.MULTILINE | re.DOTALL):
            pad |= {"template": template[1], "how": _("Put each part in place of its three dots.")}
    return part | {"pad": pad | {"words": words}}
