import re
from collections.abc import Callable, Iterator
from operator import eq
from typing import Any

from ... import library as sl
from ...analysis.state_space import explore
from ...language import N_, _, listing
from ...problems import short
from ...reading import Unreadable, read_signs
from .. import Exercise, NotYet
from ..judges import call, number, parts, reads, sequence

Banks = tuple[int, ...]
MOST_MOVES = 1000  # far more than any finite model of the farmer needs


def scattered_discs() -> sl.Hanoi:
    return sl.Hanoi(3, start=(3, 1, 2), goal={(1, 1, 1), (3, 3, 3)})


def read_operators(typed: Any) -> list[str]:
    operators = []
    for signs in re.findall(r"[ABC]\d*|\d+", read_signs(typed, "ABC123")):
        if len(signs) != 3 or signs.isdigit():
            message = _("Write each operator as a disc and two pegs, like A(3,2). {signs} is not one.")
            raise Unreadable(message.format(signs=short(" ".join(signs))))
        operators.append("{}({},{})".format(*signs))
    if not operators:
        raise Unreadable(_("The answer is empty."))
    return operators


@reads(read_operators)
def judge_hanoi(operators: list[str]) -> None:
    problem = scattered_discs()
    shortest = sl.breadth_first(problem).path or []
    state = problem.start
    for i, operator in enumerate(operators, 1):
        results = {action: after for action, after, _cost in problem.successors(state)}
        if operator not in results:
            message = _("Operator {i}, {operator}, does not apply in the state {state}.")
            raise NotYet(message.format(i=i, operator=operator, state=problem.label(state)))
        state = results[operator]
    if not problem.is_goal(state):
        message = _("These moves are legal, but they end in {state}, which is not in G.")
        rest = sl.breadth_first(sl.Problem(state, problem.successors, problem.is_goal)).path or []
        on_the_way = len(operators) + len(rest) == len(shortest)
        raise NotYet(message.format(state=problem.label(state)), right_so_far=on_the_way)
    if len(operators) > len(shortest) - 1:
        message = _("That is a solution, but there is a shorter one.")
        if state != shortest[-1]:
            message += " " + _("The other goal is nearer.")
        raise NotYet(message)


def five_towns() -> sl.TravellingSalesman:
    roads = {"AB": 5, "AC": 7, "AD": 3, "AE": 14, "BC": 4, "BD": 8, "BE": 10, "CD": 6, "CE": 9, "DE": 11}
    return sl.TravellingSalesman(roads)


def farmer() -> sl.Problem:
    # A state is the bank, 0 or 1, of the farmer, the wolf, the goat and the cabbage.
    def is_safe(state: Banks) -> bool:
        man, wolf, goat, cabbage = state
        return goat == man or goat not in (wolf, cabbage)

    def crossings(state: Banks) -> list[tuple[str, Banks, int]]:
        moves = []
        for cargo, action in enumerate(["alone", "wolf", "goat", "cabbage"]):
            after = tuple(1 - bank if i in (0, cargo) else bank for i, bank in enumerate(state))
            if state[cargo] == state[0] and is_safe(after):
                moves.append((action, after, 1))
        return moves

    return sl.Problem((0, 0, 0, 0), crossings, (1, 1, 1, 1))


def shape(problem: sl.Problem) -> Any:
    """The state graph, without what is a matter of taste: self-loops, repeated arcs and dead ends."""
    import networkx as nx

    space, whole = explore(problem, MOST_MOVES)
    if not whole:
        early_states = [problem.start, *space][:30]
        message = _(
            "Your space is endless, or far too large: it includes {state}. Four travellers can stand on two banks in "
            "only 16 ways."
        )
        raise NotYet(message.format(state=short(early_states[-1])))
    graph = nx.DiGraph()
    for state in space:
        graph.add_node(state, start=state in problem.starts, goal=bool(problem.is_goal(state)))
    for state, moves in space.items():
        graph.add_edges_from((state, child, {"cost": cost}) for _action, child, cost in moves if child != state)
    stuck = [state for state in space if graph.out_degree(state) == 0]
    graph.remove_nodes_from(state for state in stuck if state not in problem.starts and not problem.is_goal(state))
    return graph


