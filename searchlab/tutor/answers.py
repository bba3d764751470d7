"""The kinds of answer. Each reads, writes, compares and scores, and no other code asks which kind it has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from ..language import _, number
from ..reading import End, Entry, Row, write_entries, write_range, write_rows
from .verdict import Finding, found
from .wanted import Lookup, Wanted, same_number

RIGHT, FLAWED = 1, 0.5  # what an entry earns: all, or half if something beside it is wrong


class Key(NamedTuple):
    """A right answer."""

    entries: list[Any]  # each is a Wanted, or the End of a range
    ending: Wanted | None = None  # one more, which may be left out
    finished: bool = True  # if not, its search was stopped, and more would follow

    def all(self) -> list[Any]:
        return [*self.entries, self.ending] if self.ending else self.entries


@dataclass
class Comparison:
    passed: bool
    score: float
    so_far: bool = False  # right, or a right one that stops early
    marks: tuple[float, ...] = ()  # in a list, for each entry up to the first that does not fit
    fault: int = 0  # the place of the first entry with anything wrong, or missing
    complete: bool = False  # every entry fits, whatever is beside them
    answer: list[Any] = field(default_factory=list)  # in a list, the answer as it was taken

    @property
    def closeness(self) -> tuple[Any, ...]:
        return self.passed, self.so_far, self.score, self.fault


class Kind:
    """An answer is a list of entries. `read` makes one from what was typed."""

    def __init__(self, read: Callable[[Any], list[Any]]) -> None:
        self.read = read

    def write(self, answer: list[Any]) -> str:
        return write_entries(answer)

    def model(self, key: Key) -> list[Any]:
        """The answer that is shown as the right one."""
        return [wanted.written() for wanted in key.entries]

    def compare(self, answer: list[Any], key: Key, length: int | None = None) -> Comparison:
        """Right answers may differ in length. `length` is that of the model answer."""
        raise NotImplementedError

    def explain(self, answer: list[Any], key: Key, comparison: Comparison) -> list[Finding]:
        """Where a wrong answer first goes wrong. It does not give the right one away."""
        raise NotImplementedError


class Sequence(Kind):
    """Entries in order. It earns the share that comes before the first that does not fit."""

    def __init__(self, read: Callable[[Any], list[Any]], free: int = 0) -> None:
        self.read = read
        self.free = free  # how many entries at the front the question gives, which earn nothing

    def compare(self, answer: list[Any], key: Key, length: int | None = None) -> Comparison:
        marks: list[float] = []
        for entry, wanted in zip(answer, key.all(), strict=False):
            if not wanted.fits(entry):
                break
            marks.append(FLAWED if wanted.flaw(entry) else RIGHT)
        fault = marks.index(FLAWED) if FLAWED in marks else len(marks)
        complete = key.finished and len(marks) == len(answer) and len(marks) >= len(key.entries)
        passed = complete and fault == len(answer)
        score = 1 if passed else self.score(marks, complete, length or len(key.entries))
        so_far = passed or self.stops_early(answer, key, fault)
        return Comparison(passed, score, so_far, tuple(marks), fault, complete, answer)

    def score(self, marks: list[float], complete: bool, length: int) -> float:
        """What follows the first entry that does not fit never counts, so mending it cannot cost a mark."""
        earning = marks[self.free :]
        if not complete:
            return sum(earning) / max(length - self.free, len(earning) + 1)
        flaws = max(1, earning.count(FLAWED))  # the only one may be beside the start
        return 1 - flaws * FLAWED / max(1, len(earning))

    def stops_early(self, answer: list[Any], key: Key, fault: int) -> bool:
        return 0 < fault == len(answer)

    def explain(self, answer: list[Any], key: Key, comparison: Comparison) -> list[Finding]:
        i = comparison.fault
        if i < len(comparison.marks):
            return [key.all()[i].flaw(comparison.answer[i])]
        if i == len(answer):
            return [found("unfinished" if answer else "empty")]
        entry = self.write([answer[i]])
        if i == len(key.all()):
            return [found("too long", i=i + 1, entry=entry)]
        if i == 0:
            return [found("wrong first", entry=entry)]
        return [found("wrong next", count=i, entry=entry)]


class Nodes(Sequence):
    """Nodes in order. If each has one bare number beside it, those may all be some other fact, such as g."""

    def __init__(self, read: Callable[[Any], list[Entry]], facts: Iterable[str]) -> None:
        super().__init__(read, free=1)
        self.facts = list(facts)

    def readings(self, answer: list[Entry]) -> list[list[Entry]]:
        labels = {tuple(label for label, _value in entry.values) for entry in answer[1:]}
        if labels != {("",)}:
            return [answer]
        return [answer, *([_labelled(entry, fact) for entry in answer] for fact in self.facts)]

    def compare(self, answer: list[Entry], key: Key, length: int | None = None) -> Comparison:
        comparisons = [Sequence.compare(self, reading, key, length) for reading in self.readings(answer)]
        return max(comparisons, key=lambda comparison: comparison.closeness)


def _labelled(entry: Entry, fact: str) -> Entry:
    return entry._replace(values=tuple((label or fact, value) for label, value in entry.values))


class Rows(Sequence):
    """Each entry is a row of OPEN. The first is OPEN before any expansion, or None if that was not written."""

    def write(self, answer: list[Row | None]) -> str:
        return write_rows([row for row in answer if row is not None])

    def model(self, key: Key) -> list[Row | None]:
        rows = key.entries[1:] or key.all()[1:]
        return [None, *(row.written() for row in rows)]

    def stops_early(self, answer: list[Any], key: Key, fault: int) -> bool:
        """It may stop in the middle of a row."""
        if fault == len(answer):
            return True
        if fault != len(answer) - 1 or fault >= len(key.all()):
            return False
        row, wanted = answer[fault], key.all()[fault]
        return bool(row.entries) and wanted.begins_with(row) and not wanted.flaw(row)

    def explain(self, answer: list[Any], key: Key, comparison: Comparison) -> list[Finding]:
        i = comparison.fault
        as_counted = i if answer[0] is None else i + 1
        if i == len(answer):
            return [found("rows unfinished")]
        if i == len(key.all()):
            return [found("too many rows", i=as_counted)]
        row, wanted = answer[i], key.all()[i]
        why = [wanted.flaw(row)] if wanted.fits(row) else wanted.why_not(row)
        return [found("wrong row", i=as_counted, row=self.write([row])), *why]


class Matching(NamedTuple):
    pairs: dict[Wanted, Entry]
    extra: list[Entry]
    missing: list[Wanted]

    def flaws(self) -> list[Finding]:
        flaws = (wanted.flaw(entry) for wanted, entry in self.pairs.items())
        return [flaw for flaw in flaws if flaw]


class Members(Kind):
    """Entries in any order. It earns the entries in both answers, over the entries in either."""

    def match(self, answer: list[Entry], key: Key) -> Matching:
        members = Lookup(key.entries)
        paired: dict[Wanted, Entry] = {}
        extra: list[Entry] = []
        in_vain = set()
        # Names go first, since a bare value could fit several leaves.
        for entry in sorted(answer, key=lambda entry: entry.name is None):
            wanted = None if entry in in_vain else next(members.fitting(entry, but=paired), None)
            if wanted:
                paired[wanted] = entry
            else:
                extra.append(entry)
                in_vain.add(entry)
        missing = [wanted for wanted in key.entries if wanted not in paired]
        return Matching(paired, extra, missing)

    def compare(self, answer: list[Entry], key: Key, length: int | None = None) -> Comparison:
        members = Lookup(key.entries)

        def is_flawed(entry: Entry) -> bool:
            return entry.name is not None and any(wanted.flaw(entry) for wanted in members.fitting(entry))

        # Of two entries for one name, the better is the one that counts.
        matching = self.match(sorted(answer, key=is_flawed), key)
        flaws = len(matching.flaws())
        complete = key.finished and not matching.extra and not matching.missing
        if complete and not flaws:
            return Comparison(True, 1, so_far=True, complete=True)
        earned = len(matching.pairs) - flaws * FLAWED
        score = earned / max(1, len(key.entries) + len(matching.extra))
        so_far = bool(answer) and not matching.extra and not flaws
        return Comparison(False, score, so_far, complete=complete)

    def explain(self, answer: list[Entry], key: Key, comparison: Comparison) -> list[Finding]:
        matching = self.match(answer, key)
        for entry in matching.extra:
            twice = any(wanted.fits(entry) for wanted in key.entries)
            name = entry.name or self.write([entry])
            return [found("too often" if twice else "does not belong", name=name)]
        if matching.flaws():
            return matching.flaws()[:1]
        return [found("more" if answer else "at least one")]


class Number(Kind):
    """One number, which is right or wrong. `wrong` is the kind of finding that says so."""

    def __init__(self, read: Callable[[Any], float], wrong: str) -> None:
        self.read = lambda typed: [Entry(None, (("", read(typed)),))]
        self.wrong = wrong

    def compare(self, answer: list[Entry], key: Key, length: int | None = None) -> Comparison:
        passed = bool(key.entries) and key.entries[0].fits(answer[0])
        return Comparison(passed, 1 if passed else 0, so_far=passed, complete=passed)

    def explain(self, answer: list[Entry], key: Key, comparison: Comparison) -> list[Finding]:
        return [found(self.wrong, value=self.write(answer))]


class OneOf(Kind):
    """One name, which is right if the key has it. The key's first is the one that is shown."""

    def model(self, key: Key) -> list[Entry]:
        return [key.entries[0].written()]

    def compare(self, answer: list[Entry], key: Key, length: int | None = None) -> Comparison:
        passed = any(wanted.fits(answer[0]) for wanted in key.entries)
        return Comparison(passed, 1 if passed else 0, so_far=passed, complete=passed)


