"""A problem reads the same however it is written, and a form with two meanings is refused."""

import itertools
import math
import random

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import searchlab as sl
from searchlab.exercises.building import read_graph

REFUSED = (ValueError, TypeError)
MATRIX = [[0, 2, 9], [2, 0, 3], [9, 3, 0]]
TRIPLES = [("S", "A", 2), ("A", "G", 3)]
NAMES = [
    ["S", "A", "B", "n1", "G"],
    ["Arad", "Rimnicu Vilcea", "Sibiu", "Iasi", "St. Ives"],
    ["北京", "上海", "西安", "甲", "乙"],
]


def cost(problem):
    return sl.uniform_cost(problem).cost


def children(problem):
    return {node: [move[1:] for move in moves] for node, moves in problem.arcs_out.items() if moves}


def random_arcs(chance, names):
    pairs = [(a, b) for a in names for b in chance.sample(names, 3) if a != b]
    return [(a, b, chance.choice([1, 2, 7, 12, 140, 2.5])) for a, b in pairs]


@pytest.mark.parametrize(
    ("graph", "options", "right"),
    [
        ({"S": {"A": 1, "G": 9}, "A": {"G": 1}}, {"weight": None}, 1),
        ({"S": [("A", 2), ("G", 9)], "A": [("G", 3)]}, {}, 5),
        ({"S": [["A", 2], ["G", 9]], "A": [["G", 3]]}, {}, 5),
        ({"S": {"G": 2}, "G": None}, {}, 2),
        ({"S": {"G": {"weight": 2}}}, {}, 2),
        ({"G": {"A": 3}, "A": {"S": 2}}, {"directed": False}, 5),
        ({"SA": 2, ("A", "G"): 3}, {"directed": True}, 5),
        (TRIPLES, {"directed": True}, 5),
        ([("S", "A"), ("G", "A")], {"directed": False}, 2),
        (pd.DataFrame(TRIPLES, columns=["from", "to", "km"]), {"directed": True}, 5),
        (pd.DataFrame({"km": [2, 3], "To": ["A", "G"], "From": ["S", "A"]}), {"directed": True}, 5),
        (pd.DataFrame({"a": ["S"], "b": ["G"], "km": [2], "min": [7]}), {"directed": True, "weight": "min"}, 7),
        ("from,to,km\nS,A,2\nA,G,3", {"directed": True}, 5),
        ("From;To;km;Note\nS;A;2E+00;slow\nA;G;3;", {"directed": True}, 5),
        ("SA=2, GA=3", {"directed": False}, 5),
        ("(S, A, 2), (A, G, 3)", {"directed": True}, 5),
        (pd.DataFrame([[2, 9], [None, 3]], index=["S", "A"], columns=["A", "G"]), {}, 5),
        ("S A 2; A G 3", {"directed": True}, 5),
        ("S->A 2\nA->G 3", {}, 5),
        ("S→A：2，A→G：3", {}, 5),
        ("Ｓ→Ａ，２\nA→G，3。", {}, 5),
        ("A-S 2\nG-A 3", {}, 5),
        ("A-S 2\nG-A 3", {"directed": True}, None),
        ("A<->S (2); A --> G = 3", {}, 5),
        ("S->A->G", {}, 2),
        ("S: A B\nB: G\nG: none", {}, 2),
        ("S: A 2 G 9\nA: (G, 3)", {}, 5),
        ("S: A:2, G:9\nA: G=3", {}, 5),
        ("S -> Cluj-Napoca 2\nCluj-Napoca -> G 3", {}, 5),
        ("S A G\nS - 2 9\nA - - 3\nG - - -", {}, 5),
    ],
)
def test_a_graph(graph, options, right):
    assert cost(sl.GraphProblem(graph, "S", "G", **options)) == right


