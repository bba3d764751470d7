"""The course as linked web pages, for a USB stick or any static host."""

import re
import sys
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from urllib.parse import quote

from pygments.formatters import HtmlFormatter

from ..files import write_whole
from ..language import _
from ..record import progress_bar
from ..views.save import document
from .lesson_page import lesson_body, title_of
from .live import pages, runtime
from .page_links import fit_links
from .running import running
from .selection import choose
from .shared_files import STAMP, SharedFiles
from .try_it.page import players_html

INDEX = "index.html"
# What `sl.save` writes has the same generator, but neither a navigation bar nor a list of contents.
OUR_PAGE = re.compile(rb'<meta name="generator" content="searchlab">.*?(<body><nav>|<ul class="contents">)', re.DOTALL)


def export_course(
    folder: Path, language: str, wanted: Sequence[str] = (), *, live: bool = False, pyodide: Path | None = None
) -> Path:
    """Write a page for each notebook, once all have run. Only what an earlier export wrote is ever replaced."""
    extra = pages.extra_pages() if live else {}
    chosen = choose(wanted, language, [Path(name).stem for name in [INDEX, *extra]])
    names = [*(f"{each.name}.html" for each in chosen), *extra]
    _refuse_others_files(folder, [INDEX, *names])
    if live:
        runtime.refuse_others_files(folder)
        runtime.fetch(pyodide)
    folder.mkdir(parents=True, exist_ok=True)

    contents, warnings, shared = {}, [], SharedFiles()
    with running(chosen, live) as finished:
        for _shown, each in zip(progress_bar(chosen, _("Running the lessons:")), finished, strict=True):
            body = lesson_body(each.notebook, each.name, live, shared)
            warnings += fit_links(body, each, chosen, [INDEX, *names])
            contents[f"{each.name}.html"] = title_of(body), str(body)
    contents |= extra

    def page(name: str, title: str, navigation: str, body: str) -> str:
        if live:
            body = players_html(shared) + body + shared.take_from(pages.scripts(Path(name).stem))
        return document(title, navigation + body, _style())

    others = {name: title for name, (title, _html) in extra.items()}
    written = {
        name: page(name, title, _navigation(names, name, others), html) for name, (title, html) in contents.items()
    }
    written[INDEX] = page(INDEX, "searchlab", "", _index({name: contents[name][0] for name in names}, live))
    written = dict(shared) | written  # so that no page is there before what it needs

    _refuse_others_files(folder, written)
    if live:
        runtime.install(folder, language, pyodide)
    for name, text in written.items():
        (folder / name).parent.mkdir(exist_ok=True)
        write_whole(folder / name, text.encode())
    for warning in dict.fromkeys(warnings + _left_over(folder, written)):
        print(warning, file=sys.stderr)
    return folder / INDEX


def _is_ours(file: Path) -> bool:
    if not file.is_file():
        return False
    content = file.read_bytes()
    return content.startswith(STAMP.encode()) or bool(OUR_PAGE.search(content))


def _refuse_others_files(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        if (folder / name).exists() and not _is_ours(folder / name):
            message = _("{path} is already there, and is not part of an export. Choose another folder.")
            raise ValueError(message.format(path=folder / name))


def _left_over(folder: Path, written: Iterable[str]) -> list[str]:
    """Nothing is deleted, as students may have links to it."""
    old = [page.name for page in sorted(folder.glob("*.html")) if page.name not in written and _is_ours(page)]
    if not old:
        return []
    message = _("These pages of an earlier export are no longer listed, but are still in the folder: {names}")
    return [message.format(names=", ".join(old))]


def _style() -> str:
    return files(__package__).joinpath("page.css").read_text("utf-8") + str(
        HtmlFormatter().get_style_defs(".highlight")
    )


def _index(titles: dict[str, str], live: bool) -> str:
    if live:
        about = _("Read, try the controls and have your answers checked, with nothing to install.")
    else:
        about = _(
            "These pages are the lessons with every cell already run. The players work, and each exercise has its "
            "hints and solution folded under it. To run code or have an answer checked, use the notebooks."
        )
    contents = "".join(f"<li>{_link(name, title)}</li>" for name, title in titles.items())
    return f'<h1>{_("A course on AI search")}</h1><p>{about}</p><ul class="contents">{contents}</ul>'


def _link(name: str, text: str) -> str:
    return f'<a href="{quote(name)}">{escape(text)}</a>'


def _navigation(names: list[str], name: str, others: dict[str, str]) -> str:
    """`others` has the title of each page that is not a lesson."""

    def neighbour(i: int, usual: str, titled: str) -> str:
        if not 0 <= i < len(names):
            return "<span></span>"
        return _link(names[i], titled.format(others[names[i]]) if names[i] in others else usual)

    before = neighbour(names.index(name) - 1, _("← Previous"), "← {}")
    after = neighbour(names.index(name) + 1, _("Next →"), "{} →")
    return f'<nav>{before}{_link(INDEX, _("Contents"))}<a href="#">{_("↑ Top")}</a>{after}</nav>'
