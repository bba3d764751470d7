"""A question as plain data for the pad: what can be tapped, and what a tap writes. None of it rests on the answer."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from ..domains.sliding import SlidingPuzzle
from ..domains.tic_tac_toe import TicTacToe
from ..language import N_, _, alphabetical
from ..problems import State, forward
from ..reading import Entry, Unreadable, write_entries
from ..record import rounded
from ..views.figures.draw_problem import Drawing
from ..views.pad import payload
from .asks import Ask, BestMove, Cuts, Leaves, OpenRows, Order, Overestimates, Path, Pruned, Solution, SteepArcs
from .asks.audits import OnH
from .posing import LONGEST, labels, moves_of, starts_of
from .setting import attempted

MOST_OFFERED = 60  # at once, where all are offered
MOVES_SENT = 1500  # with the question, for a page that has no Python to ask for more


class Tapping(NamedTuple):
    mode: str  # how pad.js writes a tap
    how: str
    may_be_none: bool = False


IN_ORDER = N_("Tap the nodes in order, or type.")
IN_OR_OUT = N_("Tap a node to put it in or take it out, or type.")
BY_ENDS = N_("Tap an arc near where it begins, or its two ends in turn, or type. Tap a goal twice to list it.")
TAPPINGS: dict[type[Ask], Tapping] = {  # any other ask has just the box
    Order: Tapping("list", IN_ORDER),
    Path: Tapping("list", IN_ORDER, True),
    OpenRows: Tapping("rows", N_("Tap the nodes of a row in order, or type a row on each line.")),
    Solution: Tapping("set", IN_OR_OUT, True),
    Overestimates: Tapping("set", IN_OR_OUT, True),
    SteepArcs: Tapping("arcs", BY_ENDS, True),
    Leaves: Tapping("list", N_("Tap the leaves in order, or type.")),
    Pruned: Tapping("set", N_("Tap a leaf to put it in or take it out, or type."), True),
    Cuts: Tapping("cuts", N_("Choose α or β, and tap the node whose children are cut off. Or type."), True),
    BestMove: Tapping("one", N_("Tap where the move leads, or type.")),
}


def pad_data(asked: Ask, drawing: Drawing) -> dict[str, Any]:
    """All that pad.js needs, but for the question's words."""
    states = drawing[0].states
    tapping = next((TAPPINGS[kind] for kind in type(asked).__mro__ if kind in TAPPINGS), None)
    drawn = {key: state for key, state in states.items() if tapping and can_be_tapped(asked, state)}
    offers = offered(asked) if tapping and not states else None
    if not drawn and not offers:
        tapping = Tapping("rows", "") if isinstance(asked, OpenRows) else None
    tapping = tapping or Tapping("", "")

    names = {key: asked.label(state) for key, state in drawn.items()}
    every_name = [*names.values(), *(offers["first"] if offers else ())]
    arcs = arcs_between(asked, drawn) if tapping.mode == "arcs" else set()
    return {
        "picture": payload.picture(drawing, names, arcs),
        "offers": offers,
        "mode": tapping.mode,
        "how": _(tapping.how) if tapping.how else "",
        "ways": sorted(ways_to_write(asked, drawn.values()).items()),
        "joint": " " if tapping.mode != "arcs" and all(map(str.isalnum, every_name)) else ", ",
        "nothing": nothing(asked, tapping),
        "goals": sorted(labels(asked.problem, asked.problem.goals)) if tapping.mode == "arcs" else [],
        "values": bool(asked.model.history.method.note),
        "words": payload.words(),
    }


def can_be_tapped(asked: Ask, state: State) -> bool:
    if isinstance(asked, BestMove):
        return asked.label(state) in asked.first_positions and asked.label(state) != "?"
    if isinstance(asked, Cuts):
        return bool(asked.problem.children[state])
    if isinstance(asked, Leaves | Pruned) and asked.model.conventions.get("depth") is None:
        return asked.problem.values.get(state) is not None
    return asked.label(state) != "?" or "?" in asked.names.labels  # it may mark an unknown part of a game


