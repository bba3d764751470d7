def cheapest(graph, start, goal):
    return sl.uniform_cost(sl.GraphProblem(graph, start, goal)).cost


assert [cheapest(arcs, *ends) for ends in ("SB", "BG", "SG", "AG")] == [3, 5, 8, 6] and sl.audit(trip).admissible
falls = sl.a_star(sl.examples.g_falls())
assert "n2" in falls.history[3].open and "g = 7, but through n1 it costs only 6" in at(falls, 7) and falls.cost == 6

assert run.order == list("SBABCG") and run.path == list("SABCG") and max(run.f_values) == 8
assert at(run, 6) == "Expanding B puts C, G on OPEN." and at(run, 10).startswith("B was closed")
assert "G is on OPEN with g = 11, but through B it costs only 9" in at(run, 15) and "only 8" in at(run, 20)
assert at(run, 21).startswith("G leaves") and [node.f for node in run.history[21].nodes("OPEN")] == [11]
assert passed_down.order == list("SBACG") and (passed_down.path, passed_down.cost) == (run.path, 8)
assert all(at(run, i) == at(passed_down, i) for i in range(10)) and at(run, 9).startswith("Expanding A")
assert at(passed_down, 10).startswith("B is on CLOSED") and "B" in passed_down.history[12].closed
assert at(passed_down, 11).startswith("The saving reaches C") and at(passed_down, 12).startswith("The saving reaches G")
assert passed_down.order == sl.best_first(trip, lambda node: node.g + node.h).order
assert all(sl.audit(sl.drill("a_star", seed, level="easy").problem).monotone for seed in range(1, 6))

no_goal = sl.a_star(sl.GraphProblem(arcs, "S", set(), h))
assert no_goal.order.count("B") == 2 and no_goal.status == "no solution"
spots = sl.witness(run)
assert [spots[i][0].state for i in (3, 4, 9, 10)] == list("AAAB") and "2 + 5" in spots[3][1]
assert at(run, 4).startswith("B leaves") and at(run, 4).endswith("= 6.")

assert steady.order == [0, 1, 2, 3, "G"] and steady.cost == 2
assert halving.status == "out of budget" and max(halving.f_values) < 1
assert [x for x in range(11) if not sl.audit(trip, h | {"A": x}).admissible] == [7, 8, 9, 10]
assert [sl.a_star(trip, h | {"A": x}).cost for x in range(11)] == [8] * 9 + [10] * 2

assert (weak.expanded, strong.expanded, weak.cost, strong.cost) == (5, 4, 4, 4) and weak.order[1] not in strong.order
expanded = [set(sl.a_star(far, guess).order[:-1]) for guess in guesses.values()]
assert sl.a_star(far).cost == 16 and [len(states) for states in expanded[1:]] == [527, 125]
assert all(states >= fewest for states in expanded)
assert (low.order, high.order) == (list("SAG"), list("SXAG")) and (low.expanded, high.expanded) == (2, 3)
assert high.f_values[1] == high.cost == 2 and sl.audit(low.problem).admissible and sl.audit(high.problem).admissible

traced = sl.a_star(sl.given("astar.order"))
assert traced.order == list("SBADCG") and traced.f_values == [2, 6, 7, 7, 8, 8] and sl.audit(traced.problem).admissible

# Exercise 4: of the graphs that begin as the question says, the admissible ones have f* from 13 to 17.
possible = set()
for last in range(1, 20):
    unseen = {"S": {"A": 2, "Q": 6, "G": 17}, "A": {"B": 3}, "B": {"P": 3}, "P": {"G": last}}
    hidden = sl.GraphProblem(unseen, "S", "G", {"S": 9, "A": 11, "B": 6, "P": 4, "Q": 8, "G": 0})
    assert sl.a_star(hidden).f_values[:4] == [9, 13, 11, 12]
    if sl.audit(hidden).admissible:
        possible.add(cheapest(unseen, "S", "G"))
assert (min(possible), max(possible)) == (13, 17)

bargain = sl.GraphProblem(arcs | {"D": {"G": 1}}, "S", "G", h)
assert (sl.a_star(bargain).cost, sl.uniform_cost(bargain).cost, sl.audit(bargain).admissible) == (8, 4, False)

weighed = {w / 2: sl.a_star(field, lambda square, w=w: w / 2 * field.manhattan(square)) for w in range(9)}
assert [(weighed[w].expanded, weighed[w].cost) for w in (0, 1, 4)] == [(127, 12), (43, 12), (8, 16)]
assert [w for w in weighed if weighed[w].cost > 12] == [2.5, 3, 3.5, 4]
assert [w for w in weighed if sl.audit(field, weighed[w].h).admissible] == [0, 0.5, 1]
assert min(node.f for node in weighed[1].history[-1].nodes("OPEN")) == 14
round_about = next(node for node in weighed[4].history[-1].nodes("OPEN") if node.state == (3, 8))
assert round_about.f == 28 and round_about.state in weighed[1].path
assert at(run, 15).endswith("It already points to B.") and at(run, 20).endswith("Its pointer moves to C.")
