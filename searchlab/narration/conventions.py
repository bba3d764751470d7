"""The rules on which textbooks differ: their keywords, and what each adds to the steps and the sentences."""

from dataclasses import replace
from typing import Any

from ..language import N_, _
from ..problems.problem import Heuristic
from ..problems.validation import check_choice
from ..record import events
from ..record.history import Frame
from ..record.method import OPEN, Method, Sentence, Step
from .steps import names

CHOICES = {
    "skip": ("seen", "ancestors", "nothing"),
    "ties": ("oldest", "newest", "alphabetical", "goal", "smaller h"),
    "children": ("first", "last", "alphabetical"),
    "closed": ("reopen", "propagate", "ignore"),
    "goal_test": ("removal", "generation"),
    "cost": ("sum", "max"),
    events.CUT: ("equal", "strict"),
}


def under(method: Method, **given: Any) -> Method:
    """An algorithm's steps as they read under these conventions. One that is None is left out."""
    conventions = {}
    for keyword, value in given.items():
        if keyword in CHOICES and not (keyword == "ties" and callable(value)):
            choices = [
                choice
                for choice in CHOICES[keyword]
                if choice != "smaller h" or "f" in method.shows or "h" in method.shows
            ]
            conventions[keyword] = check_choice(keyword, value, choices)
        elif value is not None:
            conventions[keyword] = value
    steps = method.steps
    for convention in conventions.items():
        steps = tuple(step.variants.get(convention, step) for step in steps)
        if convention in ADDITIONS:
            steps = tuple(_with(step, *ADDITIONS[convention]) for step in steps)
    return replace(method, steps=steps, conventions=conventions)


def name_of(h: Heuristic) -> str | None:
    """The heuristic's name, to show with the run, if it has one that tells anything."""
    name = getattr(h, "__name__", "h")
    return None if name in ("h", "look_up", "<lambda>", "get") else name


def _with(step: Step, event: str, rule: str, more: Sentence) -> Step:
    if event not in step.events:
        return step

    def say(frame: Frame) -> str:
        return f"{frame.tell(step.events[event])} {frame.tell(more)}".strip()

    return step._replace(rule=rule, events={**step.events, event: say})


def _if_tied(text: str) -> Sentence:
    def say(frame: Frame) -> str:
        key = frame.get(frame.node, "key")
        tied = sorted(rank for rank in frame.all(OPEN).values() if rank[0] == key)
        return frame.say(_(text), names=names(frame, (rank[-1] for rank in tied))) if tied else ""

    return say


def _say_alphabetical(frame: Frame) -> str:
    waiting = frame.history.method.lists_of("open", "back")
    several = sum(len(frame.changed(name)) for name in waiting) > 1
    return _("They are in alphabetical order.") if several else ""


ADDITIONS: dict[tuple[str, Any], tuple[str, str, Sentence]] = {  # to an event's step, and to its sentence
    ("ties", "alphabetical"): (
        events.TAKE,
        N_("Of nodes that tie, the first in the alphabet goes first."),
        _if_tied(N_("It ties with {names}, but none of them comes before it in the alphabet.")),
    ),
    ("ties", "smaller h"): (
        events.TAKE,
        N_("Of nodes that tie, the one with the smaller h goes first, and then the oldest."),
        _if_tied(N_("It ties with {names}, but none of them has a smaller h than its {h}.")),
    ),
    ("ties", "goal"): (
        events.TAKE,
        N_("Of nodes that tie, a goal goes first, and then the oldest."),
        lambda _frame: "",
    ),
    ("children", "alphabetical"): (events.EXPAND, N_("Children go in alphabetical order."), _say_alphabetical),
}
