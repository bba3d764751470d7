"""The one way from what was typed to what is said back: read, judge, show."""

import re
from dataclasses import replace
from typing import Any

from ..reading import Unreadable, is_blank, plain
from ..tracebacks import public
from .feedback import Feedback
from .verdict import NOT_ATTEMPTED, NOT_READ, Verdict, found, verdict
from .wording import message


class Stages:
    """Anything that marks an answer: a question, a drill, or an exercise's judge."""

    def read(self, typed: Any) -> Any:
        """Text or a Python value as an answer. It raises Unreadable sooner than guess."""
        raise NotImplementedError

    def write(self, answer: Any) -> str:
        """An answer as text that reads back the same."""
        raise NotImplementedError

    def judge(self, answer: Any) -> Verdict:
        raise NotImplementedError

    def show(self, result: Verdict) -> Feedback:
        return Feedback(result, message(result["findings"]))

    def respond(self, answer: Any) -> Feedback:
        return self.show(self.judge(answer))

    @public
    def mark(self, typed: Any) -> Feedback:
        """Judge an answer. Nothing is displayed."""
        try:
            if is_blank(typed):
                return not_attempted()
            answer = self.read(typed)
            feedback = self.respond(answer)
        except Unreadable as refusal:
            return not_read(str(refusal))
        if not feedback.readable or feedback.outcome == NOT_ATTEMPTED:
            return feedback
        text = self.write(answer)
        return replace(feedback, read_as=text, reworded=self.rewords(typed, text))

    def rewords(self, typed: Any, text: str) -> bool:
        """Does the answer, as it was understood, differ from what was typed? A list's brackets do not count."""
        if isinstance(typed, str):
            return typed.split() != text.split()
        return re.findall(r"\w+", plain(typed)) != re.findall(r"\w+", text)


def not_attempted() -> Feedback:
    findings = [found("blank")]
    return Feedback(verdict(NOT_ATTEMPTED, findings), message(findings))


def not_read(why: str) -> Feedback:
    return Feedback(verdict(NOT_READ, [found("said", text=why)]), why)
