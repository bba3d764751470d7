"""The limits on work end what is endless, and leave correct code alone."""

import builtins
import gc
import getpass
import itertools
import logging
import signal
import subprocess
import sys
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

import searchlab as sl
from searchlab.course.live.exercise import Attempt
from searchlab.exercises import deadline, guard, watching
from searchlab.exercises.lessons.l07_breadth_first import my_breadth_first

LINE = sl.Problem(0, lambda n: [("+1", n + 1, 1)], 3)
FAN = sl.GraphProblem({0: list(range(1, 61))}, 0, 60)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.5)
    monkeypatch.setattr(watching, "PATIENCE", 0.5)


def surroundings():
    hooks = signal.getsignal(signal.SIGINT), sys.gettrace(), sys.stdout, sys.stderr
    hooks += sys.stdin, sys.breakpointhook, input, exit, quit, getpass.getpass
    return gc.get_threshold(), gc.isenabled(), sys.getrecursionlimit(), threading.enumerate(), hooks


def test_a_search_changes_nothing_round_it():
    during = []
    sl.a_star(LINE, lambda n: during.append(surroundings()) or 0)
    assert during == [surroundings()] * 4


def peak_megabytes(program):
    """In a process of its own, with the default limits. Gives what it prints too."""
    watcher = """
import psutil, threading, time
peak = 0
def look():
    global peak
    while not time.sleep(0.01):
        peak = max(peak, psutil.Process().memory_info().rss)
threading.Thread(target=look, daemon=True).start()
"""
    code = f"import itertools, searchlab as sl\n{watcher}\n{program}\nprint(peak // 10**6)"
    printed, peak = subprocess.check_output([sys.executable, "-c", code], text=True).rsplit(maxsplit=1)
    return printed, int(peak)


def test_a_heuristic_that_leaves_garbage_is_solved():
    status, peak = peak_megabytes("""
def h(n):
    scratch = [0] * 10_000
    def down(i):
        return scratch[i] and down(i - 1)
    return down(3)
print(sl.a_star(sl.Problem(0, lambda n: [("+", n + 1, 1)], 20_000), h).status)""")
    assert status == "solved" and peak < 200


@pytest.mark.parametrize(
    "search",
    [
        "sl.breadth_first(sl.Problem((), lambda s: [(i, s + (i,) * 300, 1) for i in (0, 1)], 0))",
        "sl.depth_first(sl.Problem(('x',), lambda s: [('double', (s[0] * 2,), 1)], 0))",
        "sl.a_star(sl.Problem(0, lambda s: ((i, (i,) * 2000, 1) for i in itertools.count()), -1))",
        "sl.ao_star(sl.AndOrProblem(0, lambda s: ('or', ((i,) * 2000 for i in itertools.count())), -1))",
    ],
)
def test_states_that_fill_the_memory_run_out_of_budget(search):
    status, peak = peak_megabytes(f"print({search}.status)")
    assert status == "out of budget" and peak < 1000


def test_a_slow_heuristic_is_not_a_wrong_one():
    def h(n):
        until = time.process_time() + 6 * (n == 0)  # as if it built a table
        while time.process_time() < until:
            pass
        return 0

    assert sl.a_star(FAN, h).status == "solved"


def test_slow_estimates_of_many_children_count_as_progress_in_watch(impatient):
    def climb(problem):
        return [0, min((child for _action, child, _cost in problem.successors(0)), key=problem.h)]

    slow = sl.GraphProblem({0: list(range(1, 61))}, 0, 60, lambda n: time.sleep(0.02) or 60 - n)
    assert sl.watch(climb, slow).status == "solved"


def nested(*arguments):
    while True:
        try:
            while True:
                try:  # noqa: SIM105
                    time.sleep(9)
                except:  # noqa: E722
                    pass
        except:  # noqa: E722
            pass


def swallowing(work):
    def stubborn(*arguments):
        while True:
            try:  # noqa: SIM105
                work(*arguments)
            except:  # noqa: E722
                pass

    return stubborn


@pytest.mark.parametrize(
    "work",
    [
        lambda *_: time.sleep(9),
        lambda *_: sum(range(10**5)),
        lambda first, *_: first.successors(0),
        swallowing(swallowing(lambda *_: time.sleep(9))),
        nested,
    ],
)
def test_a_bare_except_cannot_keep_a_loop_going(work, impatient):
    before = surroundings()
    assert "never ends" in sl.check("graph.path", swallowing(work)).message
    assert "never ends" in repr(sl.watch(swallowing(work), LINE, budget=50))
    assert surroundings() == before and sl.watch(my_breadth_first, LINE).status == "solved"


def test_catching_the_end_of_the_budget_does_not_hide_it():
    def gives_up(problem):
        try:
            while True:
                problem.successors(0)
        except:  # noqa: E722
            return None

    assert sl.watch(gives_up, LINE, budget=50).status == "out of budget"
    assert sl.watch(lambda p: any(map(p.is_goal, itertools.count(9))), LINE, budget=50).status == "out of budget"


def test_a_check_on_another_thread_ends_too(impatient):
    with ThreadPoolExecutor() as pool:
        assert "never ends" in pool.submit(sl.check, "graph.path", swallowing(swallowing(divmod))).result(60).message
        assert pool.submit(sl.check, "bfs.memory", 240).result(60).passed


