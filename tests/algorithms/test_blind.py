import math
from itertools import groupby

import networkx as nx

import searchlab as sl
from tests.graphs import distances_to_goal, random_problems, replay


def boards(states):
    return ["".join(map(str, state)) for state in states]


def trace(run):
    """OPEN, and CLOSED newest first, as each iteration begins."""
    table = run.table()
    return [f"{a}|{b[::-1]}".replace(" ", "") for a, b in zip(table["OPEN"], table["CLOSED"], strict=True)]


def test_breadth_first_a_to_u_row_for_row():
    run = sl.breadth_first(sl.examples.a_to_u())
    opens = "A BCD CDEF DEFGH EFGHIJ FGHIJKL GHIJKLM HIJKLMN IJKLMNOP JKLMNOPQ KLMNOPQR LMNOPQRS MNOPQRST NOPQRST"
    opens += " OPQRST PQRST QRSTU RSTU STU TU U"
    order = "ABCDEFGHIJKLMNOPQRSTU"
    assert trace(run) == [f"{waiting}|{order[:i][::-1]}" for i, waiting in enumerate(opens.split())]
    assert (run.order, run.path) == (list(order), list("ACHPU"))


def test_depth_first_a_to_u_row_for_row():
    run = sl.depth_first(sl.examples.a_to_u())
    opens = "A BCD EFCD KLFCD SLFCD LFCD TFCD FCD MCD CD GHD NHD HD OPD PD UD"
    order = "ABEKSLTFMCGNHOPU"
    assert trace(run) == [f"{waiting}|{order[:i][::-1]}" for i, waiting in enumerate(opens.split())]
    assert (run.order, run.path) == (list(order), list("ACHPU"))


def test_the_sixteen_rows():
    run = sl.breadth_first(sl.examples.small_tree(), goal_test="generation")
    rows = [
        ("S", ""), ("", "S"), ("L O", "S"), ("O", "S L"), ("O M F2", "S L"), ("M F2", "S L O"),
        ("M F2 P Q", "S L O"), ("F2 P Q", "S L O M"), ("F2 P Q N", "S L O M"), ("P Q N", "S L O M F2"),
        ("Q N", "S L O M F2 P"), ("Q N F3", "S L O M F2 P"), ("N F3", "S L O M F2 P Q"),
        ("N F3 F4", "S L O M F2 P Q"), ("F3 F4", "S L O M F2 P Q N"), ("F3 F4 F1", "S L O M F2 P Q N"),
    ]  # fmt: skip
    table = run.table(detail=True)
    assert list(zip(table["OPEN"], table["CLOSED"], strict=True)) == rows
    assert [row for row, _ in groupby((" ".join(f.open), " ".join(f.closed)) for f in run.history)] == rows


def test_breadth_first_eight_puzzle():
    run = sl.breadth_first(sl.examples.eight_puzzle())
    order = (
        "283104765 283014765 203184765 283140765 283164705 083214765 283714065 023184765 230184765 280143765 "
        "283145760 283164075 283164750 803214765 283714605 123084765 234180765 208143765 283145706 283064175 "
        "283160754 830214765 813204765 283704615 283714650 123804765"
    )
    assert " ".join(boards(run.order)) == order
    assert [run.order.index(state) + 1 for state in run.path] == [1, 3, 8, 16, 26]
    assert (run.expanded, run.generated, run.actions) == (25, 44, ["up", "left", "down", "right"])


def test_breadth_first_agrees_with_networkx():
    for graph, problem in random_problems():
        run, early = sl.breadth_first(problem), sl.breadth_first(problem, goal_test="generation")
        order = [0, *(child for _parent, child in nx.bfs_edges(graph, 0))]
        assert run.order == order[: len(run.order)]
        assert early.path == run.path
        if (fewest := distances_to_goal(graph, weight=None)[0]) == math.inf:
            assert (run.status, run.order, run.path, run.cost) == ("no solution", order, None, None)
        else:
            assert len(run.actions) == fewest
            replay(run)


def test_depth_first_is_networkx_preorder_either_way_round():
    for graph, problem in random_problems():
        mirror = nx.DiGraph({node: list(graph[node])[::-1] for node in graph})
        for children, oracle in (("first", graph), ("last", mirror)):
            run = sl.depth_first(problem, children=children)
            order = list(nx.dfs_preorder_nodes(oracle, 0))
            if (goal := len(graph) - 1) in order:
                assert run.order == order[: order.index(goal) + 1]
                assert run.path == nx.shortest_path(nx.dfs_tree(oracle, 0), 0, goal)
            else:
                assert (run.status, run.order) == ("no solution", order)


def test_skipping_ancestors_makes_the_tree_of_simple_paths():
    for graph, _problem in random_problems(60, most=7):
        graph.add_node("nowhere")
        paths = sum(len(list(nx.all_simple_paths(graph, 0, end))) for end in graph if end != 0)
        for search in (sl.breadth_first, sl.depth_first, sl.uniform_cost):
            assert search(sl.GraphProblem(graph, 0, "nowhere"), skip="ancestors").generated == paths


def test_skipping_nothing_loops_until_the_budget_is_spent():
    run = sl.depth_first(sl.Hanoi(2), skip="nothing", budget=100)
    assert (run.status, run.path) == ("out of budget", None)
    assert set(run.order) == {(1, 1), (2, 1)}
