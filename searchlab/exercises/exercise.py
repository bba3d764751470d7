"""What an exercise is."""

import pprint
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..language import _, number
from ..narration.source import plain_source
from ..reading import Unreadable, as_typed_here, plain
from ..tutor.feedback import Feedback
from ..tutor.stages import Stages, not_attempted
from ..tutor.verdict import NOT_ATTEMPTED, NOT_READ, NOT_YET, PASSED, found, verdict

Judge = Callable[[Any], str | None]  # raises NotYet, or returns with an optional remark on the right answer
TEXTS = re.compile(r"""(?P<string>"[^"\n]*"|'[^'\n]*')|# (?P<comment>.*)""")  # in a solution's code


class NotYet(Exception):
    """Why an answer is not yet right. `mistake` names the slip, or lists several. `show` makes a picture of it."""

    def __init__(
        self,
        message: str,
        mistake: str | list[str] | None = None,
        show: Callable[[], Any] | None = None,
        score: float = 0,
        right_so_far: bool = False,
    ) -> None:
        super().__init__(message)
        self.message, self.mistake, self.show = message, mistake, show
        self.score, self.right_so_far = score, right_so_far

    def feedback(self) -> Feedback:
        mistakes = [self.mistake] if isinstance(self.mistake, str) else self.mistake or []
        result = verdict(NOT_YET, [found("said", text=self.message)], self.score, self.right_so_far, mistakes)
        return Feedback(result, self.message, self.show)


class NotAttempted(Exception):
    """The answer is still the blank, `...`."""


class StagedJudge(Stages):
    """A judge in three stages. Another judge can call it, as it would call a function."""

    def __call__(self, typed: Any) -> str:
        feedback = self.mark(typed)
        if feedback.outcome == NOT_ATTEMPTED:
            raise NotAttempted
        if feedback.outcome == NOT_READ:
            raise Unreadable(feedback.message)
        if not feedback.passed:
            raise NotYet(feedback.message, feedback.mistakes, feedback.show, feedback.score, feedback.right_so_far)
        return feedback.message


class Written(StagedJudge):
    """A judge that is written as a function. It is given the answer that `reader` makes, and words its own verdict."""

    def __init__(
        self,
        function: Judge,
        reader: Callable[[Any], Any] = lambda typed: typed,
        writer: Callable[[Any], str] | None = None,
    ) -> None:
        self.function, self.reader, self.writer = function, reader, writer or as_text

    def read(self, typed: Any) -> Any:
        return self.reader(typed)

    def write(self, answer: Any) -> str:
        return self.writer(answer)

    def respond(self, answer: Any) -> Feedback:
        try:
            remark = self.function(answer) or ""
        except NotAttempted:
            return not_attempted()
        except NotYet as fault:
            return fault.feedback()
        return Feedback(verdict(PASSED, [found("said", text=remark)]), remark)

    def rewords(self, typed: Any, text: str) -> bool:
        """A dict or a function is plain as it stands."""
        return isinstance(typed, str) and super().rewords(typed, text)


def staged(judge: Judge) -> Stages:
    return judge if isinstance(judge, Stages) else Written(judge)


def as_text(answer: Any) -> str:
    """A function by its name, and a list of names or numbers with spaces between them."""
    if callable(answer):
        return str(getattr(answer, "__name__", "f"))
    if isinstance(answer, list) and all(isinstance(entry, str | int | float) for entry in answer):
        return " ".join(map(number, answer))
    if isinstance(answer, str | int | float):
        return plain(number(answer))
    return repr(answer)


@dataclass(frozen=True)
class Exercise:
    id: str  # students' own copies of a lesson use this, so it never changes its meaning
    judge: Judge
    hints: tuple[str, ...]  # from a nudge to nearly the answer
    why: str  # the worked solution
    answer: Any  # a right answer: a value, or a function whose source is shown
    given: Callable[[], Any] | None = None  # makes the problem that the question is about
    words: tuple[str, ...] = ()  # those in the answer's strings that may be typed in the reader's language

    def code(self) -> str:
        """The right answer, as a student would type it in their language."""
        return TEXTS.sub(self._translated, self._english_code())

    def comments(self) -> list[str]:
        """Those of its code, for the catalogues."""
        return [text["comment"] for text in TEXTS.finditer(self._english_code()) if text["comment"]]

    def _english_code(self) -> str:
        if callable(self.answer):
            return plain_source(self.answer, {})
        return "answer = " + pprint.pformat(self.answer, width=90, sort_dicts=False).replace("\n", "\n" + " " * 9)

    def _translated(self, text: re.Match[str]) -> str:
        if text["comment"]:
            return "# " + _(text["comment"])
        string = text[0]
        for word in self.words:
            string = string.replace(word, as_typed_here(word))
        return string
