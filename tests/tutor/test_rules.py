"""`waiting` and `moves` in questions, their feedback, drills and homework."""

import json

import pytest

import searchlab as sl
from searchlab.course.homework.stored import as_data, restored
from tests.runs import second_paths

FORK = sl.GraphProblem({"A": ["B", "C"], "B": ["C", "D"], "D": ["G"]}, "A", "G")
ROOM = sl.Maze("...\n.S.\n..G")
CLOCKWISE = "(1,1) (0,1) (0,2) (1,2) (2,2)"


@pytest.mark.parametrize("rules", [{}, {"closed": "propagate"}])
def test_a_greedy_search_that_keeps_its_first_path_is_another_courses_rule(rules):
    feedback = sl.question(sl.greedy, second_paths(), ask="path", **rules).mark("S A C G")
    assert not feedback and feedback.mistake == "first path kept" and "Some courses have that rule" in feedback.message


def test_where_the_cheapest_path_is_the_aim_keeping_the_first_is_a_slip():
    feedback = sl.question(sl.uniform_cost, second_paths(), ask="cost").mark(9)
    assert feedback.mistake == "dearer entry kept" and "first path kept" not in feedback.mistakes


def test_depth_first_search_is_held_to_a_rule_only_if_it_is_stated():
    moved, left = "A B C D G", "A B D G"
    for rules, passes in [
        ({}, [True, True]),
        ({"waiting": "update"}, [True, False]),
        ({"waiting": "keep"}, [False, True]),
    ]:
        assert [sl.question("dfs", FORK, **rules).mark(order).passed for order in (moved, left)] == passes
    message = sl.question("dfs", FORK, waiting="keep").mark(moved).message
    assert "if a child that already waits on OPEN moves to the front" in message and "cheaper" not in message


def test_a_stale_entry_is_no_part_of_the_order():
    question = sl.question(sl.uniform_cost, second_paths(), waiting="copy")
    assert question.answer == "S A B C G" and question.mark("S A B C C G").mistake == "stale entry not dropped"
    assert "gets a second entry" in repr(question) and "no second entry" not in repr(question)
    assert list(question.working()["stale entries dropped"]) == ["", "", "", "", "C(5)"]


def test_a_stale_entry_stays_in_the_rows_until_it_comes_to_the_front():
    rows = "A(1) B(2); B(2) C(5) B(10); C(3) C(5) B(10); C(5) G(7) B(10)"
    assert sl.question(sl.uniform_cost, second_paths(), ask="open", waiting="copy").answer == rows
    usual = sl.question(sl.uniform_cost, second_paths(), ask="open")
    assert usual.mark(rows).mistake == "second entry made" and usual.rules_giving(rows) == [{"waiting": "copy"}]


def test_a_stale_entry_that_ties_is_dropped_when_the_rows_say_so():
    level = sl.GraphProblem({"S": {"A": 1, "B": 2}, "A": {"B": 1, "C": 1}, "C": {"G": 1}}, "S", "G")
    question = sl.question(sl.uniform_cost, level, ask="open", waiting="copy")
    endings = ["B C; G", "C B; B G", "B C; B G", "C B; G"]
    assert [question.mark(f"A B; B B C; {rows}").passed for rows in endings] == [True, True, False, False]


def test_the_keywords_that_are_found_give_the_answer():
    found = sl.question(sl.greedy, second_paths(), ask="path").rules_giving("S A C G")
    assert {"waiting": "keep"} in found
    assert all(sl.greedy(second_paths(), **rules).path == list("SACG") for rules in found)


@pytest.mark.parametrize("ask", ["order", "open"])
def test_a_rule_is_found_that_shows_only_late_in_a_long_search(ask):
    chain = {i: [i + 1] for i in range(60)} | {60: [61, 62], 61: [63], 62: [63]}
    problem = sl.GraphProblem(chain, 0, 63)
    answer = sl.question("bfs", problem, ask=ask, children="last").answer
    assert sl.question("bfs", problem, ask=ask).rules_giving(answer) == [{"children": "last"}]


def test_another_order_of_moves_is_found_and_named():
    question = sl.question("dfs", ROOM)
    found = [rules["moves"] for rules in question.rules_giving(CLOCKWISE)]
    assert found == ["up right left down", "up right down left", "up down right left"]
    assert "if the moves are up, right, left, down" in question.mark(CLOCKWISE).message
    assert sl.question("dfs", ROOM, moves="URDL").rules_giving(CLOCKWISE) == [{}]


@pytest.mark.parametrize("name", ["depth_first", "uniform_cost", "greedy", "a_star"])
def test_a_drill_turns_on_its_rule_for_waiting(name):
    keeping, copying = sl.drill(name, 0, waiting="keep"), sl.drill(name, 0, waiting="copy")
    usual = getattr(sl, name)(keeping.problem)
    assert (usual.order, usual.path) != (keeping.run.order, keeping.run.path)
    assert copying.run.history.nodes_at("stale")
    for drill in keeping, copying:
        again = restored(json.loads(json.dumps(as_data(drill))))
        assert again.run.conventions["waiting"] == drill.conventions["waiting"] and again.mark(drill.answer)


def test_only_the_puzzle_drill_takes_moves():
    drill = sl.drill("eight_puzzle", 1, moves="NESW")
    assert drill.problem.directions == ("up", "right", "down", "left") and 'moves="NESW"' in repr(drill)
    assert "the moves are up, right, down, left" in repr(restored(as_data(drill)))
    with pytest.raises(TypeError, match="mazes and puzzles"):
        sl.drill("greedy", 1, moves="NESW")
