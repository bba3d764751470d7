"""The algorithms are there to be read."""

import inspect
import sys
from pathlib import Path

import pytest
from IPython.core.oinspect import Inspector

import searchlab as sl

FOLDER = Path(sl.__file__).with_name("algorithms")
ALGORITHMS = [name for name, value in vars(sl).items() if ".algorithms." in getattr(value, "__module__", "")]


@pytest.mark.parametrize("name", ALGORITHMS)
def test_two_question_marks_show_the_loop_and_the_keywords(name):
    shown = Inspector(theme_name="nocolor").info(getattr(sl, name), detail_level=1)
    assert "  # 1" in shown["source"] and ("while " in shown["source"] or "for child in" in shown["source"])
    assert "budget" in shown["definition"] and shown["docstring"] == inspect.getdoc(getattr(sl, name))


def lines_run(search):
    """The length of every function in algorithms/ that the search calls."""
    called = set()
    sys.setprofile(lambda frame, _event, _argument: called.add(frame.f_code))
    try:
        search()
    finally:
        sys.setprofile(None)
    return sum(len(inspect.getsourcelines(code)[0]) for code in called if Path(code.co_filename).parent == FOLDER)


def test_each_fits_a_page():
    assert 10 < lines_run(lambda: sl.breadth_first(sl.examples.a_to_u())) <= 30
    assert 10 < lines_run(lambda: sl.alpha_beta(sl.examples.five_cuts())) <= 60
    for closed in ("reopen", "propagate"):
        assert 10 < lines_run(lambda closed=closed: sl.a_star(sl.examples.must_reopen(), closed=closed)) <= 60
    assert sum(path.read_bytes().count(b"\n") for path in FOLDER.glob("*.py")) <= 900
