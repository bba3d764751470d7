"""A question as plain data, so that a later release marks it the same. docs/reference.md describes the format."""

import json
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import networkx

from ...domains.and_or_graph import AndOrGraph
from ...domains.and_or_trees import AndOrTree, HanoiReduction
from ...domains.directions import USUAL_ORDER, GridProblem
from ...domains.game_trees import GameTree, Grundy
from ...domains.graphs import GraphProblem
from ...domains.hanoi import Hanoi
from ...domains.maze import Maze
from ...domains.missionaries import Missionaries
from ...domains.queens import Queens
from ...domains.rules import BackwardChaining, Chaining, ForwardChaining, Rules
from ...domains.salesman import TravellingSalesman
from ...domains.sliding import SlidingPuzzle
from ...domains.stories import BridgeWalk, Farmer, Monkey
from ...domains.tic_tac_toe import TicTacToe
from ...domains.tiles import Tiles
from ...language import _
from ...problems import AndOrProblem, Backward, Game, backward, forward
from ...reading.sheets import Exact
from ...reading.typed import LONGEST, too_long
from ...tutor.briefing import has_another_h, unseen_estimates
from ...tutor.puzzles import described
from ...tutor.question import Question, question
from ...tutor.setting import attempted
from .listed import ListedReduction, as_listed, listed_problem

Data = dict[str, Any]
WRITTEN_OUT = GraphProblem, Maze, SlidingPuzzle, GameTree, AndOrTree, AndOrGraph


def _graph(graph: Data, actions: list[list[str]] | None = None, **rest: Any) -> GraphProblem:
    """`actions` names the arcs out of each node, as a networkx graph may."""
    graph = {Exact(node): arcs for node, arcs in graph.items()}  # no stored name is a slip
    if actions is None:
        return GraphProblem(graph, **rest)
    named = networkx.MultiDiGraph()
    named.add_nodes_from(graph)
    for (a, arcs), names in zip(graph.items(), actions, strict=True):
        for (b, cost), action in zip(arcs, names, strict=True):
            named.add_edge(a, b, weight=cost, action=action)
    return GraphProblem(named, **rest)


def _base(problem: Chaining) -> Data:
    rules = {name: [sorted(conditions), conclusion] for name, (conditions, conclusion) in problem.base.rules.items()}
    return {"rules": rules, "facts": sorted(problem.base.facts), "goal": problem.goal}


def _roads(problem: TravellingSalesman) -> Data:
    roads = {str(a): {str(b): cost for b, cost in row.items()} for a, row in problem.roads.items()}
    return {"distances": roads, "home": str(problem.home), "directed": True}


def _walk(problem: BridgeWalk) -> Data:
    start = problem.starts[0][0] if len(problem.starts) == 1 else None
    return {"bridges": list(problem.bridges.values()), "start": start, "pos": dict(problem.places)}


# The arguments that make each ready-made puzzle again.
PUZZLES: dict[type, Callable[[Any], Data]] = {
    Hanoi: lambda problem: {"discs": problem.discs, "start": problem.starts, "goal": problem.goals},
    HanoiReduction: lambda problem: {"discs": len(problem.start[0])},
    Missionaries: lambda problem: {"people": problem.people, "boat": problem.boat},
    Farmer: lambda problem: {"unsafe": problem.unsafe},
    Monkey: lambda problem: {},
    BridgeWalk: _walk,
    Queens: lambda problem: {"n": problem.n},
    TravellingSalesman: _roads,
    Tiles: lambda problem: {"row": problem.start, "jump": problem.jump, "extra": problem.extra},
    ForwardChaining: _base,
    BackwardChaining: _base,
    TicTacToe: lambda game: {"board": game.start, "symmetry": game.symmetry},
    Grundy: lambda game: {"coins": game.start[0], "first": game.first},
}
KINDS: dict[str, Any] = {kind.__name__: kind for kind in (*WRITTEN_OUT, *PUZZLES)} | {
    "GraphProblem": _graph,
    "Hanoi": lambda discs, start, goal: Hanoi(discs, set(map(tuple, start)), set(map(tuple, goal))),
    "ForwardChaining": lambda rules, facts, goal: Rules(rules, facts).forward(goal),
    "BackwardChaining": lambda rules, facts, goal: Rules(rules, facts).backward(goal),
    "Problem": listed_problem,
    "AndOrProblem": ListedReduction,
}


def restored(data: Data) -> Question:
    problem, rules = KINDS[data["kind"]](**data["problem"]), dict(data["rules"])
    if rules.get("h") == "misplaced":
        rules["h"] = problem.misplaced
    elif estimates := rules.get("h"):
        rules["h"] = lambda state: estimates[str(problem.label(state))]
    posed = backward(problem) if data.get("backward") else problem
    return question(data["algorithm"], posed, ask=data["ask"], node=data.get("node"), **rules)


