import math
import random

import networkx as nx

import searchlab as sl
from tests.graphs import distances_to_goal, random_problems, replay


def pointers(frame):
    nodes = frame.nodes("OPEN") + frame.nodes("CLOSED")
    return {n.state: (frame.get(n, "g"), getattr(frame.get(n, "parent"), "state", None)) for n in nodes}


def test_pointer_redirection():
    order = ["S0", "x", "y", "z", "3", "6", "2", "1", "4", "5"]
    run = sl.graph_search(sl.examples.short_cut(), lambda node: order.index(node.state))
    takes = [frame.index for frame in run.history if frame.event == "take"]
    before, after = run.history[takes[7] - 1], run.history[takes[8] - 1]
    assert (before.closed, before.open) == (order[:7], ["1", "4", "5"])
    same = {"1": (1, "S0"), "3": (3, "y"), "6": (3, "z")}
    assert pointers(after).items() >= {**same, "2": (2, "1"), "4": (3, "2"), "5": (3, "2")}.items()
    assert pointers(before).items() >= {**same, "2": (4, "3"), "4": (4, "6"), "5": (5, "2")}.items()


def test_g_falls():
    history = sl.uniform_cost(sl.examples.g_falls()).history
    assert pointers(history[3]) == {"S0": (0, None), "n1": (3, "S0"), "n2": (7, "S0")}
    assert pointers(history[7]) == {"S0": (0, None), "n1": (3, "S0"), "n2": (6, "n1"), "n3": (5, "n1")}
    assert history[7].open == ["n3", "n2"]  # the stale entry for n2 does not show


def test_five_cities():
    roads = sl.examples.five_cities()
    assert (sl.uniform_cost(roads).path, sl.uniform_cost(roads).cost) == (list("ACDE"), 8)
    assert sl.uniform_cost(roads, skip="ancestors").order == list("ACBDDE")
    assert sl.uniform_cost(roads, skip="ancestors", ties="newest").order == list("ACBDE")


def test_uniform_cost_agrees_with_dijkstra_even_with_free_arcs():
    for graph, problem in random_problems(costs=(0, 6)):
        for ties in ("oldest", "newest"):
            run = sl.uniform_cost(problem, ties=ties)
            if (best := distances_to_goal(graph)[0]) == math.inf:
                assert run.status == "no solution"
            else:
                assert run.cost == best
                replay(run)


def test_with_any_key_the_tree_holds_the_best_paths_of_the_search_graph():
    passed_down = 0
    for seed, (graph, _problem) in enumerate(random_problems(200)):
        keys = random.Random(seed).sample(range(len(graph)), len(graph))
        graph.add_node("nowhere")
        run = sl.graph_search(sl.GraphProblem(graph, 0, "nowhere"), lambda node, keys=keys: keys[node.state])
        passed_down += len(run.history.nodes_at("pass down", "pass across"))
        for frame in run.history[2:]:
            if frame.event in ("take", "empty"):
                before = run.history[frame.index - 1]
                seen = nx.DiGraph(graph.out_edges(before.closed, data=True))
                seen.add_node(0)
                best = nx.single_source_dijkstra_path_length(seen, 0)
                assert {state: g for state, (g, _parent) in pointers(before).items()} == best
    assert passed_down > 20


def test_a_node_whose_g_falls_enters_open_anew():
    graph = {"S": {"X": 9, "A": 1, "Y": 3}, "A": {"X": 2, "Z": 2}, "Z": {"G": 1}}
    assert sl.uniform_cost(sl.GraphProblem(graph, "S", "G")).order == list("SAYXZG")


def test_rounding_noise_is_not_a_cheaper_path():
    graph = {"S": {"A": 0.1, "B": 0.15}, "A": {"G": 0.2}, "B": {"G": 0.15}}
    assert 0.15 + 0.15 < 0.1 + 0.2
    assert sl.uniform_cost(sl.GraphProblem(graph, "S", "G")).path == list("SAG")
