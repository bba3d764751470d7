def goal_costs(problem):
    """The g of each copy of the goal in the cost tree."""
    unfolded = sl.cost_tree(problem)
    return [sl.uniform_cost(sl.Problem(unfolded.start, unfolded.successors, goal)).cost for goal in unfolded.goals]


assert (sl.breadth_first(roads).cost, goal_costs(roads)) == (9, [9, 8, 11, 14])
assert at(run, 7).startswith("B1 leaves") and at(run, 9) == "Expanding B1 puts D2, E1 on OPEN."
assert run.history[12].open == ["D2", "E2", "E1", "B2"] and at(run, 13).startswith("D2 leaves") and "8" in at(run, 13)
assert tied.order == ["A", "C1", "B1", "D1", "E2"] and tied.cost == run.cost == 8
assert at(on_map, 9).startswith("Expanding B puts E") and on_map.history[9].open == ["D", "E"]
assert at(on_map, 10) == "D keeps its pointer: through B it would cost 8, which does not beat its g = 5."
assert at(on_map, 14) == "E is on OPEN with g = 9, but through D it costs only 8. Its pointer moves to D."
for toll, route in [(3, "ACDE"), (4, "ABE"), (5, "ABE")]:
    tolls = [("A", "C", 3), ("C", "D", 2), ("D", "E", toll), ("A", "B", 4), ("B", "D", 4), ("B", "E", 5)]
    assert sl.uniform_cost(sl.GraphProblem(sl.two_way(tolls), "A", "E")).path == list(route)
assert sl.cost_depth_first(roads).order == list("ACDE")

wide, deep = sl.uniform_cost(trap), sl.cost_depth_first(trap)
assert (wide.order[:3], wide.path, wide.cost) == (list("ABC"), list("ACE"), 15)
assert (deep.order[:3], deep.path, deep.cost) == (list("ABD"), list("ABDE"), 17)
assert (wide.history.nodes_at("take")[2].g, deep.history.nodes_at("take")[2].g) == (7, 11)

assert [node.g for node in sl.uniform_cost(sl.given("ucs.order")).history.nodes_at("take")] == [0, 2, 3, 5, 7, 9, 10]
assert sorted(goal_costs(sl.given("ucs.unfold"))) == [8, 12, 13, 13, 15, 17, 18]
assert (
    sl.cost_depth_first(sl.given("ucs.unfold")).cost
    == sl.cost_depth_first(sl.cost_tree(sl.given("ucs.unfold"))).cost
    == 13
)