def fingerprint(parts: list[Data]) -> str:
    """Tells one sheet from another, so that answers to last week's are not marked against this week's."""
    asked = [{key: value for key, value in part.items() if key != "answer"} for part in parts]  # it hints at no answer
    return f"{zlib.crc32(json.dumps(asked, sort_keys=True).encode()):08x}"


def as_data(asked: Question) -> Data:
    """Refuses a question that would not come back the same."""
    if len(asked.answer) > LONGEST:
        raise too_long()
    rules = {key: value for key, value in asked.conventions.items() if key != "h"}
    if isinstance(asked.problem, SlidingPuzzle) and asked.run.h == asked.problem.misplaced:
        rules["h"] = "misplaced"
    elif estimates := _estimates(asked):
        rules["h"] = estimates
    head = {"algorithm": asked.algorithm.name, "ask": asked.ask, "rules": rules, "answer": asked.answer}
    if asked.node is not None:
        head["node"] = str(asked.problem.label(asked.node))
    for form in () if any(map(callable, rules.values())) else _forms(asked):
        data: Data = json.loads(json.dumps(head | form, default=float))
        again = attempted(restored, data)
        if again and again.answer == asked.answer and again.working().equals(asked.working()):
            return data
    message = _(
        "Homework stores no code, so it cannot hold this question on {algorithm}. No rule may be a function of your "
        "own, but for the h of a graph or a small puzzle. A game of your own must be written out as a GameTree."
    )
    raise ValueError(message.format(algorithm=asked.algorithm.name))


def _estimates(asked: Question) -> dict[str, float]:
    return unseen_estimates(asked.problem, asked.conventions, asked.run)


def _forms(asked: Question) -> Iterator[Data]:
    """The ways to store its problem, the shortest first."""
    problem = asked.posed()
    original = forward(problem)
    turned = {"backward": True} if isinstance(problem, Backward) else {}
    is_a_puzzle = isinstance(original, GridProblem) or bool(described(original))  # its sheet has its rules in words
    if is_a_puzzle and has_another_h(asked.problem, asked.conventions) and not _estimates(asked):
        return
    if type(original) in PUZZLES:
        yield {"kind": type(original).__name__, "problem": PUZZLES[type(original)](original), **turned}
    for kind in WRITTEN_OUT:
        if isinstance(original, kind):
            yield {"kind": kind.__name__, "problem": _arguments(original), **turned}
    if is_a_puzzle or isinstance(problem, Game):
        return
    met = [node.state for node in asked.run.history.nodes]
    if listed := as_listed(problem, met, both_ways=bool(asked.run.history.method.lists_of("back"))):
        yield {"kind": "AndOrProblem" if isinstance(problem, AndOrProblem) else "Problem", "problem": listed}


def _moves(problem: GridProblem) -> dict[str, str]:
    order = " ".join(problem.directions)
    return {} if order == USUAL_ORDER else {"moves": order}


def _arguments(problem: Any) -> dict[str, Any]:
    """What makes the problem again, with each node known by its label."""

    def name(node: Any) -> str:
        return str(problem.label(node))

    if isinstance(problem, Maze):
        return {"text": problem.rows, **_moves(problem)}
    if isinstance(problem, SlidingPuzzle):
        return {"start": name(problem.start), "goal": name(problem.goal), **_moves(problem)}
    if isinstance(problem, GameTree):
        tree = {str(node): list(map(str, row)) or problem.values[node] for node, row in problem.children.items()}
        return {"tree": tree, "first": problem.first}
    h = {name(node): problem.h(node) for node in problem.all_states}
    estimates = {"h": h} if any(h.values()) else {}
    if isinstance(problem, GraphProblem):
        arcs = {name(a): [[name(b), cost] for _action, b, cost in moves] for a, moves in problem.arcs_out.items()}
        ends: dict[str, Any] = {"start": list(map(name, problem.starts)), "goal": list(map(name, problem.goals or ()))}
        places = {"pos": {name(node): list(problem.pos[node]) for node in problem.arcs_out}} if problem.pos else {}
        actions = [[str(action) for action, _b, _cost in moves] for moves in problem.arcs_out.values()]
        are_named = actions != [[str(b) for _action, b, _cost in moves] for moves in problem.arcs_out.values()]
        return {"graph": arcs, **ends, **estimates, **places, **({"actions": actions} if are_named else {})}
    ends = {"start": name(problem.start), "terminal": [name(n) for n in problem.all_states if problem.is_terminal(n)]}
    if isinstance(problem, AndOrGraph):
        ways = {name(n): [[[name(b), cost] for b, cost in way] for way in row] for n, row in problem.connectors.items()}
        return {"connectors": ways, **ends, **estimates}
    parts = {name(node): problem.parts(node) for node in problem.nodes}
    nodes = {node: [kind, {name(b): cost for _action, b, cost in arcs}] for node, (kind, arcs) in parts.items()}
    return {"nodes": nodes, **ends, **estimates}
