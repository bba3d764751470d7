"""Depth-first search under a limit: bounded, iterative deepening, and IDA*."""

from dataclasses import replace
from math import inf
from typing import Any

from ..language import N_
from ..problems.problem import Estimates, Problem, State, heuristic
from ..problems.validation import check_choice, check_count, check_estimate
from ..record.budget import BUDGET
from ..record.history import Method, Node, Step
from ..record.run import CUT_OFF, Run
from .blind import CHILD_TIES, TAKE_NEWEST, deepest
from .costs import cheaper
from .heuristic import g_plus_h, named
from .search import SKIPS, Search
from .steps import START, TEST, expand


def bounded_depth_first(
    problem: Problem, limit: int, *, skip: str = "ancestors", children: str = "first", budget: int = BUDGET
) -> Run:
    """Depth-first search that expands no node at depth `limit`. It finds a solution if one is that near."""
    children = check_choice("children", children, CHILD_TIES)
    search = Bounded(problem, skipping(BOUNDED, skip), deepest, skip, CHILD_TIES[children], budget)
    search.limit = check_count("limit", limit)
    return search.run(limit=search.limit, skip=search.skip, children=children)


def skipping(method: Method, skip: str) -> Method:
    """The same steps, worded for another rule on repeats."""
    text = {
        "seen": N_(
            "Expand n. Put its children at the front of OPEN, but none that is on OPEN or CLOSED. Go to step 2."
        ),
        "nothing": N_("Expand n. Put all its children at the front of OPEN. Go to step 2."),
    }.get(check_choice("skip", skip, SKIPS), EXPAND.text)
    return replace(method, steps=tuple(expand(text) if step is EXPAND else step for step in method.steps))


class Bounded(Search):
    limit: float = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.cut: list[Node] = []
        self.hidden: set[State] = set()  # the states just beyond the limit

    def expand(self, node: Node) -> None:
        if node.depth < self.limit:
            super().expand(node)
        elif beyond := self.allowance.spend(self.problem.successors(node.state), node.state):
            self.hidden.update(state for _action, state, _cost in beyond)
            self.cut_off(node)
            self.history.step("at limit", node)
        else:
            self.history.step("leaf at limit", node)

    def cut_off(self, node: Node) -> None:
        self.cut.append(node)
        self.history.note(node, "mark", "cut")

    def hid_something(self) -> bool:
        """If every state beyond the limit was also met within it, then the whole space has been seen."""
        return not self.hidden <= self.reached.keys()

    def fail(self) -> str:
        if not self.hid_something():
            return super().fail()
        self.history.step("cut off")
        return CUT_OFF


def iterative_deepening(
    problem: Problem, *, resume: bool = False, skip: str = "ancestors", children: str = "first", budget: int = BUDGET
) -> Run:
    """Bounded depth-first search with the limits 0, 1, 2, ... It finds a path with the fewest moves.

    Each round starts again from the root or, with `resume`, from the nodes that the last one cut off.
    """
    children = check_choice("children", children, CHILD_TIES)
    kind, method = (Resuming, RESUMING) if resume else (Deepening, DEEPENING)
    search = kind(problem, skipping(method, skip), deepest, skip, CHILD_TIES[children], budget)
    return search.run(resume=bool(resume), skip=search.skip, children=children)


class Deepening(Bounded):
    HEADING: str | None = N_("limit {limit}")  # over each round's tree

    def search(self) -> Node | None:
        self.begin()
        while not (goal := self.loop()) and self.hid_something():
            self.limit = self.next_limit()
            self.new_round()
        return goal

    def begin(self) -> None:
        self.taken: list[Node] = []
        for root in map(Node, self.problem.starts):
            self.add(root)
            self.history.note(root, "limit", self.limit)
            self.history.note(root, "heading", self.HEADING)
        self.history.step("round" if self.history else "start", next(iter(self.open), None))

    def take(self) -> Node:
        self.taken.append(super().take())
        return self.taken[-1]

    def next_limit(self) -> float:
        return self.limit + 1

    def new_round(self) -> None:
        """Forget everything but the limit."""
        for node in self.taken:
            self.history.note(node, "CLOSED", None)
        self.history.mark(self.cut, None)
        self.cut, self.hidden, self.reached = [], set(), {}
        self.begin()


class Resuming(Deepening):
    HEADING = None  # there is only one tree

    def cut_off(self, node: Node) -> None:
        self.cut.append(node)
        self.history.note(node, "CLOSED", None)
        self.history.note(node, "CUT", len(self.cut))

    def new_round(self) -> None:
        for node in self.cut if self.ties == "oldest" else reversed(self.cut):
            self.history.note(node, "CUT", None)
            self.push(node, next(self.tickets))
        root = self.cut[0].path()[0]
        self.history.note(root, "limit", self.limit)
        self.history.step("round", root)
        self.cut, self.hidden = [], set()


