import json
import random
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import networkx as nx
import pytest
from matplotlib.figure import Figure

import searchlab as sl
from searchlab.views.figures import paint
from searchlab.views.figures.draw_run import PARTS, lay_out
from searchlab.views.scene.layout import tree_layout
from searchlab.views.scene.scene import Scene
from tests.runs import HOSTILE, RUNS, hostile


def texts(figure):
    return [text.get_text() for text in figure.axes[0].texts]


@pytest.mark.parametrize("name", RUNS)
def test_every_frame_renders(name):
    run = RUNS[name]()
    scene = Scene(run)
    assert len(scene.shots) == len(run.history)
    sheets, window = lay_out(scene, range(len(scene.shots)), set(PARTS))
    for number, frame in enumerate(run.history):
        figure = paint.figure(*sheets[number], window)
        shown = " ".join(texts(figure))
        assert all(word in shown for word in frame.sentence.split() if "-" not in word)
        if number % 25 == 0:
            ElementTree.fromstring(figure._repr_svg_())


@pytest.mark.parametrize("name", RUNS)
def test_no_two_nodes_overlap(name):
    for panel in Scene(RUNS[name]()).panels:
        assert not any(a.meets(b) for a, b in combinations(panel.boxes.values(), 2))


@pytest.mark.parametrize("name", RUNS)
def test_the_reel_replays_to_the_lists_of_each_frame(name):
    run = RUNS[name]()
    [reel] = json.loads(sl.play(run).screen.film)["reels"]
    parts = set(re.findall(r'data-(?:key|slot)="([^"]+)"', "".join(panel["svg"] for panel in reel["panels"])))
    values = {}
    for frame, shot in zip(run.history, reel["shots"], strict=True):
        values |= shot["set"]
        for i, (list_name, _look) in enumerate(run.history.method.lists):
            rows = sorted((row[0], key.split(":")[1]) for key, row in values.items() if key.startswith(f"{i}:") and row)
            assert [reel["names"][key][:20] for _rank, key in rows] == [
                run.history.name(node)[:20] for node in frame.nodes(list_name)
            ]
    assert {key for key in values if ":" not in key} <= parts  # each change has something to change


def test_nodes_are_hidden_until_they_are_generated():
    run = sl.breadth_first(sl.Problem("a", lambda s: [("x", s + "x", 1), ("y", s + "y", 1)], "ayy"))
    assert "ax" not in texts(sl.draw(run, 2))
    assert "ax" in texts(sl.draw(run, 3)) and "axx" not in texts(sl.draw(run, 3))
    assert isinstance(sl.draw(run), Figure)
    with pytest.raises(ValueError, match="step must be a whole number from"):
        sl.draw(run, 99)


def test_a_moved_pointer_leaves_the_old_one_dotted():
    scene = Scene(RUNS["pointer redirection"]())
    key = {node.state: key for node, key in scene.keys.items()}
    cue = scene.shots[26].cue
    assert (cue[f"{key['2']}-{key['3']}"], cue[f"{key['2']}-{key['1']}"]) == ("old", "moved")


def test_labels_stay_text():
    run = sl.uniform_cost(hostile())
    assert r"$5 & $\x" in texts(sl.draw(run)) and r"$5 & $\x" in texts(sl.draw(hostile()))
    for html in (sl.play(run).html(), run.table()._repr_html_(), sl.draw(run)._repr_svg_()):
        assert HOSTILE[0] not in html and "<img" not in html


def odd_drawing(_state, pen):
    pen.line([(0, 0), (float("nan"), 1), (3, 3), (4, 5)])
    pen.polygon([])
    pen.line([(1, 1)], "red")
    pen.circle(0, 0, 9)


@pytest.mark.parametrize("problem", [sl.Hanoi(2), sl.Problem(0, lambda n: [(1, n + 1, 1)], 2, draw=odd_drawing)])
def test_each_shape_of_a_player_has_its_own_outlines(problem):
    (panel,) = Scene(sl.breadth_first(problem)).panels
    window = panel.bounds()
    written = re.findall(r'<path class="(.*?)" data-key="(.*?)" d="([^"]*)"', paint.svg(panel, window))
    assert len(written) == len(panel.shapes)
    for ink, key, path in written:
        numbers = [float(number) for number in re.findall(r"[-\d.]+", path)]
        wanted = [
            [n for outline in shape.outlines for x, y in outline for n in (x - window.left, y - window.top)]
            for shape in panel.shapes
            if (shape.ink, shape.key) == (ink, key)
        ]
        assert pytest.approx(numbers, abs=0.11) in wanted


