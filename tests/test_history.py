import gc
import random
import subprocess
import sys
import weakref

import pytest

import searchlab as sl


def test_frames_can_be_read_in_any_order():
    history = sl.uniform_cost(sl.examples.five_cities()).history
    in_order = [(frame.open, frame.closed, frame.current, frame.step, frame.sentence) for frame in history]
    frames = list(history)
    random.Random(0).shuffle(frames)
    for frame in frames:
        assert (frame.open, frame.closed, frame.current, frame.step, frame.sentence) == in_order[frame.index]
    assert history[-1].index == len(history) - 1
    with pytest.raises(IndexError):
        history[len(history)]


def test_a_frame_for_each_numbered_step():
    history = sl.breadth_first(sl.GraphProblem({"A": ["B"]}, "A", "B")).history
    assert [(frame.step, frame.current) for frame in history] == [
        (1, None), (2, "A"), (3, "A"), (4, "A"), (2, "B"), (3, "B"),
    ]  # fmt: skip


def test_copies_of_a_state_get_numbers():
    run = sl.uniform_cost(sl.examples.five_cities(), skip="ancestors")
    assert run.table()["node taken"].tolist() == ["A(0)", "C1(3)", "B1(4)", "D1(5)", "D2(8)", "E2(8)"]


def test_peak_open_is_the_longest_open_of_any_frame():
    for search in (sl.breadth_first, sl.depth_first, sl.uniform_cost):
        run = search(sl.Hanoi(3))
        assert run.peak_open == max(len(frame.open) for frame in run.history)


def test_a_search_loads_no_heavy_package():
    program = (
        "import sys, searchlab as sl; repr(sl.a_star(sl.examples.eight_puzzle()));"
        "print({'matplotlib', 'pandas', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_a_dropped_run_is_freed_at_once():
    gc.disable()
    try:
        history = weakref.ref(sl.a_star(sl.examples.eight_puzzle()).history)
        assert history() is None
    finally:
        gc.enable()
