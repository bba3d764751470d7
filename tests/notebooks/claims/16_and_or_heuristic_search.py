from searchlab.exercises.checking import find
from searchlab.exercises.feedback import assess

for child, costs in {"A": [13, 8], "B": [8, 7]}.items():
    one_way = sl.AndOrTree(jobs.nodes | {"S0": ("or", {child: 2})}, "S0", ["t1", "t2", "t4", "t5"])
    assert [sl.ao_star(one_way, rule).cost for rule in ("sum", "max")] == costs
assert "A" in sl.and_or_breadth_first(jobs).solution

assert run.history[4].open == list("BCEF") and [tree.h(tip) for tip in "BCEF"] == [3, 3, 3, 2]
assert at(run, 5).endswith("= 7.") and at(run, 6).endswith("= 8.")
assert at(run, 7) == "h(S0) = min(1+8, 1+7) = 8. Its best child is D."
assert at(run, 14).startswith("h(E) = min(1+7, 1+6) = 7") and at(run, 15).endswith("= 11.")
assert at(run, 16) == "h(S0) = min(1+8, 1+11) = 9. Its best child is A."
assert at(run, 23).startswith("h(B) = min(1+2, 1+6) = 3") and at(run, 23).endswith("B is solvable.")
assert at(run, 34).endswith("S0 is solvable.") and (run.cost, run.order) == (9, ["S0", "E", "B", "C"])

assert sl.ao_star(sl.AndOrTree(jobs.nodes, "B", ["t4", "t5"])).cost == 6
assert [sl.ao_star(jobs, h={"B": guess}).cost for guess in range(15)] == [8] * 11 + [13] * 4
assert "B" not in sl.ao_star(jobs, h={"B": 11}).order
assert any(frame.sentence.startswith("h(B) = min(2+0) = 2") for frame in sl.ao_star(jobs, h={"B": 10}).history)
assert sl.ao_star(shared).cost == 24 and sl.ao_star(shared).solution.count("X") == 2

assert [sl.ao_star(sl.given("hope.costs"), rule).cost for rule in ("sum", "max")] == [10, 6]
assert assess(find("hope.costs").judge, {"sum": 6, "max": 10}).mistake == "sum and maximum swapped"
traced = sl.ao_star(sl.given("hope.order"))
assert (traced.order, traced.cost) == (list("SACBEFD"), 8)
grown = {"S0": ("or", {"A": 1, "D": 1}), "A": ("and", {"B": 1, "C": 1}), "D": ("and", {"E": 1, "F": 1})}
assert hope_tips("S0", grown, {tip: tree.h(tip) for tip in "BCEF"}) == ["E", "F"]

swapped = sl.AndOrTree(tree.nodes | {"D": ("and", ["F", "E"])}, "S0", ["l1", "l2", "n1", "n2"], tree.h)
assert sl.ao_star(swapped, levels=2).order[:2] == ["S0", "F"]

assert (graph_run.order, graph_run.cost) == (["n0", "n1", "n5", "n4"], 5)
assert at(graph_run, 3) == "h(n0) = min(1+2, 2+1+1) = 3. The connector to {n1} is marked."
assert at(graph_run, 6).startswith("h(n1) = min(1+4, 1+4) = 5")
assert at(graph_run, 7).endswith("= 4. The mark moves from {n1} to {n5, n4}.")
assert at(graph_run, 10).endswith("n5 is solvable.") and "= 5. The mark stays" in at(graph_run, 11)
assert at(graph_run, 13).endswith("Already in the graph: n5, n8.") and at(graph_run, 16).endswith("It costs 5.")
assert sl.ao_star(sl.AndOrGraph({"A": [["B", "C"], ["D"]]}, "A", ["B", "C"])).solution == ["A", "B", "C"]
traced = sl.ao_star(sl.given("hope.graph"))
assert (traced.order, traced.cost) == (list("SABCEF"), 7)
assert [set(row.split()) for row in traced.table().iloc[3:5, 2]] == [
    {"C=5", "A=8", "B=5", "S=6"},
    {"E=6", "B=6", "S=7"},
]

pictured = sl.ao_star(guessed).history[16]
assert {node.state: pictured.get(node, "h") for node in pictured.nodes("CLOSED")} == {"S": 7, "A": 9, "B": 6, "E": 2}
assert len(pictured.nodes("TIPS")) == 5 and at(sl.ao_star(guessed), 17).startswith("H is the leftmost")
