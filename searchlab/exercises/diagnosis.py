"""Comparing a hand trace with the real search and with the known mistakes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count, islice
from typing import Any

from ..algorithms.depth_first import depth_first_search
from ..language import _, number
from ..narration import TIE_RULES
from ..record import Frame, Node, Run, events
from .exercise import NotYet
from .judges import first_difference, where_it_parts
from .mistakes import MISTAKES, Mistake
from .reading import read_names, read_number
from .wrong_searches import LeavesWaiting, Setting, blind

MOST_WAYS = 200  # of breaking ties, to try in search of a path or a cost


class Trace:
    """A question about a run: its "order", its "path" or its "cost".

    Any order of ties passes, unless the conventions include `ties`.
    """

    def __init__(self, algorithm: Callable[..., Run], problem: Any, ask: str = "order", **conventions: Any) -> None:
        self.setting, self.ask = Setting(algorithm, problem, conventions), ask
        self.problem, self.name = problem, algorithm.__name__
        self.mistakes = MISTAKES.get(self.name, [])

    @cached_property
    def run(self) -> Run:
        return self.setting.algorithm(self.problem, **self.setting.conventions)

    def written(self, result: Any) -> list[Any]:
        """A run, or a list of states, as a student would write its answer."""
        if self.ask == "cost":
            return [result.cost]
        states = (getattr(result, self.ask) or []) if isinstance(result, Run) else result
        return self.labels(states)

    def labels(self, states: Iterable[Any]) -> list[str]:
        return [str(self.problem.label(state)) for state in states]

    def outcomes(self, mistake: Mistake, wish: Sequence[str] = ()) -> Iterator[Any]:
        results = (rule(replace(self.setting, wish=wish)) for rule in mistake.rules)
        return (result for result in results if self.ask == "order" or isinstance(result, Run))

    def right_answers(self) -> list[list[Any]]:
        """The answer, then those that other textbooks' conventions give."""
        answers = [self.written(self.run)]
        if self.name == "depth_first":  # a child that is already on OPEN stays where it waits
            answers.append(self.written(blind(depth_first_search, LeavesWaiting)(self.setting)))
        return answers

    def with_ties_as_in(self, wish: Sequence[str]) -> Run:
        """The real search, except that it breaks each tie as the student did."""
        if "ties" not in self.run.conventions:
            return self.run
        if self.ask == "order":
            return self.with_ties(replace(self.setting, wish=wish).ties())
        runs = islice(self.every_way(), MOST_WAYS)  # a path or a cost does not say how its ties were broken
        return next((run for run in runs if self.written(run) == wish), self.run)

    def with_ties(self, choose: Callable[[list[Node]], Node]) -> Run:
        return self.setting.algorithm(self.problem, **{**self.setting.conventions, "ties": choose})

    def every_way(self) -> Iterator[Run]:
        """A run for each way to break the ties. Those that depart least often from "oldest first" come first."""
        plans: list[dict[int, int]] = [{}]  # at which turns to take which of the tied nodes
        for plan in plans:  # the list grows as we go
            turns = count()

            def choose(tied: list[Node], plan: dict[int, int] = plan, turns: Iterator[int] = turns) -> Node:
                if (turn := next(turns)) > max(plan, default=-1) and len(plans) < MOST_WAYS:
                    plans.extend(plan | {turn: i} for i in range(1, len(tied)))
                return tied[plan.get(turn, 0)]

            yield self.with_ties(choose)

    def judge(self, answer: Any) -> str | None:
        given = self.read(answer)
        right, *others = self.right_answers()
        if given == right:
            return None
        if given in others:
            return _("You left a child where it already waited on OPEN. That is a valid convention: say so in an exam.")
        run = self.with_ties_as_in(given)
        if "ties" in self.setting.conventions:
            if given == self.written(run):
                raise self.parting(self.run, given, self.tie_rule())
            run = self.run
        elif given == self.written(run):
            return _("You broke a tie differently from the player, which is fine here.")
        if run.goal and self.ask != "cost" and given == self.written(run)[:-1]:
            raise NotYet(_("All that is right. Now add the goal at the end."), "goal left out")
        raise self.diagnose(run, given)

    def read(self, answer: Any) -> list[Any]:
        if self.ask == "cost":
            return [read_number(answer)]
        states = getattr(self.problem, "arcs_out", None) or getattr(self.problem, "names", None)
        if not states:  # a space that is not written out: the states that any of these searches meets
            runs = [self.run, *(r for m in self.mistakes for r in self.outcomes(m) if isinstance(r, Run))]
            states = [node.state for run in runs for node in run.history.nodes]
        names = {str(self.problem.label(state)): state for state in states}
        if isinstance(answer, list | tuple):
            answer = [self.problem.label(item) if item in names.values() else item for item in answer]
        return read_names(answer, names)

    def tie_rule(self) -> str:
        ties = self.run.conventions["ties"]
        if ties in TIE_RULES:
            return _("That is another way to break a tie.") + " " + _(TIE_RULES[ties][0])
        if ties == "newest":
            return _("That is another way to break a tie. In this question the node that joined OPEN last goes first.")
        return _("That is another way to break a tie. In this question the node that has waited longest goes first.")

    def diagnose(self, run: Run, given: list[Any]) -> NotYet:
        right = self.written(run)
        attempts = [given]
        if run.goal and given != right[: len(given)]:  # the goal is often left off the end
            attempts.append(given + right[-1:])
        for wanted in filter(None, attempts):
            for wish in ((), wanted) if self.ask == "order" else [()]:  # with ties to the oldest, then in any order
                results = ((mistake, result) for mistake in self.mistakes for result in self.outcomes(mistake, wish))
                if found := {mistake: result for mistake, result in results if self.written(result) == wanted}:
                    mistake, result = next(iter(found.items()))
                    order = self.labels(getattr(result, "order", ()))
                    return self.parting(run, given, causes(list(found)), mistake, order)
        return self.parting(run, given, "")

    def parting(
        self, run: Run, given: list[Any], cause: str, mistake: Mistake | None = None, order: list[str] | None = None
    ) -> NotYet:
        """Say where the answer first goes wrong, and show the player just before that choice."""
        where = _("The cost is not {cost}.", cost=number(given[0])) if self.ask == "cost" else ""
        name = mistake.name if mistake else None
        parts = [cause, where or where_it_parts(given, self.written(run))]
        order = given if self.ask == "order" else order
        turn = first_difference(order, self.labels(run.order)) if order else None
        if order is None or turn is None or self.ask == "cost":
            return NotYet(paragraph(parts), name)
        takes = [frame.index for frame in run.history if frame.event == events.TAKE]
        last = takes[turn] if turn < len(takes) else len(run.history) - 1
        if turn < min(len(order), len(takes)):
            parts.append(_first_wrong_choice(run.history[last], order[turn], mistake))
        elif mistake and turn < len(takes):
            parts.append(run.history[last].sentence)
        parts.append(_("The player below shows that moment."))
        step = last - 1 if turn < len(takes) else last
        return NotYet(paragraph(parts), name, player_at(run, step, last))


