assert at(run, 6) == "Expanding C puts D on OPEN. Already on CLOSED: A."
assert "through B it would cost 8" in at(run, 10) and "g = 5" in at(run, 10)
assert "g = 9" in at(run, 14) and "moves to D" in at(run, 14)
assert "A → C → D → E" in at(run, 17)
assert at(late, 22).startswith("4 keeps its pointer") and at(late, 23).startswith("1 leaves OPEN")
assert at(late, 26).startswith("2 is on CLOSED with g = 4, but through 1 it costs only 2")
assert "from 4 to 3, so its pointer moves from 6 to 2" in at(late, 27)
assert "reaches 5: g falls from 5 to 3" in at(late, 28)
assert sl.graph_search(detour, lambda node: node.depth).cost == 10
assert hanoi.expanded == 1578
assert ["".join(sl.graph_search(roads, key).order) for key in keys.values()] == ["ACBDE", "ACDE", "ACBDE", "ABCDE"]

order = ["S", "A", "B", "C", "P", "D", "E", "G"]
savings = sl.graph_search(sl.given("graph.savings"), lambda node: order.index(node.state))
assert [node.g for name in "ACDE" for node in savings.history.nodes if node.state == name] == [2, 4, 5, 5]
kinds = sl.breadth_first(sl.given("graph.kinds"))
assert at(kinds, 9) == "Expanding B puts E on OPEN. Already on OPEN: C, D. Already on CLOSED: A."
assert list(run.table(after=True)["OPEN afterwards"].loc[3:4]) == ["D(2) E(2)", "E(3)"]
assert sorted(child for _action, child, _cost in roads.successors("B")) == list("ADE")
assert at(run, 9) == "Expanding B puts E on OPEN. Already on OPEN: D. Already on CLOSED: A."
