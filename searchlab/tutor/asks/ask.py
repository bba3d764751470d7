"""What every ask has."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from ...language import _
from ...reading import Entry, Names, read_members, read_names
from ...record import Frame, Run, events
from ...record.history import triples
from ..answers import Comparison, Key, Kind
from ..following import Attempt, Guide
from ..posing import labels, names_in
from ..setting import Setting
from ..verdict import Finding
from ..wanted import Wanted

WHOLE = "whole"  # of a slip that explains all of an answer


class Cause(NamedTuple):
    """Why an answer is wrong, as far as that is known."""

    findings: list[Finding] = []
    names: list[str] = []
    detail: str = ""  # of the likeliest slip: how it sets the student's node beside the right one
    key: Key | None = None  # the answer that the likeliest slip gives


class Place(NamedTuple):
    """Where in a run an answer goes wrong, and what really happens there."""

    step: int
    until: int
    findings: list[Finding] = []
    yours: str | None = None


class Ask:
    prompt: str
    mistaken_for: tuple[str, ...] = ()  # the asks whose answers begin as this one's does, but earn nothing here
    is_result = False  # is it what the search returns, and not how it got there?

    def __init__(self, setting: Setting, node: Any = None) -> None:
        self.setting, self.model, self.problem = setting, setting.model, setting.problem
        self.node = node  # the one that it is about, if any

    @cached_property
    def names(self) -> Names:
        return names_in(self.model)

    @cached_property
    def kind(self) -> Kind:
        raise NotImplementedError

    def key(self, run: Run) -> Key:
        """The answer that a run gives, be its search right or wrong."""
        raise NotImplementedError

    def key_of_list(self, states: list[Any]) -> Key | None:
        """The answer of a slip that lies in what is written down, not in the search. None if there is no such slip."""
        return None

    def words(self) -> str:
        return _(self.prompt)

    def rules(self) -> list[str]:
        """What a student must know of the form of this answer."""
        return []

    def reasons(self) -> list[str]:
        """The lines that follow the answer in a solution."""
        return self.model.result()

    def guide(self, answer: list[Any]) -> Guide:
        return Guide(self.problem)

    def is_impossible(self, answer: list[Any]) -> bool:
        """Is it wrong however the ties go?"""
        return False

    def explain(self, answer: list[Any], attempt: Attempt) -> list[Finding]:
        return self.kind.explain(answer, attempt.key, attempt.comparison)

    def evident_cause(self, answer: list[Any], attempt: Attempt) -> Cause | None:
        """A cause that shows in the answer itself, so that no slip need be tried."""
        return None

    def fit(self, answer: list[Any], key: Key, comparison: Comparison, closest: Attempt) -> str | None:
        """Does a wrong search's `key` explain the answer? WHOLE, or else the kind of finding that says how far."""
        return WHOLE if comparison.passed else None

    def place(self, answer: list[Any], attempt: Attempt, cause: Cause) -> Place | None:
        return None

    def facts(self) -> list[str]:
        """What the numbers beside the nodes of a list may be."""
        shown = self.model.history.method.shows
        return ["g", *("arc" if fact == "cost" else fact for fact in shown)]

    def label(self, state: Any) -> str:
        return str(self.problem.label(state))

    def named(self, states: Iterable[Any] | None) -> list[Wanted]:
        return [Wanted(name) for name in labels(self.problem, states or ())]

    def read_names(self, typed: Any) -> list[Entry]:
        return [Entry(name) for name in read_names(typed, self.names)]

    def read_members(self, typed: Any) -> list[Entry]:
        return [Entry(name) for name in read_members(typed, self.names)]


def frames_at(run: Run, *wanted: str) -> list[Frame]:
    steps = enumerate(triples(run.history.steps))
    return [Frame(run.history, i) for i, (event, _node, _end) in steps if event in wanted]


def dealt_with(run: Run) -> list[Frame]:
    """For each node taken, the step by which all has been done with it. A goal has none."""
    history = run.history
    starts = frames_at(run, events.TAKE, events.STALE, events.ROUND)
    ends = [frame.index - 1 for frame in starts[1:]] + [len(history) - 1]
    frames = [Frame(history, end) for start, end in zip(starts, ends, strict=False) if start.event == events.TAKE]
    return [frame for frame in frames if frame.event != events.GOAL]