def paragraph(sentences: list[str]) -> str:
    return " ".join(filter(None, sentences)).replace("\n ", "\n")


def causes(mistakes: list[Mistake]) -> str:
    if len(mistakes) == 1:
        return _("Here is the slip in your answer. {what}", what=_(mistakes[0].lesson))
    listed = "".join(f"\n• {_(mistake.lesson)}" for mistake in mistakes)
    return _("More than one slip would give this answer:") + listed + "\n"


def _first_wrong_choice(take: Frame, yours: str, mistake: Mistake | None) -> str:
    """Set the student's node beside the right one. With no mistake recognised, say only what is plain fact."""
    history = take.history
    before = history[take.index - 1]
    waiting = history.method.lists_of("open")[0]
    node = next((node for node in before.nodes(waiting) if str(history.label(node.state)) == yours), None)
    if node is None:
        text = _("{yours} is not on {list} at that point.", yours=yours, list=_(waiting))
        return f"{text} {take.sentence}" if mistake else text
    if not mistake or not mistake.detail:
        return take.sentence if mistake else ""
    words = {}
    for role, each in (("yours", node), ("right", take.node)):
        words[role] = history.name(each)
        words |= {f"{role}_{fact}": number(before.get(each, fact)) for fact in ("g", "h", "f", "cost", "depth")}
    return _(mistake.detail, **words)


def player_at(run: Run, step: int, until: int) -> Callable[[], Any]:
    """A player that opens at one step and ends soon after it, so that the rest of the answer is not given away."""

    def show() -> Any:
        from ..views.player.player import play

        return play(run, step, until=until)

    return show
