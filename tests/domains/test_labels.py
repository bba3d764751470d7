"""States that are not names or plain tuples: how they are written, and that questions read them back."""

import os
import subprocess
import sys
from collections import namedtuple
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest

import searchlab as sl

Bank = namedtuple("Bank", "near boat")
Side = Enum("Side", "LEFT RIGHT")
label = sl.Problem(0).label


@dataclass(frozen=True)
class Bag:
    held: frozenset


class Own(Bank):
    def __str__(self):
        return "my way"


@pytest.mark.parametrize(
    ("state", "text"),
    [
        (frozenset({10, 9, -1, 0.5}), "{-1, 0.5, 9, 10}"),
        (frozenset(), "{}"),
        (frozenset({"t10", "t2", "a", "B", 3}), "{3, a, B, t2, t10}"),
        (frozenset({frozenset({2, 1}), frozenset({3})}), "{{1, 2}, {3}}"),
        ((frozenset({8, 1}), frozenset(), "a"), "({1, 8}, {}, 'a')"),
        (Bank(frozenset("WG"), Side.LEFT), "Bank(near={G, W}, boat=Side.LEFT)"),
        (Bag(frozenset({(2, 1), (1, 2)})), "Bag(held={(1, 2), (2, 1)})"),
        ((np.int64(1), np.float64(0.5), np.str_("a"), Fraction(1, 3)), "(1, 0.5, 'a', 1/3)"),
        (Own(1, 2), "my way"),
        (("a",), "('a',)"),
    ],
)
def test_a_state_is_written_as_by_hand(state, text):
    assert label(state) == text


def test_different_sets_and_tuples_have_different_labels():
    parts = [1, "1", "a", "b", "a, b", "", None, "None", (), frozenset(), "{}", (1,), Side.LEFT, "Side.LEFT"]
    groups = [group for size in range(3) for group in combinations(parts, size)]
    states = {kind(group) for group in groups for kind in (tuple, frozenset)}
    assert len(set(map(label, states))) == len(states)


def collecting(wrap, things):
    """Pick up every thing. A move is named by a set too."""
    sets = [frozenset(some) for size in range(len(things) + 1) for some in combinations(things, size)]
    moves = {
        wrap(held): [(frozenset({new}), wrap(held | {new}), i + 1) for i, new in enumerate(things) if new not in held]
        for held in sets
    }
    return sl.Problem(wrap(sets[0]), moves.get, {wrap(sets[-1])})


SEVEN = frozenset("cdefg")
PROBLEMS = {
    "numbers": collecting(frozenset, [8, 1, 16]),
    "words": collecting(frozenset, ["wolf", "old goat", "1a"]),
    "large": collecting(SEVEN.union, ["a", "b"]),
    "tuple": collecting(lambda held: (held, "left"), "ab"),
    "named": collecting(lambda held: Bank(held, Side.LEFT), "ab"),
    "dataclass": collecting(Bag, "ab"),
    "numpy": collecting(lambda held: (np.int64(sum(held)), 0), [1, 2]),
    "graph": sl.GraphProblem(sl.state_space(collecting(frozenset, [1, 2])), {frozenset()}, {frozenset({1, 2})}),
    "plain graph": sl.GraphProblem({frozenset(): [SEVEN], SEVEN: [frozenset("a")]}, "{}", "{a}"),
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_question_reads_its_own_answer_and_the_runs_values(name):
    for ask in "order", "path", "open":
        question = sl.question("uniform_cost", PROBLEMS[name], ask=ask)
        assert question.mark(question.answer).passed, question.answer
        if ask != "open":
            states = getattr(question.run, ask)
            assert question.mark(states).passed
            wrong = question.mark(states[::2] + states[1:2])
            assert wrong.outcome == "not yet right" and "frozenset" not in wrong.message
        assert "frozenset" not in repr(question) + question.working().to_csv() + str(question.pad_data())


@pytest.mark.parametrize("name", PROBLEMS)
def test_no_view_says_frozenset(name):
    run = sl.a_star(PROBLEMS[name])
    shown = [repr(run), run.table(detail=True).to_csv(), *(frame.sentence for frame in run.history)]
    shown += [repr(sl.audit(run.problem, lambda state: 9)), sl.save(run, "run.html").read_text("utf-8")]
    assert not any("frozenset" in text or "np.int" in text for text in shown)


def test_nor_does_feedback():
    problem = PROBLEMS["numbers"]
    told = repr(sl.watch(lambda problem: [problem.start, frozenset({8, 1})], problem))
    assert "returned [{}, {1, 8}]. There is no move from {} to {1, 8}." in told
    with pytest.raises(TypeError, match=r"h\({}\) is"):
        sl.a_star(problem, lambda state: "far")


def test_a_set_may_be_typed_in_any_order_or_as_python_prints_it():
    question = sl.question("uniform_cost", PROBLEMS["numbers"], ask="path", ties="oldest")
    assert question.answer == "{}, {8}, {1, 8}, {1, 8, 16}"
    for typed in "∅ → {8} → {8,1} → {16,8,1}", str(question.run.path):
        assert question.mark(typed).passed


def test_several_starts_come_in_the_same_order_in_every_python():
    code = "import searchlab as sl; p = sl.Problem(set(map(frozenset, ['az', 'by', 'cx', 'dw'])))\n"
    code += "print(*map(p.label, p.starts))"
    for seed in "12":
        printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        assert printed.strip() == b"{a, z} {b, y} {c, x} {d, w}"
