import heapq

import pytest

import searchlab as sl
from searchlab.exercises import guard, watching
from searchlab.exercises.feedback import assess
from searchlab.exercises.lessons.l07_breadth_first import my_breadth_first
from searchlab.exercises.writing import own_search
from tests.graphs import random_problems

LINE = sl.Problem(0, lambda n: [("+1", n + 1, 1)], -1)


def test_it_records_the_expansions_of_plain_python():
    for _graph, problem in random_problems(60):
        own, ours = sl.watch(my_breadth_first, problem), sl.breadth_first(problem)
        assert (own.status, own.path, own.cost, own.order) == (
            ours.status,
            ours.path,
            ours.cost,
            ours.order[: ours.expanded],
        )
    assert sl.compare(own, ours).table["peak OPEN"].isna().tolist() == [True, False]  # its OPEN was never seen


@pytest.mark.parametrize("returned", [None, ["A", "U"], "ACHPU", [], 7])
def test_it_does_not_believe_an_unfounded_result(returned):
    run = sl.watch(lambda problem: returned, sl.examples.a_to_u())
    assert (run.status, run.path, run.order) == ("stopped", None, [])
    assert sl.play(run).slider.max == 1


def test_a_search_that_keeps_expanding_stops_at_the_budget():
    def stubborn(problem):
        while True:
            try:  # noqa: SIM105
                problem.successors("U")
            except Exception:
                pass

    assert sl.watch(stubborn, sl.examples.a_to_u(), budget=50).status == "out of budget"
    assert sl.watch(my_breadth_first, LINE, budget=50).order == list(range(50))


def test_a_search_that_raises_keeps_its_history():
    def fragile(problem):
        for state in range(9):
            problem.successors(state)
            print(1 / (3 - state))

    run = sl.watch(fragile, LINE)
    assert (run.status, run.order, type(run.error)) == ("error", [0, 1, 2, 3], ZeroDivisionError)
    assert "print(1 / (3 - state))" in repr(run)


def test_a_loop_that_asks_for_nothing_is_stopped(monkeypatch):
    def spin(problem):
        problem.successors(problem.start)
        while True: pass  # noqa: E701  # fmt: skip

    monkeypatch.setattr(guard, "SECONDS", 0.3)
    monkeypatch.setattr(watching, "PATIENCE", 0.3)
    run = sl.watch(spin, LINE)
    assert (run.status, run.order) == ("error", [0]) and "Your code was stopped" in repr(run)
    assert "never ends" in sl.check("bfs.write", spin).message


def heap_search(use_h=True, reopen=True, early=False):
    def search(problem):
        heap, best = [(0, 0, [problem.start])], {}
        while heap:
            _f, g, path = heapq.heappop(heap)
            if problem.is_goal(path[-1]):
                return path
            if path[-1] not in best or (reopen and g < best[path[-1]]):
                best[path[-1]] = g
                for _action, child, cost in problem.successors(path[-1]):
                    if early and problem.is_goal(child):
                        return [*path, child]
                    heapq.heappush(heap, (g + cost + use_h * problem.h(child), g + cost, [*path, child]))

    return search


def test_the_judge_tells_the_algorithms_apart():
    a_star, uniform = own_search(sl.a_star, costs=True), own_search(sl.uniform_cost, costs=True)
    assert assess(a_star, heap_search()).passed and assess(uniform, heap_search(reopen=False)).passed
    assert "needlessly" in assess(a_star, heap_search(use_h=False)).message
    assert "there is a path that costs" in assess(a_star, heap_search(reopen=False)).message
    feedback = assess(uniform, heap_search(early=True))
    assert "there is a path that costs" in feedback.message and "State graph" in feedback.show().screen.film
