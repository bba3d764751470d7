"""Save, shut down, start again."""

import json

import nbformat
from playwright.sync_api import expect

import searchlab as sl
from searchlab.course.cli import main
from searchlab.course.saved_widgets import STATE
from tests.browser.jupyter import laptop_page, start_lab

LESSON = "07_breadth_first.ipynb"


def players_in(notebook):
    return sum("film" in widget["state"] for widget in notebook.metadata.widgets[STATE].state.values())


def run_lesson(lab, page):
    lab.run_all(page)
    expect(page.locator(".jp-CodeCell").last.locator(".jp-InputPrompt")).to_have_text("[18]:")
    expect(page.locator(".searchlab-player")).to_have_count(4)
    page.get_by_role("heading", name="Summary").click()


def test_a_lesson_is_as_it_was_left(browser, page, tmp_path):
    with start_lab(tmp_path) as lab:
        lab.open(page, LESSON)
        run_lesson(lab, page)
        page.locator(".searchlab-player").first.click()
        page.keyboard.press("End")
        drill = page.locator(".searchlab-pad svg").first.text_content()
        assert players_in(lab.save(page, LESSON)) == 4
        page.close()

    page = laptop_page(browser)
    with start_lab(tmp_path) as lab:
        lab.open(page, LESSON)
        box = page.locator(".searchlab-box").first
        expect(box.locator(".widget-readout")).to_have_text("32")
        box.locator(".noUi-base").click(position={"x": 2, "y": 1})
        page.keyboard.press("ArrowRight")
        expect(box.locator(".sl-caption")).to_contain_text("S leaves OPEN")
        expect(box.locator(".widget-readout")).to_have_text("1")
        assert page.get_by_text("model not found").count() == 0 and box.bounding_box()["height"] < 504
        assert players_in(lab.save(page, LESSON)) == 4  # for the day after
        page.reload()
        expect(box.locator(".widget-readout")).to_have_text("1")  # though JupyterLab saves no such move

        page.locator("p", has_text="Begin with the next cell").click()
        for _cell in range(5):  # as far as the first check, with nothing above it run
            page.keyboard.press("Shift+Enter")
        cell = page.locator(".jp-CodeCell", has_text='sl.check("bfs.order"')
        expect(cell.locator(".jp-InputPrompt")).to_have_text("[3]:")
        expect(cell).to_contain_text("Not attempted")

        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
        cells = page.locator(".jp-CodeCell")
        expect(cells.last.locator(".jp-InputPrompt")).to_have_text(f"[{3 + cells.count()}]:")
        expect(page.locator(".searchlab-player")).to_have_count(4)
        assert page.locator(".searchlab-pad svg").first.text_content() == drill
        assert players_in(lab.save(page, LESSON)) == 4  # yesterday's are gone
    assert [file.name for file in (tmp_path / "settings").rglob("*widgets*")] == []
    page.context.close()


def test_a_copy_without_its_widgets_shows_plain_players(lab, lab_page):
    name = lab.run(lab_page, "sl.play(sl.breadth_first(sl.Hanoi(2)), 5)")
    expect(lab_page.locator(".searchlab-player")).to_be_visible()
    notebook = lab.save(lab_page, name)
    notebook.metadata.widgets[STATE].state = {}  # as Save As sends a reopened notebook
    notebook.cells[1].metadata.trusted = True
    lab_page.request.put(
        f"{lab.address}/api/contents/copy{name}?token={lab.token}", data={"type": "notebook", "content": notebook}
    )
    lab.close_all(lab_page)
    lab.open(lab_page, f"copy{name}")
    lab_page.get_by_role("button", name="Forward one step").click()
    expect(lab_page.locator(".searchlab-page .searchlab-player")).to_have_attribute("data-step", "6")


BROKEN_LINKS = """() => [...document.querySelectorAll(".jupyter-widgets-disconnected")]
  .filter((view) => getComputedStyle(view, "::before").content !== "none").length"""


def test_what_needs_python_says_so(lab, lab_page):
    controls = "import ipywidgets\n@ipywidgets.interact(n=(0, 9))\ndef show(n=4):\n    print('n is', n)"
    cells = controls, "sl.play_tic_tac_toe()", "sl.drill('breadth_first', 1)", "sl.workbench()"
    name = lab.run(lab_page, *cells)
    expect(lab_page.locator(".searchlab-bench")).to_be_visible()
    notes = lab_page.locator(".searchlab-run-again")
    for _day in range(2):
        lab.save(lab_page, name)
        lab.close_all(lab_page)
        lab.open(lab_page, name)
        expect(notes).to_contain_text(["Run All Cells"] * 2)
        expect(lab_page.locator(".searchlab-pad")).to_contain_text("run this cell and those above it")
        expect(lab_page.locator(".sl-sleeping")).to_be_visible()
        expect(lab_page.locator(".widget-output")).to_have_text("n is 4")
        assert notes.count() == 2 and lab_page.evaluate(BROKEN_LINKS) == 0
    lab.run_all(lab_page)
    expect(lab_page.locator(".searchlab-match:not(.jupyter-widgets-disconnected)")).to_be_visible()
    expect(notes).to_have_count(0)


