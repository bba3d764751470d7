"""Ready-made judges for the common kinds of question. Each says where an answer first goes wrong, and no more."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from ..analysis.costs import cheapest_costs
from ..language import _, listing
from ..reading import (
    Entry,
    Unreadable,
    Words,
    as_typed_here,
    is_blank,
    read_members,
    read_names,
    read_number,
    read_numbers,
    read_table,
    write_entries,
)
from ..tutor.answers import Key, Kind, Members, Sequence
from ..tutor.feedback import Feedback
from ..tutor.stages import not_attempted
from ..tutor.verdict import NOT_ATTEMPTED, NOT_YET, PASSED, Finding, Verdict, found, verdict
from ..tutor.wanted import Leaf, Wanted
from ..tutor.wording import message
from .building import one_way_graph, picture, random_graphs, reads_a_graph, require_a_path
from .exercise import Judge, StagedJudge, Written, staged
from .functions import call, call_text, require_a_function, same_as

__all__ = [
    "sequence", "members", "number", "choice", "parts", "reads", "read_values", "read_every_key",
    "same_as", "call", "call_text", "require_a_function",
    "reads_a_graph", "one_way_graph", "require_a_path", "cheapest_costs", "random_graphs", "picture",
]  # fmt: skip


def advice(text: str) -> Finding:
    return found("advice", text=text)


class Listed(StagedJudge):
    """An answer that is compared with one right answer. `advise` adds to what is said of a wrong one."""

    def __init__(self, kind: Kind, right: str, advise: Callable[[list[Entry]], list[Finding]]) -> None:
        self.kind, self.right, self.advise = kind, right, advise

    def read(self, typed: Any) -> list[Entry]:
        return self.kind.read(typed)

    def write(self, answer: list[Entry]) -> str:
        return self.kind.write(answer)

    def judge(self, answer: list[Entry]) -> Verdict:
        entries = self.read(self.right)
        key = Key([Wanted(entry.name) if entry.name else Leaf("", entry.values[0][1]) for entry in entries])
        comparison = self.kind.compare(answer, key)
        if comparison.passed:
            return verdict(PASSED)
        findings = self.kind.explain(answer, key, comparison) + self.advise(answer)
        return verdict(NOT_YET, findings, comparison.score, comparison.so_far)


def sequence(right: str, names: Iterable[str] | None = None, wrong: Mapping[str, str] | None = None) -> Judge:
    """Names in order, or numbers if no `names` are given. `wrong` has advice for likely wrong answers."""
    known = None if names is None else list(names)

    def read(typed: Any) -> list[Entry]:
        if known is None:
            return [Entry(None, (("", value),)) for value in read_numbers(typed)]
        return [Entry(name) for name in read_names(typed, known)]

    def advise(answer: list[Entry]) -> list[Finding]:
        return [advice(text) for likely, text in (wrong or {}).items() if read(likely) == answer]

    return Listed(Sequence(read), right, advise)


def members(right: str, names: Iterable[str], wrong: Mapping[str, str] | None = None) -> Judge:
    """Names in any order. `wrong` has advice for a name that is wrongly put in or left out."""
    known = list(names)

    def read(typed: Any) -> list[Entry]:
        return [Entry(name) for name in dict.fromkeys(read_members(typed, known))]

    def advise(answer: list[Entry]) -> list[Finding]:
        wanted = read(right)
        extra = [entry.name for entry in answer if entry not in wanted]
        missing = [entry.name for entry in wanted if entry not in answer]
        first = str((extra + missing)[0])
        return [advice(wrong[first])] if wrong and first in wrong else []

    return Listed(Members(read), right, advise)


class OneNumber(StagedJudge):
    def __init__(self, right: float, wrong: Mapping[float, str], within: float) -> None:
        self.right, self.wrong, self.within = right, wrong, within

    def read(self, typed: Any) -> float:
        return read_number(typed)

    def write(self, answer: float) -> str:
        return write_entries([Entry(None, (("", answer),))])

    def is_near(self, answer: float, value: float) -> bool:
        return value - self.within <= answer <= value + self.within

    def judge(self, answer: float) -> Verdict:
        if self.is_near(answer, self.right):
            return verdict(PASSED)
        findings = [found("too large" if answer > self.right else "too small", value=self.write(answer))]
        findings += [advice(text) for likely, text in self.wrong.items() if self.is_near(answer, likely)]
        return verdict(NOT_YET, findings)


def number(right: float, wrong: Mapping[float, str] | None = None, within: float = 1e-9) -> Judge:
    """One number. `wrong` has advice for likely wrong answers."""
    return OneNumber(right, wrong or {}, within)


class Choice(StagedJudge):
    def __init__(self, right: str, wrong: Mapping[str, str]) -> None:
        self.right, self.wrong = right, wrong

    def read(self, typed: Any) -> str:
        options = sorted([self.right, *self.wrong])
        chosen = read_members(typed, Words(options))
        if len(chosen) != 1:
            raise Unreadable(_("Choose exactly one of: {options}.", options=_(", ").join(map(as_typed_here, options))))
        return chosen[0]

    def write(self, answer: str) -> str:
        return as_typed_here(answer)

    def judge(self, answer: str) -> Verdict:
        if answer == self.right:
            return verdict(PASSED)
        return verdict(NOT_YET, [advice(self.wrong[answer])])


def choice(right: str, wrong: Mapping[str, str]) -> Judge:
    """One of a few options. `wrong` says what is amiss with each of the others."""
    return Choice(right, wrong)


class Parts(StagedJudge):
    """Every part is read before any is judged. Of the wrong ones, it speaks of the first."""

    def __init__(self, judges: Mapping[str, Judge]) -> None:
        self.parts = {key: staged(judge) for key, judge in judges.items()}

    def read(self, typed: Any) -> dict[str, Any]:
        answer = {}
        for key, value in read_table(typed, self.parts).items():
            try:
                if not is_blank(value):
                    answer[key] = self.parts[key].read(value)
            except Unreadable as refusal:
                raise Unreadable(f"{message([found('part', key=key)])} {refusal}") from None
        return answer

    def write(self, answer: dict[str, Any]) -> str:
        return "; ".join(f"{key}: {self.parts[key].write(value)}" for key, value in answer.items())

    def respond(self, answer: dict[str, Any]) -> Feedback:
        responses = {key: self.parts[key].respond(value) for key, value in answer.items()}
        responses = {key: each for key, each in responses.items() if each.outcome != NOT_ATTEMPTED}
        if not responses:
            return not_attempted()
        for key, feedback in responses.items():
            if not feedback.passed:
                heading = found("part", key=key)
                result = feedback.verdict.copy()
                result["findings"] = [heading, *result["findings"]]
                result["score"] = 0
                result["right_so_far"] = all(each.right_so_far for each in responses.values())
                return replace(feedback, verdict=result, message=f"{message([heading])} {feedback.message}")
        if left_out := [key for key in self.parts if key not in responses]:
            return self.show(verdict(NOT_YET, [found("parts left out", names=listing(left_out))], right_so_far=True))
        return self.show(verdict(PASSED))


def parts(keys: Mapping[str, Judge] | None = None, /, **names: Judge) -> Judge:
    """A dict, with a judge for each key. Give them as to `dict`."""
    return Parts(dict(keys or {}, **names))


def read_every_key(typed: Any, keys: Iterable[str]) -> dict[str, Any]:
    keys = list(keys)
    table = read_table(typed, keys)
    if left_out := [key for key in keys if key not in table]:
        raise Unreadable(message([found("parts left out", names=listing(left_out))]))
    return table


def read_values(typed: Any, keys: Iterable[str]) -> dict[str, float]:
    """A number for each key."""
    return {key: read_number(value) for key, value in read_every_key(typed, keys).items()}


def reads(
    reader: Callable[..., Any], *arguments: Any, write: Callable[[Any], str] | None = None
) -> Callable[[Judge], Judge]:
    """For a judge of your own: it is given what `reader(typed, *arguments)` makes of the answer."""
    return lambda judge: Written(judge, lambda typed: reader(typed, *arguments), write)
