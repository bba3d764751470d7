from searchlab.exercises.checking import find
from searchlab.exercises.feedback import assess

assert sl.and_or_breadth_first(sl.AndOrTree(steps, "tea", ["tea bag", "pan"])).solution
assert [tower.label(part) for part in tower.reduce(tower.start)[1]] == ["111→221", "221→223", "223→333"]
assert (len(hanoi.solution), sum(map(tower.is_terminal, hanoi.solution)), hanoi.expanded) == (10, 7, 3)
assert at(hanoi, 3).startswith("221→223 is solvable, but")
for position, name in {8: "111→221", 14: "223→333", 15: "111→333"}.items():
    assert at(hanoi, position).endswith(f"so {name} is solvable.")

assert set(tree.names) - set(tree.nodes) == {"t1", "t2", "t3", "A", "B", "C"}
for terminal, solved in {
    "t1 t2 t3": True,
    "t1 A t3": True,
    "t1 t2 C": True,
    "t1 t2 A": False,
    "t2 t3 A C": False,
}.items():
    assert bool(sl.and_or_breadth_first(sl.AndOrTree(tree.nodes, "1", terminal.split())).solution) == solved

assert rod.order.count(3) == 2
assert "Leads back to an ancestor, so of no use: P" in at(circle, 4) and circle.solution == ["P", "R", "t2", "t3"]

marked = sl.given("reduction.marks")
ticks = [name for name in marked.names if marked.is_terminal(name)]
assert {name for name in marked.nodes if solvable(name, marked.nodes, ticks)} == set("SBCEF")
assert assess(find("reduction.marks").judge, "S A B D F").mistake == "AND and OR swapped"
assert assess(find("reduction.marks").judge, list(marked.names)).mistake == "every leaf taken as solved"
assert set(sl.and_or_breadth_first(sl.given("reduction.solution")).solution) == {*"SABDE", "t2", "t4", "t5"}
assert assess(find("reduction.solution").judge, "S A B D E t3 t4 t5").passed
assert sl.HanoiReduction(4).reduce(((3,) * 4, (2,) * 4))[1][1] == ((1, 1, 1, 3), (1, 1, 1, 2))
