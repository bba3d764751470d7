"""The entries of a right answer. Each says whether a student's entry fits it, and checks what is written beside."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from math import isclose
from typing import Any

from ..language import number
from ..reading import Entry, Row
from ..record import Frame, Node, events, rounded
from .verdict import Finding, found


def same_number(given: float, right: Any) -> bool:
    """Equal, but for rounding noise. A number that goes on for ever may be cut to the player's six digits.

    >>> same_number(0.3, 0.1 + 0.2), same_number(0.333333, 1 / 3), same_number(300001, 300000)
    (True, True, False)
    """
    if given == right:
        return True
    if abs(given) > 1e300 or abs(right) > 1e300:
        return False
    right = rounded(float(right))
    if rounded(given) == right:
        return True
    endless = not right.is_integer() and len(f"{right:.12g}") > 11
    return endless and isclose(given, right, rel_tol=5e-6)


def wrong_value(entry: Entry, label: str, value: float) -> Finding:
    if label in ("f", "g", "h"):
        return found("wrong fact", name=entry.name, fact=label, value=number(value))
    return found("wrong value", name=entry.name, value=number(value))


class Wanted:
    """A name, and nothing beside it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def written(self) -> Any:
        """As it stands in the model answer."""
        return Entry(self.name)

    def fits(self, entry: Any) -> bool:
        return bool(entry.name == self.name)

    def flaw(self, entry: Any) -> Finding | None:
        """What is wrong beside an entry that fits. That costs half of what the entry earns."""
        return None


class Valued(Wanted):
    """A name with a number. Either is enough to tell it by, as with a game's leaves."""

    def __init__(self, name: str, value: float) -> None:
        self.name, self.value = name, value

    def written(self) -> Entry:
        return Entry(self.name, (("", rounded(self.value)),))

    def fits(self, entry: Entry) -> bool:
        if entry.name is None:
            return not self.flaw(entry)
        return entry.name == self.name

    def flaw(self, entry: Entry) -> Finding | None:
        for label, value in entry.values:
            if not same_number(value, self.value):
                return wrong_value(entry, label, value)
        return None


class Leaf(Valued):
    """A leaf that is written by its value alone."""

    def written(self) -> Entry:
        return super().written()._replace(name=None)


class Lookup:
    """Finds the members of a set that an entry fits, without trying them all."""

    def __init__(self, members: list[Wanted]) -> None:
        self.named = defaultdict(list)
        for member in members:
            self.named[member.name].append(member)
        self.valued = sorted((member for member in members if isinstance(member, Valued)), key=lambda leaf: leaf.value)
        self.values = [leaf.value for leaf in self.valued]

    def fitting(self, entry: Entry, but: Container[Wanted] = ()) -> Iterator[Wanted]:
        near: Sequence[Wanted]
        if entry.name is None:
            _label, value = entry.values[0]
            low, high = sorted([value * 0.9999, value * 1.0001])
            near = self.valued[bisect_left(self.values, low) : bisect_right(self.values, high)]
        else:
            near = self.named[entry.name]
        return (member for member in near if member not in but and member.fits(entry))


class Cut(Wanted):
    def __init__(self, name: str, kind: str) -> None:
        self.name, self.kind = name, kind

    def written(self) -> Entry:
        return Entry(self.name, tag=self.kind)

    def flaw(self, entry: Entry) -> Finding | None:
        if entry.tag is None:
            return found("kind left out", name=self.name)
        if entry.tag != self.kind:
            return found("wrong kind", name=self.name, tag=entry.tag)
        return None


def key_of(frame: Frame, node: Node) -> Any:
    """The value by which OPEN is sorted, or g if there is none."""
    method = frame.history.method
    value = frame.get(node, method.shows[-1]) if method.note else None
    return frame.get(node, "g") if value is None else value


class NodeAt(Wanted):
    """A node at one step of a run. Whatever is written beside it must be true of it then."""

    def __init__(self, problem: Any, frame: Frame, node: Node) -> None:
        self.problem, self.frame, self.node = problem, frame, node
        self.name = str(problem.label(node.state))

    def fact(self, name: str) -> Any:
        return self.frame.get(self.node, name)

    def bare_meanings(self, count: int) -> list[Any]:
        """A number with no label is what OPEN is sorted by. Several may be anything that the player shows."""
        method = self.frame.history.method
        if count == 1 and method.note:
            return self.meanings("f")
        return [self.fact(name) for name in ("g", *method.shows)]

    def meanings(self, label: str) -> list[Any]:
        """What a number with this label may be."""
        if label == "f":
            return [key_of(self.frame, self.node)]
        if label == "h" and "h" not in self.frame.history.method.shows:
            return [self.problem.h(self.node.state)]
        if label == "cost":
            return [self.fact("g"), self.fact("cost")]
        if label == "arc":
            return [self.fact("cost")]
        if label == "limit":
            return [self.limit()]
        return [self.fact(label)]

    def limit(self) -> float:
        """The round's limit. In a search with no limit, a heading such as "depth 2:" tells the node's depth."""
        fixed = self.frame.history.method.conventions.get("limit", self.fact("depth"))
        return max(self.frame.all("limit").values(), default=fixed)  # type: ignore[no-any-return]

    def flaw(self, entry: Entry) -> Finding | None:
        bare = [value for label, value in entry.values if not label]
        for label, value in entry.values:
            meanings = self.meanings(label) if label else self.bare_meanings(len(bare))
            if not _among(value, meanings):
                return wrong_value(entry, label, value)
        if entry.copy is not None and not self.may_be_copy(entry.copy):
            return wrong_value(entry, "", entry.copy)
        if entry.via and entry.via != self.ancestors(len(entry.via)):
            return found("wrong way", name=self.name, via=list(entry.via))
        if entry.tag and not self.problem.is_goal(self.node.state):
            return found("not a goal", name=self.name)
        return None

    def may_be_copy(self, copy: int) -> bool:
        """Books number the copies of a state in different orders. And the 2 of D2 may be its value after all."""
        copies = sum(node.state == self.node.state for node in self.frame.history.nodes)
        return 1 <= copy <= copies or _among(copy, self.meanings("f"))

    def ancestors(self, count: int) -> tuple[str, ...]:
        """The names of the last few nodes on the path to it."""
        names: list[str] = []
        node = self.fact("parent")
        while node and len(names) < count:
            names.append(str(self.problem.label(node.state)))
            node = self.frame.get(node, "parent")
        return tuple(reversed(names))


