"""Comparing a hand trace of minimax or alpha-beta with the real search and with the known mistakes."""

import re
from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import Any

from ..algorithms.alpha_beta import CUTS, alpha_beta, alpha_beta_value
from ..algorithms.minimax import minimax
from ..domains.game_trees import GameTree
from ..language import N_, _, number
from ..narration import ALPHA_BETA
from ..record import BUDGET, MinimaxTree, Position, events
from .diagnosis import causes, paragraph, player_at
from .exercise import NotYet
from .judges import first_difference, where_it_parts
from .mistakes import Mistake
from .reading import plain, read_names, read_numbers
from .wrong_searches import Rule, Setting, changed


def pruning(heeded: Callable[[list[Position]], list[Position]], cut: str = "equal") -> Rule:
    """Alpha-beta whose α and β come only from some of the nodes on the path. It gives the values read."""

    def rule(setting: Setting) -> list[float]:
        game = changed(setting.problem, utility=lambda state: setting.problem.values[state] or 0)  # None may be read
        tree = MinimaxTree(game, ALPHA_BETA, BUDGET, None, None, None)

        def cuts(_alpha: float, _beta: float) -> bool:
            nodes = [node for node in heeded(list(tree.path)) if node.best]
            alpha = max((node.f for node in nodes if node.is_max), default=-inf)
            return CUTS[cut](alpha, min((node.f for node in nodes if not node.is_max), default=inf))

        run = tree.search(alpha_beta_value, -inf, inf, cuts)
        return [game.values[node.state] for node in run.history.nodes_at(events.FINISHED)]

    return rule


def swapped(setting: Setting) -> Setting:
    first = "MIN" if setting.problem.first == "MAX" else "MAX"
    return Setting(setting.algorithm, changed(setting.problem, first=first))


SWAPPED = N_(
    "MAX and MIN are swapped. MAX, at a square node, takes the greatest value; MIN, at a round one, the least."
)
PRUNING_MISTAKES = [
    Mistake(
        "deep cuts missed",
        N_("A deep cut is missed. α and β come from every ancestor on the path, not only from the parent."),
        (pruning(lambda path: path[-2:]),),
    ),
    Mistake(
        "alpha not carried",
        N_("Each of the root's children is searched afresh. What the root has already got must be handed down to it."),
        (pruning(lambda path: path[1:] or path),),
    ),
    Mistake("MAX and MIN swapped", SWAPPED, (lambda setting: pruning(list)(swapped(setting)),)),
    Mistake(
        "no pruning",
        N_("Every leaf is read, as in minimax. Alpha-beta skips a node's other children as soon as α ≥ β."),
        (pruning(lambda path: path[-1:]),),
    ),
]


class LeafTrace:
    """Which leaves does alpha-beta read? Not cutting on equality passes, unless the question rules it out."""

    mistakes = PRUNING_MISTAKES

    def __init__(self, game: GameTree, equality_stated: bool = False) -> None:
        self.problem, self.run, self.equality_stated = game, alpha_beta(game), equality_stated
        self.setting = Setting(alpha_beta, game)

    def written(self, result: list[float]) -> list[float]:
        return result

    def right_answers(self) -> list[list[float]]:
        return [self.run.leaves, pruning(list, "strict")(self.setting)]

    def outcomes(self, mistake: Mistake, wish: Sequence[str] = ()) -> Iterator[Any]:
        return (rule(self.setting) for rule in mistake.rules)

    def judge(self, answer: Any) -> str | None:
        answer, values = plain(answer), self.problem.values
        if any(sign.isalpha() for sign in answer):  # the leaves' names will do as well
            given = [values[name] for name in read_names(answer, self.problem.children) if name in values]
        else:
            given = read_numbers(answer)
        right, strict = self.right_answers()
        if given == right:
            return None
        found = [mistake for mistake in self.mistakes if given in self.outcomes(mistake)]
        cause = causes(found) if found else ""
        if given == strict:
            if not self.equality_stated:
                return _("You did not cut when α = β. That is a valid convention: say so in an exam.")
            found, cause = [], _("That is another convention. This question cuts as soon as α ≥ β, equality included.")
        turn = first_difference(given, right) or 0
        reads = [frame.index for frame in self.run.history if frame.event == events.FINISHED]
        step, until = [0, *reads][turn], [*reads, len(self.run.history) - 1][turn]
        parts = [cause, where_it_parts(given, right)]
        if cause:
            cuts = [frame for frame in self.run.history[step:until] if frame.event == events.CUT]
            parts.append(cuts[0].sentence if cuts else _("No cut is possible yet at that point."))
        parts.append(_("The player below shows that moment."))
        raise NotYet(paragraph(parts), found[0].name if found else None, player_at(self.run, step, until))