class Interval(Kind):
    """The two ends of a range, or nothing if it is empty.

    The ends share the mark, and one with the right number but the wrong sign earns half. An end at 0 or ∞ needs no
    working, so it earns nothing, and costs half of the rest if it is wrong.
    """

    WIDEST = End(0), End(inf)

    def __init__(self, read: Callable[[Any], list[End]], unknown: str) -> None:
        self.read, self.unknown = read, unknown

    def write(self, answer: list[End]) -> str:
        return write_range(self.unknown, *answer) if answer else _("none")

    def model(self, key: Key) -> list[End]:
        return key.entries

    def mark(self, given: End, right: End) -> float:
        if not same_number(given.value, right.value):
            return 0
        return FLAWED if given.strict else RIGHT

    def compare(self, answer: list[End], key: Key, length: int | None = None) -> Comparison:
        marks = [self.mark(given, right) for given, right in zip(answer, key.entries, strict=False)]
        if len(answer) == len(key.entries) and all(mark == RIGHT for mark in marks):
            return Comparison(True, 1, so_far=True, complete=True)
        earning, free = [], []
        for mark, right, widest in zip(marks, key.entries, self.WIDEST, strict=False):
            if right == widest:
                free.append(mark)
            else:
                earning.append(mark)
        score = sum(earning) / max(1, len(earning))
        return Comparison(False, score if all(mark == RIGHT for mark in free) else score * FLAWED)

    def explain(self, answer: list[End], key: Key, comparison: Comparison) -> list[Finding]:
        if not answer:
            return [found("some value will do")]
        if not key.entries:
            return [found("none of those will do")]
        findings = []
        for side, given, right in zip(("lower", "upper"), answer, key.entries, strict=True):
            if self.mark(given, right) == FLAWED:
                findings.append(found("end left out", value=number(given.value)))
            elif not self.mark(given, right):
                findings.append(found(f"{side} end too {'low' if given.value < right.value else 'high'}"))
        return findings


