import math
from itertools import pairwise, permutations

import networkx as nx

from searchlab.exercises.checking import find as exercise


def plans(problem, goal):
    graph = nx.DiGraph(sl.state_space(problem))
    paths = nx.all_shortest_paths(graph, problem.start, goal)
    return [" ".join(graph[a][b]["action"] for a, b in pairwise(path)) for path in paths]


def dead_ends(problem):
    return {state for state, moves in sl.state_space(problem).out_degree if not moves and not problem.is_goal(state)}


def tour_lengths(problem):
    return [sum(problem.roads[a][b] for a, b in pairwise(["A", *way, "A"])) for way in permutations("BCDE")]


two = sl.state_space(hanoi)
assert (len(two), two.size(), len({action for _a, _b, action in two.edges(data="action")})) == (9, 24, 12)
assert plans(hanoi, (3, 3)) + plans(hanoi, (2, 2)) == ["A(1,2) B(1,3) A(2,3)", "A(1,3) B(1,2) A(3,2)"]
assert sl.breadth_first(either).path == [(2, 1), (2, 3), (3, 3)]
for n in range(1, 6):
    assert (len(sl.state_space(sl.Hanoi(n))), sl.breadth_first(sl.Hanoi(n)).length) == (3**n, 2**n - 1)

room = sl.state_space(sl.Monkey())
assert len(room) == 13 and sum(not state[2] for state in room) == 9
assert plans(sl.Monkey(), ("c", "c", 1, 1)) == ["Goto(b) Pushbox(c) Climbbox Grasp"]
assert dead_ends(sl.Monkey()) == {("a", "a", 1, 0), ("b", "b", 1, 0)}
assert attempt.status == "no solution" and 2 * len(attempt.order) == 2 * 181_440 == math.factorial(9)
assert len(sl.state_space(jugs)) == 14 and sl.breadth_first(jugs).length == 6

assert len(tour_lengths(salesman)) == 24 and min(tour_lengths(salesman)) == 375 and math.factorial(19) > 10**17
assert "AE:" in at(run, 4) and "75" in at(run, 4) and "AEDBCA:" in at(run, 16)
assert at(run, 17) == "AEDBCA is a round trip, of length 375."
longer = sl.nearest_neighbour(sl.examples.salesman(300))
assert (longer.path, longer.cost, min(tour_lengths(longer.problem))) == (run.path, 550, 375)

river = sl.Farmer(unsafe=True)
assert (len(sl.state_space(river)), len(dead_ends(river))) == (16, 6)
assert [(len(plan.split()), plan.split()[3]) for plan in plans(river, (1, 1, 1, 1))] == [(7, "goat")] * 2

discs = sl.given("spaces.hanoi")
assert plans(discs, (3, 3, 3)) == [exercise("spaces.hanoi").answer] and len(plans(discs, (1, 1, 1))[0].split()) == 7
trip = sl.nearest_neighbour(sl.given("spaces.tour"))
assert {"tour": " ".join(trip.path[-1]), "length": trip.cost} == exercise("spaces.tour").answer
assert min(tour_lengths(trip.problem)) == 32


def six_places(state):
    monkey, box, on_box, _banana = state
    if on_box:
        return [("", ("c", "c", 1, 1), 1)] * (state == ("c", "c", 1, 0))
    at_box = [(place, place, 0, 0) for place in "abcdef"] + [(box, box, 1, 0)]
    return [("", after, 1) for after in [(place, box, 0, 0) for place in "abcdef"] + at_box * (monkey == box)]


hall = sl.Problem(("a", "b", 0, 0), six_places, ("c", "c", 1, 1))
assert {"reachable": len(sl.state_space(hall)), "dead ends": len(dead_ends(hall))} == exercise("spaces.monkey").answer


def renamed(model, stop):
    """The same puzzle with strings for states, a self-loop at each, and every arc twice."""
    states = {model.label(state): state for state in sl.state_space(model)}

    def moves(name):
        ahead = [] if stop and name == "|FWGC" else model.successors(states[name])
        return [("wait", name, 0)] + [(action, model.label(after), 1) for action, after, _cost in ahead] * 2

    return lambda: sl.Problem("FWGC|", moves, "|FWGC")


for model in (sl.Farmer(), river):
    assert all(sl.check("spaces.farmer", renamed(model, stop)).passed for stop in (False, True))
