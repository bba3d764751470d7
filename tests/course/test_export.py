"""Exports of a teacher's own notebooks. One without code starts no kernel."""

import base64
from pathlib import Path
from urllib.parse import unquote

import ipywidgets
import nbformat
import psutil
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as text

import searchlab as sl
from searchlab.course import running
from searchlab.course.cli import main
from searchlab.course.lesson_page import lesson_body
from searchlab.course.selection import choose
from searchlab.course.shared_files import SharedFiles
from searchlab.course.try_it import settings
from searchlab.course.try_it.controls import controls_of


def write(name, *cells, **metadata):
    Path(name).parent.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells), metadata=metadata), name)
    return name


def read(name):
    return BeautifulSoup(Path("site", name).read_text("utf-8"), "html.parser")


def links(name, within):
    return {link.text: unquote(link["href"]) for link in read(name).select(f"{within} a")}


def test_a_lesson_is_chosen_by_number_or_name_and_only_once():
    chosen = choose(["12", "7", "07", "breadth_first", "00_start_here"], "zh", [])
    assert [each.name for each in chosen] == ["12_a_star", "07_breadth_first", "00_start_here"]
    assert {each.path.parent.name for each in chosen} == {"zh"}


@pytest.mark.parametrize("wanted", ["99", "breadth", "", "notes.txt", "list.ipynb", "chinese.ipynb"])
def test_what_cannot_be_exported_is_named_before_anything_is_written(wanted, capsys):
    Path("notes.txt").write_text("Monday")
    Path("list.ipynb").write_text("[1, 2]")
    write("chinese.ipynb", text("# 一"), lesson_language="zh")
    assert main(["export", "site", wanted]) == 1
    assert wanted in capsys.readouterr().err and not Path("site").exists()


def test_names_links_and_contents_fit_the_selection(capsys):
    first = text(
        "# Week 1\n[next](../b/Quiz.ipynb#Two) [home](index.ipynb) [gone](08_depth_first.ipynb) [sheet](sheet.pdf) "
        "[web](https://example.org/x.ipynb)"
    )
    wanted = [
        write("a/quiz.ipynb", first),
        write("b/Quiz.ipynb", text("No title.\n## One\n## Two\n## Two")),
        write("a/index.ipynb", text("# Mine")),
        write("a/50% #1.ipynb"),
    ]
    assert main(["export", "site", *wanted]) == 0
    listed = {"Week 1": "quiz.html", "Quiz-2": "Quiz-2.html", "Mine": "index-2.html", "50% #1": "50% #1.html"}
    assert links("index.html", ".contents") == listed
    kept = {"next": "Quiz-2.html#Two", "home": "index-2.html", "web": "https://example.org/x.ipynb"}
    assert links("quiz.html", ".text_cell") == kept and "gone sheet" in read("quiz.html").text
    assert "sheet.pdf" in capsys.readouterr().err
    page = read("Quiz-2.html")
    targets = [page.find(id=link["href"][1:]) for link in page.select(".sections a")]
    assert list(map(id, targets)) == list(map(id, page.select("h2")))

    assert main(["export", "site", wanted[0]]) == 0
    assert links("index.html", ".contents") == {"Week 1": "quiz.html"} and "Quiz-2.html" in capsys.readouterr().err
    assert set(links("quiz.html", "body").values()) == {"index.html", "#", kept["web"]}


def test_a_saved_player_is_not_taken_for_an_exported_page(capsys):
    Path("site").mkdir()
    saved = sl.save(sl.breadth_first(sl.examples.small_tree()), "site/run.html")
    before = saved.read_bytes()
    assert main(["export", "site", write("run.ipynb", text("# Run"))]) == 1
    assert "run.html" in capsys.readouterr().err and saved.read_bytes() == before


def test_pictures_go_inside_the_page(capsys):
    Path("my map.png").write_bytes(b"beside")
    cell = text('![](my%20map.png) <img src="my map.png"> ![](attachment:a.png) ![a lost one](lost.png)')
    cell.attachments = {"a.png": {"image/png": base64.b64encode(b"pasted").decode()}}
    assert main(["export", "site", write("maps.ipynb", cell)]) == 0
    pictures = [base64.b64decode(unquote(image["src"].split(",")[1])) for image in read("maps.html").select("img")]
    assert pictures == [b"beside", b"beside", b"pasted"] and "lost.png" in capsys.readouterr().err


