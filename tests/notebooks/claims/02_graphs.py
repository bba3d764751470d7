from searchlab.exercises.checking import find as exercise
from searchlab.exercises.lessons.l02_graphs import TOWNS

sketch = {"b1": "i1 rb1", "b2": "i1 rb1", "b3": "i1 rb2", "b4": "i1 rb2", "b5": "i1 i2", "b6": "i2 rb1", "b7": "i2 rb2"}
assert {name: " ".join(sorted(ends)) for name, ends in bridges.items()} == sketch
assert nx.shortest_path_length(water, "ice", "tea") == 2 and not nx.has_path(water, "tea", "ice")


def roots(graph):
    return sorted(node for node in graph if len(nx.descendants(graph, node)) == len(graph) - 1)


four = [nx.DiGraph(graph) for graph in graphs.values()]
assert [roots(graph) for graph in four] == [["A"], ["A"], [], ["A", "B", "C"]]
assert [nx.is_arborescence(graph) for graph in four] == [True, False, False, False]

by_age = {age: sl.breadth_first(sl.examples.family_tree(age)) for age in (57, 77, 47)}
assert (len(by_age[57].order), by_age[57].path) == (8, ["A", "B2", "E1"]) and at(by_age[57], 22).startswith("E1 leaves")
assert by_age[77].problem.goals == ("B1", "D1") and by_age[77].path[-1] == "B1"
assert (by_age[47].path, len(by_age[47].order)) == (None, 12)

assert [degree % 2 for _place, degree in town.degree] == [1] * 4
every_walk = sl.breadth_first(sl.examples.koenigsberg_walk())
assert (every_walk.status, every_walk.expanded) == ("no solution", 243)


def starts_by_search(pairs):
    return sorted(place for place in nx.MultiGraph(pairs) if sl.breadth_first(sl.BridgeWalk(pairs, place)).path)


for closed, ends in bridges.items():
    left = [pair for name, pair in bridges.items() if name != closed]
    assert starts_by_search(left) == sorted(set(town) - set(ends))
assert starts_by_search(apart) == [] and {degree for _place, degree in nx.Graph(apart).degree} == {2}

six = sl.state_space(sl.given("graphs.paths"))
[root] = roots(six)
lengths = [len(path) - 1 for path in nx.all_simple_paths(six, root, "E")]
assert {"root": root, "paths": len(lengths), "longest": max(lengths)} == exercise("graphs.paths").answer
seven = nx.Graph(sl.state_space(sl.given("graphs.walk")))
assert {place: degree for place, degree in seven.degree if degree % 2} == {"D": 3, "E": 5} and seven.size() == 11
for pairs in ([tuple(ends) for ends in one.split()] for one in TOWNS):
    assert euler_starts(pairs) == starts_by_search(pairs)
assert not nx.is_arborescence(nx.DiGraph(exercise("graphs.tree").answer))
