"""The course as linked web pages, for a USB stick or any static host."""

import inspect
import re
import tempfile
from collections.abc import Callable
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import Any

import ipywidgets
import nbformat
from IPython.display import display
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbconvert.preprocessors import ExecutePreprocessor
from pygments.formatters import HtmlFormatter

from ..exercises.checking import find
from ..exercises.feedback import Note, needs_a_kernel
from ..language import _
from ..record import progress_bar
from ..views.save import document
from .lessons import lessons

WIDGET = "application/vnd.jupyter.widget-view+json"
OURS = b'<meta name="generator" content="searchlab">'
PRELUDE = "import ipywidgets, searchlab.course.export; ipywidgets.interact = searchlab.course.export.still_interact"


def export_course(folder: Path, language: str) -> Path:
    """Run every lesson and write its page. Only pages that an earlier export wrote are ever replaced."""
    pages = {folder / f"{lesson.stem}.html": lesson for lesson in lessons(language)}
    index = folder / "index.html"
    for page in (index, *pages):
        if page.exists() and OURS not in page.read_bytes():
            message = _("{path} is already there, and is not part of an export. Choose another folder.")
            raise ValueError(message.format(path=page))
    folder.mkdir(parents=True, exist_ok=True)
    for page, lesson in progress_bar(pages.items(), _("Running the lessons:")):
        page.write_text(lesson_page(lesson), encoding="utf-8")
    index.write_bytes(next(iter(pages)).read_bytes())
    return index


def lesson_page(lesson: Path) -> str:
    notebook = nbformat.read(lesson, 4)
    notebook.cells.insert(0, nbformat.v4.new_code_cell(PRELUDE))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        runner = ExecutePreprocessor(timeout=600, store_widget_state=False, extra_arguments=["--log-level=ERROR"])
        runner.preprocess(notebook, {"metadata": {"path": scratch}})
    del notebook.cells[0]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _make_static(cell)
    exporter = HTMLExporter(template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True)
    exporter.register_filter("markdown2html", MarkdownWithMath(renderer=_Renderer(escape=False)).render)
    exporter.register_filter("clean_html", lambda html: html)  # the lessons are ours, and it would strip the formulas
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    title = notebook.cells[0].source.splitlines()[0].lstrip("# ").replace("\\", "")
    body = exporter.from_notebook_node(notebook)[0]
    return document(title, body, style + HtmlFormatter().get_style_defs(".highlight"))


def _make_static(cell: Any) -> None:
    """A player carries a plain copy of itself. A check cannot work, so its hints and solution take its place."""
    for output in cell.outputs:
        output.get("data", {}).pop(WIDGET, None)
    if not re.search(r"\.(check|hint|progress)\(", cell.source):
        return
    html = needs_a_kernel()._repr_html_()
    for exercise in map(find, re.findall(r'sl\.check\("([^"]+)"', cell.source)):
        folds = [
            (_("Hint {i} of {count}.", i=i, count=len(exercise.hints)), Note("", _(hint)))
            for i, hint in enumerate(exercise.hints, 1)
        ]
        for heading, note in [*folds, (_("Solution."), Note("", _(exercise.why), exercise.code()))]:
            html += f"<details><summary>{escape(heading)}</summary>{note._repr_html_()}</details>"
    cell.outputs = [nbformat.v4.new_output("display_data", {"text/html": html})]


def still_interact(**options: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Stands in for `interact`: shows what the first setting of the controls gives."""

    def show_once(function: Callable[..., Any]) -> Callable[..., Any]:
        defaults = {name: parameter.default for name, parameter in inspect.signature(function).parameters.items()}
        controls = {
            name: ipywidgets.interactive.widget_from_abbrev(option, defaults.get(name, inspect.Parameter.empty))
            for name, option in options.items()
        }
        settings = {name: control.value for name, control in controls.items()}
        shown = ", ".join(f"{name} = {value}" for name, value in settings.items())
        text = _("The controls need a running notebook. Shown here: {settings}.", settings=shown)
        display(Note(_("Still page."), text))
        if (result := function(**settings)) is not None:
            display(result)
        return function

    return show_once


class _Renderer(IPythonRenderer):
    """Formulas become MathML, which browsers draw with no script, and links lead to the other pages."""

    def inline_math(self, body: str) -> str:
        return str(convert(body))

    def block_math(self, body: str) -> str:
        return str(convert(body, display="block"))

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return str(super().link(text, re.sub(r"\.ipynb(?=#|$)", ".html", url), title))
