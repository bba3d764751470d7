"""Pictures that a teacher can put on a slide."""

import re
from itertools import repeat

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

import searchlab as sl
from searchlab.views.figures import paint
from searchlab.views.figures.draw_run import lay_out
from searchlab.views.scene import Panel, Scene
from tests.runs import RUNS

PUZZLE = sl.examples.eight_puzzle()


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


def test_a_deep_or_wide_tree_is_drawn_whole():
    corridor = sl.breadth_first(sl.Maze("S" + "." * 30 + "G"))
    wide = sl.breadth_first(sl.Problem("r", lambda s: [(c, s + c, 1) for c in "abcde"], "ree"))
    for run in (corridor, wide):
        words = texts(sl.draw(run, parts="tree"))
        assert {run.history.name(node) for node in run.history.nodes} <= set(words)
        assert not any("Only part" in word for word in words)


def test_a_huge_tree_keeps_its_root_and_solution_and_counts_the_rest():
    run = sl.breadth_first(sl.Problem("r", lambda s: [(c, s + c, 1) for c in "abc"], "rcbcabca"))
    words = texts(sl.draw(run, parts="tree"))
    drawn = [word for word in words if re.fullmatch("r[abc]*", word)]
    folded = sum(int(word.replace(",", "")) for word in words if re.fullmatch(r"\+[\d,]+", word))
    assert set(run.path) <= set(drawn) and len(drawn) < 40 and len(drawn) + folded == run.generated + 1


def test_a_long_solution_is_one_line_from_the_root_to_the_goal():
    dive = sl.depth_first(PUZZLE)
    scene = Scene(dive, 60)
    looks = {key: look for shot in scene.shots for key, look in shot.cue.items()}
    solution = [node for node, key in scene.keys.items() if looks[key] == "path"]
    [(below, (above, moves))] = scene.fold.gaps.items()
    assert [node.state for node in solution] == dive.path[: above.depth + 1] + dive.path[-2:]
    assert moves == len(dive.path) - 2 - above.depth and below.state == dive.path[-2]


def test_a_large_and_or_tree_keeps_its_solution():
    run = sl.and_or_breadth_first(sl.AndOrProblem("r", lambda s: ("or", [s + c for c in "abc"]), "rcbacb"))
    assert set(run.solution) <= set(texts(sl.draw(run)))


def test_a_large_game_keeps_its_line_of_best_play_in_order():
    scene = Scene(sl.minimax(sl.TicTacToe(), 4), 24)
    tops = {node.state: scene.panels[0].boxes[key].top for node, key in scene.keys.items()}
    line = [tops[state] for state in scene.run.path]
    assert line == sorted(set(line))


def test_parts_and_size():
    run = sl.uniform_cost(sl.examples.five_cities())
    alone, everything = " ".join(texts(sl.draw(run, parts="tree"))), " ".join(texts(sl.draw(run)))
    for word in ("Uniform-cost", "Step 3: ", "start", "pointer", "CLOSED ("):
        assert word in everything and word not in alone
    assert "start" in texts(sl.draw(run, parts=["Graph", "lists"]))
    for what in (run, run.problem):
        assert tuple(sl.draw(what, size=(13.33, 7.5)).get_size_inches()) == pytest.approx((13.33, 7.5))
    with Image.open(sl.save(run, "slide.png", parts="graph, tree", size=5)) as picture:
        assert picture.width == 5 * 144
    for wrong, words in [
        ({"parts": "trees"}, "'tree'"),
        ({"parts": "legend"}, "tree"),
        ({"size": (800, 600)}, "inches"),
    ]:
        with pytest.raises(ValueError, match=words):
            sl.draw(run, **wrong)


def test_a_pdf_has_a_page_for_each_expansion():
    run = sl.uniform_cost(sl.examples.five_cities())
    pdf = sl.save(run, "trace.pdf", pages=True, size=(10, 5)).read_bytes()
    assert re.findall(rb"/MediaBox \[ 0 0 (\d+) (\d+)", pdf) == [(b"720", b"360")] * (
        run.expanded + 3
    )  # a pointer moves
    with pytest.raises(ValueError, match="larger max_nodes than 200"):
        sl.save(sl.breadth_first(sl.Hanoi(5)), "long.pdf", pages=True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("A*, reopening", "reopened"),
        ("pointer redirection", "pointer moves"),
        ("pointer redirection", "The saving reaches"),
        ("alpha-beta", " cut: "),
        ("deepening", "cut off"),
        ("AO*, hope tree", "h(S0) ="),
        ("backtracking", "leads nowhere"),
        ("hill climbing, stuck", "Dropped"),
    ],
)
def test_a_step_that_matters_has_its_page(name, words, monkeypatch):
    run, pages = RUNS[name](), []
    monkeypatch.setattr(paint, "frames", lambda sheets, *_: pages.extend(sheets) or repeat(Figure()))
    sl.save(run, "steps.pdf", pages=True, parts="sentence tree")
    said = [" ".join(label.text for label in panel.labels) for panel, _looks in pages]
    wanted = [frame.sentence for frame in run.history if words in frame.sentence]
    assert wanted and all(any(sentence in page for page in said) for sentence in wanted)
    assert len(pages) < len(run.history)


