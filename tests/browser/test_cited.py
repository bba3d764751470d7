"""A click on "At 12" moves the player above it."""

import json
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from searchlab.course.cli import main
from searchlab.course.live import runtime

LONG = "\n\n".join(f"Paragraph {i}." for i in range(30))
CELLS = [
    new_markdown_cell("# Cited\n\nNothing is above [this](#at-1)."),
    new_code_cell("import searchlab as sl\nrun = sl.uniform_cost(sl.examples.five_cities())\nsl.play(run)"),
    new_markdown_cell("**[At 3](#at-3)** comes first.\n\n<details><summary>Why</summary>\n\n[At 4](#at-4)\n</details>"),
    new_code_cell("sl.play(run, predict=True)"),
    new_code_cell("run.cost"),
    new_markdown_cell(LONG),
    new_markdown_cell(LONG),
    new_markdown_cell("[At 5](#at-5) is far below."),
    new_code_cell("from ipywidgets import interact\n@interact(n=(1, 2))\ndef show(n=1):\n    return sl.play(run, n)"),
    new_markdown_cell("[At 6](#at-6) is under controls."),
]
FOLDED = [
    new_code_cell(
        "display({'text/html': f'<details><summary>Key</summary>{sl.play(run).html()}</details>'}, raw=True)"
    ),
    new_markdown_cell("[At 7](#at-7) is folded."),
]


def positions(page):
    return page.locator(".searchlab-player").evaluate_all("roots => roots.map((root) => Number(root.dataset.step))")


def follow(page, text):
    page.get_by_role("link", name=text, exact=True).click()


def far_and_back(page):
    follow(page, "At 5")
    second = page.locator(".searchlab-player").nth(1)
    expect(second).to_have_attribute("data-step", "5")
    expect(second.locator(".sl-quiz")).to_be_hidden()
    expect(second.locator(".sl-bar")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="Back to the text").click()
    expect(page.get_by_role("link", name="At 5")).to_be_in_viewport()
    expect(page.locator(".searchlab-way-back")).to_have_count(0)


@pytest.mark.parametrize("options", [[], ["--live"]])
def test_on_a_page(page, monkeypatch, options):
    monkeypatch.setattr(runtime, "fetch", lambda *_arguments: None)
    monkeypatch.setattr(runtime, "install", lambda *_arguments: None)
    nbformat.write(new_notebook(cells=CELLS + FOLDED), "cited.ipynb")
    assert main(["export", "site", "cited.ipynb", *options]) == 0
    page.goto(Path("site/cited.html").resolve().as_uri())
    before = positions(page)
    follow(page, "this")
    assert positions(page) == before

    follow(page, "At 3")
    expect(page.locator(".sl-readout").first).to_have_value("3")
    expect(page.locator(".sl-slot [type=range]").first).to_have_value("3")
    expect(page.get_by_role("link", name="At 3")).to_be_in_viewport()
    expect(page.locator(".searchlab-way-back")).to_have_count(0)
    assert page.locator(".sl-bar").first.bounding_box()["y"] >= page.locator("nav").bounding_box()["height"]
    page.get_by_text("Why", exact=True).click()
    follow(page, "At 4")
    far_and_back(page)
    if options:
        page.locator(".try-it > form input").fill("1")
        expect(page.locator(".try-it .searchlab-player")).to_have_attribute("data-step", "2")
    follow(page, "At 6")
    follow(page, "At 7")
    expect(page.locator("details .sl-bar")).to_be_in_viewport()
    assert positions(page) == [4, 5, 6, 7] and "#" not in page.url and page.errors == []


SET_WINDOWING = "mode => { const { content } = jupyterapp.shell.currentWidget; " + (
    "content.notebookConfig = { ...content.notebookConfig, windowingMode: mode }; }"
)
GO_TO_CELL = "index => jupyterapp.shell.currentWidget.content.scrollToItem(index, 'end')"
ON_CELL = """([index, command]) => {
  jupyterapp.shell.currentWidget.content.activeCellIndex = index;
  return jupyterapp.commands.execute(command);
}"""


@pytest.mark.parametrize("windowing", ["contentVisibility", "full"])
def test_in_jupyterlab(lab, lab_page, windowing):
    page, name = lab_page, f"cited-{windowing}.ipynb"
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    (lab.folder / name).write_text(json.dumps(new_notebook(cells=CELLS, metadata=kernel)))
    lab.open(page, name)
    page.evaluate(SET_WINDOWING, windowing)
    for index in (1, 4):
        page.evaluate(ON_CELL, [index, "notebook:run-cell"])
    page.evaluate(GO_TO_CELL, 2)
    expect(page.locator(".searchlab-player")).to_have_count(1)
    follow(page, "At 3")
    expect(page.locator(".widget-readout")).to_have_text("3")
    page.get_by_text("Why", exact=True).click()
    follow(page, "At 4")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".widget-readout")).to_have_text("3")

    page.evaluate(GO_TO_CELL, 7)
    follow(page, "At 5")  # whose cell has not been run
    expect(page.locator(".jp-CodeCell", has_text="predict=True")).to_be_in_viewport()
    assert positions(page) == [3]

    for index in (3, 8):
        page.evaluate(ON_CELL, [index, "notebook:run-cell"])
    page.evaluate(GO_TO_CELL, 7)
    far_and_back(page)
    page.evaluate(GO_TO_CELL, 9)
    follow(page, "At 6")
    expect(page.locator(".widget-interact .searchlab-box .widget-readout")).to_have_text("6")
    assert positions(page) == [3, 5, 6] and "#" not in page.url and page.errors == []