def test_a_failing_cell_is_named_and_the_teachers_files_are_left_alone(capsys):
    Path("towns.txt").write_text("Arad")
    spoil = code("town = open('towns.txt').read()\nopen('towns.txt', 'w').close()\nopen('new.txt', 'w').close()")
    write("week.ipynb", text("Skipped", metadata={"tags": ["needs-kernel"]}), spoil, code("{}[town]"))
    before = {file: file.read_bytes() for file in Path().iterdir()}
    assert main(["export", "site", write("a/fine.ipynb", text("# Fine")), "week.ipynb"]) == 1
    said = capsys.readouterr().err
    assert "week.ipynb, cell 3" in said and "KeyError: 'Arad'" in said and "Traceback" not in said
    assert {file: file.read_bytes() for file in Path().rglob("*") if file.is_file() and file.stem != "fine"} == before


def test_a_failure_ends_the_notebooks_that_run_beside_it(monkeypatch, capsys):
    monkeypatch.setattr(running, "cpu_count", lambda: 2)
    sign = Path("pid").resolve()
    endless = f"import os, time\nos.mkdir({str(sign)!r} + str(os.getpid()))\ntime.sleep(60)\nos.mkdir({str(sign)!r})"
    failing = f"import glob, time\nwhile not glob.glob({str(sign)!r} + '*'): time.sleep(0.05)\n1 / 0"
    assert main(["export", "site", write("first.ipynb", code(failing)), write("second.ipynb", code(endless))]) == 1
    assert "first.ipynb, cell 1" in capsys.readouterr().err
    [made] = Path().glob("pid*")
    assert not psutil.pid_exists(int(made.name.removeprefix("pid")))


@pytest.mark.parametrize(
    ("option", "kind", "labels"),
    [
        ((0, 0.3, 0.1), "slider", ["0", "0.1", "0.2", "0.3"]),
        ((4, 13, 4), "slider", ["4", "8", "12"]),
        ({"by cost": lambda node: node.g}, "menu", ["by cost"]),
        ([sl.greedy, lambda node: 0], "menu", ["greedy", "option 2"]),
        (True, "tick", ["no", "yes"]),
        ("any text", "endless", ["any text"]),
        (ipywidgets.IntSlider(5, 0, 10**9), "endless", ["5"]),
    ],
)
def test_a_controls_settings_are_named(option, kind, labels):
    control = controls_of(lambda x: None, {"x": option})["x"]
    assert (control.kind, control.labels) == (kind, labels)


@pytest.mark.parametrize("limit", ["MOST_SETTINGS", "MOST_CHARACTERS", "MOST_SECONDS"])
def test_too_much_to_work_out_gives_a_still(limit, monkeypatch, capsys):
    def function(n=1):
        while n == 3 and limit == "MOST_SECONDS":
            pass
        print("n is", n)

    monkeypatch.setattr(settings, limit, 0.1)
    monkeypatch.setattr(settings, "_captured", lambda work: [work()])
    settings.interact(True, function, n=(1, 3))
    assert capsys.readouterr().out.endswith("than a page can hold. Shown here: n = 1.\nn is 1\n")


def test_only_a_wordy_table_is_labelled_for_a_phone():
    head = "| given | type | then |\n|---|---|---|\n"
    wordy = f"| **Part one** | | |\n| a | {'many words ' * 9} | c |"
    wanted = write("tables.ipynb", text(head + "| a | b | c |"), text(head + wordy))
    assert main(["export", "site", wanted]) == 0
    assert [cell.get("data-heading") for cell in read("tables.html").select("td")] == [
        *[None] * 3,
        *[None, "type", "then"],  # a subheading, and two empty cells that are not shown
        *["given", "type", "then"],
    ]


def test_the_language_cell_is_not_shown():
    cells = code('import searchlab as sl\n\nsl.set_language("zh")'), code("import searchlab as sl\n\nsl.draw")
    body = lesson_body(nbformat.v4.new_notebook(cells=list(cells)), "lesson", False, SharedFiles())
    assert len(body.select(".set-up")) == 1 and "set_language" not in body.text
