import queue
import random
import sys
from pathlib import Path

import pytest

import searchlab as sl
from searchlab.exercises import checking, guard
from searchlab.reading import Unreadable, read_names, read_number, read_numbers
from searchlab.tutor.feedback import Note

ORDER = ["A", "C", "F", "B", "E", "H", "D", "G"]


@pytest.mark.parametrize("joint", [" ", ", ", "→", " -> ", "，", "、", "\n", "\t", "; ", "-", "", "\u3000", "\u200b "])
def test_any_separator_and_case_is_the_same_answer(joint):
    assert sl.check("bfs.order", joint.join(ORDER)).passed
    assert sl.check("bfs.order", joint.join(ORDER).lower()).passed


@pytest.mark.parametrize(
    "answer",
    [
        ORDER,
        tuple(ORDER),
        str(ORDER),
        "ＡＣＦＢＥＨＤＧ",
        iter(ORDER),
        "A C F B E H D G.",
        "1. A 2. C 3. F 4. B 5. E 6. H 7. D 8. G",
        "A then C F B E H D and G",
    ],
)
def test_other_forms(answer):
    assert sl.check("bfs.order", answer).passed


def test_names_survive_any_way_of_typing_them():
    names = ["A", "B1", "B12", "t1", "1", "12", "New York", "北京", "(1,2)"]
    for seed in range(300):
        chance = random.Random(seed)
        meant = chance.choices(names, k=chance.randint(1, 8))
        typed = "".join(
            chance.choice([str.upper, str.lower, str])(name)
            + chance.choice([" ", ",", " , ", "→", "，", "\r\n", " => "])
            for name in meant
        )
        if chance.random() < 0.3:
            typed = "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in typed)
        assert read_names(typed, names) == meant


def test_names_that_differ_only_in_case_are_kept_apart():
    assert read_names("g G", ["G", "g"]) == ["g", "G"]


def test_numbers():
    assert read_numbers("４，−6 → .5; -∞") == [4, -6, 0.5, -float("inf")]
    assert read_number("1,024") == read_number(" 1024.0 ") == read_number([1024]) == 1024
    for unclear in ("2,5", "4-6", "two", "1/0"):
        with pytest.raises(Unreadable):
            read_number(unclear)


def test_feedback_names_the_first_slip_and_keeps_the_rest():
    assert "'X' is not one of the names" in sl.check("bfs.order", "A C X").message
    message = sl.check("bfs.order", "A C F E").message
    assert "first 3 entries are right" in message and "H D G" not in message


def test_an_exception_shows_the_students_line():
    def path_to(node, parent):
        return parent["nowhere"]

    message = sl.check("graph.path", path_to).message
    assert "KeyError" in message and 'return parent["nowhere"]' in message and "The call was path_to('B'" in message


def spins(node, parent):
    while True:
        pass


def swallows(node, parent):
    while True:
        try:
            parent.pop("nothing")
        except:  # noqa: E722
            continue


def chatters(node, parent):
    while True:
        print("again")
        print("and again", file=sys.stderr)


def waits(node, parent):
    queue.Queue().get()


@pytest.mark.parametrize("function", [spins, swallows, chatters, waits])
def test_an_endless_loop_ends_in_feedback(function, monkeypatch, capsys):
    monkeypatch.setattr(guard, "SECONDS", 0.3)
    feedback = sl.check("graph.path", function)
    assert "never ends" in feedback.message and function.__name__ in feedback.message
    assert max(map(len, capsys.readouterr())) < 3000
    assert sl.check("bfs.memory", 240).passed


def test_code_that_eats_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(guard, "MEMORY", 30_000_000)
    monkeypatch.setattr(guard, "SECONDS", 600)
    hoard = []

    def greedy(node, parent):
        while len(hoard) < 20_000_000:
            hoard.append([node])

    assert "too much memory" in sl.check("graph.path", greedy).message


def test_hints_come_one_more_at_a_time(capsys):
    checking._hints_given.clear()
    for count in (1, 2, 3, 3):
        sl.hint("bfs.order")
        assert capsys.readouterr().out.count("Hint ") == count


def test_progress_is_kept_in_the_folder_and_a_pass_stays(capsys):
    Path(".searchlab-progress").write_text("dfs.order\tpassed\n")  # as an earlier kernel left it
    sl.check("bfs.memory", 240), sl.check("bfs.memory", 1), sl.check("bfs.order", "A"), sl.check("bfs.dear", ...)
    capsys.readouterr()
    sl.progress()
    out = capsys.readouterr().out
    assert out.startswith("2 of ")
    assert all(entry in out for entry in ("✓ dfs.order", "✓ bfs.memory", "✗ bfs.order", "○ bfs.dear"))


def test_a_mistyped_id_gets_a_suggestion():
    with pytest.raises(ValueError, match="Did you mean 'bfs.order'"):
        sl.check("bfs.ordr", "A")


def test_a_note_stays_text():
    assert "<img" not in Note("<img>", "<img src=x>", "<img>")._repr_html_()


def test_a_state_of_the_wrong_length_is_refused_with_the_name_of_its_part():
    assert sl.check("reduction.hanoi", {"X": "1113", "Y": "123"}).message.startswith("For Y: A state is four digits")
