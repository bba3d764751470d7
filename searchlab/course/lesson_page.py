"""A notebook that has been run, as the body of a page."""

import ast
import base64
import re
from html import escape
from typing import Any
from urllib.parse import quote

import nbformat
from bs4 import BeautifulSoup, Tag
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from ..exercises.checking import find
from ..language import _
from ..tutor.feedback import Note, needs_a_kernel
from ..views.scene.shapes import text_width
from .live import cells
from .running import tags
from .shared_files import SharedFiles
from .try_it.page import controls_html
from .try_it.settings import GRID

WIDGET = "application/vnd.jupyter.widget-view+json"
SET_UP = "set-up"  # the tag of a cell whose code is all folded
ANSWER = "answer"  # the tag of a cell whose output answers a question, and the class of the fold that it goes in
LANGUAGE_CELL = re.compile(r'import searchlab as sl\s+sl\.set_language\("[\w-]+"\)\s*')  # a page has its language
WORDY = 50  # ems that a table takes unwrapped, from which its columns are too narrow on a phone


def lesson_body(notebook: Any, name: str, live: bool, shared: SharedFiles) -> BeautifulSoup:
    exporter = HTMLExporter(template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True)
    exporter.register_filter("markdown2html", MarkdownWithMath(renderer=_Renderer(escape=False)).render)
    exporter.register_filter("clean_html", lambda html: html)  # its code has been run, and this would strip formulas

    def render(book: Any) -> BeautifulSoup:
        body = BeautifulSoup(exporter.from_notebook_node(book)[0], "html.parser")
        for advice in body.select(".sl-asleep"):  # which is for a notebook
            advice.decompose()
        if live:
            _share_the_players_code(body)
            _spell_out_pictures(body)
        return body

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    for output in outputs:
        _drop_widget(output)
        if grid := output.get("data", {}).get(GRID):
            each = [str(render(_only_outputs(shown))) for shown in grid.outputs]
            output.data = {"text/html": controls_html(grid.controls, each, shared)}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if not _is_a_function(output)]
            _fold_help(cell)
        else:
            _embed_attachments(cell)
    if live:
        cells.make_live(notebook)
    notebook.cells = [part for cell in notebook.cells for part in _fold_set_up(cell)]
    body = render(notebook)
    for anchor in body.select(".anchor-link"):
        anchor.decompose()
    _fold_answers(body)
    _label_wordy_tables(body)
    _add_contents(body, name)
    return body


def _drop_widget(output: Any) -> None:
    """Each of ours carries a plain copy of itself. Any other has only its repr."""
    data = output.get("data", {})
    if data.pop(WIDGET, None) and set(data) <= {"text/plain"}:
        data["text/html"] = needs_a_kernel()._repr_html_()


def _only_outputs(outputs: list[Any]) -> Any:
    cell = nbformat.v4.new_code_cell(metadata={"transient": {"remove_source": True}})
    cell.outputs = outputs
    for output in outputs:
        _drop_widget(output)
    return nbformat.v4.new_notebook(cells=[cell])


def _is_a_function(output: Any) -> bool:
    """A call of `interact` ends by giving back its function."""
    text = str(output.get("data", {}).get("text/plain"))
    return "execution_count" in output and text.startswith("<function ")


def _share_the_players_code(body: BeautifulSoup) -> None:
    for style in body.select(".searchlab-page > style"):
        style.decompose()
    for script in body.select(".searchlab-page > script:not([type])"):
        script.string = "startPlayer()"


def _spell_out_pictures(body: BeautifulSoup) -> None:
    """As text, an SVG compresses to half of what it does in base64."""
    for image in body.select('.output_subarea img[src^="data:image/svg+xml;base64,"]'):
        svg = base64.b64decode(str(image["src"]).partition(",")[2])
        image["src"] = "data:image/svg+xml," + quote(svg, safe=' "=:/;,()')


def _fold_help(cell: Any) -> None:
    """A check cannot work on a still page, so its hints and solution take its place."""
    if not re.search(r"(?m)^[^#\n]*\bsl\.(check|hint|progress)\(", cell.source):
        return
    html = needs_a_kernel()._repr_html_()
    for exercise in map(find, re.findall(cells.CHECKED_ID, cell.source)):
        folds = [
            (_("Hint {i} of {count}.", i=i, count=len(exercise.hints)), Note("", _(hint)))
            for i, hint in enumerate(exercise.hints, 1)
        ]
        for heading, note in [*folds, (_("Solution."), Note("", _(exercise.why), exercise.code()))]:
            html += f"<details><summary>{escape(heading)}</summary>{note._repr_html_()}</details>"
    cell.outputs = [nbformat.v4.new_output("display_data", {"text/html": html})]


