"""The picture of a whole state space, alone or beside a search tree."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...language import _, number
from ...problems import Move, Point, Problem, State
from ...record import Frame, Node
from .cards import Card
from .layout import Arc, Size, graph_layout, spread, squeezed
from .looks import Cue, met_again_at, node_look, ring_look
from .search_tree import arc_caption
from .shapes import Box, Label, Panel, Shape, along, curve, detour, samples, text_width

Space = Mapping[State, list[Move]]  # each state's moves
MOST_STATES, MOST_ARCS = 100, 400
READABLE = 0.48  # lower than a tree's: a map is of most use whole, and the lists repeat its numbers


class Line(NamedTuple):
    """One line of the picture: an arc, or an arc and its opposite at the same cost."""

    a: int
    b: int
    cost: float
    actions: list[Any]  # from a to b, then from b to a if the line runs both ways


def fits(space: Space) -> bool:
    return len(space) <= MOST_STATES and sum(map(len, space.values())) <= MOST_ARCS


def is_tree(space: Space) -> bool:
    """Or several trees: whichever way its arcs point, the picture has no loop."""
    index = {state: i for i, state in enumerate(space)}
    part = list(range(len(space)))  # states that are joined so far have the same number
    for line in _lines(space, index):
        a, b = part[line.a], part[line.b]
        if a == b:
            return False
        part = [a if each == b else each for each in part]
    return True


def space_panel(
    problem: Problem,
    space: Space,
    room: Size,
    notes: Mapping[State, str],
    costly: bool = False,
    places: Mapping[int, Point] | None = None,
    merged: bool = False,
) -> Panel:
    """Draw every state and arc. State i has the key `s<i>`, and the arcs between i and j `s<i>-s<j>`, i <= j.

    `places` puts each state exactly there, whereas the problem's own `pos` is scaled.
    If it is `merged` with the search tree, each state has slots for its turn and its sign.
    """
    states = list(space)
    index = {state: i for i, state in enumerate(states)}
    lines = _lines(space, index)
    costly = costly or any(line.cost != 1 for line in lines)
    named = len(lines) <= 30 and any(action != child for moves in space.values() for action, child, _cost in moves)
    cards = [Card(problem, s, str(problem.label(s)), [notes[s]] if s in notes else []) for s in states]

    arcs = [(a if named else None, line.cost if costly else None) for line in lines for a in line.actions]
    texts = [arc_caption(problem, *arc) for arc in arcs]
    widest = max((text_width(text, 11) for text in texts), default=0)
    gap: Size = 22, 32
    if named:
        gap = widest + 34, 56
    elif costly:
        gap = widest + 36, 46
    if costly and len(lines) >= 2 * len(states) and len(states) <= 8:  # arcs will cross, and need room for their costs
        gap = 1.8 * gap[0], 1.8 * gap[1]
    size = max(card.width for card in cards), max(card.height for card in cards)
    if places is None:
        ends = [(index[state], index[child]) for state in states for _action, child, _cost in space[state]]
        places = _laid_out(problem, index, ends, size, gap, room)
        tight = (gap[0] - 14, gap[1] - 14) if named or costly else gap
        places = squeezed(places, set(ends), [(card.width, card.height) for card in cards], tight, room)

    panel = Panel(_("State graph and search tree")) if merged else Panel(_("State graph"), READABLE)
    boxes = [card.place(panel, f"s{i}", places[i]) for i, card in enumerate(cards)]
    between: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        between[arc_key(line.a, line.b)].append(line)
    routes = [
        (key, line, _route(line, i, len(group), boxes))
        for key, group in between.items()
        for i, line in enumerate(group)
    ]
    for key, line, route in routes:
        both = len(line.actions) == 2
        plain = both and (not named or line.actions[0] == line.actions[1])  # the same either way
        panel.arrow(key, route, head=not plain, tail=both and not plain)

    crowd = Crowd(boxes, [route for _key, _line, route in routes])
    for key, line, route in routes:
        if captions := _captions(problem, line, route, named, costly):
            size = max(text_width(text, 11) for text in captions), 13 * len(captions)
            ways = [Box.around(along(route, t), *size) for t in (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78)]
            box = crowd.claim(ways, route)
            panel.shapes.append(Shape(key, "backing", [box.grown(0.5).rounded(4)]))
            for i, text in enumerate(captions):
                panel.labels.append(Label(key, "cost", (box.centre[0], box.top + 13 * i + 6.5), text, 11))
    for state, box in zip(states, boxes, strict=True):
        roles = []
        if state in problem.starts:
            roles.append(_("start"))
        if problem.is_goal(state):
            roles.append(_("goal"))
        if text := ", ".join(roles):
            width, (x, y) = text_width(text, 11), box.centre
            spots = [(x, box.top - 11), (x, box.bottom + 11)]
            spots += [(box.left - width / 2 - 6, y), (box.right + width / 2 + 6, y)]
            spots += [(x + side * (width / 2 + 8), box.bottom + 9) for side in (1, -1)]
            spot = crowd.claim([Box.around(spot, width, 12) for spot in spots])
            panel.labels.append(Label("", "badge", spot.centre, text, 11))
    if merged:
        for key, box in panel.boxes.items():
            spots = [(box.left + 2, box.top - 9), (box.right - 2, box.top - 9), (box.left - 13, box.top + 8)]
            spot = crowd.claim([Box.around(at, 10, 6) for at in spots])
            panel.labels.append(Label(key, "turn", spot.centre, "00", 11, slot=f"{key}.turn"))
            panel.labels.append(Label(key, "sign", (box.right + 5, box.top + 7), "✗", 15, slot=f"{key}.sign"))
    return panel


def _laid_out(
    problem: Problem, index: Mapping[State, int], arcs: list[Arc], size: Size, gap: Size, room: Size
) -> dict[int, Point]:
    if given := getattr(problem, "pos", None):
        return spread({i: (given[s][0], -given[s][1]) for s, i in index.items()}, set(arcs), size, gap)
    return graph_layout(len(index), arcs, [index[start] for start in problem.starts], size, gap, room)


def arc_key(a: int, b: int) -> str:
    return f"s{min(a, b)}-s{max(a, b)}"


def _lines(space: Space, index: Mapping[State, int]) -> list[Line]:
    lines: list[Line] = []
    one_way: dict[tuple[int, int, float], list[Line]] = defaultdict(list)
    for state, moves in space.items():
        for action, child, cost in moves:
            a, b = index[state], index[child]
            if a != b and one_way[b, a, cost]:
                one_way[b, a, cost].pop(0).actions.append(action)
            else:
                lines.append(Line(a, b, cost, [action]))
                one_way[a, b, cost].append(lines[-1])
    return lines


def _route(line: Line, i: int, count: int, boxes: list[Box]) -> list[Point]:
    """The course of the i-th of `count` lines between two states."""
    a, b = boxes[line.a], boxes[line.b]
    if line.a == line.b:  # a loop, round the top right corner
        radius, angles = 11 + 9 * i, (math.radians(180 + 22.5 * step) for step in range(13))
        return [(a.right + radius * math.cos(t), a.top + radius * math.sin(t)) for t in angles]
    if count == 1:
        return detour(a, b, boxes)
    return curve(a, b, 36 * (i - (count - 1) / 2) * (1 if line.a < line.b else -1))


def _captions(problem: Problem, line: Line, route: list[Point], named: bool, costly: bool) -> list[str]:
    """Where the two directions of a line have different operators, each gets a small arrow."""
    texts = [arc_caption(problem, a if named else None, line.cost if costly else None) for a in line.actions]
    if len(set(texts)) == 1:
        return texts[:1] if texts[0] else []
    (x0, y0), (x1, y1) = route[0], route[-1]
    heading = round(math.atan2(y1 - y0, x1 - x0) / (math.pi / 4))
    return [f"{text} {'→↘↓↙←↖↑↗'[(heading + 4 * i) % 8]}" for i, text in enumerate(texts)]


class Crowd:
    """Finds the clearest spot for each label in turn."""

    def __init__(self, boxes: list[Box], routes: list[list[Point]]) -> None:
        self.taken = list(boxes)
        self.routes = [(route, Box.holding(route).grown(1), samples(route)) for route in routes]

    def claim(self, spots: list[Box], own: list[Point] | None = None) -> Box:
        def clashes(spot: Box) -> int:
            spot = spot.grown(3)
            near = (points for route, span, points in self.routes if route is not own and span.meets(spot))
            return 3 * sum(map(spot.meets, self.taken)) + sum(any(map(spot.holds, points)) for points in near)

        self.taken.append(min(spots, key=clashes))
        return self.taken[-1]


class StateView:
    """Shows a search on a picture that has one place for each state, however many nodes hold it."""

    STRONGEST_FIRST = ("path", "route", "trail", "open", "back", "cut", "closed", "dead", "dropped", "used")
    WITH_COPIES = ("path", "route", "closed", "open", "dropped", "used")  # a stale entry does not make its state wait

    def __init__(
        self, panel: Panel, states: Iterable[State], notes: Mapping[State, str], note: str = "", copies: bool = False
    ) -> None:
        """A state begins with its entry in `notes`. Once it is reached, it shows its node's `note` if there is one."""
        self._panel, self.notes, self.note, self.copies = panel, notes, note, copies
        self.looks = self.WITH_COPIES if copies else self.STRONGEST_FIRST
        self.index = {state: i for i, state in enumerate(states)}
        self.claims: dict[str, dict[Node, str]] = defaultdict(dict)  # for each key, the look each node asks for
        self.arc_of: dict[Node, str] = {}

    def opening(self) -> Cue:
        """The looks before the search begins."""
        keys = {shape.key for shape in self._panel.shapes if shape.key and shape.ink != "ring"}
        cue = {key: "unseen" if key in self._panel.boxes else "plain" for key in sorted(keys)}
        return cue | {f"s{self.index[state]}.0": note for state, note in self.notes.items()}

    def key(self, node: Node) -> str:
        return f"s{self.index[node.state]}"

    def cue(self, frame: Frame, nodes: Iterable[Node]) -> Cue:
        cue: Cue = {}
        touched, met_again = set(), met_again_at(frame)
        for node in nodes:
            key, look = self.key(node), node_look(frame, node)
            self.claims[key][node] = look
            touched.add(key)
            if self.note and look != "past":
                cue[f"{key}.0"] = frame.say(self.note, self.best_entry(key) if self.copies else node)
            if cue.get(f"{key}.ring", "hidden") == "hidden" or node is frame.node:
                cue[f"{key}.ring"] = ring_look(frame, node, met_again)
            if old := self.arc_of.pop(node, None):
                del self.claims[old][node]
                touched.add(old)
            parent = frame.get(node, "parent")
            if parent and look != "past":
                arc = self.arc_of[node] = arc_key(self.index[node.state], self.index[parent.state])
                self.claims[arc][node] = "route" if look == "path" else "used"
                touched.add(arc)
        for key in sorted(touched):
            asked = set(self.claims[key].values())
            usual = "plain" if "-" in key else "unseen"
            cue[key] = next((look for look in self.looks if look in asked), usual)
        return cue

    def best_entry(self, key: str) -> Node:
        """Of a state's entries, the one that gives it its look, and of several the cheapest."""
        claims = self.claims[key]
        return min(claims, key=lambda node: (self.looks.index(claims[node]), node.g))

    def panel(self) -> Panel:
        return self._panel


def estimates(space: Space, h: Any) -> dict[State, str]:
    return {state: f"h={number(h(state))}" for state in space}
