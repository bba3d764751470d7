"""Keeps a language's two gettext catalogues up to date, and builds its notebooks from the English ones.

library.po holds all that the library shows, and lessons.po the lessons' Markdown cells and the words in their code.
"""

import ast
import io
import keyword
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from string import Formatter
from typing import Any

import nbformat
from babel.messages import Catalog, Message, pofile

from ..exercises.checking import by_lesson
from ..files import write_whole
from ..language import LOCALES
from .code_texts import rewrite
from .lessons import edition, lessons

PACKAGE = Path(__file__).parents[1]
COMING_BACK = "exercises", "second-sitting"  # the cells at which a student begins again, which must set the language


def messages(domain: str) -> Iterator[tuple[Any, str]]:
    """Each English text of a catalogue, with the file that it stands in."""
    if domain == "library":
        for path in sorted(PACKAGE.rglob("*.py")):
            yield from ((text, path.relative_to(PACKAGE).as_posix()) for text in _marked(path))
        for path in sorted(PACKAGE.glob("algorithms/[a-z]*.py")):  # `source` shows the loops' comments and docstrings
            loops = path.read_text("utf-8").split("@runs")[0]
            for comment, docstring in re.findall(r'  # (\D.*)|    """(.*)"""', loops):
                yield comment or docstring, f"algorithms/{path.name}"
        for name, exercises in by_lesson().items():  # and `solution` shows these
            for exercise in exercises:
                yield from ((comment, f"exercises/lessons/l{name}.py") for comment in exercise.comments())
    else:
        for lesson in lessons():
            cells = nbformat.read(lesson, 4).cells
            yield from ((cell.source, lesson.name) for cell in cells if cell.cell_type == "markdown")


def wanted(domain: str) -> dict[tuple[Any, str | None], str]:
    """The file of each text, by text and context. A word in code has one: its lesson and kind, as in "07 string"."""
    found: dict[tuple[Any, str | None], str] = {(text, None): place for text, place in messages(domain)}

    def collect(lesson: Path, kind: str, text: str) -> str:
        found[text, f"{lesson.name[:2]} {kind}"] = lesson.name
        return text

    for lesson in lessons() if domain == "lessons" else ():
        for cell in nbformat.read(lesson, 4).cells:
            if cell.cell_type == "code" and cell.id not in COMING_BACK:
                rewrite(cell.source, partial(collect, lesson))
    return found


def _marked(path: Path) -> Iterator[Any]:
    """The texts passed to _, N_ and plural, as a mistake's name, and as an exercise's `hints` and `why`.

    Babel's own extractor misses those inside f-strings before Python 3.12.
    """
    calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        count = {"_": 1, "N_": 1, "Mistake": 1, "plural": 2}.get(getattr(call.func, "id", ""), 0)
        if texts := tuple(_constants(call.args[:count])):
            yield texts if count == 2 else texts[0]
        for named in call.keywords:
            if named.arg in ("hints", "why"):
                yield from _constants(getattr(named.value, "elts", [named.value]))


def _constants(nodes: list[ast.expr]) -> list[Any]:
    return [node.value for node in nodes if isinstance(node, ast.Constant)]


def read(language: str, domain: str) -> Catalog:
    path = LOCALES / language / f"{domain}.po"
    return pofile.read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog(language, project="searchlab")


def write(language: str, domain: str, catalogue: Catalog) -> None:
    content = io.BytesIO()
    pofile.write_po(content, catalogue, width=0, include_lineno=False, include_previous=True, omit_header=True)
    header = {"Language": language, "Content-Type": "text/plain; charset=utf-8", "Plural-Forms": catalogue.plural_forms}
    lines = ['msgid ""', 'msgstr ""', *(f'"{name}: {value}\\n"' for name, value in header.items()), "", ""]
    (LOCALES / language).mkdir(parents=True, exist_ok=True)
    write_whole(LOCALES / language / f"{domain}.po", "\n".join(lines).encode() + content.getvalue())


def update(language: str, domain: str) -> None:
    """Add the new texts. One that has changed keeps its old translation, marked fuzzy until it is looked at."""
    template, catalogue = Catalog(), read(language, domain)
    for (text, context), place in wanted(domain).items():
        template.add(text, locations=[(place, 1)], context=context)
    catalogue.update(template)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "5% of" for a format; `faults` checks the real placeholders
    write(language, domain, catalogue)


