"""The workbench's Python, driven by the messages that its script sends."""

import json
import math
import random
import re
import subprocess
import sys
from copy import deepcopy
from html import escape
from pathlib import Path

import networkx as nx
import pytest

import searchlab as sl
from searchlab.bench import shelf
from searchlab.bench.kinds import from_data, to_data
from searchlab.bench.screen import Screen
from searchlab.bench.session import Session


class Bench:
    def __init__(self, problem=None, algorithm=None, **rules):
        self.screen = Screen(Session.opening(problem, algorithm, rules))
        self.view = self.screen.view()

    def __call__(self, do, **more):
        self.view = json.loads(json.dumps(self.screen.reply({"do": do, **more}), allow_nan=False))
        return self.view

    def key(self, name):
        return next(key for key, label, *_box in self.view["picture"]["spots"] if label.split(" = ")[0] == name)

    def tap(self, name):
        return self("tap", key=self.key(name))

    def paste(self, text):
        return self("text", value=text, pasted=True)

    @property
    def problem(self):
        return self.screen.session.draft.problem()


def facts(problem):
    if isinstance(problem, sl.GameTree):
        return problem.children, problem.values, problem.first
    if isinstance(problem, sl.Maze):
        return problem.ground, problem.starts, problem.goals, problem.directions
    return problem.arcs_out, problem.starts, problem.goals, [problem.h(state) for state in problem.arcs_out]


def copied(view):
    names = {"sl": sl}
    exec(view["python"], names)
    return names["problem"]


def test_a_graph_is_drawn_from_nothing_and_undone():
    bench = Bench()
    example = bench.problem.text
    assert "no nodes" in bench("new", value="empty")["result"][0]
    for _node in range(3):
        bench("add")
    assert "no goal" in bench.view["result"][0] and not bench.view["film"]
    bench("rename", value="End", stroke=1)
    bench("goal", value=True)
    bench("tool", of="one way")
    bench.tap("A")
    bench.tap("B")
    for typed in "2", "2.", "2.5":
        bench("cost", of=0, value=typed, stroke=2)
    bench("tool", of="both ways")
    bench("drop", key=bench.key("B"), onto=bench.key("End"), by=[0, 0])
    assert bench.view["text"] == 'A: B 2.5\nB: "End" 1\n"End": B 1'
    assert "costs 3.5," in bench.view["result"][0] and "A → B → End." in bench.view["result"][1]
    bench("undo")
    assert bench("undo")["text"] == 'A: B\nB:\n"End":'  # all three keys at once
    for _change in range(7):
        bench("undo")
    assert bench.problem.text == example


def test_a_road_has_one_cost_until_the_way_back_is_given_its_own():
    bench = Bench(sl.GraphProblem("S-G 2", "S", "G"))
    bench("tap", key="s0-s1")
    assert bench("cost", of=0, value="1", stroke=1)["text"] == "S: G\nG: S"
    assert [control["of"] for control in bench.view["form"] if control["do"] == "cost"] == [0, 1]
    assert bench("cost", of=1, value="12", stroke=2)["text"] == "S: G 1\nG: S 12"
    assert bench("way", of=0, value=False)["text"] == "S:\nG: S 12"


def test_deleting_a_node_takes_its_arcs_and_a_second_click_takes_no_more():
    bench = Bench()
    key = bench.tap("A")["selected"]
    bench("delete", on=key)
    bench("delete", on=key)
    assert bench.view["text"].split("\n")[:3] == ["S: B 4", "B: C 2, G 6", "C: G 3"]


GIVEN = [
    sl.examples.romania(),
    sl.examples.a_to_u(),
    sl.examples.short_cut(),
    sl.examples.marsh().with_moves("URDL"),
    sl.examples.five_cuts(),
    sl.Maze("~.#\n..3", start=(0, 0), goal=[(1, 2), (0, 1)]),
    sl.GameTree([[1, math.inf], -2.5], first="MIN"),
    sl.GraphProblem("1: 2(5), 2(3), 1(1); 2: 3(0.1)", {1, 2}, 3, {1: math.inf, 2: 0}),
]


@pytest.mark.parametrize("given", GIVEN)
def test_the_given_problem_comes_back_from_the_screen_from_python_and_from_data(given):
    before = deepcopy(facts(given))
    bench = Bench(given)
    assert bench.view["text"] == given.text and bench.view["film"]
    stored = json.loads(json.dumps(to_data(bench.screen.session.draft), allow_nan=False))
    assert facts(bench.problem) == facts(copied(bench.view)) == facts(from_data(stored).problem()) == before
    bench("tap", key=bench.view["picture"]["spots"][-1][0])
    assert bench("delete")["text"] != given.text or isinstance(given, sl.Maze)
    assert facts(given) == before