@pytest.mark.parametrize(
    ("graph", "words"),
    [
        ({0: [0, 1, 0], 1: [0, 0, 1], 2: [0, 0, 0]}, "looks like a matrix"),
        ({"S": {"A": 1, "G": 9}, "A": ("G", 20)}, "children of 'A'"),
        ({0: {1: 1, 2: 9}, 1: (2, 20)}, "children of 1"),
        (TRIPLES, "directed=True"),
        ([(0, 1, 2), (1, 2, 3), (0, 2, 9)], "directed=True"),
        (pd.DataFrame(TRIPLES), "directed=True"),
        ([[1, 1, 0], [0, 0, 1], [0, 0, 0]], "matrix or a list"),
        ([[0, 1, 2, 3], [1, 0, 2, 3]], "square matrix"),
        ("S->A 2\nA->G", "'A' to 'G' has no cost"),
        ("S->G -2", "is -2"),
        (5, "not 5"),
        ([[1, 2], [2, 0], []], "A graph is"),
        *(
            (text, "Line \\d, .*: cannot tell what")
            for text in (
                "S->A B->G", "S-G-2", "1->2, 3", "1: 2 3", "S->", "S:\n  A: 2\nA:\n  G: 3", "S-A 2km, A-G 300m",
                "S->G 2,5", "S->G 1,200", "S: G 2,5", "S: Sibiu Iasi\nSibiu: G", "Kent\nS-G 2", "S->A-G", "S->G 2 3",
            )
        ),
    ],
)  # fmt: skip
def test_a_graph_that_is_refused(graph, words):
    with pytest.raises(REFUSED, match=words):
        sl.GraphProblem(graph, set(), set())


def test_arcs_read_back_in_the_order_written():
    for seed in range(200):
        chance = random.Random(seed)
        names = chance.choice([*NAMES, [1, 2, 3, 10, 0]])
        arcs = random_arcs(chance, names)
        right = {a: [(y, c) for x, y, c in arcs if x == a] for a in names}
        arrow, gap = chance.choice(["->", " -> ", "→", " => "]), chance.choice([" ", ": ", "：", "=", " = ", "\t"])
        lines = [f"{a}: " + ", ".join(f"{b} {c}" for b, c in right[a]) for a in names]
        network = nx.DiGraph()
        network.add_weighted_edges_from(arcs)
        for form in (
            chance.choice(["\n", "\r\n\r\n", "; ", ", ", "，"]).join(f"{a}{arrow}{b}{gap}{c}" for a, b, c in arcs),
            "\n    ".join(lines), right, {a: dict(row) for a, row in right.items()}, nx.to_dict_of_dicts(network),
        ):  # fmt: skip
            assert children(sl.GraphProblem(form, names[0], set())) == right, form
        table = pd.DataFrame(arcs, columns=["from", "to", "km"])
        for form in (arcs, table, table.to_csv(index=False), table.to_csv(index=False, sep="\t", header=False)):
            assert children(sl.GraphProblem(form, names[0], set(), directed=True)) == right, form
        roads = [(a, b, c) for a, b, c in arcs if str(a) < str(b)]
        dash = chance.choice(["-", " - ", "--", "—", "<->", " ↔ "])
        both = children(sl.GraphProblem(sl.two_way(roads), set(), set()))
        assert children(sl.GraphProblem("\n".join(f"{a}{dash}{b} {c}" for a, b, c in roads), set(), set())) == both
        assert children(sl.GraphProblem(roads, set(), set(), directed=False)) == both


def test_a_matrix_reads_back():
    for seed in range(100):
        chance = random.Random(seed)
        names = chance.choice([*NAMES, [1, 2, 3, 4, 5]])[: chance.randint(3, 5)]
        given = {(a, b): c for a, b, c in random_arcs(chance, names)}
        none = chance.choice([0, math.inf, None, math.nan])
        rows = [[given.get((a, b), none if a != b else 0) for b in names] for a in names]
        right = {a: [(b, given[a, b]) for b in names if (a, b) in given] for a in names}
        frame = pd.DataFrame(rows, index=names, columns=names)
        for form in (frame, frame.iloc[::-1], frame.to_csv(), frame.to_csv(sep="\t"), frame.reset_index()):
            assert children(sl.GraphProblem(form, names[0], set())) == right, form
        numbered = {names.index(a): [(names.index(b), c) for b, c in row] for a, row in right.items()}
        for form in (rows, np.array(rows), pd.DataFrame(rows)):
            assert children(sl.GraphProblem(form, 0, set())) == numbered, form
    assert cost(sl.GraphProblem(MATRIX, 0, 2)) == cost(sl.GraphProblem("0 2 ∞\n2 0 3\n- 3 0", 0, 2)) == 5


