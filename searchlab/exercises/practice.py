"""Drills that are remembered, and revision that is aimed at a student's own slips."""

from collections import Counter
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any

from ..language import _, plural
from ..tracebacks import public
from ..tutor import drills
from ..tutor.feedback import Feedback
from ..tutor.question import Question
from ..tutor.showing import answers_with, showing
from ..tutor.verdict import NOT_YET, PASSED
from . import progress_file
from .progress_file import Try

TO_MOVE_ON = 2  # how many times running a slip must be avoided
TOPICS = {  # each drill with its lesson, in the order of the course
    "backtrack": 5, "breadth_first": 7, "depth_first": 8, "bounded_depth_first": 9, "iterative_deepening": 9,
    "uniform_cost": 10, "greedy": 11, "local_best_first": 11, "a_star": 12, "eight_puzzle": 12, "admissible": 12,
    "monotone": 13, "and_or_breadth_first": 15, "and_or_depth_first": 15, "ao_star": 16, "hope_tree": 16,
    "minimax": 17, "alpha_beta": 18, "cuts": 18,
}  # fmt: skip
Slip = tuple[str, str]  # a topic, and a slip that was made in it


@wraps(drills.drill)
@public
def drill(name: Any, seed: int | None = None, **keywords: Any) -> Question:
    question = _remembered(drills.drill(name, seed, **keywords), keywords)
    question.another = partial(drill, name, **keywords)
    return question


@dataclass
class Recorder:
    """Puts each verdict on a drill into the record."""

    question: Question
    keywords: dict[str, Any]  # those that made the drill
    aim: str  # the slip that it was chosen for

    def __call__(self, feedback: Feedback) -> None:
        question = self.question
        if feedback.outcome not in (PASSED, NOT_YET) or (question.is_given_away and feedback.passed):
            return
        tries = progress_file.tries()
        live = [slip for topic, slip in to_revise(tries) if topic == question.name]
        tests = [slip for slip in live if slip == self.aim or _would_show(slip, question)]
        plain = {keyword: value for keyword, value in self.keywords.items() if isinstance(value, str | int)}
        made = Try(question.name, feedback.outcome, question.seed, plain, feedback.mistake or "", tests)
        with progress_file.saying_if_unsaved():
            progress_file.remember_try(made, tries)


def _remembered(question: Question, keywords: dict[str, Any], aim: str = "") -> Question:
    question.marked = Recorder(question, keywords, aim)  # type: ignore[method-assign]
    return question


def _would_show(slip: str, question: Question) -> bool:
    return any(not question.mark(answer) for answer in answers_with(slip, question))


def to_revise(tries: list[Try]) -> dict[Slip, int]:
    """The slips that are not yet behind the student, the commonest first, with how often each has been avoided.

    Only the first answer to a problem can avoid a slip: a later one has had the feedback.
    """
    avoided: dict[Slip, int] = {}
    seen = set()
    for each in tries:
        for slip in each.tests:
            if (each.topic, slip) in avoided and each.problem not in seen:
                avoided[each.topic, slip] = avoided[each.topic, slip] + 1 if each.outcome == PASSED else 0
        if each.slip:
            avoided[each.topic, each.slip] = 0
        seen.add(each.problem)
    return {slip: avoided[slip] for slip, _count in slips_in(tries).most_common() if avoided[slip] < TO_MOVE_ON}


def slips_in(tries: list[Try]) -> Counter[Slip]:
    return Counter((each.topic, each.slip) for each in tries if each.slip)


@public
def revise() -> Question:
    """A fresh question on which one of your own slips would show. With none left, it goes through the topics."""
    tries = [each for each in progress_file.tries() if each.topic in TOPICS]
    live = to_revise(tries)
    question, why = _aimed(tries, *next(iter(live.items()))) if live else _next_topic(tries)
    question.origin = (
        f"\n{why} " + _("It is taught in lesson {lesson}.", lesson=TOPICS[question.name]) + question.origin
    )
    question.another = revise
    return question


def _aimed(tries: list[Try], made: Slip, avoided: int) -> tuple[Question, str]:
    """It has the ask and the rules under which the slip was last made."""
    topic, slip = made
    keywords = [each.keywords for each in tries if (each.topic, each.slip) == made][-1]
    rules = {keyword: value for keyword, value in keywords.items() if keyword != "level"}
    question = None
    for level in dict.fromkeys([keywords.get("level", "exam"), "exam"]):
        if example := showing(slip, [topic], [level], [drills.seed_from(None) for _try in range(4)], **rules):
            question, keywords = example.question, rules | {"level": level}
            break
    why = plural(
        "This question was chosen because you have made this slip once: {slip}.",
        "This question was chosen because you have made this slip {count} times: {slip}.",
        slips_in(tries)[made],
        slip=_(slip),
    )
    if avoided:
        why += " " + _("You avoided it last time. Once more, and we move on.")
    return _remembered(question or drills.drill(topic, **keywords), keywords, slip), why


def _next_topic(tries: list[Try]) -> tuple[Question, str]:
    """The first on which no drill has been passed, or else the one that has waited longest."""
    last_passed = {each.topic: i for i, each in enumerate(tries) if each.outcome == PASSED}
    topic = min(TOPICS, key=lambda topic: last_passed.get(topic, -1))
    if topic in last_passed:
        return drill(topic), _("You have no slip to revise, and this topic has waited longest.")
    return drill(topic, level="easy"), _("This is the first topic on which you have not yet passed a drill.")
