"""A graph that is being drawn. Node i has the key `s<i>`, and all the arcs between two nodes share a key."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, ClassVar, Self

from ..domains.graphs import GraphProblem
from ..language import N_, _, listing, number
from ..problems.typed import find_each, read_estimates
from ..problems.validation import check_cost, check_estimate
from ..reading.sheets import graph_and_h, lines_of, names_apart
from ..reading.sheets.graphs import END
from ..record import Run
from ..views.scene import Panel, Shape, text_width
from ..views.scene.state_graph import arc_key, space_panel
from . import places
from .draft import (
    Amount,
    Control,
    Draft,
    Message,
    Picture,
    amount,
    check_names,
    control,
    fresh_names,
    stored,
    typed_number,
)
from .faults import Faults

MOST_NODES, MOST_ARCS = 40, 160
NUDGE = 10  # pixels for each press of an arrow key


@dataclass
class Node:
    name: str
    at: list[int]
    h: Amount = 0
    start: bool = False
    goal: bool = False


@dataclass
class Arc:
    source: int
    target: int
    cost: Amount = 1

    @property
    def key(self) -> str:
        return arc_key(self.source, self.target)


@dataclass
class GraphDraft(Draft):
    nodes: list[Node] = field(default_factory=list)
    arcs: list[Arc] = field(default_factory=list)  # a node's children come in this order
    numbered: bool = False  # do names that are all digits stand for whole numbers?

    kind: ClassVar = "graph"
    title: ClassVar = N_("graph")
    makes: ClassVar = GraphProblem
    tools: ClassVar = {
        "move": (N_("Move"), N_("Tap a node or an arc to change it. Drag a node, or use the arrow keys, to move it.")),
        "one way": (N_("Arc →"), N_("Tap one node and then another, or drag from one to the other.")),
        "both ways": (N_("Arc ↔"), N_("Tap one node and then another, or drag from one to the other.")),
    }

    # From and to other forms

    @classmethod
    def from_problem(cls, problem: GraphProblem, h: Any) -> Self:
        draft = cls.unplaced(problem, h)
        given = None
        if problem.pos:
            given = {i: (problem.pos[state][0], -problem.pos[state][1]) for i, state in enumerate(problem.arcs_out)}
        draft.lay_out(given)
        return draft

    @classmethod
    def unplaced(cls, problem: GraphProblem, h: Any) -> Self:
        index = {state: i for i, state in enumerate(problem.arcs_out)}
        _check_size(len(index), sum(map(len, problem.arcs_out.values())))
        nodes = [Node(str(s), [], stored(h(s)), s in problem.starts, bool(problem.is_goal(s))) for s in index]
        arcs = [Arc(index[a], index[b], stored(cost)) for a in index for _action, b, cost in problem.arcs_out[a]]
        return cls(nodes, arcs, numbered=not any(isinstance(state, str) for state in index))

    @classmethod
    def from_data(cls, data: Any) -> Self:
        nodes = [
            Node(
                str(n["name"]), places.on_the_board(n["at"]), stored(amount(n["h"])), bool(n["start"]), bool(n["goal"])
            )
            for n in data["nodes"]
        ]
        index = range(len(nodes))
        arcs = [Arc(index[arc["source"]], index[arc["target"]], stored(amount(arc["cost"]))) for arc in data["arcs"]]
        return cls(nodes, arcs, bool(data["numbered"]))

    @classmethod
    def from_text(cls, text: str, earlier: list[Self], **how: Any) -> tuple[Self, str]:
        if not lines_of(text):
            return cls(), ""
        problem = GraphProblem(text, set(), set(), **how)
        own_text, h_text = graph_and_h(text)
        given = read_h(h_text, problem.arcs_out)
        draft = cls.unplaced(problem, lambda state: given.get(state, 0))
        if earlier and earlier[0].nodes:
            draft.numbered = draft.numbered and earlier[0].numbered
        starts, goals = ends_named(own_text)
        known = [draft.nodes for draft in earlier]
        for node in draft.first_found([starts, *([n.name for n in nodes if n.start] for nodes in known), ["S"]]):
            node.start = True
        for node in draft.first_found([goals, *([n.name for n in nodes if n.goal] for nodes in known), ["G"]]):
            node.goal = True
        draft.place_like({node.name: node.at for nodes in reversed(known) for node in nodes})
        left_out = [n.name for n, s in zip(draft.nodes, problem.arcs_out, strict=True) if s not in given and not n.goal]
        if given and left_out:
            return draft, _("The text gives no h for {names}. It is 0 until you give one.", names=listing(left_out))
        return draft, ""

    def first_found(self, choices: list[list[str]]) -> list[Node]:
        """The nodes of the first list that names any."""
        found = ([node for node in self.nodes if node.name in names] for names in choices)
        return next(filter(None, found), [])

    @property
    def states(self) -> list[Any]:
        names = [node.name for node in self.nodes]
        if self.numbered and all(re.fullmatch(r"0|[1-9][0-9]*", name) for name in names):
            return list(map(int, names))
        return names

    def arguments(self) -> tuple[list[Any], dict[str, Any]]:
        states = self.states
        nodes = dict(zip(states, self.nodes, strict=True))
        pairs: dict[Any, list[tuple[Any, float]]] = {state: [] for state in states}
        for arc in self.arcs:
            pairs[states[arc.source]].append((states[arc.target], amount(arc.cost)))
        has_parallel_arcs = len({(arc.source, arc.target) for arc in self.arcs}) < len(self.arcs)
        graph = pairs if has_parallel_arcs else {state: dict(children) for state, children in pairs.items()}
        starts = [state for state, node in nodes.items() if node.start]
        goals = [state for state, node in nodes.items() if node.goal]
        keywords: dict[str, Any] = {}
        if self.has_h:
            keywords["h"] = {state: amount(node.h) for state, node in nodes.items()}
        keywords["pos"] = {state: (node.at[0], -node.at[1]) for state, node in nodes.items()}
        return [graph, *(ends[0] if len(ends) == 1 else ends for ends in (starts, goals))], keywords

    def bare(self) -> GraphProblem:
        """The problem with no start or goal, which can always be made."""
        (graph, *_ends), keywords = self.arguments()
        return GraphProblem(graph, set(), set(), **keywords)

    @property
    def text(self) -> str:
        return self.bare().text

    @property
    def has_h(self) -> bool:
        return any(node.h for node in self.nodes)

    def check(self) -> None:
        _check_size(len(self.nodes), len(self.arcs))
        check_names([node.name for node in self.nodes])
        for node in self.nodes:
            check_estimate(amount(node.h), node.name)
        for arc in self.arcs:
            check_cost(amount(arc.cost), self.nodes[arc.source].name, self.nodes[arc.target].name)

    def missing(self) -> str:
        if not self.nodes:
            return _("There are no nodes yet. Add one, or paste a sheet into the text.")
        if not any(node.start for node in self.nodes):
            return _("There is no start yet. Tap a node, and tick Start.")
        if not any(node.goal for node in self.nodes):
            return _("There is no goal yet. Tap a node, and tick Goal.")
        return ""

    # Places

    def lay_out(self, given: Any = None) -> None:
        width = max([46, *(text_width(node.name, 14) + 12 for node in self.nodes)])
        arcs = [(arc.source, arc.target) for arc in self.arcs]
        starts = [i for i, node in enumerate(self.nodes) if node.start]
        for node, at in zip(
            self.nodes, places.laid_out(len(self.nodes), arcs, starts, (width, 40), given), strict=True
        ):
            node.at = at

    def place_like(self, known: dict[str, list[int]]) -> None:
        """A node that stays keeps its place, and a new one goes near its neighbours."""
        for node in self.nodes:
            if node.name in known and places.is_free(known[node.name], self.taken()):
                node.at = known[node.name]
        if not self.taken():
            self.lay_out()
        for i, node in enumerate(self.nodes):
            if not node.at:
                beside = {end for arc in self.arcs if i in (arc.source, arc.target) for end in (arc.source, arc.target)}
                node.at = places.free_place(self.taken(), [self.nodes[j].at for j in beside if self.nodes[j].at])

    def taken(self) -> list[list[int]]:
        return [node.at for node in self.nodes if node.at]

    # On the screen

    def picture(self, selected: str, with_h: bool) -> Picture:
        if not self.nodes:
            return Picture(Panel(), {}, {})
        problem, states = self.bare(), self.states
        problem.start = {state for state, node in zip(states, self.nodes, strict=True) if node.start}
        goals = {state for state, node in zip(states, self.nodes, strict=True) if node.goal}
        problem.define(None, is_goal=goals.__contains__)
        with_h = with_h or self.has_h
        notes = {state: f"h={number(problem.h(state))}" for state in states} if with_h else {}
        faults = Faults(problem, judged=with_h and bool(goals))
        at = {i: (node.at[0], node.at[1]) for i, node in enumerate(self.nodes)}
        panel = space_panel(problem, problem.arcs_out, (0, 0), notes | faults.notes(), costly=with_h, places=at)
        panel.shapes += [Shape(s.key, "reach", s.outlines, closed=False) for s in panel.shapes if s.ink == "link"]
        looks = {f"s{i}": "path" for i, state in enumerate(states) if state in goals}
        looks |= faults.mark(panel)
        return Picture(panel, looks, {f"s{i}": node.name for i, node in enumerate(self.nodes)}, faults.findings())

    def looks(self, run: Run) -> dict[str, str]:
        return {arc_key(a, b): "route" for a, b in pairwise(map(self.states.index, run.path or ()))}

    def form(self, selected: str) -> list[Control]:
        choices = {"": _("Choose a node or an arc")} | {f"s{i}": node.name for i, node in enumerate(self.nodes)}
        choices |= {arc.key: self.name_of(self.between(arc.key)) for arc in self.arcs}
        controls = [
            control("button", "add", _("Add a node")),
            control("button", "tidy", _("Tidy")),
            control("select", "select", _("Selected"), selected, options=list(choices.items())),
        ]
        if node := self.node_at(selected):
            controls += [
                control("text", "rename", _("Name"), node.name),
                control("text", "h", "h", number(amount(node.h))),
                control("check", "start", _("Start"), node.start),
                control("check", "goal", _("Goal"), node.goal),
            ]
        arcs = self.between(selected)
        for i, arc in enumerate(arcs):
            label = _("Cost of {arc}", arc=self.name_of(_priced_with(arcs, i)))
            controls.append(control("text", "cost", label, number(amount(arc.cost)), of=i))
        if arcs and arcs[0].source != arcs[0].target:
            a, b = sorted([arcs[0].source, arcs[0].target])
            for source, target in (a, b), (b, a):
                is_there = any(arc.source == source for arc in arcs)
                controls.append(control("check", "way", self.name_of([Arc(source, target)]), is_there, of=source))
        if selected:
            controls.append(control("button", "delete", _("Delete")))
        return controls

    def name_of(self, arcs: list[Arc]) -> str:
        link = "↔" if len({arc.source for arc in arcs}) == 2 else "→"
        return f"{self.nodes[arcs[0].source].name} {link} {self.nodes[arcs[0].target].name}"

    def node_at(self, key: str) -> Node | None:
        return next((node for i, node in enumerate(self.nodes) if key == f"s{i}"), None)

    def between(self, key: str) -> list[Arc]:
        return [arc for arc in self.arcs if arc.key == key]

    # Changes

    def edit(self, message: Message, selected: str, tool: str) -> str:
        match message:
            case {"do": "select", "value": key}:
                return self.known(key)
            case {"do": "tap", "key": key}:
                if tool != "move" and self.node_at(selected) and self.node_at(key):
                    return "" if key == selected else self.join(selected, key, tool)
                return self.known(key)
            case {"do": "drop", "key": key, "onto": onto} if tool != "move":
                if self.node_at(key) and self.node_at(onto) and key != onto:
                    return self.join(key, onto, tool)
                return self.known(key)
            case {"do": "drop", "key": key, "by": [dx, dy]}:
                return self.move(key, dx, dy)
            case {"do": "nudge", "by": [dx, dy]}:
                return self.move(message.get("key", selected), NUDGE * dx, NUDGE * dy)
            case {"do": "add"}:
                return self.add(message.get("at"))
            case {"do": "tidy"}:
                self.lay_out()
                return selected
        if node := self.node_at(selected):
            return selected if self.change_node(node, message) else ""
        self.change_arcs(self.between(selected), message)
        return self.known(selected)

    def known(self, key: str) -> str:
        return key if self.node_at(key) or self.between(key) else ""

    def add(self, at: list[float] | None) -> str:
        _check_size(len(self.nodes) + 1, len(self.arcs))
        if at is None or not places.is_free(places.on_the_board(at), self.taken()):
            at = list(places.free_place(self.taken(), []))
        names = [node.name for node in self.nodes]
        name = next(fresh_names(names))
        if names and isinstance(self.states[0], int):
            name = str(max(self.states) + 1)
        self.nodes.append(Node(name, places.on_the_board(at), start=not names))
        return f"s{len(self.nodes) - 1}"

    def move(self, key: str, dx: float, dy: float) -> str:
        if node := self.node_at(key):
            at = places.on_the_board([node.at[0] + dx, node.at[1] + dy])
            if not places.is_free(at, [other.at for other in self.nodes if other is not node]):
                raise ValueError(_("Another node stands there. To join two nodes, choose an arc above the picture."))
            node.at = at
        return self.known(key)

    def join(self, source_key: str, target_key: str, tool: str) -> str:
        a, b = int(source_key[1:]), int(target_key[1:])
        self.add_arc(a, b)
        if tool == "both ways":
            self.add_arc(b, a)
        return arc_key(a, b)

    def add_arc(self, source: int, target: int) -> None:
        """It costs as much as the way back, if there is one."""
        there = self.between(arc_key(source, target))
        if not any(arc.source == source for arc in there):
            self.arcs.append(Arc(source, target, there[0].cost if there else 1))

    def change_node(self, node: Node, message: Message) -> bool:
        """Is it still there?"""
        match message:
            case {"do": "rename", "value": name}:
                node.name = name.strip()
            case {"do": "h", "value": text}:
                node.h = stored(typed_number(text))
            case {"do": "start", "value": is_start}:
                for other in self.nodes if is_start else [node]:  # the start moves, as one would expect
                    other.start = False
                node.start = bool(is_start)
            case {"do": "goal", "value": is_goal}:
                node.goal = bool(is_goal)
            case {"do": "delete"}:
                self.delete(self.nodes.index(node))
                return False
        return True

    def delete(self, gone: int) -> None:
        stay = [i for i in range(len(self.nodes)) if i != gone]
        arcs = [arc for arc in self.arcs if gone not in (arc.source, arc.target)]
        self.arcs = [Arc(stay.index(arc.source), stay.index(arc.target), arc.cost) for arc in arcs]
        del self.nodes[gone]

    def change_arcs(self, arcs: list[Arc], message: Message) -> None:
        match message:
            case {"do": "cost", "of": i, "value": text} if i < len(arcs):
                for arc in _priced_with(arcs, i):
                    arc.cost = stored(typed_number(text))
            case {"do": "way", "of": source, "value": True} if arcs:
                self.add_arc(source, arcs[0].source if arcs[0].target == source else arcs[0].target)
            case {"do": "way", "of": source}:
                self.arcs = [arc for arc in self.arcs if arc not in arcs or arc.source != source]
            case {"do": "delete"}:
                self.arcs = [arc for arc in self.arcs if arc not in arcs]


def ends_named(text: str) -> tuple[list[str], list[str]]:
    """The starts and the goals, where a sheet has lines such as "Start: A" and "Goal: E"."""
    named, _others = names_apart(lines_of(text))
    ends = [(found[1], name) for line, name in named if (found := END.match(line.text))]
    return [name for is_start, name in ends if is_start], [name for is_start, name in ends if not is_start]


def read_h(text: str, states: Collection[Any]) -> dict[Any, float]:
    table = read_estimates(text, states) if text.strip() else {}
    return dict(zip(find_each(table, states), table.values(), strict=True))


def _priced_with(arcs: list[Arc], i: int) -> list[Arc]:
    """The arcs that the i-th box for a cost sets. The first sets both ways of a road, and the second the way back."""
    is_a_road = len(arcs) == 2 and arcs[0].source != arcs[1].source and arcs[0].cost == arcs[1].cost
    return arcs if is_a_road and i == 0 else [arcs[i]]


def _check_size(nodes: int, arcs: int) -> None:
    if nodes > MOST_NODES or arcs > MOST_ARCS:
        message = _("The workbench holds at most {nodes} nodes and {arcs} arcs. A two-way arc counts as two.")
        raise ValueError(message.format(nodes=MOST_NODES, arcs=MOST_ARCS))