def test_the_bundle_has_the_widget_a_page_and_stable_text():
    run = RUNS["uniform cost"]()
    bundle = sl.play(run)._repr_mimebundle_()
    assert set(bundle) == {"application/vnd.jupyter.widget-view+json", "text/html", "text/plain"}
    assert bundle["text/plain"] == sl.play(run)._repr_mimebundle_()["text/plain"]


def test_tree_layout_centres_parents_and_keeps_nodes_apart():
    for seed in range(30):
        chance = random.Random(seed)
        parents = {0: None} | {i: chance.randrange(i) for i in range(1, 40)}
        sizes = {i: (chance.randint(10, 60), 20) for i in parents}
        places = tree_layout(parents, sizes, (5, 10))
        for a, b in combinations(parents, 2):
            if places[a][1] == places[b][1]:
                assert abs(places[a][0] - places[b][0]) >= (sizes[a][0] + sizes[b][0]) / 2 + 5 - 1e-6
        for parent in set(parents.values()) - {None}:
            xs = [places[child][0] for child in parents if parents[child] == parent]
            assert xs == sorted(xs) and places[parent][0] == pytest.approx((xs[0] + xs[-1]) / 2)


def test_a_graph_that_is_a_tree_is_drawn_once():
    for seed in range(40):
        chance = random.Random(seed)
        graph = nx.gnm_random_graph(6, chance.randint(3, 6), seed=seed, directed=False)
        run = sl.breadth_first(sl.GraphProblem(graph, 0, 5, pos=nx.circular_layout(graph)))
        assert len(Scene(run).panels) == (1 if nx.is_forest(graph) else 2)
    rounds = sl.iterative_deepening(sl.examples.small_tree("Q"))  # its trees show what the graph cannot
    assert len(Scene(rounds).panels) == 2


def test_the_one_picture_of_a_tree_loses_nothing():
    problem = sl.GraphProblem("S: A 2, B 7; A: G 3; B: C 8", "S", "G", "S=4, A=1, B=6, C=9, G=0")
    words = texts(sl.draw(sl.a_star(problem), parts="graph tree"))
    names, costs, turns = ["S", "A", "B", "C", "G", "start", "goal"], ["2", "7", "3", "8"], ["1", "2", "3"]
    assert sorted(words) == sorted([*names, *costs, *turns, "0+4=4", "2+1=3", "7+6=13", "5+0=5", "h=9"])
    assert "h=6 f=20" in texts(sl.draw(sl.best_first(problem, lambda node: 2 * node.g + node.h)))
    assert "⊥" in texts(sl.draw(sl.bounded_depth_first(problem, 1), parts="graph tree"))
    assert "C" not in texts(sl.draw(sl.a_star(problem), parts="tree"))


def test_one_long_name_does_not_stretch_a_whole_map():
    names = ["Rimnicu Vilcea", *"BCDEFGHIJKL"]
    pos = {name: (i % 6, i // 6) for i, name in enumerate(names)} | {names[0]: (0, 3)}
    problem = sl.GraphProblem([(a, b, 2) for a, b in pairwise(names)], "B", "L", pos=pos, directed=True)
    boxes = Scene(sl.uniform_cost(problem), apart=True).panels[0].boxes
    assert boxes["s2"].centre[0] - boxes["s1"].centre[0] < boxes["s0"].width
    assert not any(a.grown(5).meets(b.grown(5)) for a, b in combinations(boxes.values(), 2))


def test_a_moved_pointers_cost_is_clear_of_the_pointer_that_it_crosses():
    problem = sl.GraphProblem("S: A 2, B 7, D 8; A: D 2; D: G 9", "S", "G")
    costs = [label.box for label in Scene(sl.uniform_cost(problem)).pictures["tree"].labels if label.ink == "cost"]
    assert len(costs) == 5 and not any(a.grown(4).meets(b) for a, b in combinations(costs, 2))
