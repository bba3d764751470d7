"""Feedback says the plain reason, and says it once."""

import re

import pytest

import searchlab as sl
from searchlab.exercises.checking import by_lesson, find
from searchlab.exercises.tracing import Traced
from searchlab.language import speaking

SHEET = sl.GraphProblem(
    "S: A 2, B 5;  A: B 1, C 7;  B: C 2, D 6;  C: G 6;  D: G 3", "S", "G", h="S=9, A=8, B=2, C=2, D=3"
)


def said(id, answer):
    return find(id).judge.mark(answer).message


def test_a_cause_is_said_once():
    text = said("hope.order", "S A C F D")
    assert text.count("an AND node pays") == text.count("After each expansion") == 1
    assert len(text.splitlines()) == 5


@pytest.mark.parametrize(
    ("search", "rule", "slip"),
    [
        (sl.depth_first, {"children": "last"}, "children in reverse"),
        (sl.breadth_first, {"skip": "ancestors"}, "state expanded twice"),
    ],
)
def test_a_slip_is_not_told_again_as_a_rule(search, rule, slip):
    feedback = sl.question(search, SHEET).mark(search(SHEET, **rule).order)
    assert slip in feedback.mistakes
    assert "another rule" not in feedback.message


def test_an_exercise_adds_advice_only_where_no_slip_is_named():
    judges = [each.judge for lesson in by_lesson().values() for each in lesson if isinstance(each.judge, Traced)]
    slips = {answer: judge.mark(answer).mistakes for judge in judges for answer in judge.wrong}
    assert slips
    assert not any(slips.values())


def test_a_tip_that_is_not_hoped_for_gets_the_estimates_that_decide():
    assert said("hope.graph", "S A C D") == (
        "The first 2 entries are right, but the next is not C. "
        "C is a tip, but the marked connectors do not lead to it then. "
        "h(S) = min(1+4, 1+2) = 3. The mark moves from {A} to {B}."
    )
    assert said("hope.order", "S A C G").endswith(
        "G is a tip, but the hope tree does not lead to it then. h(S) = min(1+7, 1+6) = 7. Its best child is B."
    )


@pytest.mark.parametrize("name", ["ao_star", "hope_tree"])
def test_every_wrong_tip_gets_a_reason(name):
    drill = sl.drill(name, 1, ask="order")
    order = drill.answer.split()
    for turn in range(1, len(order)):
        for node in order:
            feedback = drill.mark([*order[:turn], node])
            assert feedback.right_so_far or re.search(r"is not \w+\.\s\S", feedback.message)


def test_the_end_of_a_round_is_named():
    again = "The round is over there, so the search starts again from S with a higher limit."
    assert said("exam.blind", "S A B G") == f"The first entry is right, but the next is not A. {again}"
    assert "The round is not over yet." in said("exam.blind", "S S A S")
    line = sl.GraphProblem("S: A 2; A: G 2", "S", "G", h="S=1, A=1")
    assert again in sl.question(sl.ida_star, line).mark("S A G").message
    resuming = sl.question(sl.iterative_deepening, line, resume=True).mark("S G").message
    assert "The limit rises to 1." in resuming
    assert "starts again" not in resuming


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("C(4) D(9) A(10)", "The value beside C is not 4."),
        ("C(4) A(10)", "The value beside C is not 4. D is missing."),
        ("C(9) D(14) A(10)", "It has the right nodes, but not in the order in which they would leave."),
        ("C(9) C(4) A(10) D(14)", "C is there too often."),
    ],
)
def test_a_wrong_value_is_named_before_the_order_that_follows_from_it(row, why):
    text = sl.question(sl.a_star, SHEET, ask="open", closed="reopen").mark(f"B(7) A(10); {row}").message
    assert text.splitlines()[0] == f"The first wrong row is row 2: {row}. {why}"


def test_the_chinese_reads_well():
    with speaking("zh"):
        assert said("exam.blind", "S A B G").startswith("第 1 项是对的")
        assert repr(sl.question(sl.a_star, SHEET).solved()[0]).startswith("解答。结果是：")