def alike(graph: Any, model: sl.Problem) -> bool:
    """Whether the graph is the model's, with or without moves out of the goal."""
    import networkx as nx

    stopping = sl.Problem(model.start, lambda s: [] if model.is_goal(s) else model.successors(s), model.is_goal)
    return any(nx.is_isomorphic(graph, shape(problem), node_match=eq) for problem in (model, stopping))


def river(safe: Callable[[Banks], bool], cargoes: Banks = (0, 1, 2, 3)) -> sl.Problem:
    """The puzzle with a rule changed. Cargo 0 is the farmer alone."""

    def crossings(state: Banks) -> Iterator[tuple[int, Banks, int]]:
        for cargo in cargoes:
            after = tuple(1 - bank if i in (0, cargo) else bank for i, bank in enumerate(state))
            if state[cargo] == state[0] and safe(after):
                yield cargo, after, 1

    return sl.Problem((0, 0, 0, 0), crossings, (1, 1, 1, 1))


def faulty_rivers() -> Iterator[tuple[sl.Problem, str]]:
    """Other faults may give the same shapes, so each sentence speaks only of the shape."""
    is_safe = sl.Farmer().is_safe
    unsafe = _("The space has this shape if play goes on after something is eaten.")
    never_alone = _("The space has this shape if the farmer cannot cross alone.")
    one_danger = _("The space has this shape if only one danger is checked. The goat can eat, and be eaten.")
    one_bank = _("The space has this shape if only one bank is checked. Something can be eaten on either.")
    too_strict = _(
        "The space has this shape if the goat may never be with the wolf or the cabbage. It may, if the farmer is "
        "there."
    )
    yield river(lambda s: True), unsafe
    yield river(is_safe, (1, 2, 3)), never_alone
    yield river(lambda s: s[2] == s[0] or s[2] != s[1]), one_danger
    yield river(lambda s: s[0] == 0 or is_safe(s)), one_bank
    yield river(lambda s: s[0] == 1 or is_safe(s)), one_bank
    yield river(lambda s: s[2] not in (s[1], s[3])), too_strict


def judge_farmer(function: Any) -> str:
    problem = call(function)
    if not isinstance(problem, sl.Problem):
        raise NotYet(_("Return sl.Problem(start, successors, goal). This returned {value}.", value=short(problem)))
    if len(problem.starts) != 1:
        raise NotYet(_("There must be one start state. A set means several starts: for one state, use a frozenset."))
    graph = shape(problem)
    if not alike(graph, sl.Farmer()):
        advice = [advice for model, advice in faulty_rivers() if alike(graph, model)]
        raise NotYet(" ".join([what_differs(graph, problem.starts[0]), *advice[:1]]))
    if any(cost != 1 for _a, _b, cost in graph.edges(data="cost")):
        raise NotYet(_("The states and moves are right. Now give every crossing a cost of 1."))
    return _("Your space has the right shape: 10 safe states, and a shortest solution of 7 crossings.")


def what_differs(graph: Any, start: Any) -> str:
    """The plainest way in which a graph is not the farmer's."""
    import networkx as nx

    goals = [state for state, is_goal in graph.nodes(data="goal") if is_goal]
    if len(goals) > 1:
        message = _("Both {a} and {b} count as goals. There should be just one goal state: all four on the far bank.")
        return message.format(a=short(goals[0]), b=short(goals[1]))
    if len(graph) == 1 and not goals:
        return _("No move from the start leads to a state with moves of its own. Print the successors of the start.")
    if not goals:
        message = _("No goal can be reached. Leaving out dead ends, these states can, and none is a goal: {states}.")
        return message.format(states=listing(map(short, graph), most=16))
    path = nx.shortest_path(graph, start, goals[0])
    if len(path) < 8:
        message = _("Your model has a solution that is too short to be legal: {path}. Which step breaks a rule?")
        return message.format(path=" → ".join(map(short, path)))
    if len(graph) > 10:
        message = _(
            "Leaving out dead ends, your space has {count} states: {states}. It should have 10, one for each safe way "
            "to stand on the banks."
        )
        return message.format(count=len(graph), states=listing(map(short, graph), most=16))
    for a, b in graph.edges:
        if not graph.has_edge(b, a) and b not in goals:
            message = _("A move leads from {a} to {b}, but none leads back. Every safe crossing can be undone.")
            return message.format(a=short(a), b=short(b))
    return _("A legal crossing is missing, or an illegal one is allowed. Check each arc of sl.draw(farmer()).")