def test_names_that_are_digits_or_tuples():
    assert sl.a_star(sl.GraphProblem("1-2 4, 2-3 1", 1, "3", "1=5, 2=1, 3=0")).path == [1, 2, 3]
    assert sl.a_star(sl.GraphProblem("1-2 4, 2-3 1", "1", 3, {1: 5, 2: 1, 3: 0})).path == ["1", "2", "3"]
    assert children(sl.GraphProblem("1: 2, 3", 1, 3)) == {1: [(2, 1), (3, 1)]}
    assert cost(sl.GraphProblem({(0, 0): [((0, 1), 5)]}, (0, 0), (0, 1))) == 5
    assert cost(sl.GraphProblem({(0, 0): [(0, 1), (1, 0)]}, (0, 0), (0, 1))) == 1
    assert cost(sl.GraphProblem([((0, 0), (0, 1), 4)], (0, 0), (0, 1), directed=True)) == 4


def test_exercises_and_pictures_take_the_same_forms():
    for graph in ({"S": [("A", 2), ("G", 9)], "A": [("G", 3)]}, "S: A 2, G 9; A: G 3"):
        assert cost(read_graph(graph)) == 5
        assert {"S", "A", "G", "9"} <= {text.get_text() for text in sl.draw(graph).axes[0].texts}


def test_goals():
    for goals in (frozenset({5, 7}), range(5, 8), (5, 7), [7, 5], np.array([5, 7]), {5: 0}.keys()):
        assert cost(sl.Problem(1, lambda n: [("+", n + 1, 1)], goals)) == 4
    for goals in ((0, 2), ((0, 2), (9, 9)), [(0, 2)], frozenset({(0, 2)})):
        assert cost(sl.Problem((0, 0), lambda s: [("+", (0, s[1] + 1), 1)], goals)) == 2
    assert cost(sl.Problem(frozenset(), lambda s: [("+", s | {len(s)}, 1)], frozenset({0, 1}))) == 2
    assert cost(sl.Problem("home", lambda s: [("go", (3, 4), 1)], (3, 4))) == 1
    with pytest.raises(TypeError, match="tuple"):
        sl.Problem((0, 0), lambda s: [], [0, 2])
    for goals in ("A, G", "G A", ("A", "G"), pd.Series(["A", "G"])):
        assert sl.GraphProblem("S->A->G", "S", goals).goals == ("A", "G")


def test_estimates():
    right = {"S": 7, "Rimnicu Vilcea": 2.5, "G": 0}
    graph = "S->Rimnicu Vilcea, Rimnicu Vilcea->G"
    for h in (
        "S=7, Rimnicu Vilcea=2.5, G=0", "S 7 Rimnicu Vilcea 2.5 G 0", "h(S)＝7；h(Rimnicu Vilcea)：2.5\nh(G) = 0",
        "S\tRimnicu Vilcea\tG\n7\t2.5\t0", pd.Series(right), list(right.items()), pd.DataFrame(right.items()),
    ):  # fmt: skip
        assert {node: sl.GraphProblem(graph, "S", "G", h).h(node) for node in right} == right
    for h, words in [
        ("S=7, Rimnico Vilcea=0", "mean 'Rimnicu Vilcea'"),
        ("S=7, S=1", "two"),
        ("S=7, G", "what 'G' means"),
        ([7, 2, 0], "numbered"),
    ]:
        with pytest.raises(REFUSED, match=words):
            sl.GraphProblem(graph, "S", "G", h)
    assert sl.a_star(sl.GraphProblem(MATRIX, 0, 2), [4, 3, 0]).f_values == [4, 5, 5]
    assert sl.a_star(sl.GraphProblem("1->2 2, 2->3 3", 1, 3), np.array([4, 3, 0])).f_values == [4, 5, 5]
    with pytest.raises(ValueError, match="2 values for 3 nodes"):
        sl.GraphProblem(MATRIX, 0, 2, [4, 3])


def test_and_or_problems():
    assert sl.ao_star(sl.AndOrTree({"A": ("or", [("B", 4)]), "B": ("and", ["t", ["u", 2]])}, "A", "t u")).cost == 7
    assert sl.ao_star(sl.AndOrTree({"A": ("or", [("B", 1)]), "B": ("and", ["t"])}, "A", "t")).cost == 2
    assert sl.ao_star(sl.AndOrTree({"A": ("or", [("go", 3)])}, "A", [("go", 3)])).cost == 1
    for terminal in (("B", "C"), frozenset("BC"), "B, C", ["B", "C"]):
        assert sl.ao_star(sl.AndOrProblem("A", {"A": ("and", ["B", "C"])}.get, terminal)).cost == 2
    tree = sl.AndOrTree({"A": ("or", ["B", "C"]), "B": ("or", ["t"]), "C": ("or", ["u"])}, "A", ("t", "u"))
    for h in (pd.Series({"B": 5}), "B=5"):
        assert sl.ao_star(tree, h=h).solution == ["A", "C", "u"]


