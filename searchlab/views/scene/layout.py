"""Where the nodes go. A picture is laid out once, for the whole search, so that no node ever moves."""

import math
import random
from collections.abc import Callable, Container, Hashable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import accumulate, combinations, pairwise
from statistics import fmean
from typing import Any, TypeVar

from ...problems import Point
from .shapes import Box, along

N = TypeVar("N", bound=Hashable)
Size = tuple[float, float]
Arc = tuple[int, int]
LEAST_SQUEEZE = 0.6  # any more would put a map out of shape


def tree_layout(parents: Mapping[N, N | None], sizes: Mapping[N, Size], gap: Size) -> dict[N, Point]:
    """Centre each parent over its children, and push neighbouring subtrees as close as they go.

    `parents` lists each parent before its children, and brothers from left to right.
    """
    children: dict[N | None, list[N]] = {None: [], **{node: [] for node in parents}}
    for node, parent in parents.items():
        children[parent].append(node)
    offset: dict[N, float] = {}  # from the parent
    outline: dict[N, list[Size]] = {}  # a subtree's left and right edge at each level

    def pack(brothers: list[N], space: float) -> list[Size]:
        edges: list[Size] = []
        for node in brothers:
            own = outline.pop(node)
            shift = max((right - left + space for (_, right), (left, _) in zip(edges, own, strict=False)), default=0)
            offset[node] = shift
            joined = [(edges[i][0] if i < len(edges) else a + shift, b + shift) for i, (a, b) in enumerate(own)]
            edges = joined + edges[len(own) :]
        middle = offset[brothers[-1]] / 2 if brothers else 0
        for node in brothers:
            offset[node] -= middle
        return [(left - middle, right - middle) for left, right in edges]

    for node in reversed(list(parents)):
        outline[node] = [(-sizes[node][0] / 2, sizes[node][0] / 2), *pack(children[node], gap[0])]
    for root in children[None]:  # separate trees do not tuck under each other
        span = min(left for left, _ in outline[root]), max(right for _, right in outline[root])
        outline[root] = [span]
    pack(children[None], gap[0] + 30)

    x: dict[N | None, float] = {None: 0}
    level: dict[N | None, int] = {None: -1}
    tallest: dict[int, float] = {}
    for node, parent in parents.items():
        x[node], level[node] = x[parent] + offset[node], level[parent] + 1
        tallest[level[node]] = max(tallest.get(level[node], 0), sizes[node][1])
    tops = list(accumulate((height + gap[1] for height in tallest.values()), initial=0))
    return {node: (x[node], tops[level[node]] + sizes[node][1] / 2) for node in parents}


def graph_layout(
    count: int, arcs: list[Arc], starts: Sequence[int], size: Size, gap: Size, room: Size
) -> dict[int, Point]:
    """Try a layout in rows and a few free ones, and keep the one that reads best in `room`.

    The nodes are 0, 1, 2, ... Each takes `size`, and arcs need `gap`.
    """
    import networkx as nx  # slow to load, and most pictures do without it

    graph = nx.DiGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from(arcs)
    parents: dict[int, int | None] = {}
    for root in [*starts, *(node for node in graph if not graph.in_degree(node)), *graph]:
        if root not in parents:
            parents[root] = None
            for parent, child in nx.bfs_edges(graph, root):
                parents.setdefault(child, parent)
    layouts = [tree_layout(parents, dict.fromkeys(graph, size), (gap[0], gap[1]))]
    plain = nx.Graph((a, b) for a, b in graph.edges if a != b)
    if not _clutter(layouts[0], list(plain.edges), size, room):  # no other could be better
        return layouts[0]
    if len(plain) == len(graph) > 2 and nx.is_connected(plain):
        wide = (size[0] + gap[0]) / (size[1] + gap[1])
        for free in _free_layouts(plain, [*starts, 0][0]):
            places = {node: (x * wide, y) for node, (x, y) in free.items()}
            layouts.append(spread(places, plain.edges, size, gap))
    scores = [_clutter(places, list(plain.edges), size, room) for places in layouts]
    scores[0] -= 3 * nx.is_directed_acyclic_graph(graph)  # with no cycles, rows are what a reader expects
    return layouts[scores.index(min(scores))]


def layered_layout(
    rows: list[list[N]], arcs: list[tuple[N, N]], widths: Mapping[N, float], faults: Callable[[dict[N, float]], float]
) -> dict[N, float]:
    """Each node's x, where every arc goes down one row. Of the orders tried, the first with fewest faults is kept."""
    import networkx as nx

    graph = nx.DiGraph(arcs)
    graph.add_nodes_from(widths)
    root = rows[0][0]  # a node with no arcs stays near it
    x: dict[N, float] = {}

    def settle(row: list[N], neighbours: Any, reorder: bool) -> None:
        """Move each node towards the middle of its neighbours, as far as those beside it allow."""
        wish = {}
        for n in row:
            if placed := [x[m] for m in neighbours(n) if m in x]:
                wish[n] = fmean(placed)
            else:
                wish[n] = x.get(n if graph.degree(n) else root, 0.0)
        if reorder:
            row.sort(key=wish.__getitem__)
        packed = list(accumulate(((widths[a] + widths[b]) / 2 for a, b in pairwise(row)), initial=0))
        slack = [wish[n] - at for n, at in zip(row, packed, strict=True)]
        pushed = zip(row, packed, accumulate(slack, max), list(accumulate(slack[::-1], min))[::-1], strict=True)
        x.update({n: at + (right + left) / 2 for n, at, right, left in pushed})

    def crossings(row: list[N]) -> int:
        ends = [(x[a], x[b]) for a, b in graph.out_edges(row)][:200]  # a sample is enough to judge a dense graph
        return sum((a - c) * (b - d) < 0 for (a, b), (c, d) in combinations(ends, 2))

    tries, chance = [], random.Random(0)
    for sweep in range(120 if len(widths) < 80 else 6):
        for row in rows[::-1] if sweep % 2 else rows:
            if sweep and sweep % 6 == 0:  # a fresh start
                chance.shuffle(row)
            settle(row, graph.successors if sweep % 2 else graph.predecessors, sweep % 6 > 0)
        tries.append((faults(x) + sum(map(crossings, rows)), sweep, [list(row) for row in rows]))
    for row in min(tries)[2] * 12:
        settle(row, partial(nx.all_neighbors, graph), False)
    return x


