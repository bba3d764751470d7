"""The worked examples of the lessons. Each function makes a fresh problem."""

from typing import Any

from ..problems import Pen
from ..tracebacks import public
from .and_or_graph import AndOrGraph
from .and_or_trees import AndOrTree
from .game_trees import GameTree
from .graphs import GraphProblem, two_way
from .hanoi import Hanoi
from .maze import Maze
from .missionaries import Missionaries
from .salesman import TravellingSalesman
from .sliding import SlidingPuzzle
from .stories import BridgeWalk
from .tiles import Tiles


def eight_puzzle() -> SlidingPuzzle:
    """Four moves from its goal."""
    return SlidingPuzzle("283104765", goal="123804765")


@public
def small_tree(goal: str = "F1") -> GraphProblem:
    """Eleven nodes, for a first trace of breadth-first search."""
    children = {"S": ["L", "O"], "L": ["M", "F2"], "O": ["P", "Q"], "M": ["N"], "P": ["F3"], "Q": ["F4"], "N": ["F1"]}
    return GraphProblem(children, "S", goal)


@public
def a_to_u(goal: str = "U") -> GraphProblem:
    """Twenty-one nodes. L and P each have two parents."""
    children = {
        "A": "BCD", "B": "EF", "C": "GH", "D": "IJ", "E": "KL", "F": "LM", "G": "N",
        "H": "OP", "I": "PQ", "J": "R", "K": "S", "L": "T", "P": "U",
    }  # fmt: skip
    return GraphProblem({node: list(letters) for node, letters in children.items()}, "A", goal)


def five_cities() -> GraphProblem:
    """The cheapest route from A to E is not the one with fewest roads."""
    roads = [("A", "C", 3), ("C", "D", 2), ("D", "E", 3), ("A", "B", 4), ("B", "D", 4), ("B", "E", 5)]
    pos = {"A": (0, 1), "C": (1, 2), "D": (2.2, 2), "E": (3, 0.8), "B": (1.2, 0)}
    return GraphProblem(two_way(roads), "A", "E", pos=pos)


def short_cut() -> GraphProblem:
    """If node 1 is expanded late, it turns out to be a short cut to node 2, and so to 4 and 5."""
    children = {"S0": ["1", "x"], "1": ["2"], "x": ["y", "z"], "y": ["3"], "z": ["6"], "3": ["2"], "6": ["4"]}
    pos = {"S0": (1, 5), "1": (0, 4), "x": (2, 4), "y": (1.3, 3), "z": (2.7, 3), "3": (1.3, 2), "6": (2.7, 2)}
    pos |= {"2": (0, 1), "4": (2, 0), "5": (0, 0)}
    return GraphProblem({**children, "2": ["4", "5"]}, "S0", "5", pos=pos)


def g_falls() -> GraphProblem:
    """The first path found to n2 is not its cheapest."""
    pos = {"S0": (0, 0), "n1": (1, 0.9), "n2": (2, 0), "n3": (2.4, 0.9)}
    return GraphProblem({"S0": {"n1": 3, "n2": 7}, "n1": {"n2": 3, "n3": 2}}, "S0", "n2", pos=pos)


class FamilyTree(GraphProblem):
    """Find a descendant of A who lived to a given age."""

    children = {
        "A": ["B1", "B3", "B2"], "B1": ["C1", "C2"], "B3": ["D1"], "B2": ["E1", "E2"],
        "C2": ["F1"], "E1": ["G1"], "E2": ["H1"],
    }  # fmt: skip
    lifespan = {
        "A": 47, "B1": 77, "B3": 52, "B2": 65, "C1": 27, "C2": 87,
        "D1": 77, "E1": 57, "E2": 92, "F1": 32, "G1": 96, "H1": 51,
    }  # fmt: skip

    def __init__(self, age: int) -> None:
        super().__init__(self.children, "A", {name for name, years in self.lifespan.items() if years == age} - {"A"})

    def draw(self, state: str, pen: Pen) -> None:
        pen.text(0, 7, state, size=14)
        pen.text(0, -8, f"({self.lifespan[state]})", size=11)


@public
def family_tree(age: int = 57) -> FamilyTree:
    return FamilyTree(age)


BRIDGES = [("rb1", "i1"), ("rb1", "i1"), ("rb2", "i1"), ("rb2", "i1"), ("i1", "i2"), ("rb1", "i2"), ("rb2", "i2")]
TOWN = {"rb1": (-0.4, 1.0), "i1": (-1.0, 0.0), "i2": (1.0, 0.0), "rb2": (-0.4, -1.0)}