def _among(value: float, meanings: list[Any]) -> bool:
    numbers = (right for right in meanings if not isinstance(right, str | tuple | None))
    return any(same_number(value, right) for right in numbers)


class Waiting(NodeAt):
    """A node on OPEN. Those with the same `rank` may be written in any order."""

    rank: Any = None

    def key(self) -> Any:
        """None if OPEN is not sorted by a number."""
        key = key_of(self.frame, self.node)
        if self.frame.history.method.note and not isinstance(key, str | tuple):
            return key
        return None

    def written(self) -> Entry:
        key = self.key()
        return Entry(self.name, () if key is None else (("", rounded(key)),))


class RowAt(Wanted):
    """OPEN at one step of a run. Its entries are worked out only if the comparison gets this far."""

    def __init__(self, problem: Any, frame: Frame) -> None:
        self.problem, self.frame = problem, frame

    @cached_property
    def entries(self) -> list[Waiting]:
        method = self.frame.history.method
        open_list = method.lists_of("open")[0]
        ties_are_free = callable(method.conventions.get("ties"))
        ranks = self.frame.all(open_list)
        entries = [Waiting(self.problem, self.frame, node) for node in self.frame.nodes(open_list)]
        for place, waiting in enumerate(entries):
            waiting.rank = ranks[waiting.node][0] if ties_are_free else place
        return entries

    def written(self) -> Row:
        return Row(tuple(waiting.written() for waiting in self.entries))

    def begins_with(self, row: Row) -> bool:
        """Is each node in a place where it may stand?"""
        if len(row.entries) > len(self.entries):
            return False
        places = Counter((entry.name, place.rank) for entry, place in zip(row.entries, self.entries, strict=False))
        return places <= Counter((waiting.name, waiting.rank) for waiting in self.entries)

    def fits(self, row: Row | None) -> bool:
        """None stands for a first OPEN that was not written."""
        return row is None or (len(row.entries) == len(self.entries) and self.begins_with(row))

    def flaw(self, row: Row | None) -> Finding | None:
        if row is None:
            return None
        return self.flaw_beside_a_node(row.entries) or self.flaw_beside_the_row(row)

    def flaw_beside_a_node(self, entries: Sequence[Entry]) -> Finding | None:
        left: dict[Any, list[Waiting]] = {}  # one state may have several nodes that tie
        for waiting in self.entries:
            left.setdefault((waiting.name, waiting.rank), []).append(waiting)
        for entry, place in zip(entries, self.entries, strict=False):
            if entry == Entry(entry.name):
                continue
            alike = left[entry.name, place.rank]
            match = next((waiting for waiting in alike if not waiting.flaw(entry)), None)
            if match is None:
                return alike[0].flaw(entry)
            alike.remove(match)
        return None

    def flaw_beside_the_row(self, row: Row) -> Finding | None:
        """A table may set a row beside the node just taken, or beside the one about to be."""
        if not row.taken and not row.closed:
            return None
        taken = [str(self.problem.label(state)) for state in self.states_taken()]
        upcoming = [entry.name for entry in row.entries[:1]]
        if row.taken and row.taken not in taken[-1:] + upcoming:
            return found("not taken then", name=row.taken)
        for name in row.closed:
            if name not in taken + upcoming:
                return found("not closed", name=name)
        return None

    def states_taken(self) -> list[Any]:
        steps = self.frame.history.steps[: 3 * (self.frame.index + 1)]
        return [node.state for event, node in zip(steps[::3], steps[1::3], strict=True) if event == events.TAKE]

    def why_not(self, row: Row) -> list[Finding]:
        """What is wrong with a row that does not fit. A wrong value comes first, since the order follows from it."""
        given = Counter(entry.name for entry in row.entries)
        right: Counter[str | None] = Counter(waiting.name for waiting in self.entries)
        extra = given - right
        flaws = [self.flaw_in_any_place(entry) for entry in row.entries if entry.name not in extra]
        first_flaw = [flaw for flaw in flaws if flaw][:1]
        for name in extra:
            return [*first_flaw, found("too often" if name in right else "does not belong", name=name)]
        for name in right - given:
            return [*first_flaw, found("missing", name=name)]
        return first_flaw or [found("out of order")]

    def flaw_in_any_place(self, entry: Entry) -> Finding | None:
        """None if it is true of some node of that name."""
        flaws = [waiting.flaw(entry) for waiting in self.entries if waiting.fits(entry)]
        return flaws[0] if all(flaws) else None
