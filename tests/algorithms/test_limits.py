import math

import networkx as nx
import pytest

import searchlab as sl
from tests.graphs import admissible, distances_to_goal, random_problems, replay


def test_eight_puzzle_with_limit_4():
    run = sl.bounded_depth_first(sl.examples.eight_puzzle(), 4)
    order = (
        "283104765 283014765 083214765 803214765 830214765 813204765 283714065 283714605 283704615 283714650 "
        "203184765 023184765 123084765 123804765"
    )
    assert ["".join(map(str, state)) for state in run.order] == order.split()
    assert [run.order.index(state) + 1 for state in run.path] == [1, 11, 12, 13, 14]


def test_a_closed_list_breaks_a_depth_limit_so_it_is_not_the_default():
    trap, board = sl.examples.limit_trap(), sl.SlidingPuzzle("283704615", "123804765")
    assert sl.bounded_depth_first(trap, 3).path == list("SBDG")
    assert sl.bounded_depth_first(board, 8).status == "solved"
    assert sl.bounded_depth_first(trap, 3, skip="seen").status == "cut off"
    assert sl.bounded_depth_first(board, 8, skip="seen").status == "cut off"


def test_bounded_finds_what_is_within_the_limit_and_says_why_not():
    for graph, problem in random_problems():
        depths = nx.single_source_shortest_path_length(graph, 0)
        for limit in range(5):
            run = sl.bounded_depth_first(problem, limit)
            if depths.get(len(graph) - 1, math.inf) <= limit:
                assert run.length <= limit
                replay(run)
            else:
                assert run.status == ("cut off" if max(depths.values()) > limit else "no solution")


@pytest.mark.parametrize("options", [{}, {"resume": True}, {"children": "last"}, {"skip": "nothing"}])
def test_deepening_finds_the_fewest_moves_and_ends(options):
    for graph, problem in random_problems():
        run = sl.iterative_deepening(problem, **options)
        if (fewest := distances_to_goal(graph, weight=None)[0]) == math.inf:
            assert run.status == "no solution"
        else:
            assert run.length == fewest
            replay(run)


def test_deepening_ends_on_a_dense_graph_with_no_solution():
    graph = nx.complete_graph(15)
    graph.add_node("island")
    assert sl.iterative_deepening(sl.GraphProblem(graph, 0, "island")).status == "no solution"


def test_the_rounds_show_in_the_table():
    table = sl.iterative_deepening(sl.examples.limit_trap()).table()
    assert "".join(table["limit"]) == "0" + "111" + "22222" + "3333333"


def test_only_restarting_saves_memory():
    puzzle = sl.SlidingPuzzle("348201765", "123804765")
    restarted, resumed = sl.iterative_deepening(puzzle), sl.iterative_deepening(puzzle, resume=True)
    assert restarted.length == resumed.length == 12
    assert restarted.peak_open <= 15 and 1000 < resumed.peak_open < 1300


def test_ida_star_is_optimal_with_any_admissible_heuristic():
    for seed, (graph, problem) in enumerate(random_problems(costs=(0, 6))):
        run = sl.ida_star(problem, admissible(graph, seed))
        if (best := distances_to_goal(graph)[0]) == math.inf:
            assert run.status == "no solution"
        else:
            assert run.cost == best
            replay(run)


def test_the_steps_describe_the_rule_on_repeats_however_it_is_typed():
    run = sl.bounded_depth_first(sl.examples.limit_trap(), 3, skip="Seen")
    assert "none that is on OPEN or CLOSED" in run.history.method.steps[-1].text