def koenigsberg() -> Any:
    """Two river banks, two islands and seven bridges, as a networkx MultiGraph."""
    import networkx

    town = networkx.MultiGraph()
    town.add_nodes_from((place, {"pos": at}) for place, at in TOWN.items())
    town.add_edges_from((a, b, {"action": f"b{i}"}) for i, (a, b) in enumerate(BRIDGES, 1))
    return town


@public
def koenigsberg_walk(start: str | None = None) -> BridgeWalk:
    """The search for a walk that crosses each of the seven bridges once."""
    return BridgeWalk(BRIDGES, start, TOWN)


def hanoi_2() -> Hanoi:
    """Two discs, to be moved to peg 2 or peg 3."""
    return Hanoi(2, goal={(2, 2), (3, 3)})


@public
def salesman(a_to_c: float = 125) -> TravellingSalesman:
    """Five cities. Nearest neighbour finds a best tour, but not if the road from A to C is 300 long."""
    roads = {"AB": 100, "AC": a_to_c, "AD": 100, "AE": 75, "BC": 50, "BD": 75, "BE": 125, "CD": 100, "CE": 125}
    return TravellingSalesman({**roads, "DE": 50})


def dead_ends() -> GraphProblem:
    """Ten nodes, for a trace of backtracking."""
    return GraphProblem({"A": ["B", "C", "D"], "B": ["E", "F"], "C": ["F", "G"], "E": ["H", "I"], "F": ["J"]}, "A", "G")


def limit_trap() -> GraphProblem:
    """G lies within three moves, but D is first met at depth 3."""
    return GraphProblem({"S": ["A", "B"], "A": ["C"], "C": ["D"], "B": ["D"], "D": ["G"]}, "S", "G")


def cheap_first_step() -> GraphProblem:
    """The cheapest first road leads to a dear route."""
    roads = [("A", "B", 6), ("A", "C", 7), ("B", "D", 5), ("C", "D", 7), ("C", "E", 8), ("D", "E", 6)]
    pos = {"A": (0, 1), "B": (1, 2), "C": (1.2, 0), "D": (2.2, 2), "E": (3, 0.8)}
    return GraphProblem(two_way(roads), "A", "E", pos=pos)


def marsh() -> Maze:
    """The straight way to the goal leads through costly ground."""
    return Maze(
        """
        .............
        .......###...
        ....~~~~~#...
        .S..~~~~~..G.
        ....~~~~~#...
        ....~~~###...
        ....~~~......
        """
    )


