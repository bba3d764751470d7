import inspect
import re
from collections import deque
from pathlib import Path

import pytest

import searchlab as sl
from searchlab.record import Sorted, Tree, cheaper
from tests.runs import RUNS


@pytest.mark.parametrize("name", RUNS)
def test_each_step_stands_beside_a_line_of_the_loop_that_ran(name):
    run = RUNS[name]()
    lines, steps = sl.source(run).lines, run.history.method.steps
    in_files = "".join(file.read_text("utf-8") for file in Path(inspect.getfile(run.history.loop)).parent.glob("*.py"))
    assert lines[0][0].startswith(f"def {run.history.loop.__name__}(")
    beside = {int(words.split(".")[0]): (code, words) for code, words in lines if re.match(r"\d\. ", words)}
    assert all(words == f"{i}. {steps[i - 1].wording}" for i, (_code, words) in beside.items())
    assert beside[1][0] in in_files
    assert len(beside) >= len(steps) - 2  # a run may have steps for what cannot happen in it
    assert not any(words.isdigit() for _code, words in lines)
    compile("\n".join(code for code, _words in lines), name, "exec")


@pytest.mark.parametrize("name", RUNS)
def test_no_word_of_the_recording_is_shown(name):
    run = RUNS[name]()
    code = "\n".join(code for code, _words in sl.source(run).lines)
    assert not re.search(r"events|history|conventions|tree\.closed", code)
    assert ("stale(" in code) == (run.conventions.get("waiting") == "copy")


RULES = [("update", "reopen"), ("update", "propagate"), ("update", "ignore"), ("keep", "reopen"), ("copy", "reopen")]


@pytest.mark.parametrize("waiting, closed", RULES)
def test_the_code_that_is_shown_makes_the_same_run(waiting, closed):
    for problem in (sl.examples.must_reopen(), sl.examples.g_falls(), sl.examples.five_cities()):
        run = sl.a_star(problem, waiting=waiting, closed=closed)
        shown = "\n".join(code for code, _words in sl.source(run).lines)
        assert ("def pass_down" in shown) == (closed == "propagate")
        names = {"Sorted": Sorted, "cheaper": cheaper, "deque": deque}
        exec(shown, names)
        tree = Tree(problem, run.history.method, 1000, run.h, lambda node: node.g + node.h)
        again = tree.search(names["best_first_search"], lambda node: node.f)
        assert [frame.sentence for frame in again.history] == [frame.sentence for frame in run.history]


def test_the_repair_is_shown_with_the_loop():
    assert "self.f_m = max(" in repr(sl.source(sl.a_star(sl.examples.must_reopen(), repair=True)))
    assert "f_m" not in repr(sl.source(sl.a_star(sl.examples.must_reopen())))


def test_a_watched_run_has_no_loop_to_show():
    with pytest.raises(ValueError, match="your own function"):
        sl.source(sl.watch(lambda problem: None, sl.Hanoi(1)))
