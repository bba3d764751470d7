"""Endless practice: a fresh problem to trace, chosen so that each known mistake shows in the answer."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from IPython.display import display

from ..algorithms.a_star import a_star
from ..algorithms.and_or import and_or_breadth_first
from ..algorithms.ao_star import ao_star
from ..algorithms.backtracking import backtrack
from ..algorithms.best_first import greedy, uniform_cost
from ..algorithms.bounded_depth_first import bounded_depth_first
from ..algorithms.breadth_first import breadth_first
from ..algorithms.depth_first import depth_first
from ..language import N_, _
from ..problems import check_count, short, suggestion
from ..record import OPEN, Run, events
from .diagnosis import Trace
from .drill_problems import Dice, and_or_tree, cost_graph, game_tree, heuristic_graph, plain_graph
from .feedback import Feedback, Note, assess
from .game_diagnosis import LeafTrace, ValueTrace
from .reading import plain

Question = Trace | LeafTrace | ValueTrace

ORDER = N_("Search from S to G. List the nodes in the order they leave OPEN, with G last.")
ALPHABET = N_("Children are generated in alphabetical order, and the first is tried first.")
SEEN = N_("No state goes on OPEN twice.")
CHEAPER = N_("If a cheaper path to a node on OPEN turns up, the node takes it. Ties may go either way.")
ARCS = N_("A curve joins the arcs of an AND node. t1, t2, ... are terminal; any other leaf is unsolvable.")

KINDS: dict[str, tuple[Callable[[Dice], Question], list[str]]] = {
    "breadth_first": (lambda dice: Trace(breadth_first, plain_graph(dice)), [ORDER, ALPHABET, SEEN]),
    "depth_first": (lambda dice: Trace(depth_first, plain_graph(dice)), [ORDER, ALPHABET, SEEN]),
    "bounded_depth_first": (
        lambda dice: Trace(bounded_depth_first, plain_graph(dice), limit=3),
        [ORDER, ALPHABET, N_("The limit is 3, and S has depth 0. A child is skipped only if it is on its own path.")],
    ),
    "backtrack": (
        lambda dice: Trace(backtrack, plain_graph(dice)),
        [
            N_("Search from S to G. List the states in the order they become CS, with G last."),
            ALPHABET,
            N_("A child that is on SL, NSL or DE is skipped."),
        ],
    ),
    "uniform_cost": (lambda dice: Trace(uniform_cost, cost_graph(dice)), [ORDER, CHEAPER]),
    "greedy": (lambda dice: Trace(greedy, heuristic_graph(dice)), [ORDER, SEEN, N_("Ties may go either way.")]),
    "a_star": (
        lambda dice: Trace(a_star, heuristic_graph(dice)),
        [ORDER, CHEAPER, N_("A node on CLOSED that gets a cheaper path goes back on OPEN.")],
    ),
    "and_or_breadth_first": (
        lambda dice: Trace(and_or_breadth_first, and_or_tree(dice)),
        [
            N_("Search from S, left to right, until S is marked. List the nodes in the order they leave OPEN."),
            ARCS,
            N_("Terminal nodes never go on OPEN, and nodes under a marked ancestor are dropped from it."),
        ],
    ),
    "ao_star": (
        lambda dice: Trace(ao_star, and_or_tree(dice, 6), "cost", cost="sum" if dice.random() < 0.5 else "max"),
        [N_("What does the cheapest solution tree of S cost, by {cost}?"), ARCS],
    ),
    "minimax": (
        lambda dice: ValueTrace(game_tree(dice, [3, 2, 2])),
        [N_("MAX moves at A. What is A worth? To have your working checked, give the values of A to J instead.")],
    ),
    "alpha_beta": (
        lambda dice: LeafTrace(game_tree(dice, [2, 2, 2, 2])),
        [N_("MAX moves at A, and children are tried from left to right. List the values that are read, in order.")],
    ),
}
ALIASES = {
    "bfs": "breadth_first", "dfs": "depth_first", "ucs": "uniform_cost", "backtracking": "backtrack",
    "a*": "a_star", "astar": "a_star", "ao*": "ao_star", "and_or": "and_or_breadth_first",
    "and_or_marking": "and_or_breadth_first", "alphabeta": "alpha_beta", "bounded": "bounded_depth_first",
}  # fmt: skip


@dataclass(repr=False)
class Drill:
    """Show it to see the question. `.problem` is what to trace, and `.check(answer)` marks it."""

    name: str
    seed: int
    question: Question

    @property
    def problem(self) -> Any:
        return self.question.problem

    @property
    def conventions(self) -> dict[str, Any]:
        """The keywords under which the algorithm gives the right answer."""
        return dict(self.question.setting.conventions)

    @property
    def run(self) -> Run:
        """The real search, to `play` when you have tried."""
        return self.question.run

    def check(self, answer: Any = ...) -> Feedback:
        feedback = assess(self.question.judge, answer)
        feedback.tell()
        return feedback

    def note(self) -> Note:
        cost = _("maximum") if self.conventions.get("cost") == "max" else _("sum")
        text = " ".join(_(sentence, cost=cost) for sentence in KINDS[self.name][1])
        call = f'sl.drill("{self.name}", {self.seed})'
        again = _("To get this problem again: {call}", call=call)
        return Note(_("{algorithm}, seed {seed}.", algorithm=self.run.name, seed=self.seed), f"{text}\n{again}")

    def __repr__(self) -> str:
        return repr(self.note())

    def _ipython_display_(self) -> None:
        from ..views.figures.draw_run import draw

        display(self.note(), draw(self.problem))


def drill(name: Any, seed: int | None = None) -> Drill:
    """A problem to trace with the algorithm of this name. The same seed gives the same problem everywhere."""
    typed = re.sub(r"[\s/-]+", "_", plain(getattr(name, "__name__", name)).lower()).removesuffix("_search")
    if (kind := ALIASES.get(typed, typed)) not in KINDS:
        raise ValueError(_("There is no drill for {name}.", name=short(name)) + " " + suggestion(typed, KINDS))
    if isinstance(seed, str) and plain(seed).isdecimal():
        seed = int(plain(seed))
    seed = random.SystemRandom().randrange(100_000) if seed is None else check_count("seed", seed)
    dice = Dice(f"{kind} {seed}")
    while not is_telling(question := KINDS[kind][0](dice)):
        pass
    return Drill(kind, seed, question)


def is_telling(question: Question) -> bool:
    """Is it of exam size, with every common mistake giving an answer that is wrong, and its own?"""
    run = question.run
    if run.status != "solved":
        return False
    if isinstance(question, Trace) and not (5 <= len(run.order) <= 12 or question.ask == "cost"):
        return False
    if _has_a_tie(run):
        return False
    taken = question.right_answers()
    for mistake in question.mistakes:
        if mistake.common:
            answers = [question.written(result) for result in question.outcomes(mistake)]
            if any(answer in taken or answer in ([], [None]) for answer in answers):
                return False
            taken += answers
    return True


def _has_a_tie(run: Run) -> bool:
    """With a tie, one mistake's answer could be a valid order too."""
    for frame in run.history if "ties" in run.conventions else ():
        if frame.event == events.TAKE:
            keys = sorted(rank[0] for rank in run.history[frame.index - 1].all(OPEN).values())
            if keys[:1] == keys[1:2]:
                return True
    return False
