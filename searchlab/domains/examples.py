"""The worked examples of the lessons. Each function makes a fresh problem."""

from .graphs import GraphProblem, two_way
from .sliding import SlidingPuzzle


def eight_puzzle() -> SlidingPuzzle:
    """Four moves from its goal."""
    return SlidingPuzzle("283104765", goal="123804765")


def small_tree(goal: str = "F1") -> GraphProblem:
    """Eleven nodes, for a first trace of breadth-first search."""
    children = {"S": ["L", "O"], "L": ["M", "F2"], "O": ["P", "Q"], "M": ["N"], "P": ["F3"], "Q": ["F4"], "N": ["F1"]}
    return GraphProblem(children, "S", goal)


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
    return GraphProblem({"S0": {"n1": 3, "n2": 7}, "n1": {"n2": 3, "n3": 2}}, "S0", "n2")