def must_reopen() -> GraphProblem:
    """h is admissible but not monotone, and B is closed too early."""
    graph, h = {"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"G": 3}}, {"S": 0, "A": 4, "B": 0, "G": 0}
    return GraphProblem(graph, "S", "G", h, pos={"S": (0, 0), "A": (0.8, 1), "B": (1.6, 0), "G": (2.8, 0)})


@public
def unlucky_tie(h_of_a: float = 0) -> GraphProblem:
    """Raising h(A) from 0 to 1 makes h better informed, yet A* with ties="goal" expands more."""
    graph, h = {"S": {"X": 1, "A": 1}, "A": {"G": 1}, "X": {"G": 5}}, {"S": 0, "X": 1, "A": h_of_a, "G": 0}
    return GraphProblem(graph, "S", "G", h, pos={"S": (0, 0), "X": (1, 0.7), "A": (1, -0.7), "G": (2, 0)})


@public
def romania(start: str = "Arad", goal: str = "Bucharest") -> GraphProblem:
    """Russell and Norvig's road map. h is the distance to Bucharest in a straight line; for another goal it is 0."""
    roads = [
        ("Arad", "Sibiu", 140), ("Arad", "Timisoara", 118), ("Arad", "Zerind", 75), ("Bucharest", "Fagaras", 211),
        ("Bucharest", "Giurgiu", 90), ("Bucharest", "Pitesti", 101), ("Bucharest", "Urziceni", 85),
        ("Craiova", "Drobeta", 120), ("Craiova", "Pitesti", 138), ("Craiova", "Rimnicu Vilcea", 146),
        ("Drobeta", "Mehadia", 75), ("Eforie", "Hirsova", 86), ("Fagaras", "Sibiu", 99), ("Hirsova", "Urziceni", 98),
        ("Iasi", "Neamt", 87), ("Iasi", "Vaslui", 92), ("Lugoj", "Mehadia", 70), ("Lugoj", "Timisoara", 111),
        ("Oradea", "Sibiu", 151), ("Oradea", "Zerind", 71), ("Pitesti", "Rimnicu Vilcea", 97),
        ("Rimnicu Vilcea", "Sibiu", 80), ("Urziceni", "Vaslui", 142),
    ]  # fmt: skip
    cities = {  # h, x, y
        "Arad": (366, 0, 3), "Bucharest": (0, 4.4, 1), "Craiova": (160, 2.2, 0), "Drobeta": (242, 0.9, 0),
        "Eforie": (161, 7, 0), "Fagaras": (176, 3.6, 3), "Giurgiu": (77, 4, 0), "Hirsova": (151, 7, 1),
        "Iasi": (226, 6, 4), "Lugoj": (244, 1.2, 2), "Mehadia": (241, 1, 1), "Neamt": (234, 4.7, 4),
        "Oradea": (380, 1.5, 4), "Pitesti": (100, 3.15, 1), "Rimnicu Vilcea": (193, 2.3, 2), "Sibiu": (253, 2, 3),
        "Timisoara": (329, 0, 2), "Urziceni": (80, 5.7, 1), "Vaslui": (199, 6.3, 2.6), "Zerind": (374, 0.3, 4),
    }  # fmt: skip
    h, pos = {city: row[0] for city, row in cities.items()}, {city: (x, 0.8 * y) for city, (_h, x, y) in cities.items()}
    return GraphProblem(two_way(roads), start, goal, h if goal == "Bucharest" else None, pos=pos)


@public
def missionaries(people: int = 3, boat: int = 2) -> Missionaries:
    """`people` missionaries and as many cannibals, and a boat that holds `boat`. As given, it takes 11 crossings."""
    return Missionaries(people, boat)


@public
def tiles(row: str = "BBWWE", *, jump: int = 2, extra: int = 1) -> Tiles:
    """Get every W left of every B. A jump over up to `jump` tiles costs their number plus `extra`: some books add 0."""
    return Tiles(row, jump, extra)


def and_or() -> AndOrTree:
    """Problem 1 splits into 2 and 3. A, B and C cannot be solved."""
    nodes = {"1": ("and", ["2", "3"]), "2": ("or", ["A", "4"]), "3": ("and", ["t1", "5"])}
    return AndOrTree({**nodes, "4": ("or", ["t2", "B"]), "5": ("or", ["t3", "C"])}, "1", {"t1", "t2", "t3"})


def two_solution_trees() -> AndOrTree:
    """One solution tree through A, and one through B."""
    nodes = {"S0": ("or", {"A": 2, "B": 2}), "A": ("and", {"t1": 6, "t2": 5}), "B": ("or", {"D": 2})}
    nodes |= {"D": ("or", {"G": 1}), "G": ("and", {"t4": 2, "t5": 1})}
    return AndOrTree(nodes, "S0", {"t1", "t2", "t4", "t5"})


def hope_tree() -> AndOrTree:
    """Every arc costs 1, and estimates are given at every second level: use `ao_star(tree, levels=2)`."""
    ors = {"S0": "A D", "E": "G H", "B": "L M", "C": "N P"}
    ands = {"A": "B C", "D": "E F"} | {node: f"{node.lower()}1 {node.lower()}2" for node in "GHLMNP"}
    nodes = {node: (kind, row.split()) for kind, table in (("or", ors), ("and", ands)) for node, row in table.items()}
    h = {"B": 3, "C": 3, "E": 3, "F": 2, "g1": 3, "g2": 2, "h1": 2, "h2": 2, "m1": 2, "m2": 2, "p1": 3, "p2": 2}
    return AndOrTree(nodes, "S0", {"l1", "l2", "n1", "n2"}, h)


def nilsson_graph() -> AndOrGraph:
    """The example of AO* from Nilsson's Principles of Artificial Intelligence. Every arc costs 1."""
    connectors = """
        n0: n1 | n5 n4
        n1: n2 | n3
        n2: n3 | n5 n4
        n3: n5 n6
        n4: n5 | n8
        n5: n6 | n7 n8
        n6: n7 n8
    """
    return AndOrGraph(connectors, "n0", ["n7", "n8"], {"n1": 2, "n2": 4, "n3": 4, "n4": 1, "n5": 1, "n6": 2})


def five_cuts() -> GameTree:
    """Alpha-beta reads eight leaves. The parts marked None are unknown, and it never needs them."""
    tree = [[[[4, 8, 6], [1, None]], [[5, 8], None]], [[[0, None], [-6, None]], None]]
    return GameTree(tree, names="S0 A C F K L M G N D H P Q B E I R J S")
