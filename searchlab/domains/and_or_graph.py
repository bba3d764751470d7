"""An AND/OR graph, written out as each node's connectors."""

import re
from collections.abc import Collection, Mapping
from graphlib import CycleError, TopologicalSorter
from numbers import Real
from typing import Any

from ..language import _, listing
from ..language.values import in_order
from ..problems import AndOrProblem, Estimates, Reduction, State
from ..problems.validation import check_cost, check_state, short, suggestion
from ..reading.sheets import cleaned, h_apart, lines_of, read_connectors, read_literal
from ..tracebacks import public
from .graphs import h_as_text, names_as_text

Arcs = list[tuple[State, float]]  # a connector: each child, with the cost of the arc to it
NAME = r"[\w']+"


class AndOrGraph(AndOrProblem):
    """Each node lists its connectors. `{"A": [["B", "C"], ["D"]]}` says that A needs both B and C, or else D.

    An arc costs 1 unless written `("B", 4)`. One cost for a whole connector is `(["B", "C"], 5)`.
    `terminal` is one node or a collection. Any other node with no connectors is unsolvable.

    >>> AndOrGraph("A: B C | D", "A", ["B", "C"]).connectors
    {'A': [[('B', 1), ('C', 1)], [('D', 1)]]}
    """

    @public
    def __init__(self, connectors: Mapping[State, Any] | str, start: State, terminal: Any, h: Estimates | None = None):
        table, h = from_text(connectors, h)
        if not isinstance(table, Mapping):
            raise TypeError(_("connectors must be a dict such as {example}.", example="{'A': [['B', 'C'], ['D']]}"))
        if isinstance(terminal, str):
            terminals = re.findall(NAME, cleaned(terminal))
        elif isinstance(terminal, Collection):
            terminals = list(terminal)
        elif callable(terminal):
            terminals = []
        else:
            terminals = [terminal]
        # A phrase or a tuple may be one node after all, if it is of the start's kind and its parts are not nodes.
        alike = isinstance(terminal, str | tuple) and type(terminal) is type(start)
        single = [terminal] if alike and not all(check_state(part) in table for part in terminals) else []
        reader = _Reader({*table, *map(check_state, [start, *terminals, *single])})
        self.connectors = {node: reader.connectors(node, value) for node, value in table.items()}
        self.whole_costs = reader.whole_costs  # if so, a connector's cost is kept on its first arc
        below = {node: [child for arcs in ways for child, _cost in arcs] for node, ways in self.connectors.items()}
        self.names = dict.fromkeys([*below, *(child for children in below.values() for child in children)])
        if single and (terminal in self.names or terminal == start):
            terminals = single
        for node in [start, *terminals]:
            if node not in self.names and not (node == start and start in terminals):
                raise ValueError(
                    _("The graph has no node {node}.", node=short(node)) + " " + suggestion(node, self.names)
                )
        self.names[start] = None
        self.all_states = self.names
        try:  # each node's rank is above those of all its descendants
            self.rank = {node: i for i, node in enumerate(TopologicalSorter({start: []} | below).static_order())}
        except CycleError as error:
            message = _("AO* needs a graph with no cycle, but this has {cycle}. Remove one of those arcs.")
            raise ValueError(message.format(cycle=listing(map(str, error.args[1][::-1]), " → ", 12))) from None
        super().__init__(start, is_terminal=terminal if callable(terminal) else set(terminals), h=h)

    @property
    def text(self) -> str:
        """The graph and its h, as text that this class reads back."""
        name = names_as_text(self.names)
        lines = []
        for node, ways in self.connectors.items():
            lines.append(f"{name[node]}: {' | '.join(self._way_as_text(arcs, name) for arcs in ways)}".rstrip())
        dead_ends = [node for node in name if node not in self.connectors and not self.is_terminal(node)]
        return "\n".join([*lines, *(f"{name[node]}:" for node in dead_ends), *h_as_text(self, name)])

    def _way_as_text(self, arcs: Arcs, name: Mapping[State, str]) -> str:
        if self.whole_costs and len(arcs) > 1 and not any(cost for _child, cost in arcs[1:]):
            return f"({' '.join(name[child] for child, _cost in arcs)}) {arcs[0][1]}"
        return " ".join(arc_as_text(name[child], cost) for child, cost in arcs)

    def reduce(self, state: State) -> Reduction:
        raise TypeError(_("This search needs a tree, such as an sl.AndOrTree. Search an AndOrGraph with sl.ao_star."))


