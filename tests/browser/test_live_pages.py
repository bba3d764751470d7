"""Live pages on a phone, served from a subfolder. One page has every lesson's exercises, and one a teacher's cells."""

import ast
import linecache
import re
import shutil
from importlib import import_module

import nbformat
import pytest
from playwright.sync_api import expect

import searchlab as sl
from searchlab.course.export import export_course
from searchlab.course.lessons import copy_lessons, lessons
from searchlab.exercises import progress_file
from searchlab.exercises.checking import by_lesson, find
from searchlab.exercises.feedback import assess
from tests.browser.hosting import served
from tests.browser.jupyter import laptop_page
from tests.browser.pads import button

pytestmark = pytest.mark.xdist_group("live pages")
SLOW = 60_000  # milliseconds, for Python to start on a busy machine
ROADS = "S: A 1, B 4; A: B 2, C 5; B: C 2, G 6; C: G 3"
OWN = [
    f'import searchlab as sl\n\nroads = sl.GraphProblem("{ROADS}", "S", "G")\nsteps = [3, 2]',
    'answer = ...\nsl.check("bfs.order", answer)',
    'def count_results(choices):\n    return ...\n\n\nsl.check("problems.count", count_results)',
    'practice = sl.drill("a_star", seed=1, level="easy")\npractice',
    "sl.question(sl.uniform_cost, roads)",
    "sl.workbench(roads)",
    "sl.play_tic_tac_toe(depth=2)",
]
CELLS = {
    found[1]: cell.source
    for lesson in lessons()
    for cell in nbformat.read(lesson, 4).cells
    if cell.cell_type == "code" and (found := re.search(r'sl\.check\("([^"]+)"', cell.source))
}


@pytest.fixture(scope="module")
def folder(browser, tmp_path_factory):
    top = tmp_path_factory.mktemp("host")
    for name, sources in {"all": ["import searchlab as sl", *CELLS.values()], "own": OWN}.items():
        cells = [nbformat.v4.new_markdown_cell(f"# {name}"), *map(nbformat.v4.new_code_cell, sources)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), top / f"{name}.ipynb")
    export_course(top / "ai" / "course", "en", [str(top / "all.ipynb"), str(top / "own.ipynb")], live=True)
    return top / "ai" / "course"


@pytest.fixture(scope="module")
def site(folder):
    with served(folder.parents[1]) as server:
        yield f"{server.address}/ai/course/"


@pytest.fixture
def phone(browser):
    page = laptop_page(browser, 360, 640, has_touch=True, is_mobile=True)
    page.context.set_default_timeout(SLOW)
    yield page
    page.context.close()
    assert not page.errors and not page.outside


def exercise(page, id):
    return page.locator(f'[data-exercise="{id}"]')


def check(root, text):
    root.locator("textarea").fill(text)
    button(root, "Check").click()
    verdict = root.locator("[data-outcome]")
    return verdict.get_attribute("data-outcome"), verdict.locator(".searchlab-note").text_content()


# The same as `check`, in one call and with no scrolling, which makes 176 of them affordable.
QUICK_CHECK = """async ([id, text]) => {
  const root = document.querySelector(`[data-exercise="${id}"]`);
  const box = root.querySelector("textarea");
  box.value = text;
  box.dispatchEvent(new Event("input"));
  [...root.querySelectorAll("button")].find((each) => each.textContent === "Check").click();
  while (!root.querySelector("[data-outcome]")) await new Promise((resolve) => setTimeout(resolve, 5));
  const verdict = root.querySelector("[data-outcome]");
  const shows = root.querySelector(".searchlab-player, [data-outcome] svg");
  return [verdict.dataset.outcome, verdict.firstChild.textContent, Boolean(shows)];
}"""


def in_a_notebook(code, name):
    linecache.cache["cell"] = len(code), None, code.splitlines(keepends=True), "cell"
    names = {"sl": sl}
    exec(compile(code, "cell", "exec"), names)
    return names[name]


