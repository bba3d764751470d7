"""Backtracking, the two directions, and what every path-finding algorithm must do."""

import math

import networkx as nx
import pytest

import searchlab as sl
from tests.graphs import distances_to_goal, random_graph, random_problems, replay
from tests.runs import PATH_FINDERS


def test_backtracking_row_for_row():
    run = sl.backtrack(sl.examples.dead_ends())
    assert ["/".join(row).replace(" ", "") for row in run.table()[["CS", "SL", "NSL", "DE"]].values] == [
        "A/A/A/", "B/BA/BCDA/", "E/EBA/EFBCDA/", "H/HEBA/HIEFBCDA/", "I/IEBA/IEFBCDA/H", "F/FBA/FBCDA/EIH",
        "J/JFBA/JFBCDA/EIH", "C/CA/CDA/BFJEIH", "G/GCA/GCDA/BFJEIH",
    ]  # fmt: skip
    assert run.path == list("ACG")


def test_sl_is_always_the_path_to_the_current_state():
    for _graph, problem in random_problems():
        for frame in sl.backtrack(problem).history:
            if frame.event == "take":
                assert frame.nodes("SL") == frame.node.path()[::-1]


@pytest.mark.parametrize("name", PATH_FINDERS)
def test_it_solves_a_finite_graph_exactly_when_networkx_can(name):
    for graph, problem in random_problems(60):
        run = PATH_FINDERS[name](problem)
        assert run.status == ("solved" if nx.has_path(graph, 0, len(graph) - 1) else "no solution")
        assert all(frame.sentence for frame in run.history) and len(run.table()) <= len(run.order)
        if run.path:
            replay(run)


def test_backward_and_bidirectional_respect_directed_arcs():
    for graph, problem in random_problems(400):
        back, both = sl.uniform_cost(sl.backward(problem)), sl.bidirectional(problem)
        if (best := distances_to_goal(graph)[0]) == math.inf:
            assert back.status == both.status == "no solution"
        else:
            assert nx.path_weight(graph, back.path[::-1], "weight") == back.cost == best
            assert both.length == distances_to_goal(graph, weight=None)[0]


@pytest.mark.parametrize("problem", [sl.examples.eight_puzzle(), sl.Hanoi(3), sl.Farmer(), sl.examples.marsh()])
def test_bidirectional_plans_can_be_carried_out(problem):
    replay(sl.bidirectional(problem))
    assert sl.bidirectional(problem).length == sl.breadth_first(problem).length


def test_several_starts_and_several_goals():
    for seed in range(100):
        graph = random_graph(seed)
        starts, goals = {0, len(graph) // 3}, {len(graph) - 1, len(graph) // 2 + len(graph) // 4}
        problem = sl.GraphProblem(graph, starts, goals)
        costs = nx.multi_source_dijkstra_path_length(graph, starts)
        moves = nx.multi_source_dijkstra_path_length(graph, starts, weight=lambda *_: 1)
        for search in (sl.uniform_cost, sl.a_star, sl.ida_star):
            assert search(problem).cost == min((costs[goal] for goal in goals if goal in costs), default=None)
        for search in (sl.breadth_first, sl.bidirectional, sl.iterative_deepening):
            assert search(problem).length == min((moves[goal] for goal in goals if goal in moves), default=None)


@pytest.mark.parametrize("name", PATH_FINDERS)
def test_one_start_never_becomes_the_child_of_another(name):
    run = PATH_FINDERS[name](sl.GraphProblem({"A": ["B"], "B": ["G"]}, {"A", "B"}, "G"))
    assert run.generated >= run.length and 0 < run.penetrance <= 1


def test_the_cost_tree_keeps_apart_copies_whose_names_would_clash():
    assert sl.uniform_cost(sl.cost_tree(sl.GraphProblem({"S1": {"S": 2}, "S": {"G": 3}}, "S1", "G"))).cost == 5


def test_the_backward_side_is_described_as_such():
    sentences = [
        frame.sentence for frame in sl.bidirectional(sl.GraphProblem({"S": ["A"], "G": ["S"]}, "S", "G")).history
    ]
    assert "No arc leads to G." in sentences


def test_depth_first_by_cost():
    assert sl.cost_depth_first(sl.examples.five_cities()).order == list("ACDE")
    local, best = (search(sl.examples.cheap_first_step()) for search in (sl.cost_depth_first, sl.uniform_cost))
    assert (local.path, local.cost, best.path, best.cost) == (list("ABDE"), 17, list("ACE"), 15)


def test_the_cost_tree():
    tree = sl.cost_tree(sl.examples.five_cities())
    costs = nx.single_source_dijkstra(sl.state_space(tree), "A")
    assert {"".join(name[0] for name in costs[1][node]): g for node, g in costs[0].items() if node != "A"} == {
        "AC": 3, "AB": 4, "ACD": 5, "ABD": 8, "ABE": 9, "ACDE": 8, "ACDB": 9, "ABDC": 10, "ABDE": 11, "ACDBE": 14,
    }  # fmt: skip
    assert sl.uniform_cost(tree).order == ["A", "C1", "B1", "D1", "D2", "E2"]


def test_local_choice_stays_with_the_newest_children():
    graph, h = {"S": ["A", "B"], "A": ["C"], "C": ["G"], "B": ["G"]}, {"S": 2, "A": 1, "B": 2, "C": 9, "G": 0}
    problem = sl.GraphProblem(graph, "S", "G", h)
    assert sl.local_best_first(problem, lambda node: node.h).order == list("SACG")
    assert sl.best_first(problem, lambda node: node.h).order == sl.greedy(problem).order == list("SABG")


def test_a_larger_h_can_expand_more_on_ties():
    assert [sl.a_star(sl.examples.unlucky_tie(h), ties="goal").expanded for h in (0, 1)] == [2, 3]


def test_efficiency_measures():
    for length, generated, branching in [(3, 17, 2.165), (4, 44, 2.245), (4, 9, 1.352)]:
        assert sl.effective_branching(length, generated) == pytest.approx(branching, abs=5e-4)
    run = sl.breadth_first(sl.examples.eight_puzzle())
    assert (run.penetrance, round(run.effective_branching, 3)) == (4 / 44, 2.245)
    assert sl.breadth_first(sl.Hanoi(2), budget=1).penetrance is None
    assert sl.and_or_breadth_first(sl.HanoiReduction(3)).penetrance == 2 / 9
