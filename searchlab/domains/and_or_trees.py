"""AND/OR problems: one written out as a table, and the Tower of Hanoi by reduction."""

from collections.abc import Mapping
from typing import Any

from ..language import _
from ..problems import AndOrProblem, Estimates, Reduction, State
from ..problems.validation import check_cost, check_count, check_state, short, suggestion
from ..reading.sheets import read_literal
from ..tracebacks import public
from .and_or_graph import arc_as_text, from_text
from .graph_reader import with_costs
from .graphs import h_as_text, names_as_text
from .hanoi import Pegs


class AndOrTree(AndOrProblem):
    """`nodes` is like `{"1": ("and", ["2", "3"]), "2": ("or", {"A": 2, "4": 1})}`, or as text, "1: 2 3; 2: A(2) | 4".

    A child in a list costs 1, unless it is written as a pair such as `("A", 2)`.
    `terminal` is one node or a collection. A leaf that is not terminal is unsolvable.
    """

    @public
    def __init__(
        self,
        nodes: Mapping[State, Any] | str,
        start: State,
        terminal: Any,
        h: Estimates | None = None,
    ) -> None:
        nodes = read_literal(nodes)
        if isinstance(nodes, str):
            table, h = from_text(nodes, h)
            nodes = {node: _reduction(node, ways) for node, ways in table.items()}
        if not isinstance(nodes, Mapping):
            raise TypeError(_("nodes must be a dict such as {example}.", example="{'1': ('and', ['2', '3'])}"))
        self.nodes = dict(nodes)
        self.names = dict.fromkeys(nodes)
        ends = terminal if isinstance(terminal, set | list | frozenset) else []
        ends = [terminal, *terminal] if isinstance(terminal, tuple) else ends
        known = self.names | dict.fromkeys(map(check_state, ends))
        for node in nodes:
            self._read_pairs(node, known)
            for _action, child, cost in self.parts(node)[1]:
                check_cost(cost, node, child)
                self.names[check_state(child)] = None
        if check_state(start) not in self.names and start not in known and start != terminal:
            message = _("The tree has no node {node}.", node=short(start))
            raise ValueError(message + " " + suggestion(start, self.names))
        self.all_states = {**self.names, start: None}
        super().__init__(start, is_terminal=set() if terminal is None else terminal, h=h)

    def _read_pairs(self, node: State, known: Mapping[State, None]) -> None:
        """Turn a list of (child, cost) pairs into a dict of costs."""
        kind, parts = self.parts(node)
        children = [child for _action, child, _cost in parts]
        if not children or isinstance(self.nodes[node][1], Mapping):
            return
        pairs = with_costs(node, children, known)
        if (names := [check_state(child) for child, _cost in pairs]) != children:
            if len(set(names)) < len(names):
                raise ValueError(_("{node} has the same child twice. Give each its own name.", node=short(node)))
            self.nodes[node] = kind, dict(pairs)

    def reduce(self, state: State) -> Reduction:
        return self.nodes.get(state)

    @property
    def text(self) -> str:
        """The tree and its h, as text that this class reads back."""
        name = names_as_text(self.all_states or ())
        lines = []
        for node in self.nodes:
            kind, parts = self.parts(node)
            arcs = [arc_as_text(name[child], cost) for _action, child, cost in parts]
            says_and = "and " if kind == "and" and len(arcs) == 1 else ""
            lines.append(f"{name[node]}: {says_and}{(' ' if kind == 'and' else ' | ').join(arcs)}".rstrip())
        return "\n".join([*lines, *h_as_text(self, name)])


def _reduction(node: State, ways: Any) -> Any:
    """A node of a tree has one connector, or several that each lead to one child."""
    if not ways:
        return None
    if len(ways) == 1 and isinstance(ways[0], list):
        return "and", ways[0]
    if all(isinstance(way[0], str) for way in ways):
        return "or", ways
    raise ValueError(_("{node} is neither an AND node nor an OR node. Use an sl.AndOrGraph.", node=short(node)))


class HanoiReduction(AndOrProblem):
    """A subproblem is (state before, state after), each as in `Hanoi`. Moving one disc is terminal.

    >>> tower = HanoiReduction(2)
    >>> [tower.label(part) for part in tower.reduce(tower.start)[1]]
    ['11→21', '21→23', '23→33']
    """

    @public
    def __init__(self, discs: int = 3) -> None:
        discs = check_count("discs", discs, 1, 26)
        super().__init__(((1,) * discs, (3,) * discs))

    def is_terminal(self, state: tuple[Pegs, Pegs]) -> bool:
        return sum(a != b for a, b in zip(*state, strict=True)) == 1

    def reduce(self, state: tuple[Pegs, Pegs]) -> tuple[str, list[tuple[Pegs, Pegs]]]:
        before, after = state
        largest = max(disc for disc in range(len(before)) if before[disc] != after[disc])
        out_of_the_way = (6 - before[largest] - after[largest],) * largest  # the pegs add up to 6
        cleared, moved = out_of_the_way + before[largest:], out_of_the_way + after[largest:]
        return "and", [(before, cleared), (cleared, moved), (moved, after)]

    def label(self, state: tuple[Pegs, Pegs]) -> str:
        return "→".join("".join(map(str, pegs)) for pegs in state)
