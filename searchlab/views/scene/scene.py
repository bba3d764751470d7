"""A run, made ready to be shown: its pictures, drawn once, and what changes in them at each step."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from ...language import _
from ...problems import check_count, forward
from ...record import AndOrGraphRun, Family, Frame, History, Node, Run, check_run, events
from .and_or_graph import AndOrGraphView
from .and_or_tree import AndOrView
from .folding import Fold, fold
from .game_tree import GameView
from .list_sizes import sizes_panel
from .looks import Cue, node_look
from .maze import MOST_CELLS, maze_panel
from .search_tree import TreeView, WatchedView
from .shapes import Panel, clipped
from .state_graph import StateView, estimates, fits, is_tree, space_panel

MAX_NODES = 500  # drawn by default
MOST_NODES = 5000  # drawn on request
LIST_ENTRIES = 40  # shown of each list
VIEWS: dict[Family, type[TreeView]] = {Family.AND_OR: AndOrView, Family.WATCHED: WatchedView, Family.GAMES: GameView}
ROUTINE = {
    events.TAKE, events.NOT_GOAL, events.EXPAND, events.STAY, events.KEEP_OPEN, events.KEEP_CLOSED, events.APART,
    events.WAIT, events.FINISHED, events.HORIZON, events.LEAVE,
}  # fmt: skip
Spotlight = Mapping[int, tuple[Node, str]]  # for some frames, a node to point out and what to say of it


@dataclass
class Shot:
    """One step of the player. `cue` and `rows` hold only what differs from the step before."""

    frame: Frame
    sentence: str
    aside: str = ""
    cue: Cue = field(default_factory=dict)
    rows: dict[tuple[str, Node], tuple[Any, list[str]] | None] = field(default_factory=dict)  # rank, facts
    sizes: list[int] = field(default_factory=list)
    focus: list[str] = field(default_factory=list)  # the keys to keep in sight, most important first


class Scene:
    """A long run shows its opening, then jumps to the frame `last`: by default the end.

    A `brief` scene has one picture only, so that it fits beside another. With `until`, it ends at that frame.
    A search tree that would repeat the graph is drawn on the graph, unless the two are wanted `apart`.
    """

    def __init__(
        self,
        run: Run,
        max_nodes: int = MAX_NODES,
        last: int = -1,
        spotlight: Spotlight | None = None,
        brief: bool = False,
        until: int | None = None,
        apart: bool = False,
    ) -> None:
        check_run(run)
        max_nodes = check_count("max_nodes", max_nodes, 1, MOST_NODES)
        self.run, self.history, self.spotlight = run, run.history, spotlight or {}
        self.lists = [name for name, _look in self.history.method.lists]
        self.length = len(self.history) if until is None else check_count("until", until, 0, len(self.history) - 1) + 1
        frames, nodes = _opening(self.history, max_nodes, self.length)
        self.opening = len(frames)
        self.fold, self.brief = Fold(), brief
        end = range(self.length)[last]
        if end >= len(frames):
            frames.append(self.history[end])
            self.fold = fold(frames[-1], nodes, max_nodes)
            nodes.update(dict.fromkeys(self.fold.added))
        self.keys = {node: f"n{i}" for i, node in enumerate(nodes)}
        self.merged = not brief and not apart and _tree_repeats_graph(run)
        self.states = _state_view(run, frames if brief or self.merged else [], self.merged)
        kind = AndOrGraphView if isinstance(run, AndOrGraphRun) else VIEWS.get(self.history.method.family, TreeView)
        self.tree = kind(run, self.keys, room=400 if self.states or brief else 700, fold=self.fold)
        self.tree_shown = not (self.states and (brief or self.merged))
        self.shots = self._shoot(frames)
        self.pictures: dict[str, Panel] = {}
        if self.states:
            self.pictures["graph"] = self.states.panel()
        if self.tree_shown:
            self.pictures["tree"] = self.tree.panel()
        self.panels = list(self.pictures.values())
        if self.left_out and last == -1 and not brief and self.history.method.family != Family.GAMES:
            self.panels.append(sizes_panel(run))

    @cached_property
    def looks_used(self) -> set[str]:
        return {value for shot in self.shots for key, value in shot.cue.items() if "." not in key or ".ring" in key}

    @property
    def takes(self) -> list[int]:
        """The shots at which a node is taken."""
        return [i for i, shot in enumerate(self.shots[: self.opening]) if shot.frame.event == events.TAKE]

    @property
    def stops(self) -> list[int]:
        """The first shot, those at which a whole expansion ends, and the last."""
        return sorted({0, *(i - 1 for i in self.takes if i), len(self.shots) - 1})

    @property
    def highlights(self) -> list[int]:
        """The stops, and between them each shot that does more than take a node, test it, expand it or pass it by."""
        return sorted({*self.stops, *(i for i, shot in enumerate(self.shots) if _matters(shot.frame))})

    @property
    def left_out(self) -> str:
        """What a reader should know is missing, if anything."""
        if len(self.shots) == self.opening == self.length:
            return ""
        return _(
            "This run is too long to show whole. Here are the first {shown:,} of its {steps:,} steps, then its "
            "last; {drawn:,} of its {nodes:,} nodes are drawn.",
            shown=self.opening,
            steps=len(self.history),
            drawn=len(self.keys),
            nodes=len(self.history.nodes),
        )

    def _shoot(self, frames: list[Frame]) -> list[Shot]:
        shots: list[Shot] = []
        showing: Cue = {}
        rows: dict[tuple[str, Node], Any] = {}
        before: list[Node] = []
        for frame in frames:
            jumped = frame.index >= self.opening
            shot = Shot(frame, frame.sentence, sizes=[len(frame.all(name)) for name in self.lists])
            changed = [node for node, _fact, _value in frame.changes]
            now = [node for node in dict.fromkeys([frame.node, *changed]) if node in self.keys]
            touched = list(self.keys if jumped else dict.fromkeys(before + now + self.tree.affected(frame)))
            spot, shot.aside = self.spotlight.get(frame.index, (None, ""))
            cue = self.tree.cue(frame, touched) if self.tree_shown else {}
            if self.states:
                if not shots:
                    cue |= self.states.opening()
                reached = [*touched, *_listed(frame)] if jumped else touched  # the graph has room for what is folded
                cue |= self.states.cue(frame, reached)
                if self.merged:
                    for node in reached:
                        cue |= self.tree.badge_cue(frame, node, self.states.key(node), node_look(frame, node))
            if spot in self.keys and spot is not frame.node:
                if self.tree_shown:
                    cue[f"{self.keys[spot]}.ring"] = "spot"
                if self.states:
                    cue[f"{self.states.key(spot)}.ring"] = "spot"
                now.append(spot)
            shot.cue = {key: value for key, value in cue.items() if showing.get(key, "") != value.replace("hidden", "")}
            showing |= {key: value.replace("hidden", "") for key, value in shot.cue.items()}

            wanted = self._front_rows(frame, rows) if jumped else self._rows(frame, touched)
            shot.rows = {entry: row for entry, row in wanted.items() if rows.get(entry) != row}
            rows |= shot.rows
            shot.focus = [self.keys[node] for node in now]
            if self.states:
                shot.focus += [self.states.key(node) for node in now]
            if self.brief:
                shot.focus.append("n0")  # the root, if there is room for it
            shots.append(shot)
            before = now
        return shots

    def _rows(self, frame: Frame, nodes: list[Node]) -> dict[tuple[str, Node], Any]:
        return {(name, node): self._row(frame, name, node) for name in self.lists for node in nodes}

    def _front_rows(self, frame: Frame, old: dict[tuple[str, Node], Any]) -> dict[tuple[str, Node], Any]:
        """After a jump, clear the lists and fill in the front of each."""
        rows: dict[tuple[str, Node], Any] = dict.fromkeys(old)
        for name in self.lists:
            rows |= {(name, node): self._row(frame, name, node) for node in frame.nodes(name, LIST_ENTRIES)}
        return rows

    def _row(self, frame: Frame, name: str, node: Node) -> tuple[Any, list[str]] | None:
        rank = frame.all(name).get(node)
        if rank is None:
            return None
        return rank, [clipped(frame.say(f"{{{fact}}}", node)) for fact in self.history.method.shows]


def _listed(frame: Frame) -> list[Node]:
    """The nodes that are on a list or marked. One of each look is enough for a state."""
    facts = [name for name, _look in frame.history.method.lists] + ["mark"]
    return list({(node.state, node_look(frame, node)): node for fact in facts for node in frame.all(fact)}.values())


def _matters(frame: Frame) -> bool:
    if frame.event == events.BACK_UP:
        return any(frame.changed(fact) for fact in ("value", "α", "β"))
    return frame.event not in ROUTINE


def _opening(history: History, max_nodes: int, length: int) -> tuple[list[Frame], dict[Node, None]]:
    """As many frames as keep within the limit, and the nodes that they mention."""
    frames: list[Frame] = []
    nodes: dict[Node, None] = {}
    for frame in islice(history, length):
        new = {node: None for node, _fact, _value in frame.changes if node not in nodes}
        if frames and (len(nodes) + len(new) > max_nodes or len(frames) > 8 * max_nodes):
            break
        frames.append(frame)
        nodes |= dict.fromkeys(list(new)[:max_nodes])
    return frames, nodes


def _tree_repeats_graph(run: Run) -> bool:
    """Is the graph a tree, in which the search gives no state a second node?"""
    space = getattr(forward(run.problem), "arcs_out", None)
    if not space or not fits(space) or not is_tree(space):
        return False
    nodes = run.history.nodes
    return len({node.state for node in nodes}) == len(nodes)


def _state_view(run: Run, frames: list[Frame], merged: bool) -> StateView | None:
    """With no tree beside it, the graph carries the tree's notes. It needs the `frames` to leave room for them."""
    problem = forward(run.problem)
    copies = run.conventions.get("waiting") == "copy"
    if 0 < len(getattr(problem, "ground", ())) <= MOST_CELLS:
        return StateView(maze_panel(problem), problem.ground, {}, copies=copies)
    space = getattr(problem, "arcs_out", None)
    if space is None or not fits(space):
        return None
    notes = estimates(space, run.h) if run.h and "h" in run.history.method.shows else {}
    longest = dict(notes)
    note = run.history.method.note if frames else ""
    if note:
        if notes and "{h}" not in note:
            note = "h={h} " + note
        for frame in frames:
            for node, _fact, _value in frame.changes:
                longest[node.state] = max(longest.get(node.state, ""), frame.say(note, node), key=len)
    if merged and longest:  # one size for all, or the sizes would tell which are going to be reached
        longest = dict.fromkeys(space, max(longest.values(), key=len))
    room = (math.inf, math.inf) if merged else (480, 340)  # a tree keeps its rows, however wide they are
    return StateView(space_panel(problem, space, room, longest, merged=merged), space, notes, note, copies)
