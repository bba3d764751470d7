"""Why is an answer wrong? A slip, or another course's rule, is named only if following it gives that answer."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import permutations, product
from typing import Any, NamedTuple

from ..domains.directions import DIRECTIONS, GridProblem
from ..narration.conventions import CHOICES
from ..problems import forward
from ..record import OUT_OF_BUDGET, Run
from .allowed import Allowed, Changes
from .answers import Key
from .asks import Ask
from .asks.ask import WHOLE, Cause
from .asks.searches import OpenRows, Order
from .following import STEP, Attempt, Effort, Follower, parted
from .posing import with_moves
from .setting import Setting, attempted
from .slips import DEARER_KEPT, NO_PASSING_DOWN, NO_REOPENING, RULE_NAMES, SAME_AS_SLIP, Mistake
from .statement import EITHER, as_meant
from .table import Algorithm
from .verdict import Finding, found
from .wrong_searches import Rule

# The rules on which courses differ. A change to a later one is tried first.
KEYWORDS = "skip", "ties", "children", "waiting", "closed", "goal_test", "cost", "cut"
VALUES = CHOICES | {"ties": (*CHOICES["ties"], "smaller h")}
FIRST_LOOK = 40  # successors


class Fit(NamedTuple):
    """A wrong search explains an answer."""

    how_far: str  # WHOLE, or the kind of finding that says how far
    key: Key
    by_own_ties: bool  # it needs the student's way of breaking a tie as well, which makes it less likely


class Diagnosis:
    def __init__(self, algorithm: Algorithm, setting: Setting, ask: Ask, free: list[str]) -> None:
        self.algorithm, self.ask, self.free = algorithm, ask, free
        # A wrong search that goes on much longer than the right one is nobody's answer.
        self.setting = replace(setting, budget=min(setting.budget, 400 + 8 * len(setting.model.history)))

    def key(self, result: Any) -> Key | None:
        """The answer that a slip's rule gives, if it has one of this kind."""
        if isinstance(result, Run):
            return self.ask.key(result)
        return None if result is None else self.ask.key_of_list(result)

    def keys(self, slip: Mistake) -> list[Key]:
        """What each way of making a slip gives, when ties go to the oldest."""
        keys = (self.key(attempted(rule, self.setting)) for rule in slip.rules)
        return [key for key in keys if key is not None]

    def other_rules(self, known: Collection[str]) -> list[Changes]:
        """Each way to change these conventions, with the fewest changes first."""
        keywords = [keyword for keyword in KEYWORDS if keyword in known]
        ours = self.ours()
        ways = []
        for values in product(*(VALUES[keyword] for keyword in keywords)):
            chosen = dict(zip(keywords, values, strict=True))
            changes = {keyword: value for keyword, value in chosen.items() if value != ours[keyword]}
            if chosen.get("skip", "seen") != "seen" and "closed" in changes:  # no child is looked for on CLOSED
                continue
            ways.append(changes)
            if "waiting" in changes and "closed" in chosen.keys() - changes.keys():  # its default follows `waiting`
                ways.append(changes | {"closed": chosen["closed"]})
        return sorted(ways, key=len)

    def other_moves(self) -> list[Changes]:
        """Each other order of a maze's or a puzzle's moves."""
        ours = self.ours()["moves"]
        orders = map(" ".join, permutations(DIRECTIONS)) if ours else ()
        return [{"moves": order} for order in orders if order != ours]

    def ours(self) -> dict[str, Any]:
        problem = forward(self.setting.problem)
        moves = " ".join(problem.directions) if isinstance(problem, GridProblem) else None
        return self.setting.model.conventions | {"moves": moves}

    def rules_giving(self, answer: list[Any], closest: Attempt) -> list[Changes]:
        """The smallest changes of keywords that make an answer right. An order may lack its goal."""
        found_so_far: dict[str, list[Changes]] = {WHOLE: [], "with the goal": []}
        ways = self.other_rules(self.algorithm.keywords)
        # An order of moves can do all that a rule on children does, and has no part in ties that go by the alphabet.
        unordered = [way for way in ways if "children" not in way and way.get("ties") != "alphabetical"]
        ways += [way | moves for way, moves in product(unordered, self.other_moves())]
        for changes in sorted(ways, key=len):
            if found_so_far[WHOLE] and len(changes) > len(found_so_far[WHOLE][0]):
                break
            if run := self.finished_run(answer, changes):
                key = self.ask.key(run)
                how_far = self.ask.fit(answer, key, self.ask.kind.compare(answer, key), closest)
                found_so_far.get(how_far or "", []).append(changes)
        ways = found_so_far[WHOLE] or found_so_far["with the goal"]
        return [changes for changes in ways if len(changes) == len(ways[0])]

    def finished_run(self, answer: list[Any], changes: Changes) -> Run | None:
        """None if it cannot give the answer. Most rules part from a trace early, so short runs are tried first."""
        budget = FIRST_LOOK if isinstance(self.ask, Order | OpenRows) else self.setting.budget
        while True:
            setting = replace(self.setting, budget=min(budget, self.setting.budget))
            run: Run | None = attempted(_run, setting, **changes)
            if run is None or run.status != OUT_OF_BUDGET:
                return run
            key = self.ask.key(run)
            if budget >= self.setting.budget or parted(Attempt(run, key, self.ask.kind.compare(answer, key))):
                return None
            budget *= 4

    def cause(self, answer: list[Any], closest: Attempt, evident: Mistake | None, effort: Effort) -> Cause:
        """All that gives an answer. What explains the whole of it hides what explains only a part."""
        inquiry = Inquiry(self, answer, closest, effort)
        if how_far := inquiry.another_tie():  # then any slip that has no effect here would seem to fit too
            return Cause([*_reach(how_far), found("tie against the rule", rule={"ties": self.ours()["ties"]})])
        slips = inquiry.slips()
        if evident:
            slips = {evident: Fit(WHOLE, Key([]), False)} | {
                slip: fit for slip, fit in slips.items() if slip.name != evident.name
            }
        rules = inquiry.rules(explained=bool(slips))
        reaches = [fit.how_far for fit in slips.values()] + [fit.how_far for _changes, fit in rules]
        if not reaches:
            return Cause()
        how_far = WHOLE if WHOLE in reaches else reaches[0]
        slips = {slip: fit for slip, fit in slips.items() if fit.how_far == how_far}
        changes = next((changes for changes, fit in rules if fit.how_far == how_far), {})
        if changes.get("waiting") == "keep" and any(slip.name == DEARER_KEPT for slip in slips):
            changes = {}  # where the cheapest path is the aim, that is a slip and nobody's rule
        cause = self.weighed(slips, changes)
        return cause._replace(findings=[*_reach(how_far), *cause.findings])

    def weighed(self, slips: dict[Mistake, Fit], changes: Changes) -> Cause:
        """Which is said first: the slips, or the other rule?"""
        names = [slip.name for slip in slips]
        on_slips = [found("slips", lessons=[slip.lesson for slip in slips])] if slips else []
        model = self.setting.model
        changes = as_meant(model, changes)
        named = {"waiting": changes["waiting"]} if changes.keys() == {"waiting", "closed"} else changes
        rule_names = [RULE_NAMES[rule] for rule in named.items() if rule in RULE_NAMES and len(named) == 1]
        # Where the answer shows that a saving was let go, a course's own rule is likelier than a slip.
        lets_savings_go = NO_REOPENING in slips or NO_PASSING_DOWN in slips or "waiting" in changes
        if not slips or (rule_names and lets_savings_go):
            ours = {keyword: EITHER if keyword in self.free else self.ours()[keyword] for keyword in changes}
            other_rule = found("other rule", rule=changes, ours=as_meant(model, ours))
            return Cause([other_rule, *on_slips], rule_names + names)
        says_more = any(SAME_AS_SLIP.get(rule) not in names for rule in changes.items())
        on_rule = [found("also another rule", rule=changes)] if says_more else []
        likeliest, fit = next(iter(slips.items()))
        return Cause(on_slips + on_rule, names + rule_names, likeliest.detail, fit.key)