def faults(language: str) -> list[str]:
    """Each translation that is missing, stale, no longer needed, or that differs in what must not change."""
    found = []
    for domain in ("library", "lessons"):
        catalogue, texts = read(language, domain), wanted(domain)
        for (text, context), place in texts.items():
            message = catalogue.get(text if isinstance(text, str) else text[0], context)
            if not message or not _translation(message):
                found.append(f"{place}: missing: {text!r:.70}")
            elif message.fuzzy:
                found.append(f"{place}: stale: {text!r:.70}")
            elif not fits(domain, context, text if isinstance(text, str) else text[-1], _translation(message)):
                found.append(f"{place}: placeholders, links or code differ: {text!r:.70}")
        unused = [*(m.id for m in catalogue if m.id and (m.id, m.context) not in texts), *catalogue.obsolete]
        found += [f"{domain}.po: no longer used: {text!r:.70}" for text in unused]
    return found


def fits(domain: str, context: str | None, text: str, translation: str) -> bool:
    """Does a translation keep what must not change? A control's name has to be a Python name."""
    if context and context.endswith("control"):
        return translation.isidentifier() and not keyword.iskeyword(translation)
    if context:
        return _fields(translation) == _fields(text)
    if domain == "library":
        return _placeholders(translation) == _placeholders(text)
    return _links_and_code(translation) == _links_and_code(text)


def _fields(text: str) -> set[Any]:
    return set(re.findall(r"\{\{|(\{(?:[^{}]|\{[^{}]*\})*\})", text)) - {""}


def _translation(message: Message) -> str:
    if not message.string:
        return ""
    if isinstance(message.string, str):
        return message.string
    return message.string[-1] or ""  # the plural form


def _placeholders(text: str) -> set[Any]:
    try:
        return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
    except ValueError:  # a stray brace: such a text is never filled in, so only the braces must match
        return set(re.findall("[{}]", text))


def _links_and_code(text: str) -> set[Any]:
    return set(re.findall(r"\]\([^)\s]+\)|```.*?```|`[^`]+`", text, re.DOTALL))


def build(language: str) -> dict[Path, str]:
    """Each English notebook with its edition, and its translation, whose code differs only in its words."""
    catalogue, built = read(language, "lessons"), {}
    setting = f'import searchlab as sl\n\nsl.set_language("{language}")'

    def translate(lesson: Path, kind: str, text: str) -> str:
        context = f"{lesson.name[:2]} {kind}"
        message = catalogue.get(text, context)
        new = _translation(message) if message and not message.fuzzy else ""
        return new if new and fits("lessons", context, text, new) else text

    for lesson in lessons():
        notebook = nbformat.read(lesson, 4)
        built[lesson] = _stamped(notebook)
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                message = catalogue.get(cell.source)
                if message and message.string and not message.fuzzy:
                    cell.source = message.string
            elif cell.id in COMING_BACK:
                cell.source = setting
            elif cell.cell_type == "code":
                cell.source = rewrite(cell.source, partial(translate, lesson))
        first = next(i for i, cell in enumerate(notebook.cells) if cell.cell_type == "code")
        notebook.cells.insert(first, nbformat.v4.new_code_cell(setting, id="language"))
        notebook.metadata["lesson_language"] = language
        built[lesson.parent / language / lesson.name] = _stamped(notebook)
    return built


def _stamped(notebook: Any) -> str:
    notebook.metadata["lesson_edition"] = edition(notebook)
    return str(nbformat.writes(notebook)) + "\n"


def translate_course(language: str) -> int:
    if not re.fullmatch("[a-z]{2,3}", language) or language == "en":
        raise ValueError(f"{language!r} is not the code of a language to translate into, such as zh or fr.")
    if not (PACKAGE.parent / "pyproject.toml").exists():
        raise ValueError("Translating needs a checkout, installed with: pip install -e .")
    for domain in ("library", "lessons"):
        update(language, domain)
    for path, text in build(language).items():
        path.parent.mkdir(exist_ok=True)
        write_whole(path, text.encode())
    if found := faults(language):
        print("\n".join(found))
        return 1
    print(f"The {language} edition is up to date.")
    return 0
