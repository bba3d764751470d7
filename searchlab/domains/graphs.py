"""A problem given as a graph that is written out in full."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from ..language import _
from ..language.values import as_written
from ..problems import Estimates, Move, Point, Problem, State, heuristic
from ..problems.typed import find_nodes
from ..problems.validation import check_cost, check_problem, short
from ..reading.sheets import Exact, graph_and_h, written
from ..record import Budget, Node, copy_name
from ..tracebacks import public
from .graph_reader import both_ways, costs, read_graph
from .twins import check_twins, twins

Arc = tuple[State, State, float]


class GraphProblem(Problem):
    """Find a path in a graph: a text such as "S->A 2, A-G 3", a dict, a list of arcs, a matrix or a networkx graph.

    A dict or a matrix is directed as written, and `directed=False` makes every arc two-way. A list of arcs
    needs `directed`. Children come in the order given. `start` and `goal` are each one
    node or a set of nodes. `pos` may give each node an (x, y) for the pictures. An arc's action is the node
    that it leads to, unless a networkx arc has an `action` of its own.

    >>> GraphProblem({"A": {"B": 2, "C": 5}}, "A", "C").successors("A")
    [('B', 'B', 2), ('C', 'C', 5)]
    """

    @public
    def __init__(
        self,
        graph: Any,
        start: State,
        goal: State,
        h: Estimates | None = None,
        weight: str | None = "weight",
        *,
        directed: bool | None = None,
        pos: Mapping[State, Point] | None = None,
    ) -> None:
        graph, own_h = graph_and_h(graph) if isinstance(graph, str) else (graph, "")
        nodes, arcs = read_graph(graph, weight, numbered=not isinstance(start, str))
        if hasattr(graph, "adjacency"):
            pos = pos or {node: at for node, at in graph.nodes(data="pos") if at is not None}
        self.arcs_out: dict[State, list[Move]] = {node: [] for node in nodes}
        self.arcs_in: dict[State, list[Move]] = {}
        prices = [check_cost(cost, *arc[:2]) for arc, cost in zip(arcs, costs(arcs, weight), strict=True)]
        given = {(*arc[:2], cost) for arc, cost in zip(arcs, prices, strict=True)}
        for (a, b, data, _link), cost, back in zip(arcs, prices, both_ways(arcs, directed), strict=True):
            for source, target in [(a, b), (b, a)] if back and (b, a, cost) not in given else [(a, b)]:
                action = data.get("action", target)
                self.arcs_out[source].append((action, target, cost))
                self.arcs_in.setdefault(target, []).append((action, source, cost))
        for moves in (*self.arcs_out.values(), *self.arcs_in.values()):
            _cheapest_twin_first(moves)
        if pos and (unplaced := [node for node in self.arcs_out if node not in pos]):
            raise ValueError(_("pos has no place for {node}. Give every node one, or none.", node=short(unplaced[0])))
        self.pos, self.all_states = pos, self.arcs_out
        starts = find_nodes(start, self.arcs_out)
        goals = find_nodes(goal, self.arcs_out)
        children = {node: [child for _action, child, _cost in moves] for node, moves in self.arcs_out.items()}
        check_twins(children, arcs, starts, goals, isinstance(graph, str))
        super().__init__(starts if len(starts) != 1 else starts.pop(), is_goal=goals, h=own_h or h)
        if own_h:
            self.define(None, h=heuristic(self, h))

    @property
    def text(self) -> str:
        """The graph and its h, as text that this class reads back.

        >>> print(GraphProblem("S-A 2, A->G 3", "S", "G", "S=4, A=3").text)
        S: A 2
        A: S 2, G 3
        G:
        h(S)=4, h(A)=3, h(G)=0
        """
        has_costs = any(cost != 1 for moves in self.arcs_out.values() for _action, _child, cost in moves)
        name = names_as_text(self.arcs_out, has_costs)
        lines = []
        for node, moves in self.arcs_out.items():
            children = [_with_cost(name[child], cost) if has_costs else name[child] for _action, child, cost in moves]
            lines.append(f"{name[node]}: {', '.join(children)}".rstrip())
        return "\n".join([*lines, *h_as_text(self, name)])

    def successors(self, state: State) -> list[Move]:
        return list(self.arcs_out[state])

    def predecessors(self, state: State) -> list[Move]:
        return list(self.arcs_in.get(state, []))


def arcs_of(problem: GraphProblem) -> list[Arc]:
    return [(a, b, cost) for a, moves in problem.arcs_out.items() for _action, b, cost in moves]


def _with_cost(name: str, cost: float) -> str:
    return f"{name}({cost})" if name.isdigit() else f"{name} {cost}"


def names_as_text(nodes: Iterable[State], has_costs: bool = True) -> dict[State, str]:
    """Numbers need no quotes among themselves. Twins need them, or one would be taken for a slip."""
    names = {node: as_written(node) for node in nodes}
    if all(re.fullmatch(r"[0-9]{1,15}", name) for name in names.values()):
        return names
    alike = {name for pair in twins(set(names.values()), has_costs) for name in pair}
    return {node: written(Exact(name) if name in alike else name) for node, name in names.items()}


def h_as_text(problem: Any, name: Mapping[State, str]) -> list[str]:
    """A line for h, unless it is 0 everywhere."""
    values = {node: problem.h(node) for node in name}
    return [", ".join(f"h({name[node]})={value}" for node, value in values.items())] if any(values.values()) else []


def _cheapest_twin_first(moves: list[Move]) -> None:
    """Of parallel arcs, even a search that reads no costs should take the cheapest."""
    place = {child: i for i, (_action, child, _cost) in reversed(list(enumerate(moves)))}
    if len(place) < len(moves):
        moves.sort(key=lambda move: (place[move[1]], move[2]))


@public
def cost_tree(problem: Problem, most: int = 2000) -> GraphProblem:
    """Unfold a problem into the tree of its paths. A path ends at a goal, and visits no state twice.

    The copies of a state D are named D1, D2, ..., level by level.
    """
    check_problem(problem, Problem)
    nodes = [Node(state) for state in problem.starts]
    names = {node: str(problem.label(node.state)) for node in nodes}
    roots = set(names.values())
    copies: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    tree: dict[str, dict[str, float]] = {name: {} for name in names.values()}
    budget = Budget(10 * most)
    with budget:
        for node in nodes:  # the list grows as we go
            moves = [] if problem.is_goal(node.state) else budget.spend(problem.successors(node.state), node.state)
            for action, state, cost in moves:
                if not node.ancestor(state):
                    child = Node(state, node, action, cost, depth=node.depth + 1)
                    label = str(problem.label(state))
                    candidates = (copy_name(label, i) for i in copies[label])
                    name = next(each for each in candidates if each not in tree)
                    names[child] = name
                    tree[names[node]][name] = cost
                    tree[name] = {}
                    nodes.append(child)
            if len(nodes) > most:
                break
    if len(nodes) > most or budget.left < 0:
        raise ValueError(_("The cost tree has more than {most:,} nodes, too many to unfold.", most=most))
    return GraphProblem(tree, roots, {names[node] for node in nodes if problem.is_goal(node.state)})


@public
def two_way(roads: Iterable[Arc]) -> dict[State, dict[State, float]]:
    """The graph in which each (a, b, cost) can be travelled in both directions. Of twin roads it keeps the cheaper."""
    graph: dict[State, dict[State, float]] = {}
    for road in roads:
        if len(road) != 3:
            raise TypeError(_("A road is a triple such as ('A', 'B', 3), not {value}.", value=short(road)))
        a, b, cost = road
        cost = min(check_cost(cost, a, b), graph.get(a, {}).get(b, cost))
        graph.setdefault(a, {})[b] = graph.setdefault(b, {})[a] = cost
    return graph
