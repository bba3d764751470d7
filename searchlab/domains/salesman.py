"""The travelling salesman."""

from math import inf
from typing import Any

from ..language import _
from ..problems import Move, Pen, Problem, short, suggestion
from ..problems.validation import check_cost
from ..reading.sheets import ONE_WAY, UNSAID
from ..tracebacks import public
from .graph_reader import both_ways, costs, read_graph
from .graphs import GraphProblem
from .stories import ring
from .twins import check_twins

Tour = tuple[str, ...]


class TravellingSalesman(Problem):
    """Visit every city once and come home. A state is the cities visited so far, in order.

    `distances` is `{"AB": 100}`, `{("Ayr", "Bath"): 100}`, or any graph that `GraphProblem` takes. A list of roads,
    or half a table, holds both ways except where the way back is given too. `.map` is the road map, for `draw`.
    """

    @public
    def __init__(self, distances: Any, home: Any = None, *, directed: bool | None = None) -> None:
        cities, arcs = read_graph(distances, numbered=not isinstance(home, str))
        given: dict[tuple[Any, Any], float] = {}
        for (a, b, _data, _link), cost in zip(arcs, costs(arcs, "weight"), strict=True):
            if a != b:
                given[a, b] = cost if cost == inf else min(check_cost(cost, a, b), given.get((a, b), inf))
        if not given:
            message = _("Name each road by its two ends, such as 'AB' or ('A', 'B'), not {value}.")
            raise ValueError(message.format(value=short(distances)))
        links, half = {arc.link for arc in arcs}, not any((b, a) in given for a, b in given)
        if directed is None and (UNSAID in links or (half and ONE_WAY not in links)):
            directed = False
        backs = {(arc.target, arc.source) for arc, back in zip(arcs, both_ways(arcs, directed), strict=True) if back}
        self.roads: dict[Any, dict[Any, float]] = {city: {} for city in cities}
        for a, b in given:
            for x, y in [(a, b), (b, a)] if (b, a) in backs else [(a, b)]:
                if (cost := given.get((x, y), given[a, b])) < inf:
                    self.roads[x][y] = cost
        self.home = cities[0] if home is None else home
        if self.home not in self.roads:
            raise ValueError(_("There is no city {city}.", city=short(home)) + " " + suggestion(home, self.roads))
        check_twins(self.roads, arcs, set(), set(), isinstance(distances, str))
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
            if city == state[-1]:
                pen.circle(x, y, 3, "orange")
            else:
                pen.circle(x, y, 3, "ink" if city in state else "paper")
        pen.text(0, -24, self.label(state), size=11)
