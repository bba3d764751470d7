"""Searching with the full history, against loops that record nothing."""

import gc
import heapq
import itertools
import random
import time
import tracemalloc
from collections import deque

import networkx as nx

import searchlab as sl
from searchlab.record import Node

PUZZLE = sl.SlidingPuzzle("123804765", "123804765")
EVERYTHING = sl.Problem(PUZZLE.goal, PUZZLE.successors, lambda state: False)


def seconds(work, repeats=3):
    """The best of a few tries. The clock stops before the result is freed."""
    best = float("inf")
    for _ in range(repeats):
        gc.collect()
        began = time.perf_counter()
        result = work()
        best = min(best, time.perf_counter() - began)
        del result
    return best


def race(ours, bare, problems, repeats):
    """The best time of each. They take turns, so that a slow spell of the machine falls on both."""

    def each(search):
        return [bool(search(problem)) for problem in problems[:-1]], search(problems[-1])

    times = [[seconds(lambda s=s: each(s), 1) for s in (ours, bare)] for _ in range(repeats)]
    return map(min, zip(*times, strict=True))


def yielding(problem):
    """The same 8-puzzle, as students often write it."""

    def successors(state):
        blank = state.index(0)
        for action, square in PUZZLE._slides[blank].items():
            board = list(state)
            board[blank], board[square] = board[square], 0
            yield action, tuple(board), 1

    return sl.Problem(problem.start, successors, problem.is_goal, problem.h)


def peak_megabytes(work):
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def row(name, ours, baseline, target):
    return name, f"{1000 * ours:,.0f} ms", f"{1000 * baseline:,.0f} ms", f"{ours / baseline:.2f}×", target


def collecting(work, baseline):
    """The time that Python's garbage collector takes during some work."""
    moments = []

    def note(_phase, _facts):  # called as each collection starts, and as it stops
        moments.append(time.perf_counter())

    gc.collect()
    gc.callbacks.append(note)
    work()
    gc.callbacks.remove(note)
    return row("… of that, the garbage collector", sum(moments[1::2]) - sum(moments[::2]), baseline, "")


def bare_a_star(problem):
    successors, h, is_goal, tickets = problem.successors, problem.h, problem.is_goal, itertools.count()
    heap, best, parents = [(h(problem.start), 0, 0, problem.start)], {problem.start: 0}, {}
    while heap:
        _f, _ticket, g, state = heapq.heappop(heap)
        if is_goal(state):
            return g, parents
        if g == best[state]:
            for _action, child, cost in successors(state):
                if child not in best or g + cost < best[child]:
                    best[child], parents[child] = g + cost, state
                    heapq.heappush(heap, (g + cost + h(child), next(tickets), g + cost, child))


def bare_breadth_first(problem):
    successors, is_goal = problem.successors, problem.is_goal
    queue, parents = deque([problem.start]), {problem.start: None}
    while queue and not is_goal(state := queue.popleft()):
        for _action, child, _cost in successors(state):
            if child not in parents:
                parents[child] = state
                queue.append(child)
    return parents


def with_nodes_alone(problem):
    successors, is_goal, tickets = problem.successors, problem.is_goal, itertools.count()
    root = Node(problem.start)
    queue, reached = deque([root]), {root.state: root}
    while queue and not is_goal((n := queue.popleft()).state):
        for action, state, cost in successors(n.state):
            if state not in reached:
                child = reached[state] = Node(state, n, action, cost, n.g + cost, n.depth + 1, next(tickets))
                queue.append(child)
    return reached


def with_simpleai(problem):
    from simpleai.search import SearchProblem, astar

    class Adapter(SearchProblem):
        def actions(self, state):
            return problem.successors(state)

        def result(self, state, action):
            return action[1]

        def is_goal(self, state):
            return problem.is_goal(state)

        def heuristic(self, state):
            return problem.h(state)

    return astar(Adapter(problem.start), graph_search=True)


def deep_boards():
    deep = [node.state for node in sl.breadth_first(EVERYTHING).history.nodes if node.depth >= 24]
    return [sl.SlidingPuzzle(board, PUZZLE.goal) for board in random.Random(0).sample(deep, 20)]


def a_star_among_other_objects():
    name = f"A* as above, in a process that holds {round(len(gc.get_objects()), -4):,} other objects"
    yield row(name, *race(sl.a_star, bare_a_star, deep_boards(), 7), "")


def a_star():
    problems = deep_boards()
    assert [sl.a_star(p).cost for p in problems] == [bare_a_star(p)[0] for p in problems]

    def each(search, repeats=5):
        return seconds(lambda: [bool(search(problem)) for problem in problems], repeats)

    ours, bare = race(sl.a_star, bare_a_star, problems, 7)
    yield row("A*, 20 boards 24 or more moves deep", ours, bare, "1.6×")
    yield collecting(lambda: [bool(sl.a_star(problem)) for problem in problems], bare)
    yield row("… simpleai, recording nothing", each(with_simpleai, 1), bare, "")
    lazy = [yielding(problem) for problem in problems]
    yield row("… with a generator for `successors`", *race(sl.a_star, bare_a_star, lazy, 7), "1.8×")
    graph = nx.DiGraph(sl.state_space(PUZZLE))
    prebuilt = each(lambda p: nx.astar_path(graph, p.start, p.goal, lambda state, _goal: p.h(state)))
    yield row("… networkx on a prebuilt graph, recording nothing", prebuilt, bare, "")


def whole_space():
    ours, bare = race(sl.breadth_first, bare_breadth_first, [EVERYTHING], 5)
    yield row("Breadth-first, all 181,440 states", ours, bare, "2.2×")
    yield collecting(lambda: sl.breadth_first(EVERYTHING), bare)
    nodes = race(with_nodes_alone, bare_breadth_first, [EVERYTHING], 5)
    yield row("… a bare loop that makes our nodes, recording nothing", *nodes, "")
    lazy = race(sl.breadth_first, bare_breadth_first, [yielding(EVERYTHING)], 5)
    yield row("… with a generator for `successors`", *lazy, "2.4×")
    memory = [peak_megabytes(lambda s=search: s(EVERYTHING)) for search in (sl.breadth_first, bare_breadth_first)]
    yield "… peak memory", f"{memory[0]:.0f} MB", f"{memory[1]:.0f} MB", "", "110 MB"

    def read(share):
        history = sl.breadth_first(EVERYTHING).history  # a fresh one, with nothing replayed yet
        frame = history[int(share * (len(history) - 1))]
        return seconds(lambda: (frame.open, frame.closed, frame.sentence), 1)

    yield row("… the slowest of five frames, against the search", max(map(read, (0, 0.25, 0.5, 0.9, 1))), ours, "0.5×")
