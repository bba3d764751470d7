"""A question on any problem: its words, its check, its hints and its worked solution."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..domains.game_trees import GameTree
from ..language import _
from ..narration.conventions import CHOICES
from ..problems import check_choice, estimator, heuristic, short
from ..record import OUT_OF_BUDGET, Run
from ..tracebacks import public
from .answers import Comparison
from .asks import Ask, BestMove, Cost, Count, Path, Pruned, Range
from .asks.audits import OnH, as_graph
from .asks.ranges import node_named, with_estimate
from .asks.searches import waiting_node
from .briefing import before_a_search, before_a_test_of_h
from .feedback import Feedback, Note, display
from .following import Attempt, Effort, replaying
from .judge import TO_DECIDE, Judge
from .posing import LONGEST, drawing, with_moves
from .setting import Setting, changed
from .stages import Stages
from .statement import clauses, rules_of, steps_in_use, task
from .table import AND_OR_PICTURE, UNIT_COSTS, Algorithm, look_up
from .verdict import Moment, Verdict
from .wording import message
from .working import as_table, prices_the_whole_tree, working

if TYPE_CHECKING:
    from ..views.figures.draw_problem import Drawing


TELLINGS = "at the end", "after each tap"


class NoQuestion(ValueError):
    """The search leaves nothing that could be asked."""


class Question(Stages):
    """Show it to answer on its pad, or give your answer to `check`. `.run` is the real search, to `play`."""

    name: str  # a drill has these two, and says how to get it again
    seed: int
    origin = ""
    another: Callable[[], "Question"] | None = None  # makes a fresh one of its kind
    is_out_of_hints = False
    is_given_away = False  # has its solution been shown?

    def __init__(
        self, algorithm: Algorithm, problem: Any, ask: str | None, conventions: dict[str, Any], node: Any = None
    ) -> None:
        self.algorithm, self.problem = algorithm.on(problem), problem
        asks = self.possible_asks(conventions)
        self.ask = check_choice("ask", ask or next(iter(asks)), asks)
        self.node = None  # the one whose h is asked for
        self._hints_given = 0
        self.set(asks[self.ask], conventions, node)
        if isinstance(self.asked, Count) and not self.can_try_every_tie():
            rule = {"ties": "oldest"} if "ties" in self.algorithm.keywords else {"children": "first"}
            self.set(asks[self.ask], conventions | rule, node)

    def possible_asks(self, conventions: dict[str, Any]) -> dict[str, type[Ask]]:
        has_known_leaves = isinstance(self.problem, GameTree) and conventions.get("depth") is None
        return {name: ask for name, ask in self.algorithm.asks.items() if ask is not Pruned or has_known_leaves}

    def set(self, ask: type[Ask], conventions: dict[str, Any], node: Any) -> None:
        """Run the search, and make ready to judge."""
        problem = as_graph(self.problem) if issubclass(ask, OnH) else self.problem
        if issubclass(ask, Range):
            self.node = ask.telling_node(problem) if node is None else node_named(problem, node)
            problem = with_estimate(problem, self.node, 0)
        self.run = self.algorithm.search(problem, **conventions, budget=LONGEST)
        self.conventions = dict(conventions)
        for keyword in conventions.keys() & CHOICES:  # as the search read it, whatever its letter case
            self.conventions[keyword] = self.run.conventions[keyword]
        self.setting = Setting(self.algorithm.search, problem, self.conventions, self.run, budget=2 * LONGEST)
        self.asked = ask(self.setting, self.node)
        self.refuse_if_pointless()
        self.judging = Judge(self.algorithm, self.setting, self.asked)

    def can_try_every_tie(self) -> bool:
        """A count tells nothing of how the ties went, so it can be marked only if every way can be tried."""
        return self.judging.allowed.closest(self.asked, self.read(-1), Effort(TO_DECIDE / 4)).sure

    def refuse_if_pointless(self) -> None:
        if self.run.status == OUT_OF_BUDGET:
            text = _(
                "This search goes on past {most:,} successors, which is too long to trace by hand. "
                "Does it need a limit, or a rule on repeated states?"
            )
            raise NoQuestion(text.format(most=LONGEST))
        if isinstance(self.asked, Cost) and self.run.status != "solved":
            text = _('This search ends with "{status}", so it has no cost to ask for. Ask for "order" or "path".')
            raise NoQuestion(text.format(status=_(self.run.status)))
        if isinstance(self.asked, BestMove) and not self.asked.key(self.run).entries:
            raise NoQuestion(_("This search looks at no move, so there is no best move to ask for."))
        if self.run.history.method.hope_tree:
            tree = self.posed()
            for node in tree.all_states or ():
                if tree.is_terminal(node) and tree.h(node):
                    text = _(
                        "{node} is terminal, so it costs 0 and its h is never used. Add that h to the arcs into it."
                    )
                    raise ValueError(text.format(node=short(node)))

    # The three stages

    def read(self, typed: Any) -> list[Any]:
        return self.asked.kind.read(typed)

    def write(self, answer: list[Any]) -> str:
        return self.asked.kind.write(answer)

    def judge(self, answer: list[Any]) -> Verdict:
        return self.judging(answer)

    def show(self, result: Verdict) -> Feedback:
        moment = result["moment"]
        if moment is None:
            return super().show(result)
        run = self.run_of(moment)
        player = player_at(run, moment["step"], moment["until"], spotlight_on(run, moment))
        return Feedback(result, message(result["findings"], run), player)

    def run_of(self, moment: Moment) -> Run:
        """The allowed run that the answer kept to longest."""
        setting = self.setting.changed(**moment["changes"])
        if any(moment["picks"]):
            return replace(setting, follow=lambda: replaying(moment["picks"])).run()
        return setting.run() if moment["changes"] else self.run

    def film_of(self, moment: Moment) -> str:
        """What the player of that moment shows, as JSON."""
        from ..views.figures.svg import elements
        from ..views.player.payload import as_text, film_of
        from ..views.scene.scene import MOST_NODES, Scene

        run = self.run_of(moment)
        scene = Scene(run, MOST_NODES, spotlight=spotlight_on(run, moment), until=moment["until"])
        return as_text(film_of(scene, elements), len(scene.shots) - 1)

    # For the student

    @property
    def answer(self) -> str:
        """A right answer, as text."""
        return self.write(self.asked.kind.model(self.asked.key(self.run)))

    @public
    def check(self, answer: Any = ...) -> Feedback:
        """Judge an answer and say so. The feedback is true only if it passed."""
        feedback = self.mark(answer)
        self.marked(feedback)
        feedback.tell()
        return feedback

    def marked(self, feedback: Feedback) -> None:
        """Called with each verdict that the student is given, by `check` or by the pad."""

    @public
    def rules_giving(self, answer: Any) -> list[dict[str, Any]]:
        """The keywords that turn this question's answer into a given one, such as that of a lecturer's example."""
        nothing_yet = Attempt(self.run, self.asked.key(self.run), Comparison(False, 0))
        return self.judging.diagnosis.rules_giving(self.read(answer), nothing_yet)

    @public
    def hint(self) -> None:
        """Show the hints so far and one more: the numbered steps, then the first row of working, then half of it."""
        for note, rows in self.more_hints():
            display(note)
            if rows:
                display(as_table(rows))

    def more_hints(self) -> list[tuple[Note, list[dict[str, str]]]]:
        """Each has its rows of working."""
        table = working(self.setting, self.asked)
        rows = sorted({1, len(table) // 2} - {0, len(table)})  # how many each later hint shows
        count = 1 + len(rows)
        self._hints_given = min(self._hints_given + 1, count)
        self.is_out_of_hints = self._hints_given == count
        hints = [(Note(_("Hint {i} of {count}.", i=1, count=count), self.method()), table[:0])]
        if self._hints_given > 1:
            heading = _("Hint {i} of {count}.", i=self._hints_given, count=count)
            hints.append((Note(heading, _("The working begins like this.")), table[: rows[self._hints_given - 2]]))
        return hints

    def method(self) -> str:
        if isinstance(self.asked, OnH):
            return _(self.asked.method)
        steps = [f"{i}. {step.wording}" for i, step in enumerate(steps_in_use(self.run), 1)]
        return "\n".join([_("Follow these steps, and write each one down."), *steps])

    @public
    def solution(self) -> None:
        """Show the working, and the answer."""
        note, rows = self.solved()
        display(note, as_table(rows))

    def solved(self) -> tuple[Note, list[dict[str, str]]]:
        self.is_given_away = True
        return Note(_("Solution."), self.conclusion()), working(self.setting, self.asked)

    @public
    def working(self) -> Any:
        """The table that an exam wants."""
        return as_table(working(self.setting, self.asked))

    def conclusion(self) -> str:
        return "\n".join([_("The answer is: {answer}", answer=self.answer), *self.asked.reasons()])

    def words(self) -> tuple[str, list[str]]:
        """What is asked, and the rules."""
        if isinstance(self.asked, OnH):
            return self.asked.words(), before_a_test_of_h(self.problem) + self.asked.rules()
        if isinstance(self.asked, Cost) and prices_the_whole_tree(self.setting, self.asked):
            start = self.problem.label(self.problem.start)
            rules = [clauses({"cost": self.run.conventions["cost"]}), _(AND_OR_PICTURE), _(UNIT_COSTS)]
            return _("What does the cheapest solution tree of {start} cost?", start=start), rules
        rules = before_a_search(self.problem, self.conventions, self.run)
        rules += [_(rule) for rule in self.algorithm.says]
        if "f" in self.algorithm.keywords and "f" not in self.conventions:
            rules.append("f = g + h")
        rules += rules_of(self.run, self.judging.free) + self.asked.rules()
        if isinstance(self.asked, Path) and self.judging.allowed.any_shortest_path():
            rules.append(_("any path with the fewest moves will do"))
        return f"{task(self.run)} {self.asked.words()}", rules

    def note(self, origin: bool = True) -> Note:
        heading = self.run.name
        if not isinstance(self.asked, OnH):  # whose heading is a question
            heading = _("{algorithm}.", algorithm=heading)
        text, rules = self.words()
        text += "".join(f"\n• {rule}" for rule in rules)
        return Note(heading, text + self.origin if origin else text)

    def posed(self) -> Any:
        """The problem with the h that this search uses, or with none."""
        if isinstance(self.asked, Range):
            return with_estimate(self.problem, self.node, 0)
        if self.conventions.get("h") is not None:
            return changed(self.problem, h=self.run.h or estimator(self.conventions["h"], self.problem.all_states))
        if "h" in self.run.history.method.shows or isinstance(self.asked, OnH):
            return self.problem
        return changed(self.problem, h=lambda _state: 0)

    def drawing(self) -> "Drawing":
        """The shapes of its picture, not yet painted."""
        if isinstance(self.asked, Range):
            return drawing(with_estimate(self.problem, self.node, "?"))
        return drawing(self.posed())

    @public
    def picture(self) -> Any:
        from ..views.figures.paint import figure

        return figure(*self.drawing())

    def pad_data(self) -> dict[str, Any]:
        """Its picture and what can be tapped, as plain data."""
        from .tapping import pad_data

        return pad_data(self.asked, self.drawing())

    @public
    def pad(self, *, tell: str = "at the end") -> Any:
        """The question, to be answered by tapping or typing. It may `tell` "after each tap" whether all is right."""
        from ..views.pad.widget import Pad
        from .sitting import Sitting

        tell = check_choice("tell", tell, TELLINGS)
        return Pad(Sitting(self), tell)

    def __repr__(self) -> str:
        return repr(self.note())

    @public
    def _ipython_display_(self) -> None:
        display(self.pad())


def spotlight_on(run: Run, moment: Moment) -> Any:
    step, yours = moment["step"], moment["yours"]
    if not yours:
        return None
    return {step: (waiting_node(run.history[step], yours), _("You took {yours} next.", yours=yours))}


def player_at(run: Run, step: int, until: int, spotlight: Any = None) -> Callable[[], Any]:
    """Makes a player that opens at one step, and ends at another."""

    def show() -> Any:
        from ..views.player.player import play
        from ..views.scene.scene import MOST_NODES

        return play(run, step, until=until, max_nodes=MOST_NODES, spotlight=spotlight)

    return show


@public
def question(
    algorithm: Any, problem: Any, *, ask: str | None = None, node: Any = None, moves: Any = None, **conventions: Any
) -> Question:
    """Put a question on a problem. The keywords are the algorithm's own, and become the question's rules.

    `ask` is "order", "expanded", "count", "path", "cost" or "open"; for a game, "value", "move", "count", "leaves",
    "cuts" or "pruned". Of "admissible" or "monotone", ask="range" asks which values of h(`node`) keep it so.
    `moves`, such as "URDL", is the order of moves in a maze or a sliding puzzle.
    Where `ties`, `closed` or `cut` is not given, the answers of the usual conventions all pass.
    """
    known = look_up(algorithm)
    if "range" in known.asks and "h" in conventions:  # a test of h has no rules, so h changes the problem
        problem = changed(problem, h=heuristic(problem, conventions.pop("h")))
    known.check_keywords(conventions)
    if node is not None and "range" in known.asks:
        ask = ask or "range"
    is_a_range = ask is not None and check_choice("ask", ask, known.asks) == "range"
    if is_a_range != (node is not None):
        example = 'sl.question("admissible", problem, ask="range", node="B")'
        raise TypeError(_('ask="range" and node=... go together, as in {example}.', example=example))
    if moves is not None:
        problem = with_moves(problem, moves)
    return Question(known, problem, ask, conventions, node)