def test_the_salesman_against_brute_force():
    assert cost(sl.TravellingSalesman({"AB": 1, "BA": 9, "BC": 9, "CB": 1, "CA": 5, "AC": 5})) == 15
    for half in ("A-B 1, B-C 2, A-C 4", {"A": {"B": 1, "C": 4}, "B": {"C": 2}}, [[0, 1, 4], [0, 0, 2], [0, 0, 0]]):
        assert cost(sl.TravellingSalesman(half)) == 7
    assert cost(sl.TravellingSalesman("A->B 1, B->C 2, A->C 4")) is None
    for seed in range(30):
        chance = random.Random(seed)
        rows = [[chance.choice([math.inf, *range(1, 9)]) if a != b else 0 for b in range(5)] for a in range(5)]
        tours = ((0, *middle, 0) for middle in itertools.permutations(range(1, 5)))
        best = min(sum(rows[a][b] for a, b in itertools.pairwise(tour)) for tour in tours)
        for form in (rows, {a: dict(enumerate(row)) for a, row in enumerate(rows)}):
            assert (cost(sl.TravellingSalesman(form)) or math.inf) == best


@pytest.mark.parametrize(
    ("grid", "options", "right"),
    [
        ("S  #\n#  G", {}, 4),
        ("S,,#\n#,,G", {}, 3),
        ("S\t\t#\n#\t\tG", {}, 3),
        (["S#G", "   "], {}, 4),
        ([["S", " ", " ", "G"], ["#", " ", " ", "#"]], {}, 3),
        ([[0, 1, 0], [0, 0, 0]], {"wall": 1, "start": (0, 0), "goal": (0, 2)}, 4),
        ("2 1 3\n0 0 0", {"wall": 1, "start": 2, "goal": 3}, 4),
        ([[1, 2, 5]], {"start": (0, 0), "goal": (0, 2)}, 7),
        ("%%%%\n%P %\n% .%\n%%%%", {"wall": "%", "start": "P", "goal": "."}, 2),
        ("S  5\n#  G", {}, 4),
        ("S,#,G\n,,\n5,#,#", {}, 4),
        ("""S.#\n            #.#\n            #.G""", {}, 4),
        ("###G\n    \nS###", {}, 5),
        ("S,#,\n.,#,\n#,G,", {}, None),
    ],
)
def test_a_maze(grid, options, right):
    assert cost(sl.Maze(grid, **options)) == right


@pytest.mark.parametrize(
    ("grid", "options", "words"),
    [
        ("S,12,G", {}, "'12'"),
        ("S 12 G", {}, "'12'"),
        ("S #\n# G", {}, "spaces"),
        ("#  G\n\nS  #", {}, "Row 2"),
        ([[0, 1]], {"start": (0, 0), "goal": (0, 1)}, "wall="),
        ([[0, 1]], {"wall": 1, "start": (0, 0), "goal": (0, 1)}, "is a wall"),
    ],
)
def test_a_maze_that_is_refused(grid, options, words):
    with pytest.raises(ValueError, match=words):
        sl.Maze(grid, **options)


def test_a_maze_reads_back_with_any_signs():
    for seed in range(300):
        chance = random.Random(seed)
        width, height = chance.randint(4, 6), chance.randint(1, 4)
        cells = chance.sample(["S", "G", *chance.choices("..#", k=width * height - 2)], width * height)
        rows = ["".join(cells[i : i + width]) for i in range(0, len(cells), width)]
        spaces = [row.replace(".", " ") for row in rows]
        for form in (spaces, "\n".join(spaces), *("\n".join(map(gap.join, spaces)).replace(" ", "") for gap in ",\t")):
            try:
                assert sl.Maze(form).rows == rows, form
            except ValueError as error:
                assert "spaces" in str(error), form
        walls = [[int(cell == "#") for cell in row] for row in rows]
        start, goal = (divmod(cells.index(sign), width) for sign in "SG")
        for form in (walls, np.array(walls, bool), pd.DataFrame(walls, dtype=float), pd.DataFrame(walls).to_csv(
            index=False, header=False
        )):  # fmt: skip
            assert sl.Maze(form, wall=1, start=start, goal=goal).rows == rows


