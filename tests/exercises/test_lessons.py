"""Every exercise of every lesson, found without being listed here."""

from importlib import import_module

import pytest

import searchlab as sl
from searchlab.exercises.checking import by_lesson

EXERCISES = [pytest.param(name, e, id=e.id) for name, exercises in by_lesson().items() for e in exercises]
# The words for those wrong answers that are refused, and so get no mark.
UNREAD = {"no value for", "four digits", "X begins", "and then a number", "'greedy' is not one of", "exactly one of"}


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_the_three_outcomes(lesson, exercise):
    assert sl.check(exercise.id, ...).outcome == "not attempted"
    assert sl.check(exercise.id, exercise.answer).passed
    wrong = import_module(f"tests.exercises.wrong_answers.l{lesson}").WRONG[exercise.id]
    assert wrong
    for answer, words in wrong:
        feedback = sl.check(exercise.id, answer)
        outcome = "not read" if words in UNREAD else "not yet right"
        assert feedback.outcome == outcome and words.lower() in feedback.message.lower()


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_nonsense_never_passes_or_raises(lesson, exercise):
    for answer in (None, [], {}, "?", -7.25, [None], {"S": None}, lambda *arguments: None):
        assert not sl.check(exercise.id, answer).right_so_far


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_it_has_hints_and_a_worked_solution(lesson, exercise, capsys):
    assert len(exercise.hints) >= 2
    sl.solution(exercise.id)
    assert exercise.why in capsys.readouterr().out


def test_ids_are_unique():
    ids = [exercise.id for exercises in by_lesson().values() for exercise in exercises]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    "id", ["direction.middle", "backtrack.dead", "bfs.dear", "dfs.unlucky", "best.greedy", "efficiency.rounds"]
)
def test_a_graph_with_no_solution_is_told_so(id):
    assert sl.check(id, {"S": {"A": 1}, "G": {}}).message == "No path leads from S to G in this graph."
