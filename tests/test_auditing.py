import random

import pytest

import searchlab as sl
from tests.graphs import admissible, distances_to_goal, random_problems

ex = sl.examples


def test_it_agrees_with_the_definitions():
    verdicts = set()
    for seed, (graph, problem) in enumerate(random_problems(300)):
        true, chance = distances_to_goal(graph), random.Random(seed)
        h = admissible(graph, seed) if seed % 2 else {node: chance.randint(0, 4) for node in graph}
        report = sl.audit(problem, h)
        too_high = [node for node in graph if h[node] > true[node]]
        monotone = h[len(graph) - 1] == 0 and all(h[a] - h[b] <= cost for a, b, cost in graph.edges(data="weight"))
        assert (report.admissible, report.consistent) == (not too_high, monotone)
        if too_high:
            assert sum(cost for *_, cost in report.overestimate) == min(true[node] for node in too_high)
        verdicts.add((report.admissible, report.consistent))
    assert verdicts == {(True, True), (True, False), (False, False)}


@pytest.mark.parametrize("name", ["manhattan", "misplaced"])
def test_the_eight_puzzles_heuristics_pass_on_every_state(name):
    puzzle = ex.eight_puzzle()
    report = sl.audit(puzzle, getattr(puzzle, name))
    assert (report.states, report.admissible, report.consistent) == (181_440, True, True)


def test_the_other_shipped_heuristics():
    for problem in (ex.marsh(), sl.Maze("G.9.S..#G"), ex.unlucky_tie(0), ex.unlucky_tie(1)):
        assert sl.audit(problem).admissible
    assert sl.audit(ex.marsh()).consistent
    report = sl.audit(ex.must_reopen())
    assert (report.admissible, report.consistent) == (True, False)
    assert "from A to B, h falls from 4 to 0" in repr(report) and "<img" in report._repr_html_()


def test_manhattan_can_rise_along_an_arc():
    puzzle = ex.eight_puzzle()
    assert [puzzle.manhattan(board) for board in (puzzle.start, puzzle.successors(puzzle.start)[0][1])] == [4, 5]


def test_on_part_of_a_space_it_claims_no_proof_but_finds_real_faults():
    line = sl.Problem(5, lambda n: [("+", n + 1, 1), ("-", n - 1, 1)], 0)
    unsure = sl.audit(line, abs, budget=100)
    assert (unsure.admissible, unsure.consistent) == (None, None) and "not a proof" in repr(unsure)
    wrong = sl.audit(line, lambda n: 2 * abs(n), budget=100)
    assert (wrong.admissible, wrong.consistent) == (False, False)


def test_the_proofs_node_is_on_open_before_every_choice():
    for seed, (graph, problem) in enumerate(random_problems()):
        run = sl.a_star(problem, admissible(graph, seed))
        if run.path:
            spots = sl.witness(run)
            for before in (run.history[frame.index - 1] for frame in run.history if frame.event == "take"):
                node, text = spots[before.index]
                assert node in before.nodes("OPEN") and before.get(node, "f") <= run.cost and "≤ f*" in text