EXERCISES = [
    Exercise(
        "spaces.hanoi",
        judge_hanoi,
        hints=(
            "Draw the start: A is on peg 3, B on peg 1 and C on peg 2.",
            "C must move once. Before it can, A and B must both be on the peg that it neither leaves nor goes to.",
            "One move puts A on B, and that clears the way for C to go to peg 3.",
        ),
        why="A(3,1) stacks the small discs on peg 1, so C can go to peg 3. Three more moves bring the two-disc tower "
        "after it: five in all. The other goal, (1,1,1), needs seven. With a set of goals, the nearest one counts.",
        answer="A(3,1) C(2,3) A(1,2) B(1,3) A(2,3)",
        given=scattered_discs,
    ),
    Exercise(
        "spaces.tour",
        parts(
            tour=sequence(
                "A D C B E A",
                "ABCDE",
                {
                    "A D C B E": N_("A round trip ends at home."),
                    "A D B C E A": N_(
                        "That is the order of the distances from home. He measures from where he is now."
                    ),
                },
            ),
            length=number(
                37, {23: N_("Count the road home too."), 5: N_("That counts the roads. Add up their lengths.")}
            ),
        ),
        hints=(
            "At each city, compare only the roads to cities that he has not yet visited.",
            "He goes to D first. From there the choice is between B, C and E.",
        ),
        why="He takes the roads to D (3), C (6), B (4) and E (10), and must then come home (14): 37 in all. "
        "Leaving E until last was a mistake, since A B C E D A is only 32 long.",
        answer={"tour": "A D C B E A", "length": 37},
        given=five_towns,
    ),
    Exercise(
        "spaces.monkey",
        parts(
            {
                "reachable": number(
                    43,
                    {
                        144: N_("That counts every combination of values. Most of them never arise."),
                        42: N_("That is how many there are in which it has no banana."),
                        48: N_("It can get the banana in only one place."),
                    },
                ),
                "dead ends": number(5, {6: N_("At c it can still grasp, and a goal is not a dead end.")}),
            }
        ),
        hints=(
            "Count three groups: on the floor, on the box without the banana, and with the banana.",
            "On the floor, the monkey and the box can each be anywhere. On the box, the two share a place.",
        ),
        why="On the floor there are 6 × 6 = 36 states, since the monkey can push the box anywhere and then walk "
        "anywhere. It can be on the box in 6 places, and the goal is one more state: 43. Climbing anywhere but "
        "at c leaves it stuck, so there are 5 dead ends.",
        answer={"reachable": 43, "dead ends": 5},
    ),
    Exercise(
        "spaces.farmer",
        judge_farmer,
        hints=(
            "All that matters is which bank each of the four is on. Try a tuple of four values, each 0 or 1.",
            (
                "There are four operators: cross alone, or with one of the three. A passenger must be on the "
                "farmer's bank. Crossing turns bank into 1 - bank."
            ),
            (
                "A state is safe if the goat is with the farmer, or else with neither the wolf nor the cabbage. "
                "Return (action, next state, 1) for each crossing whose result is safe."
            ),
        ),
        why="The boat is always where the farmer is, so it needs no value of its own. Both dangers involve the goat, "
        "so one test covers them. Cargo 0 is the farmer himself, which is how he crosses alone. The set of "
        "those on the first bank would be just as good a state: it gives the same graph. Of the 16 states, 6 are "
        "unsafe. The other 10 hold two shortest solutions, of 7 crossings each. Both take the goat back on the "
        "fourth crossing. People miss that move because it seems to undo their work, but it is an arc like any other.",
        answer=farmer,
        words=("alone", "wolf", "goat", "cabbage"),
    ),
]