def _reach(how_far: str) -> list[Finding]:
    return [] if how_far == WHOLE else [found(how_far)]


class Inquiry:
    """The search for the cause of one answer. When its effort is spent, it names no more."""

    def __init__(self, diagnosis: Diagnosis, answer: list[Any], closest: Attempt, effort: Effort) -> None:
        self.diagnosis, self.answer, self.closest, self.effort = diagnosis, answer, closest, effort
        self.algorithm, self.setting, self.ask = diagnosis.algorithm, diagnosis.setting, diagnosis.ask
        self.guide = self.ask.guide(answer)

    def fit(self, rule: Rule) -> Fit | None:
        if self.effort.left < 0:
            return None
        follower = Follower(self.guide, self.effort)
        follow = (lambda: follower) if "ties" in self.diagnosis.free else None
        result = attempted(rule, replace(self.setting, follow=follow))
        if isinstance(result, Run):
            self.effort.left -= STEP * len(result.history)
        key = self.diagnosis.key(result)
        if key is None:
            return None
        how_far = self.ask.fit(self.answer, key, self.ask.kind.compare(self.answer, key), self.closest)
        return Fit(how_far, key, any(follower.picks)) if how_far else None

    def another_tie(self) -> str | None:
        """If the question has a rule on ties, does the answer only break that?"""
        if "ties" not in self.setting.conventions:
            return None
        allowed = Allowed(self.algorithm, self.setting, ["ties", *self.diagnosis.free])
        attempt = allowed.closest(self.ask, self.answer, self.effort).attempt
        return self.ask.fit(self.answer, attempt.key, attempt.comparison, self.closest)

    def slips(self) -> dict[Mistake, Fit]:
        """Those that fit, the likeliest first."""
        fitting = {}
        for slip in self.algorithm.slips:
            fits = [fit for fit in map(self.fit, slip.rules) if fit]
            if fits:
                fitting[slip] = min(fits, key=lambda fit: (fit.how_far != WHOLE, fit.by_own_ties))
        order = sorted(fitting, key=lambda slip: (fitting[slip].by_own_ties, not slip.likely))
        return {slip: fitting[slip] for slip in order}

    def rules(self, explained: bool) -> list[tuple[Changes, Fit]]:
        """Other courses' rules that fit, as far as the first that explains the whole answer."""
        fitting = []
        for changes in self.other_rules(explained):
            fit = self.fit(partial(_run_under, changes))
            if fit:
                fitting.append((changes, fit))
            if fit and fit.how_far == WHOLE:
                break
        return fitting

    def other_rules(self, explained: bool) -> Iterator[Changes]:
        """If a slip has explained the answer, only a change of one rule is as likely."""
        ours = self.diagnosis.ours()
        for changes in self.diagnosis.other_rules(set(self.algorithm.keywords) - {"ties"}):
            rules = ours | changes
            if rules.get("skip", "seen") != "seen" and changes.keys() & {"closed", "waiting"}:
                continue
            if not changes or (explained and len(changes) > 1):
                continue
            if "closed" in changes and changes["closed"] == ours["closed"]:
                continue
            if rules.get("waiting") != "update" and rules.get("closed") == "propagate" and "closed" not in changes:
                changes = changes | {"closed": "ignore"}
            yield changes
        if not explained:
            yield from self.diagnosis.other_moves()


def _run_under(changes: Changes, setting: Setting) -> Run:
    """No rule changes but those that are named, and those that they leave with no meaning."""
    rules = {keyword: value for keyword, value in setting.model.conventions.items() if keyword == "closed"} | changes
    if rules.get("skip", "seen") != "seen" and "waiting" in setting.conventions:
        rules["waiting"] = "update"
    return _run(setting, **rules)


def _run(setting: Setting, moves: str | None = None, **rules: Any) -> Run:
    """The order of moves belongs to the problem, and the other rules to the search."""
    problem = with_moves(setting.problem, moves) if moves else setting.problem
    return setting.run(problem, **rules)
