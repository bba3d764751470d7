import math
import random

import pytest

import searchlab as sl


def random_tree(seed, loops):
    """Subproblems are shared, and with `loops` they may lead back to themselves."""
    chance = random.Random(seed)
    nodes = {}
    for node in range(6):
        if node == 0 or chance.random() < 0.85:
            pool = range(0 if loops else node + 1, 10)
            children = chance.sample(pool, chance.randint(1, 3))
            nodes[node] = chance.choice(["and", "or"]), {child: chance.randint(0, 5) for child in children}
    mentioned = {child for _kind, children in nodes.values() for child in children}
    return nodes, {node for node in mentioned - set(nodes) if chance.random() < 0.7}


def cheapest(nodes, terminal, node, combine=sum, depth=9):
    """Plain recursion. No cheapest solution tree needs to be deeper than there are nodes."""
    if node in terminal:
        return 0
    if node not in nodes or depth == 0:
        return math.inf
    kind, children = nodes[node]
    costs = [cost + cheapest(nodes, terminal, child, combine, depth - 1) for child, cost in children.items()]
    return min(costs) if kind == "or" else combine(costs)


def assert_is_a_solution_tree(run, nodes, terminal):
    for node in run.root.chosen():
        if node.state not in terminal:
            kind, children = nodes[node.state]
            below = [child.state for child in node.chosen() if child.parent is node]
            assert below == list(children) if kind == "and" else len(below) == 1 and below[0] in children


def test_the_worked_example():
    tree = sl.examples.and_or()
    runs = (
        sl.and_or_breadth_first(tree),
        sl.and_or_depth_first(tree, 4, children="last"),
        sl.and_or_depth_first(tree, 4),
    )
    assert ["".join(run.order) for run in runs] == ["123A45", "13524", "12A435"]
    for run in runs:
        assert sorted(run.solution) == ["1", "2", "3", "4", "5", "t1", "t2", "t3"]
        assert not any(state.startswith("t") for frame in run.history for state in frame.open)
    assert sl.and_or_depth_first(tree, 2).status == "cut off"


def test_marks_rise_one_at_a_time_and_useless_nodes_are_dropped():
    history = sl.and_or_breadth_first(sl.examples.and_or()).history
    assert [frame.current for frame in history if frame.event == "decide"] == list("42531")
    [drop] = [frame for frame in history if frame.event == "drop"]
    assert (history[drop.index - 1].open, drop.open) == (["5", "B"], ["5"])


@pytest.mark.parametrize("loops", [False, True])
def test_blind_search_agrees_with_plain_recursion(loops):
    for seed in range(200):
        nodes, terminal = random_tree(seed, loops)
        tree, solvable = sl.AndOrTree(nodes, 0, terminal), cheapest(nodes, terminal, 0, depth=7) < math.inf
        for run in (sl.and_or_breadth_first(tree), sl.and_or_depth_first(tree, children="last")):
            assert run.status == ("solved" if solvable else "no solution")
            assert all(
                a.open[0] == b.current for a, b in zip(run.history, run.history[1:], strict=False) if b.event == "take"
            )
            if solvable:
                assert_is_a_solution_tree(run, nodes, terminal)
        limited = sl.and_or_depth_first(tree, 2)
        assert (limited.status == "solved") == (cheapest(nodes, terminal, 0, depth=2) < math.inf)
        assert not (solvable and limited.status == "no solution")


@pytest.mark.parametrize(("cost", "combine"), [("sum", sum), ("max", max)])
def test_ao_star_is_optimal_with_admissible_estimates(cost, combine):
    for seed in range(200):
        nodes, terminal = random_tree(seed, loops=seed % 2)
        true = {node: cheapest(nodes, terminal, node, combine, 7) for node in range(10)}
        chance = random.Random(seed)
        h = {node: chance.choice([0, min(value, 30)]) for node, value in true.items()}
        run = sl.ao_star(sl.AndOrTree(nodes, 0, terminal, h), cost, levels=1 + seed % 3)
        assert (run.status, run.cost) == (("solved", true[0]) if true[0] < math.inf else ("no solution", None))
        assert all(frame.sentence for frame in run.history)
        if run.solution:
            assert_is_a_solution_tree(run, nodes, terminal)


def test_solution_tree_costs():
    tree = sl.examples.two_solution_trees()
    assert (sl.ao_star(tree).cost, sl.ao_star(tree, "max").cost) == (8, 7)
    assert sl.and_or_breadth_first(tree).cost == 13


def test_the_hope_tree():
    run = sl.ao_star(sl.examples.hope_tree(), levels=2)
    ends = [run.history[frame.index - 1] for frame in run.history if frame.event in ("take", "solved")][1:]
    first, second = {"A": 8, "D": 7, "S0": 8}, {"A": 8, "D": 11, "E": 7, "G": 7, "H": 6, "S0": 9}
    third = {**second, "B": 3, "L": 2, "M": 6}
    assert [{node.state: h for node, h in frame.all("h").items()} for frame in ends] == [
        first, second, third, {**third, "C": 3, "N": 2, "P": 7},
    ]  # fmt: skip
    assert (run.order, run.cost) == (["S0", "E", "B", "C"], 9)


def test_a_subproblem_needed_twice_is_paid_for_twice():
    assert sl.ao_star(sl.AndOrTree({"S": ("and", ["X", "X"]), "X": ("or", {"t": 5})}, "S", "t")).cost == 12


def test_hanoi_by_reduction_gives_the_shortest_plan():
    for discs in (1, 3, 5):
        run = sl.and_or_depth_first(sl.HanoiReduction(discs))
        path = sl.breadth_first(sl.Hanoi(discs)).path
        moves = {state for state in run.solution if run.problem.is_terminal(state)}
        assert moves == set(zip(path, path[1:], strict=False))
