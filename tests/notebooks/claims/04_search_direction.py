from searchlab.exercises.checking import find


def both_ways(problem):
    return sl.breadth_first(problem), sl.breadth_first(sl.backward(problem))


down, up = both_ways(family)
assert (up.expanded, down.expanded) == (3, 12) and up.path == down.path[::-1]
assert len(up.order) == 4 and down.order[:4] == ["Ada", "Ben", "Cai", "Dev"]
assert (3**10, 2**10) == (59_049, 1_024)
assert [run.expanded for run in both_ways(rivers)] == [2, 11]
assert [run.expanded for run in both_ways(hundred)] == [63, 34]

drawn = sl.state_space(base.forward("skid"))
assert 2 * sum("dark" in state for state in drawn) == len(drawn)
assert sl.breadth_first(base.forward("skid")).actions == ["R3", "R2", "R5"]
assert set(rules) - {rule for *_, rule in sl.state_space(base.backward("skid")).edges(data="action")} == {"R1"}

met = sl.bidirectional(sl.examples.eight_puzzle())
assert at(met, 5).startswith("It is the backward side's turn") and at(met, 20).startswith("It is the backward")
assert [node.depth for node in met.history[19].all("OPEN")] == [2] * 8
assert at(met, 22).startswith("Both sides") and met.length == 4
assert all(sl.bidirectional(sl.SlidingPuzzle(board, "123804765")).length == n for n, board in boards.items())
far = sl.SlidingPuzzle(boards[16], "123804765")
assert sl.bidirectional(far).expanded == 314 and all(run.expanded > 10_000 for run in both_ways(far))
assert sl.breadth_first(sl.GraphProblem(arcs, "Mei", "Ada")).status == "no solution"

back = both_ways(sl.given("direction.levels"))[1].history.nodes
for depth, level in enumerate(find("direction.levels").answer.values(), 1):
    assert sorted(node.state for node in back if node.depth == depth) == level.split()

table = zip(["A", "CD", "BC", "A", "E", "FH", "H"], "CGEFGKD", strict=True)
letters = sl.Rules({f"R{i}": (list(ifs), then) for i, (ifs, then) in enumerate(table, 1)}, ["A", "B"])
chained = find("direction.rules").answer
assert sorted(max(sl.state_space(letters.forward("G")), key=len)) == chained["forward"].split()
assert {rule for *_, rule in sl.state_space(letters.backward("G")).edges(data="action")} == set(
    chained["backward"].split()
)

for n in range(1, 40):
    assert sorted(leads_to(n)) == [m for m in range(1, 500) if n in (m + 3, 3 * m, m // 10)]

decoys = sl.GraphProblem(find("direction.middle").answer, "S", "G")
assert [run.expanded for run in (*both_ways(decoys), sl.bidirectional(decoys))] == [7, 7, 9]
