"""Students' copies of the lessons cite player positions, so a run keeps the frames that it had in release 0.1.0."""

import hashlib
import random

import searchlab as sl
from tests.algorithms.test_games import random_tree
from tests.graphs import admissible, random_problems
from tests.runs import PATH_FINDERS, RELEASED


def runs():
    yield from (run() for run in RELEASED.values())
    for seed, (graph, _problem) in enumerate(random_problems(60)):
        problem = sl.GraphProblem(graph, 0, len(graph) - 1, admissible(graph, seed))
        yield from (search(problem) for search in PATH_FINDERS.values())
        tree = sl.drill("ao_star", seed).problem
        yield from (search(tree) for search in (sl.and_or_breadth_first, sl.and_or_depth_first, sl.ao_star))
        game = sl.GameTree([random_tree(random.Random(seed + i / 4), 3) for i in range(3)])
        yield from (sl.minimax(game), sl.alpha_beta(game))


def fingerprint():
    frames = [
        [(f.step, f.history.label(f.current) if f.node else None, len(f.open), len(f.closed)) for f in run.history]
        for run in runs()
    ]
    return hashlib.sha256(repr(frames).encode()).hexdigest()[:16]


def test_every_position_shows_the_same_step_and_node():
    assert fingerprint() == "1c68b86a52e20e33"  # as commit 7581bb2 gives it
