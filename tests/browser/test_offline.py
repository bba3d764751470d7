from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

import searchlab as sl
from searchlab.course.cli import main
from searchlab.language import languages
from tests.browser.jupyter import many_players
from tests.runs import HOSTILE, RUNS, hostile


def visit(page, path):
    page.context.set_offline(True)
    page.goto(Path(path).resolve().as_uri())


def test_a_saved_player_steps_and_keeps_labels_as_typed(page):
    run = sl.uniform_cost(hostile())
    visit(page, sl.save(run, "run.html"))
    page.get_by_role("slider").fill(str(len(run.history) - 1))
    expect(page.locator(".sl-closed td[data-node]")).to_have_count(4)
    labels = page.locator('.sl-view .name[data-key^="n"]').all_text_contents()
    assert labels == HOSTILE and page.locator("img").count() == 0
    page.get_by_role("slider").fill("1")
    expect(page.locator(".sl-caption")).to_contain_text(HOSTILE[0])
    assert page.outside == page.errors == []


def test_every_example_plays_there_and_back(page):
    players = many_players(sl.play(run()) for run in RUNS.values())
    Path("all.html").write_text(f'<meta charset="utf-8">{players}', "utf-8")
    visit(page, "all.html")
    changed = page.evaluate(
        """() => [...document.querySelectorAll(".searchlab-player")].map((player) => {
          const slider = player.querySelector("input");
          const parts = [...player.querySelectorAll(".sl-view [data-key]")];
          const looks = () => parts.map((part) => part.dataset.look + part.textContent).join();
          const move = (to) => { slider.value = to; slider.oninput(); return looks(); };
          const forward = Array.from({ length: Number(slider.max) + 1 }, (_, step) => move(step));
          const backward = forward.map((_, i) => move(slider.max - i)).reverse();
          return forward[0] !== forward.at(-1) && forward.every((seen, step) => seen === backward[step]);
        })"""
    )
    assert changed == [True] * len(RUNS) and page.errors == []


def test_a_saved_comparison(page):
    graph = sl.examples.a_to_u()
    visit(page, sl.save(sl.compare(sl.breadth_first(graph), sl.depth_first(graph)), "both.html"))
    page.get_by_role("slider").fill("3")
    expect(page.locator(".sl-caption span")).to_contain_text(["C leaves OPEN", "E leaves OPEN"])


@pytest.mark.parametrize("language", languages())
def test_an_exported_lesson(page, language):
    assert main(["export", "site", "7", "--lang", language, "cost_trees"]) == 0
    visit(page, "site/index.html")
    assert "Shift+Enter" not in page.locator("body").inner_text()
    page.locator('a[href="07_breadth_first.html"]').click()
    player = page.locator(".searchlab-player").nth(2)
    player.get_by_role("slider").fill("77")
    expect(player.locator(".sl-caption")).to_contain_text("1, 3, 8, 16, 26")
    assert ("Open表" in player.inner_text()) == (language == "zh")
    assert page.locator("math").count() >= 3 and "$" not in page.locator("body").inner_text()
    assert page.locator("details").count() > 8
    answer = page.locator("details").last
    answer.locator("summary").click()
    expect(answer.locator(".searchlab-note")).to_contain_text(sl.drill("breadth_first", 1, level="easy").answer)
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    following = page.locator('nav a[href="10_cost_trees.html"]')
    expect(following).to_be_in_viewport()
    following.click()
    expect(page.locator("h1")).to_contain_text("10")
    assert page.outside == page.errors == []


def test_a_page_keeps_an_answer_folded_and_its_tables_in_line(page):
    cells = [
        new_code_cell("import pandas as pd\nimport searchlab as sl\npd.DataFrame({'cost': [8]}, index=['A*'])"),
        new_code_cell("sl.a_star(sl.examples.five_cities()).table(after=True)"),
        new_code_cell("print(6 * 7)", metadata={"tags": ["answer"]}),
        new_markdown_cell('<details class="answer"><summary>Answer</summary>\n\nIt is **even**.\n\n</details>'),
    ]
    nbformat.write(new_notebook(cells=cells), "own.ipynb")
    assert main(["export", "site", "own.ipynb"]) == 0
    visit(page, "site/own.html")
    sides = page.locator("table.dataframe").evaluate_all(
        "tables => tables.map(table => [...table.querySelectorAll('th, td')].map(c => getComputedStyle(c).textAlign))"
    )
    assert [set(table) for table in sides] == [{"right"}, {"left"}]
    assert "42" not in page.locator("body").inner_text()
    page.get_by_text("Answer").click()
    expect(page.locator("details.answer")).to_have_text("Answer 42 It is even.")
