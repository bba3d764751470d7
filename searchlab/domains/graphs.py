"""A problem given as a graph that is written out in full."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from ..language import _
from ..problems import Estimates, Move, Point, Problem, State
from ..problems.validation import check_cost, check_problem, check_state, short, suggestion
from ..record import Budget, Node, copy_name

Arc = tuple[State, State, float]
NamedArc = tuple[Any, State, State, float]  # with its action first


class GraphProblem(Problem):
    """Find a path in a networkx graph, a `{node: [children]}` or a `{node: {child: cost}}`.

    A dict is directed as written. Children come in the order given. `start` and `goal` are each one
    node or a set of nodes. `pos` may give each node an (x, y) for the pictures. An arc's action is the node
    that it leads to, unless a networkx arc has an `action` of its own.

    >>> GraphProblem({"A": {"B": 2, "C": 5}}, "A", "C").successors("A")
    [('B', 'B', 2), ('C', 'C', 5)]
    """

    def __init__(
        self,
        graph: Any,
        start: State,
        goal: State,
        h: Estimates | None = None,
        weight: str | None = "weight",
        *,
        pos: Mapping[State, Point] | None = None,
    ) -> None:
        if isinstance(graph, Mapping):
            arcs = _dict_arcs(graph)
        elif hasattr(graph, "adjacency"):
            arcs = _networkx_arcs(graph, weight)
            pos = pos or {node: at for node, at in graph.nodes(data="pos") if at is not None}
        else:
            message = _("A graph is a networkx graph or a dict such as {example}, not {value}.")
            raise TypeError(message.format(example="{'A': ['B', 'C']}", value=short(graph)))
        self.arcs_out: dict[State, list[Move]] = {node: [] for node in graph}
        self.arcs_in: dict[State, list[Move]] = {}
        for action, source, target, cost in arcs:
            check_cost(cost, source, check_state(target))
            cost = cost.item() if hasattr(cost, "item") else cost  # numpy's small integers overflow
            self.arcs_out[source].append((action, target, cost))
            self.arcs_out.setdefault(target, [])
            self.arcs_in.setdefault(target, []).append((action, source, cost))
        for moves in (*self.arcs_out.values(), *self.arcs_in.values()):
            _cheapest_twin_first(moves)
        if pos and (unplaced := [node for node in self.arcs_out if node not in pos]):
            raise ValueError(_("pos has no place for {node}. Give every node one, or none.", node=short(unplaced[0])))
        self.pos = pos
        goals = self._nodes(goal)
        super().__init__(self._nodes(start), is_goal=goals if isinstance(goals, set) else {goals}, h=h)

    def successors(self, state: State) -> list[Move]:
        return list(self.arcs_out[state])

    def predecessors(self, state: State) -> list[Move]:
        return list(self.arcs_in.get(state, []))

    def _nodes(self, given: Any) -> State:
        """Check that one node, or each of a collection, is in the graph."""
        many = isinstance(given, set | list) or (isinstance(given, tuple | frozenset) and given not in self.arcs_out)
        for node in given if many else [given]:
            if check_state(node) not in self.arcs_out:
                wrong = given if isinstance(given, tuple) else node
                message = _("The graph has no node {node}.", node=short(wrong))
                raise ValueError(message + " " + suggestion(wrong, self.arcs_out))
        return (set(given) if len(given) != 1 else next(iter(given))) if many else given


def _cheapest_twin_first(moves: list[Move]) -> None:
    """Of parallel arcs, even a search that reads no costs should take the cheapest."""
    place = {child: i for i, (_action, child, _cost) in reversed(list(enumerate(moves)))}
    if len(place) < len(moves):
        moves.sort(key=lambda move: (place[move[1]], move[2]))


def _dict_arcs(graph: Mapping[State, Any]) -> Iterator[NamedArc]:
    for node, children in graph.items():
        if isinstance(children, Mapping):
            yield from ((child, node, child, cost) for child, cost in children.items())
        elif isinstance(children, str) and len(children) > 1 or not isinstance(children, Iterable):
            message = _("The children of {node} are given as {value}. Write a list, such as {example}.")
            raise TypeError(message.format(node=short(node), value=short(children), example="['B', 'C'] or []"))
        else:
            ordered = sorted(children, key=repr) if isinstance(children, set | frozenset) else children
            for child in ordered:
                if _is_child_and_cost(child, graph):
                    message = _("{value} looks like a child with a cost. Write costs in a dict: {example}.")
                    raise TypeError(message.format(value=short(child), example="{'A': {'B': 2}}"))
                yield child, node, child, 1


def _is_child_and_cost(child: Any, graph: Mapping[State, Any]) -> bool:
    """A tuple can be a node, but not if it holds one, or if no other node is a tuple."""
    if not isinstance(child, tuple) or check_state(child) in graph:
        return False
    return any(part in graph for part in child) or not isinstance(next(iter(graph)), tuple)


def _networkx_arcs(graph: Any, weight: str | None) -> Iterator[NamedArc]:
    edges = [
        (node, child, data)
        for node, children in graph.adjacency()
        for child, entry in children.items()
        for data in (entry.values() if graph.is_multigraph() else [entry])
    ]
    names = list({name: 0 for _node, _child, data in edges for name in data if name != "action"})
    plain = weight is None or (weight == "weight" and not names)
    for node, child, data in edges:
        if not plain and weight not in data:
            message = _(
                "The arc from {a} to {b} has no cost named {weight!r}; the graph's arcs carry {names}. "
                "Give every arc a cost and name it with weight=..., or pass weight=None to count each arc as 1."
            )
            raise ValueError(message.format(a=short(node), b=short(child), weight=weight, names=short(names)))
        yield data.get("action", child), node, child, 1 if plain else data[weight]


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
                    name = names[child] = next(n for i in copies[label] if (n := copy_name(label, i)) not in tree)
                    tree[names[node]][name], tree[name] = cost, {}
                    nodes.append(child)
            if len(nodes) > most:
                break
    if len(nodes) > most or budget.left < 0:
        raise ValueError(_("The cost tree has more than {most:,} nodes, too many to unfold.", most=most))
    return GraphProblem(tree, roots, {names[node] for node in nodes if problem.is_goal(node.state)})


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
