"""What a live export adds to the pages."""

import json
from html import escape
from importlib.resources import files
from typing import Any

from ...bench import screen
from ...bench.session import Session
from ...exercises.progress_file import SAVED
from ...language import _
from ...views.player.sources import inside_a_script
from .parts import bench_part, part_html
from .practice import practice_part

SCRIPTS = "store.js", "editor.js", "answering.js", "playing.js", "page.js"


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def scripts(name: str) -> str:
    """HTML for the end of a page's body. The name is the page's, without `.html`."""
    words = _words()
    if name == "workbench":
        words["notKept"] = _("This browser will not keep your drawing. Copy a link to it before you go.")
    data = inside_a_script(json.dumps([name, words], ensure_ascii=False))
    read = 'const [PAGE, WORDS] = JSON.parse(document.getElementById("page-data").text);'
    code = f"{read}\n{screen.script()}{''.join(map(_source, SCRIPTS))}"
    style = screen.stylesheet() + _source("live.css")
    return (  # the code is the same on every page, so an export keeps one copy of it
        f'<style>{style}</style><script type="application/json" id="page-data">{data}</script>'
        f'<script src="live/python.js"></script><script>(() => {{\n{code}\n}})()</script>'
    )


def extra_pages() -> dict[str, tuple[str, str]]:
    """The title and body of each page that needs no lesson, by its file's name."""
    on_the_bench = _(
        "Draw a graph, a maze or a game tree, or paste one from your homework, and see it searched. "
        "You can send it as a link, and so too a question on it."
    )
    on_practice = _("Choose a topic for as many fresh questions as you like. Revise chooses one from your own slips.")
    return {
        "workbench.html": _page(_("Workbench"), on_the_bench, bench_part(Session.opening(None, None, {}))),
        "practice.html": _page(_("Practice"), on_practice, practice_part()),
    }


def _page(title: str, text: str, part: Any) -> tuple[str, str]:
    still = f"<p>{escape(_('This page needs Python, which runs in your browser.'))}</p>"
    return title, f"<h1>{escape(title)}</h1><p>{escape(text)}</p>{part_html(part, still)}"


def _words() -> dict[str, Any]:
    file = f"{SAVED}.txt"
    return {
        "reasons": {
            "file": _("Python cannot start, because this page was opened from a file and not from a web address."),
            "old browser": _("Python cannot start, because this browser is too old or has WebAssembly switched off."),
            "download": _("Python could not be downloaded. Check your connection, and reload the page."),
            "start": _("Python could not start in this browser. Close other tabs and reload, or try another browser."),
        },
        "stillUseful": _("No answer can be checked, but the lessons' text, players, hints and solutions still work."),
        "starting": _("Python is starting. The first time, it has to be downloaded."),
        "working": _("Python is working…"),
        "stopped": _("That took too long or too much memory, and was stopped."),
        "passedBefore": _("✓ You have passed this exercise."),
        "indent": _("Indent"),
        "dedent": _("Indent less"),
        "kept": _("Your answers and progress stay in this browser. A file can take them to another."),
        "notKept": _("This browser will not keep your work. Save your progress at the foot of the page before you go."),
        "progress": _("Your progress"),
        "file": file,
        "save": _("Save my progress"),
        "saved": _("Look for {file} among your downloads. A course folder reads it, if you put it there.", file=file),
        "load": _("Load my progress"),
        "loaded": _("Loaded. All that was here before is still here."),
        "notARecord": _("That file holds no answers or progress, so nothing was loaded."),
        "link": _("Copy a link"),
        "linkByHand": _("Copy this link:"),
        "linkCopied": _("Copied a link to this problem. For a link to a question, first press Trace it myself."),
        "questionCopied": _("Copied a link to this question."),
    }