@pytest.mark.parametrize("name", ["A*, 8-puzzle", "uniform cost", "alpha-beta", "greedy, maze", "hostile labels"])
def test_a_page_of_many_looks_like_a_still(name):
    def pixels(figure):
        canvas = FigureCanvasAgg(figure)
        with mpl.rc_context({"text.hinting": "none"}):
            canvas.draw()
        return np.asarray(Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB").reduce(8), dtype=int)

    scene = Scene(RUNS[name]())
    sheets, window = lay_out(scene, [3, len(scene.shots) - 1], {"graph", "tree", "legend"})
    sheets = [
        (Panel(shapes=p.shapes, labels=[x for x in p.labels if x.text.isascii() and x.ink != "turn"]), cue)
        for p, cue in sheets[::-1]
    ]
    for sheet, page in zip(sheets, paint.frames(sheets, window, None), strict=True):
        assert np.abs(pixels(page) - pixels(paint.figure(*sheet, window))).max() < 60


@pytest.mark.parametrize(
    "name", ["breadth-first, 8-puzzle", "A*, 8-puzzle", "missionaries", "greedy, maze", "beam search", "alpha-beta"]
)
def test_captions_on_a_slide_can_be_read_and_cover_nothing(name):
    figure = sl.draw(RUNS[name](), size=(13.33, 7.5))
    renderer = FigureCanvasAgg(figure).get_renderer()
    captions = [text for text in figure.axes[0].texts if text.get_horizontalalignment() == "left"]
    assert min(text.get_fontsize() for text in captions) >= 14
    assert next(text for text in captions if text.get_text().startswith("Step")).get_fontsize() >= 18
    boxes = {text: text.get_window_extent(renderer) for text in figure.axes[0].texts}
    for caption in captions:
        assert all(figure.bbox.contains(*corner) for corner in boxes[caption].corners())
        assert not any(boxes[caption].overlaps(box) for text, box in boxes.items() if text is not caption)


def test_cuts_and_cells_are_labelled():
    words = texts(sl.draw(sl.alpha_beta(sl.examples.five_cuts()), parts="tree"))
    assert (words.count("α"), words.count("β")) == (4, 1)
    assert sorted(texts(sl.draw(sl.Maze("S..\n..G")))) == ["0", "0", "1", "1", "2", "G", "S"]


@pytest.mark.parametrize("name", RUNS)
def test_a_title_gives_each_rule_in_words(name):
    run = RUNS[name]()
    unsaid = run.conventions.get("waiting") in ("update", "copy")  # the default; or "one node for each state"
    assert len(run.history.method.rules()) == len(run.conventions) - (1 if unsaid else 0) and not re.search(
        r"\w=|\W'", run.title
    )


def test_a_table_shows_every_row():
    table = sl.breadth_first(sl.SlidingPuzzle("140835726", "123804765")).table()
    assert table._repr_html_().count("<tr") - 2 == len(re.findall(r"(?m)^\d+ ", repr(table))) == len(table) > 92
    assert table.iloc[:, :1]._repr_html_().count("<tr") - 2 == len(table)


def test_a_chart_shows_names_as_they_are():
    svg = sl.plot({"_mine": {r"$\bad$": 1, "b": 2}, "$x$": {"b": 3}}, log=True)._repr_svg_()
    assert all(f">{text}<" in svg for text in ("_mine", r"$\bad$", "$x$"))


def test_advice_fits_what_was_passed():
    run, drill = sl.breadth_first(PUZZLE), sl.drill("a_star", 1)
    assert len(sl.compare([run, run]).table) == 2
    for call, words in [
        (lambda: sl.play(PUZZLE), r"needs a run.*sl.breadth_first\(problem\)"),
        (lambda: sl.play(sl.Grundy(5)), r"sl.minimax\(problem\)"),
        (lambda: sl.compare(run, PUZZLE), "Search first"),
        (lambda: sl.play(drill), r"\.problem.*\.run"),
        (lambda: sl.a_star(run), r"is its \.problem"),
    ]:
        with pytest.raises(TypeError, match=words) as refusal:
            call()
        assert "wrap" not in str(refusal.value)
