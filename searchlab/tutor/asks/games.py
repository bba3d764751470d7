"""What can be asked of a game."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from ...domains.game_trees import GameTree
from ...language import N_, _
from ...problems import Move, State
from ...reading import (
    Entry,
    Unreadable,
    read_cuts,
    read_entries,
    read_leaves,
    read_number,
    read_numbers,
)
from ...record import OUT_OF_BUDGET, Frame, Run, events
from ..answers import Comparison, Key, Kind, Matching, Members, Sequence, Values
from ..following import Attempt
from ..posing import moves_of
from ..verdict import Finding, found
from ..wanted import Cut, Leaf, Valued
from .ask import WHOLE, Ask, Cause, Place, frames_at
from .paths import Path
from .searches import BareOrder

NAMED_THE_OTHER_WAY = N_("cuts named the other way")


def reads(run: Run) -> list[Frame]:
    return frames_at(run, events.FINISHED, events.HORIZON)


class Entered(BareOrder):
    prompt = N_("List the nodes in the order they are entered, leaves included.")


class BestPlay(Path):
    prompt = N_("What is the line of best play? List its nodes from the root down.")
    mistaken_for = ("order",)

    def read_states(self, typed: Any) -> list[Entry]:
        return self.read_names(typed)

    def rules(self) -> list[str]:
        return [_("of moves that are equally good, the one that is tried first is played")]

    def moves(self, state: State) -> list[Move]:
        return moves_of(self.problem, state)

    def solves(self, path: list[Entry]) -> bool:
        """Is it a line of play that goes as far as the search looks?"""
        at_the_limit = len(path) - 1 == self.model.conventions.get("depth")
        return any(at_the_limit or not self.children(state) for state in self.last_state(path))

    def remarks(self, path: list[Entry]) -> list[Finding]:
        return []


class Leaves(Ask):
    prompt = N_("List the values of the leaves that are read, in order.")

    @cached_property
    def kind(self) -> Kind:
        return Sequence(self.read)

    def read(self, typed: Any) -> list[Entry]:
        entries = read_leaves(typed, self.names)
        inner = {self.label(frame.current) for frame in frames_at(self.model, events.LEAVE)}
        inner -= {self.label(frame.current) for frame in reads(self.model)}  # a position may be both
        for entry in entries:
            if entry.name in inner:
                raise Unreadable(_("{name} is not a leaf. List only the leaves.", name=entry.name))
        return entries

    def key(self, run: Run) -> Key:
        leaves = [Leaf(self.label(frame.current), frame.get(frame.node, "value")) for frame in reads(run)]
        return Key(leaves, finished=run.status != OUT_OF_BUDGET)

    def place(self, answer: list[Entry], attempt: Attempt, cause: Cause) -> Place:
        history, turn = attempt.run.history, attempt.comparison.fault
        stops = [0, *(frame.index for frame in reads(attempt.run)), len(history) - 1]
        step, until = stops[turn : turn + 2]
        if not cause.findings:
            return Place(step, until)
        for frame in history[step:until]:
            if frame.event == events.CUT:
                return Place(frame.index, until, [found("step", step=frame.index)])
        return Place(until, until, [found("no cut yet")])


class Unread(Members):
    """A set of leaves. An inner node stands for those below it, if none of them is read."""

    def __init__(self, read: Callable[[Any], list[Entry]], below: Callable[[str], list[str] | None]) -> None:
        self.read, self.below = read, below

    def match(self, answer: list[Entry], key: Key) -> Matching:
        unread = {leaf.name for leaf in key.entries}
        entries, covered = [], set()
        for entry in answer:
            leaves = self.below(entry.name) if entry.name else None
            if leaves is not None and unread.issuperset(leaves):
                covered.update(leaves)
            else:
                entries.append(entry)
        covered -= {entry.name for entry in entries}  # they may be named as well
        return super().match(entries + [Entry(leaf) for leaf in sorted(covered)], key)


class Pruned(Ask):
    prompt = N_("Which leaves are never read? Give their values or their names, in any order.")

    @cached_property
    def kind(self) -> Kind:
        return Unread(self.read, self.below)

    @cached_property
    def inner(self) -> dict[str, Any]:
        return {self.label(node): node for node, children in self.problem.children.items() if children}

    def below(self, name: str) -> list[str] | None:
        if name not in self.inner:
            return None
        return [self.label(leaf) for leaf in self.known_leaves(self.inner[name])]

    def known_leaves(self, node: Any) -> list[Any]:
        nodes = [node]
        for each in nodes:  # the list grows as we go
            nodes += self.problem.children[each]
        return [each for each in nodes if self.problem.values.get(each) is not None]

    def read(self, typed: Any) -> list[Entry]:
        entries = read_leaves(typed, self.names, ordered=False)
        for entry in entries:
            if entry.name in self.inner and entry.values:
                raise Unreadable(_("{name} is not a leaf, so write no value beside it.", name=entry.name))
        return entries

    def key(self, run: Run) -> Key:
        read = {frame.current for frame in reads(run)}
        unread = [leaf for leaf in self.known_leaves(self.problem.start) if leaf not in read]
        leaves = [Valued(self.label(leaf), self.problem.values[leaf]) for leaf in unread]
        return Key(leaves, finished=run.status != OUT_OF_BUDGET)


class Cuts(Ask):
    prompt = N_("At which nodes are children cut off, and is each cut an α or a β cut? Write them like X(α) Y(β).")

    @cached_property
    def kind(self) -> Kind:
        return Members(lambda typed: read_cuts(typed, self.names))

    def rules(self) -> list[str]:
        return [_("a cut at a MIN node is an α cut, and a cut at a MAX node is a β cut")]

    def key(self, run: Any) -> Key:
        cuts = [Cut(str(name), "α" if kind == "alpha" else "β") for name, kind in run.cuts]
        return Key(cuts, finished=run.status != OUT_OF_BUDGET)

    def named_the_other_way(self, answer: list[Entry], key: Key) -> bool:
        """Is every cut that is at a right node given the other kind?"""
        pairs = [(entry.tag, cut.kind) for entry in answer for cut in key.entries if cut.fits(entry)]
        return bool(pairs) and all(tag not in (None, kind) for tag, kind in pairs)

    def explain(self, answer: list[Entry], attempt: Attempt) -> list[Finding]:
        complete = attempt.comparison.complete
        if self.named_the_other_way(answer, attempt.key):
            findings = [] if complete else super().explain(self.mended(answer, attempt.key), attempt)
            return [*findings, found("cuts named the other way")]
        if complete and not any(entry.tag for entry in answer):
            return [found("kinds left out")]
        return super().explain(answer, attempt)

    def mended(self, answer: list[Entry], key: Key) -> list[Entry]:
        kinds = {cut.name: cut.kind for cut in key.entries}
        return [entry._replace(tag=kinds.get(entry.name)) for entry in answer]

    def evident_cause(self, answer: list[Entry], attempt: Attempt) -> Cause | None:
        """If the nodes are right, then nothing is wrong with the search."""
        if not attempt.comparison.complete:
            return None
        if self.named_the_other_way(answer, attempt.key):
            return Cause(names=[NAMED_THE_OTHER_WAY])
        return Cause()

    def fit(self, answer: list[Entry], key: Key, comparison: Comparison, closest: Attempt) -> str | None:
        no_kinds = not any(entry.tag for entry in answer)
        return WHOLE if comparison.passed or (comparison.complete and no_kinds) else None


class Value(Ask):
    """After minimax on a tree, the other inner nodes' values may follow the root's. Alpha-beta leaves only bounds."""

    prompt = N_("What is the root worth?")

    @cached_property
    def inner(self) -> list[str]:
        """The nodes whose values may be given, the root first."""
        root = self.label(self.problem.start)
        if "cut" in self.model.conventions or not isinstance(self.problem, GameTree):
            return [root]
        searched = {frame.current for frame in frames_at(self.model, events.LEAVE)}
        return [self.label(node) for node in self.problem.children if node in searched] or [root]

    @cached_property
    def kind(self) -> Kind:
        return Values(self.read, self.inner)

    def words(self) -> str:
        if len(self.inner) > 1:
            return _("What is the root worth? If you name others too, like A=3 B=5, they are marked with it.")
        return _(self.prompt)

    def read(self, typed: Any) -> list[Entry]:
        named = self.read_named(typed)
        if named:
            values = {entry.name: entry.values[0][1] for entry in named}
            is_clear = len(values) == len(named) and {self.inner[0]} <= values.keys() <= set(self.inner)
        else:
            numbers = self.read_bare(typed)
            values = dict(zip(self.inner, numbers, strict=False))
            is_clear = len(numbers) in (1, len(self.inner))
        if is_clear:
            return [Entry(name, (("", values[name]),)) for name in self.inner if name in values]
        if len(self.inner) == 1:
            raise Unreadable(_("Give only the value of the root, {root}.", root=self.inner[0]))
        raise Unreadable(_("Give the root's value, or one value for each of {names}.", names=", ".join(self.inner)))

    def read_named(self, typed: Any) -> list[Entry]:
        """The entries, if the answer is nodes with a value each."""
        try:
            entries = read_entries(typed, self.names) if isinstance(self.problem, GameTree) else []
        except Unreadable:
            return []
        plain = all(len(entry.values) == 1 and entry == Entry(entry.name, entry.values) for entry in entries)
        return entries if plain else []

    def read_bare(self, typed: Any) -> list[float]:
        try:
            return [read_number(typed)]
        except Unreadable:
            if len(self.inner) == 1:
                raise
        return read_numbers(typed)

    def key(self, run: Any) -> Key:
        if run.value is None:
            return Key([], finished=False)
        backed_up = frames_at(run, events.LEAVE)[:-1] if len(self.inner) > 1 else []
        others = [Valued(self.label(frame.current), frame.get(frame.node, "value")) for frame in backed_up]
        return Key([*others, Valued(self.inner[0], run.value)])

    def place(self, answer: list[Entry], attempt: Attempt, cause: Cause) -> Place | None:
        """At the first value to go wrong. A root's value alone does not tell where that is, unless its slip does."""
        if cause.key:
            answer = [node.written() for node in reversed(cause.key.entries)]
        elif len(answer) == 1:
            return None
        name = attempt.key.entries[self.kind.compare(answer, attempt.key).fault].name
        done = frames_at(attempt.run, events.LEAVE, events.DONE)
        step = next(frame.index for frame in done if self.label(frame.current) == name)
        return Place(step, step)