def _embed_attachments(cell: Any) -> None:
    """A picture that was pasted into a cell is stored with it."""
    for name, forms in sorted(cell.pop("attachments", {}).items(), reverse=True):  # a.png2 before a.png
        for kind, data in forms.items():
            address = f"data:{kind};base64,{''.join(data.split())}"
            for written in (name, name.replace(" ", "%20")):
                cell.source = cell.source.replace(f"attachment:{written}", address)


def _fold_set_up(cell: Any) -> list[Any]:
    """Fold a cell's opening imports; or all its code, if that makes controls or is tagged as set-up."""
    if cell.cell_type != "code" or cell.metadata.get("transient", {}).get("remove_source"):
        return [cell]
    if not cell.source.strip() or LANGUAGE_CELL.fullmatch(cell.source):
        return []
    lines = cell.source.splitlines()
    if re.search(r"(?m)^@(\w+\.)?interact", cell.source):
        heading, end = _("The code behind the controls"), len(lines)
    elif SET_UP in tags(cell) or cell.metadata.get("jupyter", {}).get("source_hidden"):
        heading, end = _("Set-up code"), len(lines)
    else:
        heading, end = _("Set-up code"), _end_of_imports(cell.source)
    if not end:
        return [cell]
    code = highlight("\n".join(lines[:end]), get_lexer_by_name("python"), HtmlFormatter())
    fold = f'<details class="set-up"><summary>{escape(heading)}</summary><div class="input_area">{code}</div></details>'
    cell.source = "\n".join(lines[end:]).strip("\n")
    if not cell.source:
        cell.metadata["transient"] = {"remove_source": True}
    return [nbformat.v4.new_raw_cell(fold), cell]


def _end_of_imports(code: str) -> int:
    """How many lines a cell's opening imports take."""
    try:
        statements = ast.parse(code).body
    except SyntaxError:  # such as %time
        return 0
    end = 0
    for statement in statements:
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            return min(end, statement.lineno - 1)
        end = statement.end_lineno or end
    return end


def _fold_answers(body: BeautifulSoup) -> None:
    """In a notebook the student predicts before running the cell. On a page, its output waits in the next fold."""
    for output in reversed(body.select(f".celltag_{ANSWER} .output_wrapper")):
        if fold := output.find_next("details", class_=ANSWER):
            fold.insert(1, output)  # after its summary


def _label_wordy_tables(body: BeautifulSoup) -> None:
    """Give each cell its column's heading, so that a phone can show the rows as cards."""
    for table in body.select(".text_cell table:has(thead):not(.dataframe, :has([colspan], [rowspan]))"):
        columns = list(zip(*(row.select("th, td") for row in table.select("tr")), strict=False))
        width = sum(max(text_width(text_of(cell), 1) for cell in column) for column in columns)
        if len(columns) < 3 or width < WORDY:
            continue
        table["class"] = "wordy"
        for heading, *column in columns:
            for cell in column:
                if text_of(heading) and not _is_subheading(cell):
                    cell["data-heading"] = text_of(heading)


def _is_subheading(cell: Tag) -> bool:
    """Is it the first cell of its row, and the only one that says anything?"""
    return not cell.find_previous_sibling() and not any(map(text_of, cell.find_next_siblings()))


def _add_contents(body: BeautifulSoup, name: str) -> None:
    """A list of the sections, under the title. A notebook that has no title is given its name."""
    title = body.select_one(".text_cell h1")
    if title is None:
        title = body.new_tag("h1", string=name)
        body.insert(0, title)
    title["data-title"] = ""
    sections = [heading for heading in body.select(".text_cell :is(h1, h2)") if heading is not title]
    if len(sections) < 2:
        return
    used, items = set[str](), ""
    for i, heading in enumerate(sections, 1):
        if str(heading.get("id", "")) in {"", *used}:
            heading["id"] = f"section-{i}"
        used.add(str(heading["id"]))
        items += f'<li><a href="#{escape(str(heading["id"]))}">{escape(text_of(heading))}</a></li>'
    contents = f'<ul class="sections" aria-label="{_("In this lesson")}">{items}</ul>'
    title.insert_after(BeautifulSoup(contents, "html.parser"))


def title_of(body: BeautifulSoup) -> str:
    return text_of(body.select("h1[data-title]")[0])


def text_of(heading: Tag) -> str:
    return " ".join(heading.get_text().split())


class _Renderer(IPythonRenderer):
    """Formulas become MathML, which browsers draw with no script."""

    def inline_math(self, body: str) -> str:
        return _formula(body, "inline")

    def block_math(self, body: str) -> str:
        return _formula(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _formula(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")


def _formula(latex: str, display: str) -> str:
    try:
        return str(convert(latex, display=display))
    except Exception:  # the converter's errors have no base of their own
        return f"<code>{escape(latex)}</code>"
