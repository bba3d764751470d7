"""A base of if-then rules, as a state space in each direction."""

from collections.abc import Iterable, Mapping

from ..language import _
from ..problems import Move, Problem, short
from ..tracebacks import public

Facts = frozenset[str]


class Rules:
    """`rules` maps each rule's name to (its conditions, its conclusion). `facts` are known to be true.

    >>> base = Rules({"R1": (["rain"], "wet")}, facts=["rain"])
    >>> base.forward("wet").successors(frozenset())
    [('R1', frozenset({'wet'}), 1)]
    """

    @public
    def __init__(self, rules: Mapping[str, tuple[Iterable[str], str]], facts: Iterable[str]) -> None:
        self.rules = {name: (_as_facts(conditions), conclusion) for name, (conditions, conclusion) in rules.items()}
        self.facts = _as_facts(facts)

    @public
    def forward(self, goal: str) -> Problem:
        """A state is the conclusions drawn so far. A move fires a rule whose conditions all hold."""
        return ForwardChaining(self, goal, frozenset())

    @public
    def backward(self, goal: str) -> Problem:
        """A state is what remains to be shown. A move swaps its first item for the conditions of a rule."""
        return BackwardChaining(self, goal, frozenset({goal}) - self.facts)


class Chaining(Problem):
    def __init__(self, base: Rules, goal: str, start: Facts) -> None:
        self.base, self.goal = base, goal
        super().__init__(start)

    def label(self, facts: Facts) -> str:
        return "{" + ", ".join(sorted(facts)) + "}"


class ForwardChaining(Chaining):
    def successors(self, drawn: Facts) -> list[Move]:
        known = self.base.facts | drawn
        return [
            (name, drawn | {conclusion}, 1)
            for name, (conditions, conclusion) in self.base.rules.items()
            if conditions <= known and conclusion not in known
        ]

    def is_goal(self, drawn: Facts) -> bool:
        return self.goal in self.base.facts | drawn


class BackwardChaining(Chaining):
    def successors(self, wanted: Facts) -> list[Move]:
        return [
            (name, (wanted - {conclusion}) | (conditions - self.base.facts), 1)
            for name, (conditions, conclusion) in self.base.rules.items()
            if conclusion == min(wanted, default=None)
        ]

    def is_goal(self, wanted: Facts) -> bool:
        return not wanted


def _as_facts(facts: Iterable[str]) -> Facts:
    if isinstance(facts, str):
        raise TypeError(_("Give facts as a list, such as {example}.", example=short(facts.split())))
    return frozenset(facts)