def arcs_between(asked: Ask, drawn: dict[str, State]) -> set[tuple[str, str]]:
    keys = {state: key for key, state in drawn.items()}
    return {(keys[a], keys[b]) for a in keys for _action, b, _cost in asked.problem.arcs_out.get(a, ()) if b in keys}


def reads_as(asked: Ask, text: str) -> list[Any] | None:
    with suppress(Unreadable):
        return asked.kind.read(text)
    return None


def nothing(asked: Ask, tapping: Tapping) -> str:
    """The word for an empty answer or row, unless a node has that name."""
    if tapping.mode != "rows" and not tapping.may_be_none:
        return ""
    word = _("empty") if tapping.mode == "rows" else _("none")
    return "[]" if asked.names.whole(word) else word


def ways_to_write(asked: Ask, states: Iterable[State]) -> dict[str, list[str]]:
    """For each name that a tap does not write just as it is: what it writes, and then what else may stand for it."""
    if isinstance(asked, BestMove):  # a position may have the name of another move
        start = asked.label(asked.problem.start)
        unclear = (name for name in asked.first_positions if reads_as(asked, name) != [Entry(name)])
        return {name: [f"{start}→{name}"] for name in unclear}
    if not isinstance(asked, Leaves | Pruned):
        return {}
    values = {asked.label(state): asked.problem.values.get(state) for state in states}
    counts = Counter(values.values())
    ways = {}
    for name, value in values.items():
        if value is None:
            continue
        leaf = Entry(name, (("", rounded(value)),))
        ways[name] = [write_entries([leaf])]
        if reads_as(asked, name) == [Entry(name)]:  # a bare number is a value
            ways[name].append(name)
        if counts[value] == 1:
            ways[name].append(write_entries([leaf._replace(name=None)]))
    return ways


def offered(asked: Ask) -> dict[str, Any] | None:
    """Where no state is drawn: those to begin with, and the `next` that each of them generates."""
    problem = asked.problem
    moves: dict[str, list[str]] = {}
    if isinstance(asked, Leaves | Pruned | Cuts):  # an answer does not name the way down to them
        return None
    if isinstance(asked, BestMove):
        first = asked.first_positions
    elif isinstance(asked, OnH):
        first = labels(problem, problem.arcs_out)
    else:
        space = Reached(asked)
        first, moves = list(space.states), space.near_the_start()
        if isinstance(asked, OpenRows):
            first += [child for name in first for child in moves.get(name, ())]
    if len(first) > MOST_OFFERED:
        return None
    return {
        "first": in_order(first),
        "next": sorted(moves.items()),
        "lastOnly": isinstance(asked, Path),
        "boards": isinstance(getattr(problem, "puzzle", forward(problem)), SlidingPuzzle | TicTacToe),
    }


def in_order(names: Iterable[str]) -> list[str]:
    return sorted(set(names), key=lambda name: (alphabetical(name), name))


class Reached:
    """The states that have been offered, by name."""

    def __init__(self, asked: Ask) -> None:
        self.asked, self.problem = asked, asked.problem
        self.both_ways = bool(asked.model.history.method.lists_of("back")) and not isinstance(asked, Path)
        self.states: dict[str, State] = {}
        self.named(starts_of(self.problem))
        if self.both_ways:
            self.named(self.problem.goals)

    def named(self, states: Iterable[State]) -> list[str]:
        found = {self.asked.label(state): state for state in states}
        self.states.update(found)
        return in_order(found)

    def after(self, name: str) -> list[str]:
        """A student's own function may fail at a state that no search has expanded."""
        state = self.states[name]
        moves = attempted(moves_of, self.problem, state) or []
        if self.both_ways:
            moves += attempted(lambda: list(islice(self.problem.predecessors(state), LONGEST))) or []
        return self.named(child for _action, child, _cost in moves)

    def near_the_start(self) -> dict[str, list[str]]:
        """Whole levels only, so that where they stop tells nothing."""
        moves: dict[str, list[str]] = {}
        count = 0
        while waiting := self.states.keys() - moves.keys():
            level = {}
            for name in waiting:
                level[name] = self.after(name)
                count += len(level[name])
                if count > MOVES_SENT or len(moves) + len(level) > MOVES_SENT / 3:
                    return moves
            moves |= level
        return moves