@pytest.mark.parametrize(
    "name", ["it's", 'a "b"', "<b>&", "北京", "a\\n", "inf", "s", "7", "h(S)=1", "{x}", "A 2", "#"]
)
def test_an_odd_name_stays_text(name):
    for problem in None, sl.GameTree([[1, 2], 3]):
        bench = Bench(problem)
        bench.tap("B")
        view = bench("rename", value=name)
        assert name in facts(copied(view))[0] and "<b>" not in view["picture"]["svg"]
        assert not any("<b>" in panel["svg"] for panel in json.loads(view["film"])["reels"][0]["panels"])
        assert not bench("text", value=view["text"])["refusal"] and name in facts(bench.problem)[0]


def test_a_pasted_sheet_keeps_the_ends_and_the_places():
    bench = Bench(sl.GraphProblem("P->Q 1, Q->R 2", "P", "R"))
    bench("drop", key=bench.key("Q"), by=[80, 10], onto="")
    places = bench.problem.pos
    bench("text", value="", stroke=1)
    bench.paste("R: X 1\nP: Q 3, X 9\nQ: R 1")
    problem = bench.problem
    assert (problem.start, problem.goals) == ("P", ("R",)) and places.items() < problem.pos.items()
    bench.paste("Start: X\nGoal: P\nX-Q 1, Q-P 1, R-P 1")
    assert (bench.problem.start, bench.problem.goals) == ("X", ("P",))


def test_a_sheet_of_any_kind_can_be_pasted_and_an_unclear_one_is_not_guessed():
    bench = Bench()
    sheets = {"S.#\n..G": "maze", "A: B C; B: 3 5; C: 2 9": "tree", "S->G 2": "graph", "[[3, 5], [2, 9]]": "tree"}
    for text, kind in (sheets | {"[[0, 2], [2, 0]]": "graph"}).items():
        assert bench.paste(text)["kind"] == kind
    before = bench.problem.text
    view = bench.paste("S A 2\nA G 3")
    assert "one way or both" in view["refusal"] and view["text"] == "S A 2\nA G 3" and bench.problem.text == before
    [both] = [offer for offer in view["offers"] if "both" in offer["label"]]
    assert bench("read as", of=both["of"])["text"] == "S: A 2\nA: S 2, G 3\nG: A 3"


def test_the_marks_agree_with_networkx():
    chance = random.Random(1)
    for seed in range(12):
        graph = nx.gnp_random_graph(6, 0.4, seed, directed=True)
        nx.set_edge_attributes(graph, {arc: chance.randint(1, 5) for arc in graph.edges}, "weight")
        h = {node: chance.randint(0, 6) for node in graph}
        true = nx.shortest_path_length(graph, target=5, weight="weight")
        high = {f"s{node}" for node in true if h[node] > true[node]}
        steep = {f"s{min(a, b)}-s{max(a, b)}" for a, b, cost in graph.edges(data="weight") if h[a] > cost + h[b]}
        view = Bench(sl.GraphProblem(graph, 0, 5, h, pos=nx.circular_layout(graph))).view
        picture = view["picture"]
        assert {key for key, look in picture["looks"].items() if look == "fault"} == high | steep
        assert set(re.findall(r'data-key="([^"]+)">✗<', picture["svg"])) == high | steep
        assert [line[0] == "✗" for line in view["findings"]] == [bool(high), bool(steep or h[5])]


def test_the_result_follows_the_rules():
    bench = Bench(sl.examples.must_reopen(), sl.a_star, closed="Ignore")
    dear, cheap = (sl.a_star(bench.problem, closed=rule).cost for rule in ("ignore", "reopen"))
    assert f"costs {dear}, but the cheapest path costs {cheap}" in bench.view["result"][0]
    assert f"costs {cheap}, and no path is cheaper" in bench("rule", of="closed", value="reopen")["result"][0]
    bench = Bench(sl.GraphProblem("S-A, A->G", "S", "G"), "dfs", skip="nothing")
    assert "Stopped after 3,000" in bench.view["result"][0] and len(bench.view["film"]) < 100_000


def test_swapping_leaves_changes_the_cuts():
    bench = Bench(sl.GameTree("A: B C; B: D E; C: F G; D: 3; E: 5; F: 9; G: 2"))
    assert bench.view["result"][1] == "Leaves read: 4 of 4. No cuts."
    assert bench("nudge", key=bench.key("F"), by=[1, 0])["result"][1] == "Leaves read: 3 of 4. Cuts: 1, at C(α)."
    assert [key for key, look in bench.view["picture"]["looks"].items() if look == "pruned"] == [bench.key("F")]
    assert "above it" in bench("drop", key=bench.key("F"), onto=bench.key("C"), by=[0, 0])["remark"]


