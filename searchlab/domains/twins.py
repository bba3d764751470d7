"""Two names that were meant to be one: a and A, or A2 and A. Such a slip cuts a graph in two."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from numbers import Real

from ..language import _
from ..problems import State, short
from ..reading.sheets import Exact
from .graph_tables import Written

WITH_A_COST = re.compile(r"(.*[^\d\s.(:=,])[\s(:=,]*\d[\w.)]*")


def twins(nodes: Collection[State], has_costs: bool) -> Iterator[tuple[str, str]]:
    """Pairs of names that differ only by case or, where no arc has a cost, by a number at the end."""
    first: dict[str, str] = {}
    for name in nodes:
        if isinstance(name, str):
            if first.setdefault(name.casefold(), name) != name:
                yield name, first[name.casefold()]
            priced = None if has_costs else WITH_A_COST.fullmatch(name)
            if priced and priced[1] in nodes:
                yield name, priced[1]


def check_twins(
    children: Mapping[State, Collection[State]],
    arcs: list[Written],
    starts: set[State],
    goals: set[State],
    is_text: bool,
) -> None:
    """Refuse twins that cut off the goal. In typed text, also those that look like a slip and are not in quotes."""
    exact = {node for node in children if isinstance(node, Exact)}
    has_costs = not all(_is_one(value) for arc in arcs for value in arc.data.values())
    pairs = [pair for pair in twins(children, has_costs) if exact.isdisjoint(pair)]
    if not pairs:
        return
    reached = _reached(children, starts)
    is_cut_off = bool(goals) and goals.isdisjoint(reached)
    uses = Counter(end for arc in arcs for end in (arc.source, arc.target)) + Counter([*starts, *goals])
    for a, b in pairs:
        are_apart = (a in reached) != (b in reached)
        if a.casefold() == b.casefold():
            message = _("{a} and {b} differ only by case. If they are one node, spell them alike.")
            is_slip = (are_apart and is_cut_off) or (is_text and (are_apart or 1 in (uses[a], uses[b])))
        else:
            message = _("Is {a} the node {b} with a cost? Then write it like 'S->A 2', or ('A', 2) in a dict.")
            is_slip = a in reached and are_apart and (is_text or (is_cut_off and not children[a]))
        if is_slip:
            mend = _("If they are two nodes, put them in quotes.") if is_text else _("If not, rename one of them.")
            raise ValueError(message.format(a=short(a), b=short(b)) + " " + mend)


def _is_one(value: object) -> bool:
    """An arc may carry anything, such as an array, which cannot be compared with a number."""
    return isinstance(value, Real | Decimal) and value == 1


def _reached(children: Mapping[State, Collection[State]], starts: set[State]) -> set[State]:
    reached = set(starts)
    waiting = list(starts)
    while waiting:
        new = set(children[waiting.pop()]) - reached
        reached |= new
        waiting += new
    return reached
