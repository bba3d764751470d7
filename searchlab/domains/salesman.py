"""The travelling salesman."""

from collections.abc import Mapping
from typing import Any

from ..language import _
from ..problems import Move, Pen, Problem, short, suggestion
from .graphs import GraphProblem, two_way
from .stories import ring

Tour = tuple[str, ...]


class TravellingSalesman(Problem):
    """Visit every city once and come home. A state is the cities visited so far, in order.

    `distances` gives each two-way road: `{"AB": 100}` for one-letter names, or `{("Ayr", "Bath"): 100}`.
    `.map` is the road map, for `draw`.
    """

    def __init__(self, distances: Mapping[Any, float], home: str | None = None) -> None:
        if odd := [pair for pair in distances if len(pair) != 2] or not distances:
            message = _("Name each road by its two ends, such as 'AB' or ('A', 'B'), not {value}.")
            raise ValueError(message.format(value=short(odd)))
        self.roads = two_way((a, b, cost) for (a, b), cost in distances.items())
        self.home = next(iter(self.roads)) if home is None else home
        if self.home not in self.roads:
            raise ValueError(_("There is no city {city}.", city=short(home)) + " " + suggestion(home, self.roads))
        self.map = GraphProblem(self.roads, self.home, set(), pos=ring(list(self.roads), 1))
        super().__init__((self.home,))

    def successors(self, state: Tour) -> list[Move]:
        if self.is_goal(state):
            return []
        ahead = [city for city in self.roads if city not in state] or [self.home]
        roads = self.roads[state[-1]]
        return [(city, (*state, city), roads[city]) for city in ahead if city in roads]

    def is_goal(self, state: Tour) -> bool:
        return len(state) > len(self.roads)

    def label(self, state: Tour) -> str:
        return ("" if all(len(str(city)) == 1 for city in state) else "-").join(map(str, state))

    def draw(self, state: Tour, pen: Pen) -> None:
        at = ring(list(self.roads), 14)
        if len(state) > 1:
            pen.line([at[city] for city in state], "blue")
        for city, (x, y) in at.items():
            pen.circle(x, y, 3, "orange" if city == state[-1] else "ink" if city in state else "paper")
        pen.text(0, -24, self.label(state), size=11)
