"""Predict mode's questions, against a search that is written out here."""

import json
import re
from collections import Counter
from math import inf, sqrt
from random import Random

import pytest

import searchlab as sl
from searchlab.course.live.pictures import Canvas
from searchlab.views.player.quiz import quiz
from searchlab.views.scene import Scene
from tests.runs import RUNS


def questions(run, word=""):
    asked = quiz(Scene(run)) or {"questions": []}
    return [question for question in asked["questions"] if word in question.get("prompt", "")]


def random_graph(seed):
    dice, names = Random(seed), "SABCDEFH"
    arcs = {a: {b: dice.randint(1, 9) for b in dice.sample(names, 3) if b != a} for a in names} | {"G": {}}
    return arcs, {name: dice.randint(0, 14) for name in arcs}


def by_hand(arcs, h, reopen):
    """Each arc that is followed: parent, child, the parent's g, and the child's g and list until then."""
    g, waiting, followed = {"S": 0}, ["S"], []
    while waiting:
        n = min(waiting, key=lambda node: g[node] + h[node])
        waiting.remove(n)
        for child, cost in arcs[n].items():
            followed.append((n, child, g[n], g.get(child), "OPEN" if child in waiting else "CLOSED"))
            if child not in g or (g[n] + cost < g[child] and (reopen or child in waiting)):
                g[child] = g[n] + cost
                waiting = [node for node in waiting if node != child] + [child]
    return followed


@pytest.mark.parametrize("closed", ["reopen", "ignore"])
def test_whether_a_pointer_moves(closed):
    cases = set()
    for seed in range(25):
        arcs, h = random_graph(seed)
        followed = by_hand(arcs, h, closed == "reopen")
        for question in questions(sl.a_star(sl.GraphProblem(arcs, "S", "G", h), closed=closed), "pointer"):
            told = re.match(r"(\w) is on (\w+) with g = (\d+).* from (\w),.* = (\d+),.* (\d+)\.", question["prompt"])
            child, on, old, n, g, cost = told.groups()
            assert (n, child, int(g), int(old), on) in followed and int(cost) == arcs[n][child]
            moves = int(g) + int(cost) < int(old) and (on == "OPEN" or closed == "reopen")
            assert question["right"] == ("It moves" if moves else "It stays")
            cases.add((on, moves))
    assert len(cases) == (4 if closed == "reopen" else 3)


@pytest.mark.parametrize("search", [sl.a_star, sl.uniform_cost])
def test_a_childs_value_and_the_slips_beside_it(search):
    places = Counter()
    for seed in range(40):
        arcs, estimates = random_graph(seed)
        h = estimates if search is sl.a_star else dict.fromkeys(arcs, 0)
        first = {child: (n, g) for n, child, g, old, _list in by_hand(arcs, h, True) if old is None}
        run = search(sl.GraphProblem(arcs, "S", "G", estimates))
        for question in questions(run, "child"):
            child = re.search(r"child (\w)", question["prompt"])[1]
            n, g = first[child]
            cost, before = arcs[n][child], run.history[question["at"]]
            right = g + cost + h[child]
            assert question["prompt"].startswith(f"{n} has g = {g}") and f"cost {cost} " in question["prompt"]
            assert question["right"] == str(right) and child not in before.open + before.closed
            slips = {
                "": right,
                "leaves out the arc": right - cost,
                "leaves out the parent's g": right - g,
                "leaves out the child's h": right - h[child],
                "in place of": right - h[child] + h[n],
                "adds the parent's h": right + h[n],
                "the arc twice": right + cost,
                "into the parent twice": right + before.get(before.node, "cost"),
            }
            for value, slip in question["choices"]:
                assert int(value) == slips[max((words for words in slips if words in slip), key=len)]
            values = [int(value) for value, _slip in question["choices"]]
            assert len(set(values)) == 3
            places[values.index(right)] += 1
    assert min(places[place] for place in range(3)) > places.total() / 5


def test_a_round_is_short_and_has_one_question_to_a_shot():
    for run in (sl.a_star(sl.Maze(["S.......", *["..9..5.."] * 6, ".......G"])), sl.drill("a_star", seed=0).run):
        asked = questions(run)
        assert len({question["at"] for question in asked}) == len(asked)
        assert 4 <= sum("choices" in question for question in asked) <= 11


@pytest.mark.parametrize("name", ["breadth-first, A to U", "depth-first, left waiting", "best-first", "greedy, maze"])
def test_no_sum_is_asked_for_where_the_search_makes_none(name):
    assert questions(RUNS[name]()) and not questions(RUNS[name](), "child")


def test_numbers_that_would_mislead_are_not_asked_about():
    arcs = {"S": {"A": sqrt(2), "B": 2 * sqrt(2)}, "A": {"B": sqrt(2), "C": 1}, "B": {"G": 1}}
    run = sl.a_star(sl.GraphProblem(arcs, "S", "G", {"S": 0, "A": 0, "B": 0, "C": inf, "G": 0}))
    assert not questions(run, "pointer")  # 1.41421 + 1.41421 looks less than 2.82843
    assert not questions(run, "child C")


@pytest.mark.parametrize(
    ("ties", "winner", "rule", "by_age"),
    [
        ("oldest", "C", "ties go to the oldest", True),
        ("newest", "B", "ties go to the newest", True),
        ("alphabetical", "A", "ties go by the alphabet", False),
        ("smaller h", "A", "If that rule leaves a tie, the oldest goes first", True),
    ],
)
def test_the_rule_decides_a_tie(ties, winner, rule, by_age):
    problem = sl.GraphProblem("S: C 1, A 2, B 2; C: G 9", "S", "G", "S=0, C=2, A=1, B=1, G=0")
    scene = Scene(sl.a_star(problem, ties=ties))
    question = quiz(scene)["questions"][0]
    assert [node.state for node, key in scene.keys.items() if key in (question["right"], *question["tie"])] == [winner]
    assert rule in question["why"] and ("byAge" in question) == by_age


def test_ties_that_no_rule_settles_are_said_to_be_free():
    run = sl.uniform_cost(sl.GraphProblem("S: A 1, B 1; A: G 1", "S", "G"), ties=lambda tie: tie.nodes[-1])
    question = questions(run)[0]
    assert len(question["tie"]) == 1 and "Ties are free" in question["note"]


def test_a_live_page_begins_in_predict_mode_if_asked():
    canvas = Canvas()
    canvas.play(RUNS["A*, reopening"](), predict=True)
    film = json.loads(canvas.shown["film"])
    assert film["predict"] and any("choices" in question for question in film["quiz"]["questions"])