def spread(places: Mapping[int, Point], arcs: Container[Arc], size: Size, gap: Size) -> dict[int, Point]:
    """Scale a layout just enough that no nodes touch and every arc has room for its label."""
    scale = 0.0
    for a, b in combinations(places, 2):
        margin = gap if (a, b) in arcs or (b, a) in arcs else (12, 12)
        apart = max(abs(places[a][i] - places[b][i]) / (size[i] + margin[i]) for i in (0, 1))
        scale = max(scale, 1 / max(apart, 1e-3))
    return {node: (x * scale, y * scale) for node, (x, y) in places.items()}


def squeezed(
    places: Mapping[int, Point], arcs: Container[Arc], sizes: Sequence[Size], gap: Size, room: Size
) -> dict[int, Point]:
    """Narrow a layout that is too large for `room`, and then lower it, as far as each node's own size allows."""
    result = dict(places)
    for axis, across in ((0, 1), (1, 0)):
        span = max(at[axis] for at in result.values()) - min(at[axis] for at in result.values())
        scale = max(LEAST_SQUEEZE, (room[axis] - max(size[axis] for size in sizes)) / max(span, 1))
        if scale >= 1:
            continue
        for a, b in combinations(result, 2):
            margin = gap if (a, b) in arcs or (b, a) in arcs else (12, 12)
            needed = [(sizes[a][i] + sizes[b][i]) / 2 + margin[i] for i in (0, 1)]
            apart = [abs(result[a][i] - result[b][i]) for i in (0, 1)]
            if apart[across] < needed[across] - 0.01:
                scale = max(scale, needed[axis] / max(apart[axis], needed[axis]))
        result = {node: (x, y * scale) if axis else (x * scale, y) for node, (x, y) in result.items()}
    return result


def _free_layouts(graph: Any, start: int) -> list[dict[int, Point]]:
    """Springs need numpy, which a live page does not have. There the nodes may stand in a ring instead."""
    import networkx as nx

    if find_spec("numpy"):
        return [_springs(graph, start, seed) for seed in range(6)]
    rings = []
    for first in list(graph)[:12]:
        order = list(nx.dfs_preorder_nodes(graph, first))
        turns = {node: (i - order.index(start)) / len(order) for i, node in enumerate(order)}
        rings.append({node: (-math.cos(math.tau * turn), -math.sin(math.tau * turn)) for node, turn in turns.items()})
    return rings


def _springs(graph: Any, start: int, seed: int) -> dict[int, Point]:
    """Place nodes so that distances on the page follow distances in the graph (stress majorisation)."""
    import networkx as nx
    import numpy as np  # nothing else in a scene needs it

    distance = nx.floyd_warshall_numpy(graph, nodelist=range(len(graph)))
    weight = np.divide(1, distance**2, where=distance > 0, out=np.zeros_like(distance))
    solve = np.linalg.pinv(np.diag(weight.sum(axis=1)) - weight)
    xy = np.random.RandomState(seed).normal(size=(len(graph), 2))
    for _ in range(200):
        pull = weight * distance / np.maximum(np.linalg.norm(xy[:, None] - xy, axis=2), 1e-9)
        xy = solve @ (np.diag(pull.sum(axis=1)) - pull) @ xy
    # Turn the picture to be as low as it can be, with the start towards the top left.
    turns = [xy @ np.array([[np.cos(a), np.sin(a)], [-np.sin(a), np.cos(a)]]) for a in np.radians(np.arange(360))]
    xy = min(turns, key=lambda t: np.ptp(t[:, 1]) + 0.02 * t[start, 0] + 0.04 * t[start, 1])
    return {node: (float(x), float(y)) for node, (x, y) in enumerate(xy)}


def _clutter(places: Mapping[int, Point], edges: list[tuple[int, int]], size: Size, room: Size) -> float:
    """Arcs that cross, arcs that run through nodes, and how far the picture must shrink to fit."""

    def side(a: int, b: int, c: int) -> float:
        (ax, ay), (bx, by), (cx, cy) = places[a], places[b], places[c]
        return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)

    edges = edges[:200]  # a sample is enough to judge a dense graph
    crossings = sum(
        side(a, b, c) * side(a, b, d) < -1 and side(c, d, a) * side(c, d, b) < -1
        for (a, b), (c, d) in combinations(edges, 2)
    )
    boxes = {node: Box.around(place, *size).grown(4) for node, place in places.items()}
    through = 0
    for a, b in edges:
        span = Box.holding([places[a], places[b]]).grown(1)
        points = [along([places[a], places[b]], i / 16) for i in range(17)]
        through += sum(box.meets(span) and any(map(box.holds, points)) for n, box in boxes.items() if n not in (a, b))
    whole = Box.holding(corner for box in boxes.values() for corner in box.corners)
    shrink = max(1, whole.width / room[0], whole.height / room[1])
    return crossings + 2 * through + 6 * math.log(shrink)
