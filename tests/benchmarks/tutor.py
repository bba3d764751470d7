"""Setting and marking questions: in a new process, at the limits of size, and as drills."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from functools import partial

import searchlab as sl
from searchlab.tutor.drills import DRILLS
from tests.benchmarks.searching import row, seconds

FIRST = """
import searchlab as sl
graph = sl.GraphProblem("S: A 2, G 9; A: G 3", "S", "G")
assert not sl.question(sl.uniform_cost, graph, ask="open").mark("A2 G9; G9")
"""
LONGEST_ANSWER = 19_000  # characters: just under the limit
SEEDS = range(500, 510)


def first_question():
    with tempfile.TemporaryDirectory() as compiled:  # as after `pip install`, which compiles every module
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": compiled, "PYTHONDONTWRITEBYTECODE": ""}

        def process(code):
            return seconds(lambda: subprocess.run([sys.executable, "-c", code], env=environment, check=True), 7)

        yield row("A first question and its verdict, in a new process", process(FIRST), process("pass"), "200 ms")


def wrong_answers(answer):
    """Late, early and in the middle: where the answer strays decides how many runs the judge must follow."""
    separator = "; " if ";" in answer else " "
    entries = answer[:LONGEST_ANSWER].split(separator)
    if len(entries) < 3:
        return ["7", "none"]
    late = [*entries[:-3], entries[-2], entries[-3]]
    early = [entries[0], *entries[2:-1]]
    middle = [*entries[: len(entries) // 2], entries[0]]
    return [separator.join(wrong) for wrong in (late, early, middle)]


def verdict_times(make):
    """The time to mark each wrong answer, and the right one. Each goes to a question that has marked nothing."""

    def marking(answer):
        return min(seconds(partial(make().mark, answer), 1) for _ in range(2))

    answer = make().answer
    right = marking(answer[:LONGEST_ANSWER])
    return [(marking(wrong), right) for wrong in wrong_answers(answer)]


def large_problems():
    """Problems that are near the limits of a question, and full of ties."""
    open_ground = sl.Maze(["S" + "." * 25, *["." * 26] * 24, "." * 25 + "G"])
    for name in ("breadth_first", "depth_first", "uniform_cost", "greedy", "a_star", "local_best_first"):
        yield name, open_ground
    for name, board in [("a_star", "704652813"), ("greedy", "450278136"), ("ida_star", "140726853")]:
        yield name, sl.SlidingPuzzle(board, "123804765")
    chance = random.Random(0)
    leaves = [[[[chance.randrange(99) for _ in range(6)] for _ in range(6)] for _ in range(6)] for _ in range(6)]
    yield "alpha_beta", sl.GameTree(leaves)


def slowest_verdict():
    verdicts = []
    for name, problem in large_problems():
        for ask in sl.question(name, problem).possible_asks({}):
            verdicts += verdict_times(partial(sl.question, name, problem, ask=ask))
    yield row("The slowest verdict at the limits, against a right answer's", *max(verdicts), "1,000 ms")


def drills():
    verdicts = []
    for name in DRILLS:
        for seed in SEEDS:
            drill = sl.drill(name, seed)
            afresh = partial(sl.question, drill.algorithm.name, drill.problem, ask=drill.ask, **drill.conventions)
            verdicts += verdict_times(afresh)
    yield row("The slowest verdict on a drill, against a right answer's", *max(verdicts), "20 ms")

    def making(name):
        return statistics.mean(seconds(partial(sl.drill, name, seed), 1) for seed in range(500, 550))

    yield row("Making an A* drill, against a breadth-first one", making("a_star"), making("breadth_first"), "250 ms")