class Values(Kind):
    """The root's value, which earns half, and any of the other inner nodes', which share the rest.

    The key lists the nodes as their values are backed up, so the root is its last. It is an answer's first.
    """

    def __init__(self, read: Callable[[Any], list[Entry]], names: list[str]) -> None:
        self.read, self.names = read, names

    def write(self, answer: list[Entry]) -> str:
        if len(answer) == 1:
            return write_entries([answer[0]._replace(name=None)])
        return write_entries(answer)

    def model(self, key: Key) -> list[Entry]:
        return [key.entries[-1].written()]

    def compare(self, answer: list[Entry], key: Key, length: int | None = None) -> Comparison:
        wanted = {node.name: node for node in key.entries}
        right = [entry.name in wanted and not wanted[entry.name].flaw(entry) for entry in answer]
        if all(right):
            return Comparison(True, 1, so_far=True, complete=True)
        wrong = {entry.name for entry, is_right in zip(answer, right, strict=True) if not is_right}
        fault = next((i for i, node in enumerate(key.entries) if node.name in wrong), 0)
        others = sum(right[1:]) / max(1, len(self.names) - 1)
        return Comparison(False, (right[0] + others) / 2, fault=fault)

    def explain(self, answer: list[Entry], key: Key, comparison: Comparison) -> list[Finding]:
        name = key.entries[comparison.fault].name
        yours = next(number(entry.values[0][1]) for entry in answer if entry.name == name)
        if len(answer) > 1:
            return [found("wrong inner value", n=name, yours=yours)]
        if len(self.names) > 1:
            return [found("wrong root, give more", yours=yours, names=", ".join(self.names))]
        return [found("wrong root", yours=yours)]
