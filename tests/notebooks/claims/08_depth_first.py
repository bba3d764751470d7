assert (run.order[:6], len(run.order), run.peak_open) == (list("ABEKSL"), 16, 5)
assert run.history[6].open == list("EFCD") and run.history[-1].open == ["D"]
assert at(run, 15).startswith("S has no children") and "Already on CLOSED: L" in at(run, 24)
for goal, counts in {"S": [5, 19], "D": [17, 4]}.items():
    assert [len(search(sl.examples.a_to_u(goal)).order) for search in (sl.depth_first, sl.breadth_first)] == counts
assert len(dive.actions) == 95_150 and dive.order.index((2, 0, 3, 1, 8, 4, 7, 6, 5)) > 100_000
assert set(loop.order) == {(1, 1), (2, 1)} and lost.status == "out of budget"
assert at(sl.depth_first(fork), 7).startswith("C was waiting") and sl.depth_first(fork).order == list("ABCDG")

assert sl.depth_first(sl.given("dfs.order")).order == list("ABCDEIFHG")
ternary = sl.Problem("", lambda s: [(c, s + c, 1) for c in "abc" if len(s) < 4], "none")
assert sl.depth_first(ternary).peak_open == 9
assert sl.depth_first(fork, waiting="keep").order == list("ABDG")
