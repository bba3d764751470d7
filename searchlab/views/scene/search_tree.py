"""The picture of the search tree."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ...language import _, number
from ...problems import Point
from ...record import Frame, Node, Run, events
from .cards import Card
from .folding import Fold
from .layout import tree_layout
from .looks import Cue, met_again_at, node_look, ring_look
from .shapes import Box, Label, Panel, Shape, along, clipped, detour, text_width
from .styles import FADED, SIGNS


class TreeView:
    """Call `cue` for each frame in turn, then `panel`, which leaves room for all that the cues showed."""

    LINK = "pointer"  # the usual look of the line from a node to its parent

    def __init__(self, run: Run, keys: dict[Node, str], room: float, fold: Fold) -> None:
        self.run, self.history, self.keys, self.room, self.fold = run, run.history, keys, room, fold
        self.numbers: dict[Node, list[tuple[int, int]]] = defaultdict(list)  # (frame, turn) of each take
        takes = (i for i, event in enumerate(self.history.steps[::3]) if event in (events.TAKE, events.GOAL_GENERATED))
        for turn, index in enumerate(takes, 1):
            if (node := self.history.steps[3 * index + 1]) in keys:
                self.numbers[node].append((index, turn))
        self.links: dict[Node, dict[Node, tuple[Any, float]]] = defaultdict(dict)  # child: parent: action, cost
        self.longest: dict[Node, list[str]] = defaultdict(list)  # the longest text of each line of notes
        self.headings: dict[Node, str] = {}
        self.children: dict[Node, list[Node]] = defaultdict(list)  # of those shown so far

    def affected(self, frame: Frame) -> list[Node]:
        """The nodes whose looks this step changes although it records nothing about them."""
        return []

    def below(self, nodes: list[Node]) -> list[Node]:
        """The drawn descendants of these nodes, parents first."""
        found = list(nodes)
        for node in found:  # the list grows as we go
            found += self.children[node]
        return found

    def cue(self, frame: Frame, nodes: Iterable[Node]) -> Cue:
        """How these nodes look at this frame."""
        cue, met_again = {}, met_again_at(frame)
        fold = self.fold if frame.index == self.fold.index else Fold()
        for node in nodes:
            key = self.keys[node]
            look = "closed" if node in fold.strays else self.look(frame, node)
            cue[key] = look
            cue[f"{key}.ring"] = ring_look(frame, node, met_again)
            cue |= self.badge_cue(frame, node, key, look)
            longest = self.longest[node]
            for i, note in enumerate(self.notes(frame, node)):
                cue[f"{key}.{i}"] = note
                longest[i : i + 1] = [max([note, *longest[i : i + 1]], key=len)]
            if heading := frame.get(node, "heading"):
                self.headings[node] = frame.say(_(heading), node)
            if node in fold.hidden:
                cue[f"{key}.more"] = f"+{fold.hidden[node]:,}"
            cue |= self.link_cue(frame, node, look, fold)
        return cue

    def badge_cue(self, frame: Frame, node: Node, key: str, look: str) -> Cue:
        """The turns at which a node was taken, and its sign."""
        turns = [str(turn) for i, turn in self.numbers[node] if i <= frame.index]
        return {f"{key}.turn": ",".join(turns[-2:]), f"{key}.sign": self.sign(frame, node, look)}

    def link_cue(self, frame: Frame, node: Node, look: str, fold: Fold) -> Cue:
        """How the lines from a node to its parents, past and present, look."""
        cue, key = {}, self.keys[node]
        parent = fold.gaps[node][0] if node in fold.gaps else frame.get(node, "parent")
        if parent in self.keys:
            if not self.links[node]:
                self.children[parent].append(node)
            self.links[node][parent] = frame.get(node, "action"), frame.get(node, "cost")
        for other in self.links[node]:
            cue[f"{key}-{self.keys[other]}"] = self.link_look(frame, node, look) if other is parent else "old"
        if node in fold.gaps:
            cue[f"{key}-{self.keys[parent]}"] = "gap"
        return cue

    def look(self, frame: Frame, node: Node) -> str:
        return node_look(frame, node)

    def sign(self, frame: Frame, node: Node, look: str) -> str:
        return SIGNS.get(look, "")

    def notes(self, frame: Frame, node: Node) -> list[str]:
        text = frame.say(self.history.method.note, node)
        return [text] if text else []

    def link_look(self, frame: Frame, node: Node, look: str) -> str:
        if node is frame.node and node in frame.changed("parent"):
            return "moved"
        if look == "path":
            return "route"
        return look if look in FADED else self.LINK

    def panel(self) -> Panel:
        if not self.keys:  # a problem with no start
            return Panel(_("Search tree"))
        problem, name = self.run.problem, self.history.name
        cards = {node: Card(problem, node.state, name(node), self.longest[node]) for node in self.keys}
        captions = self.link_captions()
        # A node stays under the parent that first made it, wherever its pointer moves later.
        parents: dict[Node, Node | None] = {}
        for node in self.keys:
            parents[node] = next((parent for parent in self.links[node] if parent in parents), None)
        sizes = {  # brothers' captions lie half as far apart as the brothers do
            node: (max(card.width, 1.8 * text_width(captions.get((node, parents[node]), ""), 11)), card.height)
            for node, card in cards.items()
        }
        pictured = any(card.pictured for card in cards.values())
        for node, count in self.fold.hidden.items():  # the count goes beside a node that has children drawn
            width, height = sizes[node]
            more = text_width(f"+{count:,}", 11)
            width = width + 2 * more if self.children[node] else max(width, more)
            sizes[node] = width, height
        for node, (parent, moves) in self.fold.gaps.items():  # after the sizes, so that it widens nothing
            captions[node, parent] = _("{count:,} moves not drawn", count=moves)
        places = tree_layout(parents, sizes, (7 if pictured else 16, self.row_gap(bool(captions), pictured)))
        span = Box.holding(places.values()).width
        stretch = max(1, min(2.0, self.room / (span + 80)))  # a narrow tree reads better spread out
        places = {node: (x * stretch, y) for node, (x, y) in places.items()}
        for below in sorted((places[node][1] - 1 for node in self.fold.gaps), reverse=True):  # room for the caption
            for node, (x, y) in places.items():
                if y > below:
                    places[node] = x, y + 50

        panel = Panel(_("Search tree"))
        boxes = {
            node: card.place(panel, self.keys[node], places[node], self.radius(node)) for node, card in cards.items()
        }
        moved = []
        for node, box in boxes.items():
            self.badges(panel, self.keys[node], box, boxes[parents[node] or node])
            if count := self.fold.hidden[node]:
                at, align = (box.right + 2, box.bottom), "left"
                if not self.children[node]:
                    at, align = (box.centre[0], box.bottom + 10), "center"
                key = self.keys[node]
                panel.labels.append(Label(key, "more", at, f"+{count:,}", 11, f"{key}.more", align))
            for parent in self.links[node]:
                key = f"{self.keys[node]}-{self.keys[parent]}"
                above = boxes[parent]
                if parent is parents[node]:
                    line = [(box.centre[0], box.top), self.foot(above, box)]
                else:
                    line = detour(box, above, boxes.values())
                self.link(panel, key, line)
                if caption := captions.get((node, parent)):
                    if parent is parents[node]:
                        _write_on(panel, key, line, caption, [])
                    else:
                        moved.append((key, line, caption))
        for key, line, caption in moved:  # these cross other pointers, so they take what room is left
            _write_on(panel, key, line, caption, [label.box for label in panel.labels if label.ink in ("cost", "turn")])
        self.decorate(panel, parents, boxes)
        return panel

    def row_gap(self, captioned: bool, pictured: bool) -> float:
        if captioned:
            return 42
        return 22 if pictured else 30

    def radius(self, node: Node) -> float:
        return 6

    def badges(self, panel: Panel, key: str, box: Box, parent: Box) -> None:
        """Over the corner that the pointer leans away from, the node's turn. On its right edge, its sign."""
        reach = max(12, box.width / 2 - 11) * (1 if parent.centre[0] < box.centre[0] - 1 else -1)
        x, y = box.centre[0], box.top - 9
        panel.labels.append(Label(key, "turn", (x + reach, y), "00", 11, slot=f"{key}.turn"))
        panel.labels.append(Label(key, "sign", (box.right + 5, box.top + 7), "✗", 15, slot=f"{key}.sign"))

    def foot(self, parent: Box, child: Box) -> Point:
        """Where a child's pointer lands. The brothers' arrowheads are kept apart."""
        reach = parent.width / 2 - 4 if self.LINK == "pointer" else 0
        return parent.centre[0] + max(-reach, min(reach, 0.3 * (child.centre[0] - parent.centre[0]))), parent.bottom + 1

    def link(self, panel: Panel, key: str, line: list[Point]) -> None:
        panel.arrow(key, line, head=self.LINK == "pointer")

    def decorate(self, panel: Panel, parents: dict[Node, Node | None], boxes: dict[Node, Box]) -> None:
        """Write a heading over each tree, if the search grew several."""
        for node, heading in self.headings.items():
            at = boxes[node].centre[0], boxes[node].top - 24
            panel.labels.append(Label(self.keys[node], "name", at, heading, 12))

    def link_captions(self) -> dict[tuple[Node, Node | None], str]:
        """Costs, unless all are 1. On a small tree, the actions too, where they say more than the child does."""
        arcs = {(node, parent): arc for node, parents in self.links.items() for parent, arc in parents.items()}
        costly = any(cost != 1 for _action, cost in arcs.values())
        small = len(self.keys) <= 30 and not self.history.method.note
        captions: dict[tuple[Node, Node | None], str] = {}
        for (node, parent), (action, cost) in arcs.items():
            named = small and parent is next(iter(self.links[node])) and action not in (node.state, parent.state)
            if text := arc_caption(self.run.problem, action if named else None, cost if costly else None):
                captions[node, parent] = text
        return captions


class WatchedView(TreeView):
    """A student's own search. Its parent pointers were never seen, so the lines have no arrowheads."""

    LINK = "branch"

    def link_look(self, frame: Frame, node: Node, look: str) -> str:
        return "route" if look == "path" else self.LINK


def _write_on(panel: Panel, key: str, line: list[Point], caption: str, taken: list[Box]) -> None:
    """As near to the middle of the line as is clear of what is `taken`."""
    tries = (Label(key, "cost", along(line, share), caption, 11) for share in (0.53, 0.4, 0.66, 0.28, 0.78))
    label = min(tries, key=lambda label: sum(map(label.box.grown(12).meets, taken)))
    panel.labels.append(label)
    panel.shapes.append(Shape(key, "backing", [label.box.grown(1).corners]))


def arc_caption(problem: Any, action: Any, cost: float | None) -> str:
    words = [clipped(problem.action_label(action))] if action is not None else []
    if cost is not None:
        words.append(number(cost))
    return ": ".join(words)