def right_and_wrong(lesson, each):
    """Each as the text for the box, and the value that a notebook's cell would give."""
    if not callable(each.answer):
        wrong = import_module(f"tests.exercises.wrong_answers.l{lesson}").WRONG[each.id]
        value = next(value for value, _words in wrong if assess(each.judge, value).outcome == "not yet right")
        return [(value if isinstance(value, str) else repr(value), value), (each.code(), each.answer)]
    stub = CELLS[each.id].partition("sl.check")[0]
    name = ast.parse(stub).body[0].name
    wrong = stub.replace("answer = ...", f"answer = {name}").replace("return ...", "return [1 / 0]")
    if each.id in ("bfs.write", "ucs.write", "astar.write"):
        wrong = stub.replace("return ...", "return [problem.start]")
    return [(wrong, in_a_notebook(wrong, name)), (each.code(), each.answer)]


def test_every_exercise_gets_the_notebooks_verdict_and_words(phone, site):
    phone.goto(site + "all.html")
    assert phone.locator("[data-exercise]").count() == 88
    for lesson, exercises in by_lesson().items():
        for each in exercises:
            for (text, value), outcome in zip(right_and_wrong(lesson, each), ["not yet right", "passed"], strict=True):
                feedback = assess(each.judge, value)
                note = feedback.note().data()
                expected = [outcome, note["heading"] + note["text"], bool(feedback.show)]
                assert phone.evaluate(QUICK_CHECK, [each.id, text]) == expected, each.id
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_editor_and_an_endless_loop(phone, site):
    phone.goto(site + "own.html")
    root = exercise(phone, "problems.count")
    box = root.locator("textarea")
    expect(box).to_have_value("def count_results(choices):\n    return ...\n")
    box.focus()
    phone.keyboard.press("Tab")
    expect(box).not_to_be_focused()
    box.fill("")
    phone.keyboard.type("if a:\nb\nc")
    phone.keyboard.press("Tab")
    expect(box).to_have_value("if a:\n    b\n        c")
    phone.keyboard.press("Escape")
    phone.keyboard.press("Tab")
    expect(box).not_to_be_focused()

    outcome, words = check(root, "\ndef count_results(choices)\n    return 1")
    assert outcome == "not read" and "line 2" in words
    check(root, "print('<b>', steps)\nsl.draw(roads)\ndef count_results(choices):\n    return 0")
    expect(root.locator(".sl-printed")).to_have_text("<b> [3, 2]")
    expect(root.locator("[data-outcome] svg")).to_be_visible()
    outcome, words = check(root, "def count_results(choices):\n    while True:\n        pass")
    assert outcome == "not yet right" and "a loop that never ends" in words
    assert check(root, find("problems.count").code())[0] == "passed"


