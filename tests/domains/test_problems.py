import itertools

import networkx as nx
import pytest

import searchlab as sl

ex = sl.examples


def shortest_plans(problem):
    space = sl.state_space(problem)
    paths = [p for goal in problem.goals for p in nx.all_shortest_paths(space, problem.start, goal)]
    return sorted([space[a][b][0]["action"] for a, b in itertools.pairwise(path)] for path in paths)


@pytest.mark.parametrize(
    ("age", "path", "examined"),
    [
        (57, "A B2 E1", [8, 9]),
        (32, "A B1 C2 F1", [10, 5]),
        (77, "A B1", [2, 2]),
        (96, "A B2 E1 G1", [11, 10]),
        (47, "", [12, 12]),
    ],
)
def test_family_tree(age, path, examined):
    runs = sl.breadth_first(ex.family_tree(age)), sl.depth_first(ex.family_tree(age))
    assert [len(run.order) for run in runs] == examined
    assert [run.path for run in runs] == [path.split() or None] * 2


def test_koenigsberg():
    town, run = ex.koenigsberg(), sl.depth_first(ex.koenigsberg_walk())
    assert dict(town.degree) == {"rb1": 3, "i1": 5, "rb2": 3, "i2": 3} and not nx.has_eulerian_path(town)
    assert (run.status, max(len(crossed) for _place, crossed in run.order)) == ("no solution", 6)
    assert sl.depth_first(sl.BridgeWalk(ex.BRIDGES[:-1])).length == 6


def test_hanoi():
    space = sl.state_space(ex.hanoi_2())
    assert (len(space), space.size(), len({action for *_, action in space.edges(data="action")})) == (9, 24, 12)
    assert shortest_plans(ex.hanoi_2()) == [["A(1,2)", "B(1,3)", "A(2,3)"], ["A(1,3)", "B(1,2)", "A(3,2)"]]
    assert [sl.breadth_first(sl.Hanoi(n)).length for n in range(1, 7)] == [1, 3, 7, 15, 31, 63]


def test_monkey():
    space = sl.state_space(sl.Monkey())
    assert (len(space), space.size()) == (13, 28)
    assert {state for state in space if not space[state]} == {("b", "b", 1, 0), ("a", "a", 1, 0), ("c", "c", 1, 1)}
    assert shortest_plans(sl.Monkey()) == [["Goto(b)", "Pushbox(c)", "Climbbox", "Grasp"]]


def test_farmer():
    space = sl.state_space(sl.Farmer())
    assert (len(space), nx.Graph(space).size(), len(sl.state_space(sl.Farmer(unsafe=True)))) == (10, 10, 16)
    assert [" ".join(plan) for plan in shortest_plans(sl.Farmer())] == [
        "goat alone cabbage goat wolf alone goat",
        "goat alone wolf goat cabbage alone goat",
    ]


@pytest.mark.parametrize(("a_to_c", "cost"), [(125, 375), (300, 550)])
def test_salesman(a_to_c, cost):
    problem = ex.salesman(a_to_c)
    run = sl.nearest_neighbour(problem)
    assert ("".join(run.path[-1]), run.cost) == ("AEDBCA", cost)
    tours = (("A", *middle, "A") for middle in itertools.permutations("BCDE"))
    assert (
        sl.uniform_cost(problem).cost
        == 375
        == min(sum(problem.roads[a][b] for a, b in itertools.pairwise(t)) for t in tours)
    )


def test_queens_against_the_known_counts():
    for n, solutions in {1: 1, 2: 0, 3: 0, 4: 2, 5: 10, 6: 4, 8: 92}.items():
        assert sum(len(state) == n for state in sl.state_space(sl.Queens(n))) == solutions


def test_maze_costs():
    maze = sl.Maze("S~G\n.#.\n...")
    assert (sl.breadth_first(maze).cost, sl.a_star(sl.Maze("S9G\n.#.\n...")).cost) == (6, 6)
    assert sl.a_star(sl.Maze("S#G")).status == "no solution"
    assert sl.a_star(sl.Maze("G..S9G")).path[-1] == (0, 0)


def test_rules_prove_the_same_things_in_both_directions():
    rules = {"1": (["a"], "b"), "2": (["b", "c"], "d"), "3": (["e"], "f"), "4": (["f"], "e"), "5": (["d", "e"], "g")}
    base = sl.Rules(rules, ["a", "c"])
    for direction in (base.forward, base.backward):
        assert [goal for goal in "abcdefg" if sl.breadth_first(direction(goal)).path] == list("abcd")


def test_a_students_own_problem_plays_and_draws_its_own_way():
    class Jugs(sl.Problem):
        start = (0, 0)

        def successors(self, state):
            a, b = state
            pour = min(a, 3 - b)
            return [("fill", (4, b), 1), ("empty", (a, 0), 1), ("pour", (a - pour, b + pour), 1)]

        def is_goal(self, state):
            return state[0] == 2

        def draw(self, state, pen):
            pen.box(0, 0, 10, 1 + 5 * state[0], "blue")

    run = sl.breadth_first(Jugs())
    assert run.length == 6 and "fill-blue" in sl.play(run).screen.film


@pytest.mark.parametrize(
    "problem",
    [
        ex.family_tree(), ex.koenigsberg(), ex.hanoi_2(), sl.Hanoi(3), sl.Monkey(), sl.Farmer(unsafe=True),
        ex.salesman().map, sl.Queens(4), ex.marsh(), ex.hope_tree(), sl.HanoiReduction(3), ex.five_cuts(), sl.Grundy(7),
    ],
)  # fmt: skip
def test_a_whole_problem_can_be_drawn(problem):
    assert sl.draw(problem)._repr_svg_().count("<path") > 8


def test_a_large_space_is_refused():
    with pytest.raises(ValueError, match="too large to draw whole"):
        sl.draw(ex.eight_puzzle())