def test_advice_where_no_script_runs(lab, lab_page):
    run = sl.breadth_first(sl.Hanoi(2))
    sl.save(run, lab.folder / "player.html")
    sl.save(sl.drill("breadth_first", 1), lab.folder / "question.html")
    output = nbformat.v4.new_output("display_data", sl.play(run)._repr_mimebundle_())
    cell = nbformat.v4.new_code_cell("sl.play(run)", outputs=[output])
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata=kernel), lab.folder / "untrusted.ipynb")
    lab.open(lab_page, "untrusted.ipynb")
    expect(lab_page.locator(".jp-OutputArea-output")).to_contain_text("Trust Notebook")

    shown = lab_page.frame_locator(".jp-HTMLViewer iframe")
    for path, part in {"player.html": ".searchlab-player", "question.html": ".searchlab-pad"}.items():
        lab.close_all(lab_page)
        lab_page.evaluate("path => { jupyterapp.commands.execute('docmanager:open', { path }) }", path)
        expect(shown.locator("noscript p")).to_be_in_viewport()
        assert "Trust HTML" in shown.locator("noscript p").inner_text()
        expect(shown.get_by_text("Trust Notebook")).to_have_count(0)
        lab_page.get_by_role("button", name="Trust HTML").click()
        expect(shown.locator(part)).to_be_visible()


def test_on_binder(browser, page, tmp_path):
    with start_lab(tmp_path, binder=True) as lab:
        name = lab.run(page, "sl.play(sl.breadth_first(sl.Hanoi(2)), 5)")
        expect(page.locator(".searchlab-player")).to_have_attribute("data-step", "5")
        expect(page.locator(".searchlab-note")).to_contain_text(["Binder keeps nothing. Your work is lost"])
        assert players_in(lab.save(page, name)) == 1
        page.close()
    page = laptop_page(browser)
    with start_lab(tmp_path, binder=True) as lab:
        lab.open(page, name)
        page.get_by_role("button", name="Forward one step").click()
        expect(page.locator(".widget-readout")).to_have_text("6")
    page.context.close()


def test_a_hundred_moves_of_a_slider_leave_a_small_notebook(lab, lab_page):
    name = lab.run(
        lab_page,
        "from ipywidgets import interact\n@interact(n=(0, 100))\ndef show(n=0):\n"
        "    return sl.play(sl.breadth_first(sl.GraphProblem({'S': [f'G{n}']}, 'S', f'G{n}')), -1)",
    )
    expect(lab_page.locator(".sl-caption")).to_contain_text("G0 is a goal")
    lab_page.locator(".widget-interact > .widget-slider .noUi-handle").focus()
    caption_has = "text => document.querySelector('.sl-caption')?.textContent.includes(text)"
    for n in range(1, 101):
        lab_page.keyboard.press("ArrowRight")
        lab_page.wait_for_function(caption_has, arg=f"G{n} is a goal", polling=20)  # `expect` looks too seldom
    with lab_page.expect_request(lambda request: request.method == "PUT" and name in request.url) as sent:
        notebook = lab.save(lab_page, name)
    assert players_in(notebook) == 1 and len(json.dumps(notebook)) < 500_000
    assert sent.value.sizes()["requestBodySize"] < 1_000_000  # the browser has let go of them too


def test_each_start_has_its_own_menus_and_first_lesson_and_each_file_one_address(page, tmp_path):
    for code in ("en", "zh"):
        main(["start", str(tmp_path / "course"), "--lang", code, "--no-launch"])
    starts = [("zh", "/zh/00_start_here", "运行", "运行所有单元格"), ("en", "/00_start_here", "Run", "Run All Cells")]
    for language, address, run, run_all in starts:
        with start_lab(tmp_path, "--lang", language) as lab:
            served = page.request.get(f"{lab.address}/api/contents/{LESSON}?token={lab.token}").json()
            assert "lesson_language" not in served["content"]["metadata"]
            first = page.request.get(f"{lab.address}/?token={lab.token}", max_redirects=0).headers["location"]
            assert first.startswith(f"/lab/tree{address}")

            lab.run(page, "6 * 7")
            expect(page.locator(".jp-OutputArea-output")).to_have_text("42")
            page.get_by_role("menuitem", name=run, exact=True).click()
            expect(page.locator('.lm-Menu [data-command="runmenu:run-all"]')).to_have_text(run_all)
        assert not list(tmp_path.glob("settings/**/translation-extension"))
