"""A problem given as a graph that is written out in full."""

from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from ..language import _
from ..pen import Point
from ..problem import Heuristic, Move, Problem, State
from ..validation import check_cost, check_state, short, suggestion

Arc = tuple[State, State, float]


class GraphProblem(Problem):
    """Find a path in a networkx graph, a `{node: [children]}` or a `{node: {child: cost}}`.

    A dict is directed as written. Children come in the order given. `start` and `goal` are each one
    node or a set of nodes. `pos` may give each node an (x, y) for the pictures.

    >>> GraphProblem({"A": {"B": 2, "C": 5}}, "A", "C").successors("A")
    [('B', 'B', 2), ('C', 'C', 5)]
    """

    def __init__(
        self,
        graph: Any,
        start: State,
        goal: State,
        h: Heuristic | Mapping[State, float] | None = None,
        weight: str | None = "weight",
        *,
        pos: Mapping[State, Point] | None = None,
    ) -> None:
        if isinstance(graph, Mapping):
            arcs = _dict_arcs(graph)
        elif hasattr(graph, "adjacency"):
            arcs = _networkx_arcs(graph, weight)
        else:
            message = _("A graph is a networkx graph or a dict such as {example}, not {value}.")
            raise TypeError(message.format(example="{'A': ['B', 'C']}", value=short(graph)))
        self.arcs_out: dict[State, list[Move]] = {node: [] for node in graph}
        self.arcs_in: dict[State, list[Move]] = {}
        for source, target, cost in arcs:
            check_cost(cost, source, check_state(target))
            self.arcs_out[source].append((target, target, cost))  # the action is "go to the target"
            self.arcs_out.setdefault(target, [])
            self.arcs_in.setdefault(target, []).append((target, source, cost))
        self.pos = pos
        super().__init__(self._nodes(start), is_goal=self._nodes(goal), h=h)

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
        return set(given) if many else given


def _dict_arcs(graph: Mapping[State, Any]) -> Iterator[Arc]:
    for node, children in graph.items():
        if isinstance(children, Mapping):
            yield from ((node, child, cost) for child, cost in children.items())
        elif isinstance(children, str) and len(children) > 1 or not isinstance(children, Iterable):
            message = _("The children of {node} are given as {value}. Write a list, such as {example}.")
            raise TypeError(message.format(node=short(node), value=short(children), example="['B', 'C'] or []"))
        else:
            ordered = sorted(children, key=repr) if isinstance(children, set | frozenset) else children
            for child in ordered:
                if _is_child_and_cost(child, graph):
                    message = _("{value} looks like a child with a cost. Write costs in a dict: {example}.")
                    raise TypeError(message.format(value=short(child), example=short({node: dict([child])})))
                yield node, child, 1


def _is_child_and_cost(child: Any, graph: Mapping[State, Any]) -> bool:
    is_pair = isinstance(child, tuple) and len(child) == 2 and isinstance(child[1], Real)
    return is_pair and not any(isinstance(node, tuple) for node in graph)


def _networkx_arcs(graph: Any, weight: str | None) -> Iterator[Arc]:
    edges = [
        (node, child, data)
        for node, children in graph.adjacency()
        for child, entry in children.items()
        for data in (entry.values() if graph.is_multigraph() else [entry])
    ]
    names = list({name: 0 for _node, _child, data in edges for name in data})
    plain = weight is None or (weight == "weight" and not names)
    for node, child, data in edges:
        if not plain and weight not in data:
            message = _(
                "The arc from {a} to {b} has no cost named {weight!r}; the graph's arcs carry {names}. "
                "Give every arc a cost and name it with weight=..., or pass weight=None to count each arc as 1."
            )
            raise ValueError(message.format(a=short(node), b=short(child), weight=weight, names=short(names)))
        yield node, child, 1 if plain else data[weight]


def two_way(roads: Iterable[Arc]) -> dict[State, dict[State, float]]:
    """The graph in which each (a, b, cost) can be travelled in both directions."""
    graph: dict[State, dict[State, float]] = {}
    for a, b, cost in roads:
        graph.setdefault(a, {})[b] = graph.setdefault(b, {})[a] = cost
    return graph
