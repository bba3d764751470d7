"""Seeded random problems, and networkx's answers to them."""

import math
import random

import networkx as nx

import searchlab as sl


def random_graph(seed, costs=(1, 9), most=11):
    """A directed graph on 0, 1, 2, ... with its arcs in random order. Loops and cycles are allowed."""
    chance = random.Random(seed)
    size = chance.randint(2, most)
    arcs = [(a, b) for a in range(size) for b in range(size) if chance.random() < 2.2 / size]
    chance.shuffle(arcs)
    graph = nx.DiGraph()
    graph.add_nodes_from(range(size))
    graph.add_weighted_edges_from((a, b, chance.randint(*costs)) for a, b in arcs)
    return graph


def random_problems(count=150, **options):
    for seed in range(count):
        graph = random_graph(seed, **options)
        yield graph, sl.GraphProblem(graph, 0, len(graph) - 1)


def distances_to_goal(graph, weight="weight"):
    known = nx.shortest_path_length(graph, target=len(graph) - 1, weight=weight)
    return {node: known.get(node, math.inf) for node in graph}


def admissible(graph, seed):
    """A random heuristic that never overestimates. It is seldom monotone."""
    chance = random.Random(seed)
    return {node: chance.choice([0, min(true, 50)]) for node, true in distances_to_goal(graph).items()}


def replay(run):
    """Check that a run's plan can be carried out, and costs what the run says."""
    problem, total = run.problem, 0
    assert run.path[0] in problem.starts and problem.is_goal(run.path[-1])
    for state, action, after in zip(run.path[:-1], run.actions, run.path[1:], strict=True):
        total += min(cost for a, child, cost in problem.successors(state) if (a, child) == (action, after))
    assert math.isclose(total, run.cost)