def test_a_board_reads_back_with_any_blank():
    for seed in range(200):
        chance = random.Random(seed)
        width, height = chance.randint(2, 5), chance.randint(2, 4)
        tiles = tuple(chance.sample(range(width * height), width * height))
        blank = chance.choice(["x", "*", -1, " ", None, "_"])
        rows = [[tile or blank for tile in tiles[i : i + width]] for i in range(0, len(tiles), width)]
        csv = pd.DataFrame(rows, dtype=object).to_csv(index=False, header=False)
        for form in (rows, pd.DataFrame(rows), str(rows), csv):
            puzzle = sl.SlidingPuzzle(form, tiles)
            assert (puzzle.start, puzzle.size) == (tiles, width), form
        assert sl.SlidingPuzzle(puzzle.label(tiles), tiles).size == width
    assert cost(sl.SlidingPuzzle("1-2-3\n4-_-6\n7-5-8", "1 2 3\n4 5 6\n7 8 -")) == 2
    goal = np.arange(16).reshape(4, 4)
    assert cost(sl.SlidingPuzzle(pd.DataFrame(goal).replace({0: 1, 1: 0}), pd.DataFrame(goal))) == 1
    for start, goal in [("123450", "123450"), ("123/450", "12/34/50")]:
        with pytest.raises(ValueError, match="same rows"):
            sl.SlidingPuzzle(start, goal)


@pytest.mark.parametrize("goal", ["123/450", "12/34/50"])
def test_an_oblong_board_is_refused_just_when_it_cannot_be_solved(goal):
    reachable = set(sl.state_space(sl.SlidingPuzzle(goal, goal)))
    assert len(reachable) == 360
    for board in itertools.permutations(range(6)):
        if board in reachable:
            sl.SlidingPuzzle(board, goal)
        else:
            with pytest.raises(ValueError, match="parity"):
                sl.SlidingPuzzle(board, goal)


def test_a_game_tree_reads_back():
    for seed in range(60):
        chance = random.Random(seed)
        levels = [chance.randint(2, 3) for _level in range(chance.randint(1, 3))]
        leaves = [chance.randint(-9, 20) for _leaf in range(math.prod(levels))]
        array = np.reshape(leaves, levels)
        right = sl.GameTree(array.tolist())
        named = {node: row or right.values[node] for node, row in right.children.items()}
        text = "\n".join(f"{node}: {' '.join(row) or right.values[node]}" for node, row in right.children.items())
        flat = [sl.GameTree(form, branching=levels) for form in (leaves, array.ravel(), " ".join(map(str, leaves)))]
        for tree in (*flat, sl.GameTree(array), sl.GameTree(dict(reversed(named.items()))), sl.GameTree(text)):
            assert (tree.start, tree.children, tree.values) == ("A", right.children, right.values)
    assert sl.minimax(sl.GameTree([3, 5, 2, 9], branching=2)).value == 3
    assert sl.minimax(sl.GameTree({"A": ["B", "C"], "B": [3, 5], "C": [2, 9]})).value == 3
    assert list(sl.GameTree([3, 5], "A, B, C").children) == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("tree", "options", "words"),
    [
        ("3 5 2 9", {}, "branching="),
        ([3, 5, 2], {"branching": 2}, "4 leaves, not 3"),
        ({"A": ["B", "C"], "B": [1]}, {}, "C has no value"),
        ({"A": ["B"], "B": ["A"]}, {}, "more than once"),
        ({"A": [1], "B": [2]}, {}, "B cannot be reached"),
        ({1: [2, 3], 2: [3, 5], 3: [2, 9]}, {}, "quotes"),
    ],
)
def test_a_game_tree_that_is_refused(tree, options, words):
    with pytest.raises(ValueError, match=words):
        sl.GameTree(tree, **options)


def test_an_arc_may_carry_an_array_beside_its_cost():
    graph = nx.DiGraph()
    graph.add_edge("S", "G", outline=np.array([1.0, 2.0]), weight=2)
    assert sl.uniform_cost(sl.GraphProblem(graph, "S", "G")).cost == 2