def test_a_lessons_parts_are_live_and_what_is_done_is_kept(phone, site, folder, tmp_path, monkeypatch):
    phone.goto(site + "own.html")
    other = phone.context.new_page()
    other.goto(site + "own.html")
    trace, _code, drill, _own, bench, match = phone.locator(".sl-live").all()
    for name in find("bfs.order").answer.split():
        trace.locator(f'[data-node="{name}"]').tap()
    button(trace, "Check").tap()
    expect(trace.locator("[data-outcome=passed]")).to_be_visible(timeout=SLOW)
    exercise(other, "problems.count").locator("textarea").fill("# from another tab")
    other.close()

    assert check(drill, sl.drill("a_star", 1, level="easy").answer)[0] == "passed"
    button(drill, "Another").click()
    expect(drill.locator("textarea")).to_have_value("", timeout=SLOW)
    seed = int(re.search(r'"a_star", (\d+)', drill.inner_text())[1])
    drill.locator("textarea").fill("S")
    bench.locator("textarea").fill("S: G 41")
    expect(bench).to_contain_text("costs 41", timeout=SLOW)
    button(match, "square 0").click()
    expect(match.locator(".sl-squares")).to_have_text("XO", timeout=SLOW)

    phone.reload()
    expect(trace.locator("textarea")).to_have_value(find("bfs.order").answer)
    expect(exercise(phone, "problems.count").locator("textarea")).to_have_value("# from another tab")
    expect(drill.locator("textarea")).to_have_value("S", timeout=SLOW)
    expect(bench).to_contain_text("costs 41", timeout=SLOW)
    assert check(drill, sl.drill("a_star", seed, level="easy").answer)[0] == "passed"

    with phone.expect_download() as download:
        button(phone, "Save my progress").click()
    saved = tmp_path / "course" / download.value.suggested_filename
    copy_lessons(saved.parent)
    download.value.save_as(saved)
    monkeypatch.chdir(saved.parent)
    assert progress_file.outcomes() == {"bfs.order": "passed"}
    assert [(each.seed, each.outcome) for each in progress_file.tries()] == [(1, "passed"), (seed, "passed")]

    shutil.copytree(folder, folder.with_name("another"))
    phone.goto(site.replace("course", "another") + "practice.html")
    expect(phone.locator(".sl-progress")).to_contain_text("0 of 88", timeout=SLOW)
    phone.locator("input[type=file]").set_input_files(saved)
    expect(phone.locator(".sl-progress")).to_contain_text("1 of 88", timeout=SLOW)
    phone.get_by_label("Topic").select_option("uniform_cost")
    phone.get_by_label("Ask for").select_option("cost")
    button(phone, "New question").click()
    call = re.search(r"sl\.drill\(.*\)", phone.locator(".sl-live").get_by_text("sl.drill(").inner_text())[0]
    assert 'ask="cost"' in call and check(phone.locator(".sl-live"), eval(call).answer)[0] == "passed"
    button(phone, "Revise").click()
    expect(phone.locator(".sl-live")).to_contain_text("the first topic on which", timeout=SLOW)


def test_a_teachers_own_question_is_marked_and_its_answer_is_not_in_the_page(phone, site, folder):
    answer = sl.question(sl.uniform_cost, sl.GraphProblem(ROADS, "S", "G")).answer
    assert answer not in (folder / "own.html").read_text("utf-8")
    phone.goto(site + "own.html")
    own = phone.locator(".sl-live").nth(3)
    assert check(own, "S B")[0] == "not yet right"
    assert check(own, answer)[0] == "passed"


def test_a_link_carries_a_question_and_loses_no_drawing(phone, site):
    phone.goto(site + "workbench.html")
    text, result = phone.locator(".sl-text textarea"), phone.locator(".sl-result")
    text.fill('{"S": {"<img src=x>": 5}, "<img src=x>": {"G": 2}}')
    expect(result).to_contain_text("costs 7", timeout=SLOW)
    button(phone, "Trace it myself").click()
    button(phone, "Check").wait_for()
    button(phone, "Copy a link").click()
    link = phone.locator(".sl-sharing input").input_value()
    button(phone, "Show the run").click()
    text.fill("S: G 41")
    expect(result).to_contain_text("costs 41", timeout=SLOW)

    phone.goto(link)
    assert check(phone.locator(".searchlab-pad"), "S, <img src=x>, G")[0] == "passed"
    assert not phone.locator("img").count()
    for spoilt, words in [(link[:-9], "damaged"), (link + "A" * 9000, "too long")]:
        phone.goto(spoilt)
        expect(phone.locator(".sl-editor")).to_contain_text(words, timeout=SLOW)
        expect(result).to_contain_text("costs 41")


def test_a_page_from_a_file_says_why_and_has_no_dead_buttons(phone, folder):
    phone.goto((folder / "own.html").as_uri())
    expect(phone.get_by_role("alert")).to_contain_text("opened from a file")
    for name in "Check", "Another", "Trace it myself", "New: I begin", "Load my progress":
        expect(button(phone, name)).to_have_count(0)
    exercise(phone, "bfs.order").get_by_text("Solution.").click()
    expect(phone.get_by_text(find("bfs.order").why)).to_be_visible()


def test_a_browser_that_stores_nothing_is_told_so_and_can_still_save(phone, site):
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    phone.goto(site + "own.html")
    expect(phone.get_by_role("alert")).to_contain_text("will not keep")
    exercise(phone, "bfs.order").locator("textarea").fill("A C")
    with phone.expect_download() as download:
        button(phone, "Save my progress").click()
    assert '"A C"' in download.value.path().read_text()