def ida_star(
    problem: Problem,
    h: Estimates | None = None,
    *,
    skip: str = "ancestors",
    children: str = "first",
    budget: int = BUDGET,
) -> Run:
    """Iterative deepening with a limit on g + h. It finds a cheapest solution if h never overestimates."""
    children, h = check_choice("children", children, CHILD_TIES), heuristic(problem, h)
    search = IdaStar(problem, IDA_STAR, deepest, skip, CHILD_TIES[children], budget, h, g_plus_h)
    search.limit = min((check_estimate(h(state), state) for state in problem.starts), default=0)
    return search.run(**named(h), skip=search.skip, children=children)


class IdaStar(Deepening):
    def push(self, node: Node, ticket: int) -> None:
        if cheaper(self.limit, node.f):
            self.cut_off(node)
        else:
            super().push(node, ticket)

    def expand(self, node: Node) -> None:
        Search.expand(self, node)

    def hid_something(self) -> bool:
        return not {node.state for node in self.cut if node.f < inf} <= {node.state for node in self.taken}

    def next_limit(self) -> Any:
        return min(node.f for node in self.cut)


EMPTY = N_("OPEN is empty, and the limit hid nothing new: there is no solution at any depth.")
TAKE = Step(
    N_(
        "If OPEN is empty, stop: cut off, or no solution if nothing new was hidden. "
        "Else move its first node, n, to CLOSED."
    ),
    {
        **TAKE_NEWEST.events,
        "empty": EMPTY,
        "cut off": N_("OPEN is empty, but the limit hid some states. There may be a solution deeper down."),
    },
)
AT_LIMIT = Step(
    N_("If n is at the depth limit, do not expand it: go to step 2."),
    {
        "at limit": N_("{n} is at depth {depth}, the limit. It is cut off: its children are not generated."),
        "leaf at limit": N_("{n} is at the limit, but it has no children, so nothing is lost."),
    },
)
EXPAND = expand(N_("Expand n. Put its children at the front of OPEN, but none that is on its own path. Go to step 2."))
BOUNDED = Method(N_("Bounded depth-first search"), (START, TAKE, TEST, AT_LIMIT, EXPAND), shows=("depth",))

NEXT = Step(
    N_("If OPEN is empty, go to the last step. Otherwise move its first node, n, to CLOSED."),
    {"take": TAKE.events["take"]},
)
FIRST_ROUND = Step(N_("Set the limit to 0. Put the start node on OPEN."), START.events)
DEEPENING = Method(
    N_("Iterative deepening"),
    (
        FIRST_ROUND,
        NEXT,
        TEST,
        AT_LIMIT,
        EXPAND,
        Step(
            N_("If the limit hid nothing new, stop: no solution. Else add 1 to it, and start again from the root."),
            {"round": N_("That round failed. The limit rises to {limit}, and all else is forgotten."), "empty": EMPTY},
        ),
    ),
    shows=("depth",),
)
RESUMING = replace(
    DEEPENING,
    steps=(
        FIRST_ROUND,
        NEXT,
        TEST,
        Step(N_("If n is at the depth limit, keep it on CUT for the next round: go to step 2."), AT_LIMIT.events),
        EXPAND,
        Step(
            N_("If the limit hid nothing new, stop: no solution. Else add 1 to it, move CUT to OPEN and go to step 2."),
            {"round": N_("The limit rises to {limit}. The nodes that were cut off go back on OPEN."), "empty": EMPTY},
        ),
    ),
    lists=(("OPEN", "open"), ("CUT", "cut"), ("CLOSED", "closed")),
)
IDA_STAR = Method(
    N_("IDA*"),
    (
        Step(N_("Set the limit to the start's f = g + h. Put the start node on OPEN."), START.events),
        Step(NEXT.text, {"take": N_("{n} leaves OPEN: it is on top of the stack. Its f = {f} is within the limit.")}),
        TEST,
        expand(
            N_(
                "Expand n. Cut off each child whose f is over the limit, and put the rest at the front of OPEN. "
                "Go to step 2."
            )
        ),
        Step(
            N_(
                "If the limit hid nothing new, stop: no solution. "
                "Else raise it to the least f cut off, and start again."
            ),
            {
                "round": N_("That round failed. The limit rises to {limit}, the least f that was cut off."),
                "empty": EMPTY,
            },
        ),
    ),
    shows=("g", "h", "f"),
    note="{g}+{h}={f}",
)
