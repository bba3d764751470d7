assert sl.audit(forgetful).admissible and not sl.audit(forgetful).monotone
assert at(run, 4).startswith("B leaves") and "3 + 0" in at(run, 4) and run.history[9].open == ["G"]
assert at(run, 10).startswith("B was closed") and "G is on OPEN with g = 6" in at(run, 14)
assert run.f_values == [0, 3, 5, 2, 5] and run.cost == 5
children = [puzzle.manhattan(child) for action, child, cost in puzzle.successors(puzzle.start)]
assert puzzle.manhattan(puzzle.start) == 4 and sorted(children) == [3, 5, 5, 5]

tables = [{"S": 0, "A": x, "B": 0, "G": 0} for x in range(5)]
assert [sl.audit(forgetful, table).monotone for table in tables] == [True, True, False, False, False]
assert [sl.a_star(forgetful, table).order.count("B") for table in tables] == [1, 1, 1, 2, 2]
assert all("B is on OPEN with g = 3" in at(sl.a_star(forgetful, table), 7) for table in tables[:2])

stairs, jagged = (each.f_values for each in runs.values())
assert stairs == sorted(stairs) and set(stairs) == {8, 10, 12} and jagged != sorted(jagged) and max(jagged) == 12
assert [(each.cost, len(each.order) - len(set(each.order))) for each in runs.values()] == [(12, 0), (12, 7)]

assert len(trap(10).arcs_out) == 22 and (work["h = 0"][-1], work["A*"][-1]) == (21, 3070)
assert work["A*"] == [3 * 2**k - 2 for k in sizes] and all(sl.audit(trap(k)).admissible for k in sizes)
faulty = sl.audit(puzzle, mismatches, budget=20000)
assert not faulty.whole and len(faulty.overestimate) == 2 and mismatches(faulty.overestimate[0][1]) == 2

around = sl.GraphProblem({"P": {"X": 3}, "Q": {"X": 1}, "X": {"U": 6, "V": 1}}, "P", set())
assert [x for x in range(20) if sl.audit(around, {"P": 9, "Q": 5, "U": 4, "V": 7, "X": x}).monotone] == [6, 7, 8]
traced = sl.a_star(sl.given("monotone.order"))
assert traced.order == list("SADCBDCG") and traced.f_values == [6, 6, 7, 8, 9, 5, 6, 11]
assert sl.audit(traced.problem).admissible

closed_set = sl.a_star(forgetful, closed="ignore")
assert closed_set.cost == 6 and "the saving is lost" in at(closed_set, 10)
assert list(report.table["h ≤ h*"]) == [True] * 4 and (report.range("A"), report.range("A", True)) == ((0, 4), (0, 1))
assert report.range("B", True) == (3, 3) and report.range("S", True) == ()
assert work["A* with the repair"] == [(k + 1) ** 2 for k in sizes] and work["A* with the repair"][-1] == 121
assert sl.a_star(trap(2)).order == [0, 1, 2, "a1", 2, "a0", 1, 2, "a1", 2, "G"]
repaired = sl.a_star(trap(2), repair=True)
assert at(repaired, 27).startswith("a1 leaves OPEN: its f = 7 is below f_m = 17") and len(repaired.order) == 10
assert repaired.table()["OPEN"][8] == "a1(7) 2(6) G(24)"
assert sl.a_star(trap(10), repair=True).cost == sl.uniform_cost(trap(10)).cost
assert sl.a_star(sl.given("monotone.repair")).order == list("SABACABAG")
assert sl.audit(sl.given("monotone.repair")).admissible

passed_down = sl.a_star(forgetful, closed="propagate")
assert (passed_down.order, passed_down.cost) == (list("SBAG"), 5)
assert sl.a_star(trap(10), closed="propagate").expanded == 21
assert all(sl.a_star(far, closed=rule).order == sl.a_star(far).order for rule in ("propagate", "ignore"))
assert len(set(practice.run.order)) < len(practice.run.order)

assert sl.audit(exact).monotone and all(sl.audit(exact).range(node)[1] == exact.h(node) for node in "SABC")
assert [value for value in range(7) if sl.a_star(exact, {"C": value}).order.count("C") == 2] == [0, 1, 2, 3]
assert any("It is reopened" in frame.sentence for frame in sl.drill("a_star", seed=5).run.history)