@pytest.mark.parametrize(
    ("call", "work"),
    [
        ("input()", lambda *_: input("Which node? ")),
        ("getpass()", lambda *_: getpass.getpass()),
        ("sys.stdin.read()", lambda *_: sys.stdin.buffer.read()),
        ("sys.stdin", lambda *_: list(sys.stdin)),
        ("breakpoint()", lambda *_: breakpoint()),
        ("exit()", lambda *_: exit()),
    ],
)
def test_checked_code_is_told_not_to_wait_for_the_keyboard(call, work, monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 600)  # so it is not the deadline that ends it

    def carries_on(*arguments):
        try:
            work()
        except:  # noqa: E722
            return my_breadth_first(*arguments)  # right for a search, and an error for any other exercise

    before = surroundings()
    for function in work, carries_on, swallowing(swallowing(work)):
        assert f"Do not use {call} " in sl.check("graph.path", function).message
        assert f"Do not use {call} " in sl.check("bfs.write", function).message
        assert f"Do not use {call} " in repr(sl.watch(function, LINE))
    assert surroundings() == before


def test_so_is_code_on_a_live_page(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(deadline, "memory_held", lambda: 0)
    asking = "while True:\n  try: n = getpass()\n  except: pass"
    for code in asking, "def f(*arguments):\n " + asking.replace("\n", "\n "):
        feedback = Attempt("graph.path", {"name": "f", "lesson": []}).mark("from getpass import getpass\n" + code)
        assert "Do not use getpass()" in feedback.message and "n = getpass()" in feedback.message


def test_the_keyboard_is_left_to_everything_else(monkeypatch):
    monkeypatch.setattr(builtins, "input", lambda: "typed")
    monkeypatch.setattr(sys.modules["__main__"], "exit", (3, 4), raising=False)
    seen = []

    def search(problem):
        with ThreadPoolExecutor() as pool:
            seen.extend([pool.submit(input).result(), sys.modules["__main__"].exit, sys.stdin.isatty(), input])
        return my_breadth_first(problem)

    assert sl.watch(search, LINE).status == "solved"
    assert seen[:3] == ["typed", (3, 4), sys.stdin.isatty()] and seen[3]() == "typed"


def test_a_swallowed_stop_or_deadline_gives_no_verdict_on_what_follows(impatient):
    def gives_up(work):
        def function(*arguments):
            try:
                work()
            except:  # noqa: E722
                return []

        return function

    assert "never ends" in sl.check("graph.path", gives_up(lambda: time.sleep(9))).message
    with pytest.raises(KeyboardInterrupt):
        sl.check("graph.path", gives_up(lambda: signal.raise_signal(signal.SIGINT)))


def test_a_search_that_hangs_is_shown_with_its_graph(impatient, monkeypatch):
    monkeypatch.setattr(watching, "PATIENCE", 600)
    told = sl.check("bfs.write", lambda problem: time.sleep(9)).message
    assert "small graph" in told and "never ends" in told


def test_a_logger_made_in_a_check_goes_on_working(capsys):
    handlers = []
    sl.check("graph.path", lambda *_: handlers.append(logging.StreamHandler()) or print("x" * 9000, file=sys.stderr))
    handlers[0].emit(logging.makeLogRecord({"msg": "still here"}))
    assert "still here" in capsys.readouterr().err


def test_watch_shows_the_line_that_passed_the_wrong_value():
    def successors(n):
        return [("+1", n + 1, 1)]

    def search(problem):
        for move in problem.successors(problem.start):
            problem.successors(move)

    told = repr(sl.watch(search, sl.Problem(0, successors, 3)))
    assert 'return [("+1", n + 1, 1)]' in told and "in search:\n    problem.successors(move)" in told


def endless_boxes(state, pen):
    while True:
        pen.box(0, 0, 1, 1)


@pytest.mark.parametrize("draw", [endless_boxes, lambda state, pen: pen.line((i, i) for i in itertools.count())])
def test_an_endless_picture_is_refused(draw):
    with pytest.raises(ValueError, match="5,000 shapes"):
        sl.play(sl.breadth_first(sl.Problem(0, LINE.successors, 3, draw=draw)))


def pay_by_listing(coins, total):
    for chosen in list(itertools.product([0, 1], repeat=len(coins))):
        if sum(coin * taken for coin, taken in zip(coins, chosen, strict=True)) == total:
            return list(itertools.compress(coins, chosen))


def pay_by_size(coins, total):
    sets = [some for size in range(len(coins) + 1) for some in itertools.combinations(coins, size)]
    return next((some for some in sets if sum(some) == total), None)


def pay_in_any_order(coins, total, chosen=()):
    if sum(chosen) >= total:
        return list(chosen) if sum(chosen) == total else None
    tries = (pay_in_any_order(coins[:i] + coins[i + 1 :], total, (*chosen, coin)) for i, coin in enumerate(coins))
    return next((paid for paid in tries if paid is not None), None)


def pay_plain_numbers(coins, total):
    assert all(type(coin) is int for coin in coins)
    return pay_in_any_order(coins, total)


def count_by_listing(choices):
    return sum(len(list(itertools.product(*map(range, choices[:i])))) for i in range(len(choices) + 1))


def test_brute_force_is_tried_only_on_a_safe_size():
    tracemalloc.start()
    try:
        for function in (pay_by_listing, pay_by_size):
            assert "more than 60,000 sums" in sl.check("backtrack.pay", function).message
        assert sl.check("backtrack.pay", pay_in_any_order).passed  # wasteful, but it is backtracking
        assert sl.check("backtrack.pay", pay_plain_numbers).passed
        assert sl.check("problems.count", count_by_listing).passed
        assert tracemalloc.get_traced_memory()[1] < 100e6
    finally:
        tracemalloc.stop()
