"""Searches that read the arcs' costs: general graph search, uniform cost, and depth-first by cost."""

from collections import deque
from math import isclose
from typing import Any

from ..language import N_
from ..problems.problem import Problem, heuristic
from ..problems.validation import check_key
from ..record.budget import BUDGET
from ..record.history import Method, Node, Sentence, Step
from ..record.run import Run
from .blind import MOVE_UP, DepthFirst
from .search import Key, Search, by_f, by_g
from .steps import START, TEST, expand, take

KEEPS = N_("{n} keeps its pointer: through {met from} it would cost {offer}, which does not beat its g = {g}.")
ON_OPEN: dict[str, Sentence] = {
    "keep open": KEEPS,
    "redirect open": N_(
        "{n} is on OPEN with g = {old_g}, but through {parent} it costs only {g}. Its pointer moves to {parent}."
    ),
}
CHILD_ON_OPEN = Step(N_("For a child already on OPEN: if the path through n is cheaper, point it to n."), ON_OPEN)
CHILD_ON_CLOSED = Step(
    N_("For a child on CLOSED: do the same, and pass the saving down to its descendants. Go to step 2."),
    {
        "keep closed": KEEPS,
        "redirect closed": N_(
            "{n} is on CLOSED with g = {old_g}, but through {parent} it costs only {g}. "
            "Its pointer moves to {parent}, and its children must hear of the saving."
        ),
        "pass down": N_("The saving reaches {n}: g falls from {old_g} to {g}. It already points to {parent}."),
        "pass across": N_(
            "The saving reaches {n}: g falls from {old_g} to {g}, so its pointer moves from {old_parent} to {parent}."
        ),
    },
)
GRAPH_SEARCH = Method(
    N_("Graph search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller key than its f = {f}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN, pointing to n. Keep OPEN sorted by the key, f.")),
        CHILD_ON_OPEN,
        CHILD_ON_CLOSED,
    ),
    shows=("g", "f"),
    note="g={g}",
)


def graph_search(problem: Problem, key: Key, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET) -> Run:
    """Smallest `key(node)` first. A node has `.state`, `.depth`, `.g` and `.h`."""
    search = GraphSearch(problem, GRAPH_SEARCH, by_f, skip, ties, budget, heuristic(problem), check_key("key", key))
    return search.run(skip=search.skip, ties=search.ties)


class GraphSearch(Search):
    """Redirects a pointer whenever a cheaper path turns up."""

    def meet_again(self, known: Node, parent: Node, action: Any, cost: float, ticket: int) -> None:
        offer = parent.g + cost
        if not cheaper(offer, known.g):
            self.record((known, "offer", offer))
            self.history.step("keep open" if known in self.open else "keep closed", known)
            return
        self.redirect(known, parent, action, cost)
        if known in self.open:  # step 5
            self.push(known, ticket)
            self.history.step("redirect open", known)
        else:  # step 6
            self.improve_closed(known, ticket)

    def improve_closed(self, node: Node, ticket: int) -> None:
        """Pass the saving down, along every arc that the search has already seen."""
        self.history.step("redirect closed", node)
        improved = deque([node])
        while improved:
            parent = improved.popleft()
            for action, state, cost in self.allowance.spend(self.problem.successors(parent.state), parent.state):
                child = self.reached[state]
                if cheaper(parent.g + cost, child.g):
                    event = "pass down" if child.parent is parent else "pass across"
                    self.redirect(child, parent, action, cost)
                    if child in self.open:
                        self.push(child, next(self.tickets))
                    else:
                        improved.append(child)
                    self.history.step(event, child)


def cheaper(a: float, b: float) -> bool:
    """Is a less than b by more than rounding noise?

    >>> cheaper(0.3, 0.1 + 0.2), cheaper(10**15, 10**15 + 1)
    (False, True)
    """
    return a < b and not (isinstance(a - b, float) and isclose(a, b, rel_tol=1e-12))


UNIFORM_COST = Method(
    N_("Uniform-cost search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller g than its {g}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN with g = g(n) + cost, pointing to n. Keep OPEN sorted by g.")),
        Step(
            N_("For a child met before: if the path through n is cheaper, point it to n. Go to step 2."),
            {**ON_OPEN, "keep closed": KEEPS},
        ),
    ),
    shows=("g",),
    note="g={g}",
)


def uniform_cost(problem: Problem, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET) -> Run:
    """Cheapest path first. Finds a cheapest solution."""
    search = GraphSearch(problem, UNIFORM_COST, by_g, skip, ties, budget)
    return search.run(skip=search.skip, ties=search.ties)


def cost_depth_first(problem: Problem, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET) -> Run:
    """Depth-first search that tries the cheapest child first. Its solution need not be the cheapest."""
    search = DepthFirst(problem, COST_DEPTH_FIRST, deepest_then_cheapest, skip, ties, budget)
    return search.run(skip=search.skip, ties=search.ties)


def nearest_neighbour(problem: Problem, *, ties: str = "oldest", budget: int = BUDGET) -> Run:
    """Always go to the nearest city not yet visited. On a salesman's tours, that is the first dive of the above."""
    search = Search(problem, NEAREST_NEIGHBOUR, deepest_then_cheapest, "seen", ties, budget)
    return search.run(ties=search.ties)


def deepest_then_cheapest(node: Node) -> tuple[int, float]:
    return -node.depth, node.g


COST_DEPTH_FIRST = Method(
    N_("Depth-first search by cost"),
    (
        START,
        take(N_("{n} leaves OPEN: with g = {g}, it is the cheapest of the newest nodes still waiting.")),
        TEST,
        expand(N_("Expand n. Put its new children at the front of OPEN, cheapest first, each pointing to n.")),
        MOVE_UP,
    ),
    shows=("g",),
    note="g={g}",
)
NEAREST_NEIGHBOUR = Method(
    N_("Nearest neighbour"),
    (
        Step(N_("Begin with the tour that has not yet left home."), {"start": N_("The salesman is at home.")}),
        Step(
            N_("Of the newest ways to go on, take the one whose last road is shortest. Call it n."),
            {
                "take": N_("The tour is now {n}: its last road is {cost} long, and the whole {g}."),
                "empty": N_("There is no round trip."),
            },
        ),
        Step(
            N_("If n has visited every city and come home, stop."),
            {"goal": N_("{n} is a round trip, of length {g}."), "not goal": N_("{n} is not yet a round trip.")},
        ),
        expand(N_("List the ways to go on: to each city not yet visited, or home if there is none. Go to step 2.")),
    ),
    shows=("cost", "g"),
    note="g={g}",
)