def from_text(given: Any, h: Estimates | None) -> tuple[Any, Estimates | None]:
    """The connectors in a text, and its h if no other is given. Anything but text stays as it is."""
    given = read_literal(given)
    if not isinstance(given, str):
        return given, h
    text, own_h = h_apart(given)
    return read_connectors(lines_of(text)), h if h is not None else own_h or None


def arc_as_text(name: str, cost: float) -> str:
    return name if cost == 1 else f"{name}({cost})"


class _Reader:
    """The outer level always lists alternatives, and the inner level what is needed together."""

    def __init__(self, known: set[State]) -> None:
        self.known, self.whole_costs = known, False
        self.numbered = any(isinstance(node, Real) for node in known)  # then a number may be a node or a cost
        self.spellings = {str(node).casefold() for node in known}

    def is_group(self, value: Any) -> bool:
        try:
            return isinstance(value, list | tuple | set | frozenset | Mapping) and value not in self.known
        except TypeError:  # it cannot be a state
            return True

    def is_priced(self, value: Any) -> bool:
        return (
            isinstance(value, list | tuple) and self.is_group(value) and len(value) == 2 and isinstance(value[1], Real)
        )

    def connectors(self, node: State, value: Any) -> list[Arcs]:
        if isinstance(value, list | tuple) and len(value) == 2 and value[0] in ("and", "or"):  # as in an AndOrTree
            value = [value[1]] if value[0] == "and" else value[1]
        elif not self.is_group(value) or (self.is_priced(value) and not self.numbered):
            value = [] if value is None else [value]
        elif not isinstance(value, list | Mapping) and len(value) > 1 and not all(map(self.is_group, value)):
            raise self.unclear(node, value)
        if isinstance(value, Mapping):
            return [self.priced(node, children, cost) for children, cost in value.items()]
        return [self.connector(node, way) for way in in_order(value)]

    def connector(self, node: State, value: Any) -> Arcs:
        if self.is_priced(value):
            if not self.numbered or (isinstance(value, tuple) and isinstance(value[0], list)):
                return self.priced(node, *value)
            if isinstance(value, tuple) or isinstance(value[0], list):
                raise self.unclear(node, value)
        if not self.is_group(value):
            return [self.arc(node, value, 1)]
        if not value:
            raise ValueError(
                _("{node} has an empty connector. If it needs nothing, make it terminal.", node=short(node))
            )
        if isinstance(value, Mapping):
            return [self.arc(node, *arc) for arc in value.items()]
        return [self.arc(node, *arc) if self.is_priced(arc) else self.arc(node, arc, 1) for arc in in_order(value)]

    def priced(self, node: State, children: Any, cost: float) -> Arcs:
        children = in_order(children) if self.is_group(children) else [children]
        if not children or isinstance(children, Mapping):
            raise self.unclear(node, (children, cost))
        self.whole_costs |= len(children) > 1
        return [self.arc(node, child, 0 if i else cost) for i, child in enumerate(children)]

    def arc(self, node: State, child: State, cost: float) -> tuple[State, float]:
        if self.is_group(child) or (child not in self.known and self.is_slip(child)):
            raise self.unclear(node, child, _("If it is a dead end, list it with no connectors: {child}: []."))
        return child, check_cost(cost, node, child)

    def is_slip(self, leaf: State) -> bool:
        """A leaf that is named nowhere else is a dead end, unless it looks like a cost, a misspelling or a list."""
        if not isinstance(leaf, str):
            return leaf is None or (isinstance(leaf, Real) and not self.numbered)
        if leaf.isdigit():
            return self.numbered or not any(map(str.isdigit, self.spellings))
        words = set(re.findall(NAME, cleaned(leaf).casefold()))
        return words <= {"and", "or", "与", "和", "或"} or bool(words & self.spellings) or set(leaf) <= self.known

    def unclear(self, node: State, value: Any, more: str = "") -> ValueError:
        message = _(
            "In the connectors of {node}, {child} is not clear. Write [['B', 'C']] for B and C, [['B'], ['C']] for "
            "B or C, [[('B', 4)]] for the cost of an arc, and [(['B', 'C'], 5)] for the cost of a whole connector."
        )
        return ValueError(f"{message} {more}".strip().format(node=short(node), child=short(value)))
