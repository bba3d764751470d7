"""A base of if-then rules, as a state space in each direction."""

from collections.abc import Iterable, Mapping

from ..language import _
from ..problems import Move, Problem, short

Facts = frozenset[str]


class Rules:
    """`rules` maps each rule's name to (its conditions, its conclusion). `facts` are known to be true.

    >>> base = Rules({"R1": (["rain"], "wet")}, facts=["rain"])
    >>> base.forward("wet").successors(frozenset())
    [('R1', frozenset({'wet'}), 1)]
    """

    def __init__(self, rules: Mapping[str, tuple[Iterable[str], str]], facts: Iterable[str]) -> None:
        self.rules = {name: (_as_facts(conditions), conclusion) for name, (conditions, conclusion) in rules.items()}
        self.facts = _as_facts(facts)

    def forward(self, goal: str) -> Problem:
        """A state is the conclusions drawn so far. A move fires a rule whose conditions all hold."""

        def fire(drawn: Facts) -> list[Move]:
            known = self.facts | drawn
            return [
                (name, drawn | {conclusion}, 1)
                for name, (conditions, conclusion) in self.rules.items()
                if conditions <= known and conclusion not in known
            ]

        return Problem(frozenset(), fire, lambda drawn: goal in self.facts | drawn, label=_label)

    def backward(self, goal: str) -> Problem:
        """A state is what remains to be shown. A move swaps its first item for the conditions of a rule."""

        def reduce(wanted: Facts) -> list[Move]:
            return [
                (name, (wanted - {conclusion}) | (conditions - self.facts), 1)
                for name, (conditions, conclusion) in self.rules.items()
                if conclusion == min(wanted, default=None)
            ]

        return Problem(frozenset({goal}) - self.facts, reduce, lambda wanted: not wanted, label=_label)


def _as_facts(facts: Iterable[str]) -> Facts:
    if isinstance(facts, str):
        raise TypeError(_("Give facts as a list, such as {example}.", example=short(facts.split())))
    return frozenset(facts)


def _label(facts: Facts) -> str:
    return "{" + ", ".join(sorted(facts)) + "}"
