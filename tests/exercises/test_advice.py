"""An exercise blames no cause that is not the answer's own, and fails no right answer."""

import subprocess
import sys
from importlib import import_module

import pytest

import searchlab as sl
from searchlab.exercises.course_folder import LESSONS


def cases(table):
    for lesson in LESSONS:
        module = import_module(f"tests.exercises.wrong_answers.l{lesson}")
        for id, entries in getattr(module, table, {}).items():
            yield from (pytest.param(id, entry, id=id) for entry in entries)


@pytest.mark.parametrize(("id", "entry"), list(cases("BLAMELESS")))
def test_no_other_cause_is_blamed(id, entry):
    answer, *phrases = entry
    feedback = sl.check(id, answer)
    assert feedback.outcome == "not yet right" and feedback.readable
    for words in phrases:
        assert words.lower() not in feedback.message.lower()


@pytest.mark.parametrize(("id", "answer"), list(cases("RIGHT")))
def test_another_right_answer_passes(id, answer):
    assert sl.check(id, answer).passed


def test_the_lessons_load_without_the_packages_that_draw():
    code = (
        "import sys; from searchlab.exercises.checking import find; find('bfs.memory').judge('240');"
        "find('astar.order').judge('S B A D C G');"
        "print(*{'networkx', 'matplotlib', 'ipywidgets', 'IPython', 'pandas', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"