def test_a_quick_stroke_paints_every_cell_but_the_ends():
    bench = Bench(sl.Maze(".S...\n....G"))
    bench("paint", points=[[0, 0]], stroke=1)
    assert bench("paint", points=[[0, 0], [500, 0]], stroke=1)["text"] == "#S###\n....G"
    assert bench("paint", points=[[112, 0], [84, 0]], stroke=2)["text"] == "#S#..\n....G"
    assert "no goal" in bench("rows", value="1")["result"][0]
    bench("undo")
    bench("undo")
    assert bench("undo")["text"] == ".S...\n....G"


def test_a_fault_of_ours_undoes_the_change_and_says_so(monkeypatch):
    bench = Bench()
    text = bench.view["text"]
    monkeypatch.setattr("searchlab.bench.screen.result", lambda run: [str(1 / (5 // len(run.problem.arcs_out)))])
    view = bench("add")
    assert "ZeroDivisionError" in view["remark"] and view["text"] == text and view["film"]


def test_tracing_sends_nothing_of_the_run():
    bench = Bench()
    view = bench("trace")
    assert view["pad"] and (view["film"], view["result"], view["findings"]) == ("", [], [])
    right = " ".join(sl.a_star(bench.problem).order)
    assert bench("pad", message={"do": "check", "text": right})["outcome"] == "passed"
    assert bench("pad", message={"do": "check", "text": "S G"})["outcome"] == "not yet right"


@pytest.mark.parametrize(
    ("given", "rules", "words"),
    [
        ([sl.Hanoi(2)], {}, "takes a GraphProblem, a Maze or a GameTree"),
        ([sl.GraphProblem(nx.path_graph(41), 0, 1)], {}, "at most 40 nodes"),
        ([sl.Maze("S" + "." * 24 + "G")], {}, "from 1 to 25"),
        ([sl.GameTree(range(128), branching=2)], {}, "at most 130 nodes"),
        ([sl.GameTree([1, 2]), sl.a_star], {}, "runs minimax, alpha_beta"),
        ([None, sl.a_star], {"closed": "shut"}, "closed cannot be"),
        ([None, sl.a_star], {"cut": "strict"}, "no rule called"),
        ([None, sl.a_star], {"ties": len}, "in words"),
    ],
)
def test_what_it_cannot_do_is_refused(given, rules, words):
    with pytest.raises((ValueError, TypeError), match=words):
        sl.workbench(*given, **rules)


TYPED = [
    "",
    " ",
    "0",
    "1",
    "7",
    "2.5",
    "-1",
    "inf",
    "1e99",
    "1/3",
    "?",
    "x",
    "a",
    "A",
    "S",
    "A1",
    "<i>",
    "up",
    "9" * 40,
]
SHEETS = ["", "S", "S:", "S-G", "1-2 3", "S.G", "SG#\n#", "#", "?", "[1, [2, None]]", "{}", "[]", "1 2 3 4", "h(S)=-1"]


def random_message(view, chance):
    """Whatever the script could send from this view."""
    keys = [key for key, *_rest in view["picture"]["spots"]] + [""]
    point = [chance.randint(-50, 300), chance.randint(-50, 200)]
    text = view["text"]
    cut = chance.randrange(len(text) + 1)
    stroke = chance.choice([None, view["serial"] // 3])
    messages = [
        {"do": "tap", "key": chance.choice(keys)},
        {"do": "tap", "key": chance.choice(keys)},
        {"do": "nudge", "key": chance.choice(keys), "by": chance.choice([[1, 0], [-1, 0], [0, 1]])},
        {"do": "text", "value": text[:cut] + chance.choice(TYPED) + text[cut + 1 :], "stroke": stroke},
        {"do": "text", "value": chance.choice([*SHEETS, text[:cut]]), "pasted": True},
        {"do": "drop", "key": chance.choice(keys), "onto": chance.choice(keys), "by": point},
        {"do": "paint", "points": [point, point[::-1]]},
    ]
    for part in "bar", "form", "form", "choices", "offers":
        for control in chance.sample(view[part], min(2, len(view[part]))):
            values = {"text": TYPED, "check": [True, False], "select": [v for v, _text in control.get("options", ())]}
            value = chance.choice(values.get(control["kind"], [None]))
            messages.append({"do": control["do"], "of": control.get("of"), "value": value})
    return chance.choice(messages)


def fuzz(seed, steps):
    chance = random.Random(seed)
    bench = Bench([None, sl.Maze("S.~\n.#G"), sl.GameTree([[1, 2], [3, None]])][seed % 3])
    for _step in range(steps):
        view = bench(**random_message(bench.view, chance))
        assert view["pad"] or view["result"]
        said = " ".join([view["remark"], view["refusal"], *view["result"]])
        assert not re.search(
            "Error|object|argument|operand|literal|unpack|sequence|convert|not in list", said
        )  # Python's own
        draft = bench.screen.session.draft
        assert from_data(to_data(draft)) == draft
        if view["film"]:
            assert facts(copied(view)) == facts(bench.problem)
            assert view["refusal"] or view["text"] == bench.problem.text


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_edits_gives_a_traceback(seed):
    fuzz(seed, 50)


def test_it_needs_no_notebook():
    code = (
        "import sys; from searchlab.bench.screen import Screen, Session, script, stylesheet; script(), stylesheet();"
        "screen = Screen(Session.opening(None, None, {})); assert screen.view()['film'];"
        "assert screen.reply({'do': 'trace'})['pad'];"
        "print(*{'matplotlib', 'pandas', 'ipywidgets', 'IPython', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).strip() == b""


@pytest.mark.parametrize("given", GIVEN[2:5])
def test_with_no_widgets_it_is_a_still(given):
    html = sl.workbench(given)._repr_mimebundle_()[0]["text/html"]
    assert "<img" in html and escape(given.text) in html and "only in a running notebook" in html


def draw(bench, do, **more):
    bench._reply(None, {"do": do, "id": 0, **more}, [])
    return bench.problem.text


def test_each_drawing_can_be_brought_back_in_a_new_kernel(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    assert "Bring back" not in json.dumps(json.loads(sl.workbench().view)["bar"]) and not list(tmp_path.iterdir())
    drawn = [draw(sl.workbench(), "text", value=f"S->G {cost}") for cost in (2, 3)]
    bench = sl.workbench()
    drawn += [draw(bench, "text", value=f"S->G {cost}", pasted=True) for cost in (4, 5)]  # one replaces the other
    shelf._in_this_kernel.clear()
    (tmp_path / shelf.FOLDER / "damaged.json").write_text('{"origin": 1, "notebook": "", "time": 9e99, "draft": []}')
    bench = sl.workbench()
    assert [draw(bench, "bring back") for _press in drawn] == drawn[::-1]


def test_where_nothing_can_be_written_it_says_so_and_touches_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    (tmp_path / shelf.FOLDER).write_text("mine")
    bench = sl.workbench()
    drawn = draw(bench, "text", value="S->G 2")
    assert "cannot be written" in bench.view and (tmp_path / shelf.FOLDER).read_text() == "mine"
    assert draw(sl.workbench(), "bring back") == drawn


def test_a_notebook_that_comes_without_its_folder_gives_its_drawing_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = sl.workbench()
    drawn = draw(first, "text", value="S->G 2")
    notebook = tmp_path / "elsewhere" / "copy.ipynb"
    notebook.parent.mkdir()
    widgets = {shelf.WIDGETS: {"state": {"id": {"state": {"drawing": first.drawing}}}}}
    monkeypatch.setenv("JPY_SESSION_NAME", str(notebook))
    for metadata in {"widgets": widgets}, {}:  # the cell has been run, and the notebook saved again
        notebook.write_text(json.dumps({"metadata": metadata}))
        bench = sl.workbench()
    assert draw(bench, "bring back") == drawn


@pytest.mark.parametrize(
    "arcs", ["S: A 2, B 5;  A: B 1, G 7", "S: A 2, B 5\nA: B 1, G 7\nG:", "SA=2\nSB=5\nAB=1\nAG=7"]
)
@pytest.mark.parametrize("h", ["S=9, A=8, B=2", "S = 9\nA = 8; B = 2"])
def test_last_lines_that_give_nodes_values_are_h(arcs, h):
    bench = Bench()
    if offers := bench.paste(f"{arcs}\n{h}")["offers"]:
        bench("read as", of=next(offer["of"] for offer in offers if "one way" in offer["label"]))
    assert {node: bench.problem.h(node) for node in "SABG"} == {"S": 9, "A": 8, "B": 2, "G": 0}
    assert sum(map(len, bench.problem.arcs_out.values())) == 4


@pytest.mark.parametrize(
    "text", ["S: A 2\nS=9, X=1", "S: A 2\nSA=2", "S: A=2, B=1\nA:\nB=3", "S: A 2, B 1\nA:\nB=3\nB:\nA=1", "S: A 2; S=9"]
)
def test_values_that_may_not_be_h_are_refused_and_nothing_is_traced(text):
    bench = Bench()
    assert "h(S)=9" in bench.paste(text)["refusal"] and bench.view["choices"][-1]["disabled"]
    assert bench("trace")["refusal"] and not bench.view["pad"]
    bench("undo")
    assert bench("trace")["pad"]


def test_a_node_finds_room_when_a_row_of_nodes_blocks_every_usual_place():
    bench = Bench()
    bench("new", value="empty")
    for x in (100, 230, 350):
        bench("add", at=[x, 85])
    bench("add")
    *row, new = bench.screen.session.draft.nodes
    assert len(row) == 3 and all(math.dist(new.at, node.at) >= 80 for node in row)
