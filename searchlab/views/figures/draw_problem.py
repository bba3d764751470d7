"""The picture of a whole problem, with no search in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from ...analysis.state_space import explore
from ...domains.and_or_graph import AndOrGraph
from ...domains.game_trees import GameTree
from ...domains.graphs import GraphProblem
from ...domains.maze import Maze
from ...language import _, number
from ...problems import AndOrProblem, Game, Problem, check_problem, forward
from ...record import BUDGET, Family, History, HopeGraph, Method, Position, Run, Subproblem, events
from ..scene import MOST_CELLS, MOST_SHOWN_WHOLE, AndOrGraphView, AndOrView, Fold, GameView, Panel, TreeView, maze_panel
from ..scene.state_graph import MOST_ARCS, MOST_STATES, Space, estimates, fits, space_panel

MOST_SUBPROBLEMS = 150
Sheet = tuple[Panel, Mapping[str, str]]  # a picture, and the look of each of its keys


@dataclass
class Drawn(Panel):
    """A panel that knows which state is where."""

    states: dict[str, Any] = field(default_factory=dict)  # by key, like its boxes


Drawing = tuple[Drawn, Mapping[str, str]]


def draw_problem(what: Any) -> Drawing:
    what = forward(what)
    if isinstance(what, Mapping | str) or hasattr(what, "adjacency"):
        what = GraphProblem(what, set(), set())
    if isinstance(what, Maze):
        _within(len(what.ground) <= MOST_CELLS, _("{count:,} cells", count=MOST_CELLS))
        return _still(maze_panel(what), what.ground), {}
    if isinstance(what, AndOrGraph):
        return _draw_and_or_graph(what)
    if isinstance(what, AndOrProblem):
        return _draw_and_or(what)
    if isinstance(what, GameTree):
        return _draw_game_tree(what)
    if isinstance(what, Game):
        game = what
        what = Problem(
            game.start, lambda s: [(t, t, 1) for _move, t in game.moves(s)], set(), label=game.label, draw=game.draw
        )
    check_problem(what, Problem)
    space, whole = explore(what, MOST_ARCS + 1)
    _within(whole and fits(space), _("{states} states and {arcs} arcs", states=MOST_STATES, arcs=MOST_ARCS))
    if not space:
        raise ValueError(_("The graph has no nodes, so there is nothing to draw."))
    return draw_space(what, space, estimates(space, what.h) if any(map(what.h, space)) else {})


def draw_space(problem: Problem, space: Space, notes: Mapping[Any, str], costly: bool = False) -> Drawing:
    panel = space_panel(problem, space, (900, 620), notes, costly)
    looks = {shape.key: "pointer" for shape in panel.shapes if shape.ink == "link"}
    return _still(panel, space), looks | {f"s{i}": "path" for i, state in enumerate(space) if problem.is_goal(state)}


def _within(small_enough: bool, limit: str) -> None:
    if not small_enough:
        message = _("This is too large to draw whole: the limit is {limit}. Search it, and draw or play the run.")
        raise ValueError(message.format(limit=limit))


def _still(panel: Panel, states: Iterable[Any]) -> Drawn:
    shapes = [shape for shape in panel.shapes if shape.ink != "ring"]
    by_key = {f"s{i}": state for i, state in enumerate(states)}
    return Drawn(panel.title, panel.readable, shapes, panel.labels, panel.boxes, panel.faces, by_key)


def _draw_and_or(tree: AndOrProblem) -> Drawing:
    """Unfold the tree. A terminal node has a tick, and a tip shows its estimate if there are any."""
    history = History(Method("", (), note="{estimate}", lists=(), family=Family.AND_OR), tree.label)
    history.step(events.START)
    nodes = [Subproblem(tree.start)]
    for node in nodes:  # the list grows as we go
        terminal = tree.is_terminal(node.state)
        history.note(node, "mark", "solvable" if terminal else "plain")
        if not terminal and not (node.parent and node.parent.ancestor(node.state)):
            node.kind, parts = tree.parts(node.state)
            parts = islice(parts, MOST_SUBPROBLEMS)
            nodes += [Subproblem(child, node, None, cost, depth=node.depth + 1) for _action, child, cost in parts]
        history.note(node, "estimate", f"h={number(tree.h(node.state))}" if tree.h(node.state) else None)
        _within(len(nodes) <= MOST_SUBPROBLEMS, _("{count:,} nodes", count=MOST_SUBPROBLEMS))
    return _draw_tree(AndOrView, tree, history)


def _draw_and_or_graph(problem: AndOrGraph) -> Drawing:
    """Expand every node. Each shows its estimate if there are any."""
    small = len(problem.names) <= MOST_STATES and sum(map(len, chain(*problem.connectors.values()))) <= MOST_ARCS
    _within(small, _("{states} states and {arcs} arcs", states=MOST_STATES, arcs=MOST_ARCS))
    note = "h={h}" if any(problem.h(state) for state in problem.names if not problem.is_terminal(state)) else ""
    graph = HopeGraph(problem, Method("", (), note=note, lists=(), family=Family.AND_OR), BUDGET, None)
    graph.start()
    for node in map(graph.node, problem.names):
        graph.expand(node)
        graph.history.note(node, "mark", node.mark or "plain")
    graph.history.step(events.DONE)
    return _draw_tree(AndOrGraphView, problem, graph.history)


def _draw_game_tree(game: GameTree) -> Drawing:
    _within(len(game.children) <= MOST_SHOWN_WHOLE, _("{count:,} nodes", count=MOST_SHOWN_WHOLE))
    history = History(Method("", (), lists=(), family=Family.GAMES), game.label)
    history.step(events.START)
    history.note(Position(game.start, is_max=game.first == "MAX"), "mark", "plain")
    return _draw_tree(GameView, game, history)


def _draw_tree(kind: type[TreeView], problem: Any, history: History) -> Drawing:
    keys = {node: f"n{i}" for i, node in enumerate(history.nodes)}
    view = kind(Run(problem, history, ""), keys, room=560, fold=Fold())
    cue = {key: "branch" if look == "unseen" else look for key, look in view.cue(history[-1], keys).items()}
    whole = view.panel()
    shown = whole.showing(cue)
    states = {key: node.state for node, key in keys.items()}
    return Drawn(shapes=shown.shapes, labels=shown.labels, boxes=whole.boxes, states=states), cue
