"""Seeded problems of any size, for timing."""

import random
from itertools import product

import searchlab as sl

GOAL = "123456780"


def maze_text(side):
    """A fifth of it is wall and a tenth is mud. The first maze that can be solved is taken."""
    chance = random.Random(side)
    while True:
        rows = [chance.choices(".#~", [7, 2, 1], k=side) for _ in range(side)]
        rows[0][0], rows[-1][-1] = "S", "G"
        text = "\n".join(map("".join, rows))
        if sl.breadth_first(sl.Maze(text)).path:
            return text


def maze(side):
    return sl.Maze(maze_text(side))


def graph_text(nodes):
    """Each node has arcs to the next, and to two others near it."""
    chance = random.Random(nodes)
    lines = []
    for node in range(nodes - 1):
        near = [other for other in range(max(0, node - 4), min(nodes, node + 6)) if other not in (node, node + 1)]
        children = [node + 1, *chance.sample(near, 2)]
        lines.append(f"n{node}: " + ", ".join(f"n{child} {chance.randint(1, 9)}" for child in children))
    return "\n".join(lines)


def graph(nodes):
    chance = random.Random(nodes)
    h = {f"n{node}": (nodes - node) // 2 + chance.randrange(4) for node in range(nodes - 1)}
    return sl.GraphProblem(graph_text(nodes), "n0", f"n{nodes - 1}", h)


def board(moves):
    """An 8-puzzle whose shortest solution has this many moves."""
    return sl.SlidingPuzzle({8: "123507486", 18: "268473150", 31: "867254301"}[moves], GOAL)


def leaves(branching, depth, chance):
    if depth == 0:
        return chance.randrange(100)
    return [leaves(branching, depth - 1, chance) for _ in range(branching)]


def game_text(branching, depth):
    return str(leaves(branching, depth, random.Random(depth)))


def game(branching, depth):
    return sl.GameTree(game_text(branching, depth))


def and_or(depth):
    """OR and AND levels take turns, each node has three children, and four leaves in five are terminal."""
    chance = random.Random(depth)
    levels = [["n" + "".join(digits) for digits in product("123", repeat=level)] for level in range(depth + 1)]
    nodes = {}
    for level, names in enumerate(levels[:-1]):
        for name in names:
            nodes[name] = "and" if level % 2 else "or", {name + digit: chance.randint(1, 9) for digit in "123"}
    return sl.AndOrTree(nodes, "n", [name for name in levels[-1] if chance.random() < 0.8])


def wrong(answer):
    """The middle entry and the last change places, or a single one is replaced."""
    separator = "; " if ";" in answer else " "
    entries = answer.split(separator)
    if len(entries) < 3:
        return "1"
    middle = (len(entries) - 1) // 2
    entries[middle], entries[-1] = entries[-1], entries[middle]
    return separator.join(entries)
