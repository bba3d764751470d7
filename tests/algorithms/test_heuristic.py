import math

import pytest

import searchlab as sl
from tests.graphs import admissible, distances_to_goal, random_problems, replay


@pytest.mark.parametrize(
    ("h", "expanded", "generated"),
    [
        ("misplaced", "283104765:3 283014765:4 203184765:4 023184765:4 123084765:4", 11),
        ("manhattan", "283104765:4 203184765:4 023184765:4 123084765:4", 9),
    ],
)
def test_a_star_eight_puzzle(h, expanded, generated):
    puzzle = sl.examples.eight_puzzle()
    run = sl.a_star(puzzle, getattr(puzzle, h))
    assert " ".join(f"{''.join(map(str, n.state))}:{n.f}" for n in run.history.nodes_at("expand")) == expanded
    assert (run.generated, run.cost) == (generated, 4)


def test_a_star_reopens():
    graph, h = {"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"G": 3}}, {"S": 0, "A": 4, "B": 0, "G": 0}
    run = sl.a_star(sl.GraphProblem(graph, "S", "G", h))
    assert (run.cost, run.order) == (5, list("SBABG"))
    reopened = next(frame for frame in run.history if frame.event == "reopen")
    assert (reopened.open, reopened.closed) == (["B", "G"], ["S", "A"])


def test_a_star_is_optimal_with_heuristics_that_are_admissible_but_not_monotone():
    reopened = 0
    for seed, (graph, problem) in enumerate(random_problems(600)):
        run = sl.a_star(problem, admissible(graph, seed))
        reopened += len(run.history.nodes_at("reopen"))
        if (best := distances_to_goal(graph)[0]) == math.inf:
            assert run.status == "no solution"
        else:
            assert run.cost == best
            replay(run)
    assert reopened >= 3