def inner_values(setting: Setting) -> dict[str, float]:
    last = minimax(setting.problem).history[-1]
    values = {node.state: value for node, value in last.all("value").items()}
    return {name: values[name] for name, children in setting.problem.children.items() if children}


def greatest_leaves(setting: Setting) -> dict[str, float]:
    game, values = setting.problem, dict(setting.problem.values)
    for name, children in reversed(game.children.items()):
        values.setdefault(name, max((values[child] for child in children), default=0))
    return {name: values[name] for name, children in game.children.items() if children}


class ValueTrace:
    """What is the root worth? The values of all the inner nodes, level by level, may be given instead."""

    mistakes = [
        Mistake("MAX and MIN swapped", SWAPPED, (lambda setting: inner_values(swapped(setting)),)),
        Mistake(
            "opponent ignored",
            N_("The greatest value is taken at every level. But MIN makes every other move, and takes the least."),
            (greatest_leaves,),
        ),
    ]

    def __init__(self, game: GameTree) -> None:
        self.problem, self.run, self.setting = game, minimax(game), Setting(minimax, game)

    def written(self, values: dict[str, float]) -> list[float]:
        return [values[self.problem.start]]

    def right_answers(self) -> list[list[Any]]:
        return [[self.run.value]]

    def outcomes(self, mistake: Mistake, wish: Sequence[str] = ()) -> Iterator[Any]:
        return (rule(self.setting) for rule in mistake.rules)

    def judge(self, answer: Any) -> None:
        right, text = inner_values(self.setting), plain(answer.items() if isinstance(answer, dict) else answer)
        named = re.findall(r"([A-Za-z]\w*)'?\s*[=:,]\s*([-+]?[\d.]+)", text)  # as in "A = 3, B = 5"
        names, inner = read_names([name for name, _value in named], right), list(right)[: len(named)]
        if names and sorted(names) == sorted(inner):
            text = " ".join(named[names.index(name)][1] for name in inner)
        numbers = read_numbers(text)
        if len(numbers) not in (1, len(right)):
            raise NotYet(_("Give the root's value, or one value for each of {names}.", names=", ".join(right)))
        given = dict(zip(right, numbers, strict=False))
        if given.items() <= right.items():
            return
        found = {m: values for m in self.mistakes for values in self.outcomes(m) if given.items() <= values.items()}
        yours = next(iter(found.values()), given)

        slips = {name for name in yours if yours[name] != right[name]}
        frame = next(frame for frame in self.run.history if frame.event == events.LEAVE and frame.current in slips)
        if len(yours) == 1:
            text = _("The root is not worth {value}. To find the slip, give the values of {names}, in that order.")
            raise NotYet(text.format(value=number(numbers[0]), names=", ".join(right)))
        text = _("The first value to go wrong is at {n}, which is not worth {yours}.")
        text = text.format(n=frame.current, yours=number(yours[frame.current]))
        parts = [causes(list(found)) if found else "", text, _("The player below shows that moment.")]
        mistake = next(iter(found)).name if found else None
        raise NotYet(paragraph(parts), mistake, player_at(self.run, frame.index - 1, frame.index))
