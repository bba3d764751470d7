"""Every way of giving a graph, as one list of arcs in the order written."""

import re
from collections.abc import Collection, Iterable, Mapping
from numbers import Real
from typing import Any

from ..language import N_, _
from ..language.values import in_order
from ..problems import State, check_state, short
from ..problems.typed import plain
from ..reading.sheets import BOTH_WAYS, DASH, ONE_WAY, UNSAID, lines_of, names_apart, read_arcs, read_literal, read_rows
from .graph_tables import Graph, Written, from_rows, from_table, is_hollow, is_square


def read_graph(graph: Any, weight: str | None = "weight", numbered: bool = True) -> Graph:
    """The nodes and the arcs. With `numbered`, a text whose names are all digits gives whole numbers."""
    graph = read_literal(graph)
    if isinstance(graph, str):
        nodes, arcs = _from_text(graph, weight)
    elif hasattr(graph, "adjacency"):
        nodes, arcs = _from_networkx(graph)
    elif isinstance(graph, Mapping):
        nodes, arcs = _from_dict(graph, weight)
    else:
        nodes, arcs = from_table(graph, weight)
    ends = [check_state(end) for arc in arcs for end in (arc.source, arc.target)]
    nodes = list(dict.fromkeys([*nodes, *ends]))
    if numbered and isinstance(graph, str) and all(re.fullmatch(r"0|[1-9]\d{0,99}", str(node)) for node in nodes):
        return list(map(int, nodes)), [Written(int(a), int(b), data, link) for a, b, data, link in arcs]
    return nodes, arcs


def costs(arcs: list[Written], weight: str | None) -> list[Any]:
    """Either every arc has a cost, or none has and each counts as 1."""
    names = list({name: 0 for arc in arcs for name in arc.data if name != "action"})
    if weight is None or (weight == "weight" and not names):
        return [1] * len(arcs)
    for source, target, data, _link in arcs:
        if weight not in data:
            message = _(
                "The arc from {a} to {b} has no cost named {weight!r}; the graph's arcs carry {names}. "
                "Give every arc a cost and name it with weight=..., or pass weight=None to count each arc as 1."
            )
            if names == [weight]:
                message = _("The arc from {a} to {b} has no cost, though others have. Give every arc a cost, or none.")
            raise ValueError(message.format(a=short(source), b=short(target), weight=weight, names=short(names)))
    return [plain(arc.data[weight]) for arc in arcs]  # numpy's small integers overflow


def both_ways(arcs: list[Written], directed: bool | None) -> list[bool]:
    """Which arcs can also be travelled back."""
    if directed not in (None, True, False):
        raise TypeError(_("directed must be True or False, not {value}.", value=short(directed)))
    links = {arc.link for arc in arcs}
    if directed is None and UNSAID in links:
        message = _(
            "Do these arcs go one way or both? Pass directed=True or directed=False, "
            "or write them as text: 'S->A 2' for one way and 'S-A 2' for both."
        )
        raise ValueError(message)
    if directed is not None and not directed:
        return [True] * len(arcs)
    two_way = {BOTH_WAYS} if directed and ONE_WAY not in links else {BOTH_WAYS, DASH}
    return [arc.link in two_way for arc in arcs]


def with_costs(node: State, children: Iterable[Any], known: Collection[State]) -> list[tuple[State, Any]]:
    """A list of children, in which each may be a (child, cost) pair. A child on its own costs 1."""
    children = list(plain(in_order(children)))
    pairs = [tuple(child) if _is_pair(child, known) else (child, 1) for child in children]
    numbers = [isinstance(child, Real) for child in children]
    alternate = bool(numbers) and numbers == [False, True] * (len(numbers) // 2)  # ("G", 20)
    run_together = alternate and not any(isinstance(name, Real) for name in known)
    if run_together or any(len(pair) != 2 or isinstance(pair[1], str) for pair in pairs):
        raise _not_children(node, children)
    return pairs


def _is_pair(child: Any, known: Collection[State]) -> bool:
    """A tuple can be a node, but not if it holds one, or if no other node is a tuple."""
    if not isinstance(child, tuple) or check_state(child) in known:
        return isinstance(child, list)
    first = next(iter(known))
    return any(part in known for part in child) or not isinstance(first, tuple) or _nested(child) > _nested(first)


def _nested(value: Any) -> int:
    return 1 + _nested(value[0]) if isinstance(value, tuple) and value else 0


def _not_children(node: State, children: Any) -> TypeError:
    message = _("The children of {node} are given as {value}. Write a list, such as {example}.")
    return TypeError(message.format(node=short(node), value=short(children), example="['B', 'C'] / [('B', 2)] / []"))


def _from_networkx(graph: Any) -> Graph:
    arcs = []
    for node, children in graph.adjacency():
        for child, entry in children.items():
            parallel = entry.values() if graph.is_multigraph() else [entry]
            arcs += [Written(node, child, data) for data in parallel]
    return list(graph), arcs


def _from_dict(graph: Mapping[State, Any], weight: str | None) -> Graph:
    if graph and all(isinstance(k, str | tuple) and len(k) == 2 and isinstance(v, Real) for k, v in graph.items()):
        return [], [Written(a, b, {weight: cost}, UNSAID) for (a, b), cost in graph.items()]
    rows = list(map(plain, graph.values()))
    if len(rows) > 1 and is_square(rows) and (is_hollow(rows) or any(len(set(row)) < len(row) for row in rows)):
        raise ValueError(_("This dict looks like a matrix. Pass a matrix as a list of rows, or as a DataFrame."))
    has_costs = any(isinstance(row, Mapping) and row for row in rows)
    arcs = []
    for node, children in graph.items():
        is_a_word = isinstance(children, str) and len(children) > 1
        is_one_pair = has_costs and isinstance(children, tuple) and len(children) == 2 and isinstance(children[1], Real)
        if children is None:
            continue
        if is_a_word or is_one_pair or not isinstance(children, Iterable):
            raise _not_children(node, children)
        pairs = children.items() if isinstance(children, Mapping) else with_costs(node, children, graph)
        arcs += [Written(node, child, cost if isinstance(cost, Mapping) else {weight: cost}) for child, cost in pairs]
    return list(graph), arcs


def _from_text(text: str, weight: str | None) -> Graph:
    named, lines = names_apart(lines_of(text))
    found = read_arcs(lines)
    if found is None:
        nodes, arcs = from_rows(read_rows(lines), weight)
    else:
        nodes = [name for arc in found for name in (arc.source, arc.target) if name is not None]
        arcs = [Written(a, b, {} if cost is None else {weight: cost}, link) for a, link, b, cost in found if b]
    used = set(map(str, nodes)) | {str(end) for arc in arcs for end in (arc.source, arc.target)}
    for line, name in named:
        if name not in used:  # it may be a title
            raise line.refusal(N_("No arc has this node. Put # before a remark."), name)
    return nodes, arcs
