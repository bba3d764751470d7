"""Breadth-first and depth-first search: OPEN as a queue, and OPEN as a stack."""

from collections import deque
from typing import Any

from ..language import N_
from ..problems.problem import Problem
from ..problems.validation import check_choice
from ..record.budget import BUDGET
from ..record.history import Method, Node, Step
from ..record.run import Run
from .search import Search, by_depth
from .steps import START, TEST, expand, say_goal, take

TAKE_OLDEST = take(N_("{n} leaves OPEN: it is at the front of the queue, having waited longest."))
BREADTH_FIRST = Method(
    N_("Breadth-first search"),
    (
        START,
        TAKE_OLDEST,
        TEST,
        expand(N_("Expand n. Put its new children at the back of OPEN, each pointing to n. Go to step 2.")),
    ),
    shows=("depth",),
)
BREADTH_FIRST_EARLY = Method(
    BREADTH_FIRST.name,
    (
        START,
        TAKE_OLDEST,
        expand(N_("Expand n. Put its new children at the back of OPEN, each pointing to n.")),
        Step(
            N_("If a node just put on OPEN is a goal, stop. Otherwise go to step 2."),
            {"goal generated": say_goal, "not goal": N_("No node just put on OPEN is a goal.")},
        ),
    ),
    shows=("depth",),
)


def breadth_first(problem: Problem, *, skip: str = "seen", goal_test: str = "removal", budget: int = BUDGET) -> Run:
    """Shallowest node first. Finds a path with the fewest moves, whatever they cost."""
    goal_test = check_choice("goal_test", goal_test, ("removal", "generation"))
    kind, method = (Queue, BREADTH_FIRST) if goal_test == "removal" else (EarlyTest, BREADTH_FIRST_EARLY)
    search = kind(problem, method, by_depth, skip, budget=budget)
    return search.run(skip=search.skip, goal_test=goal_test)


class Queue(Search):
    """Nodes arrive in order of depth, so breadth-first search has no need to sort them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.open: Any = deque()

    def add(self, node: Node) -> None:
        self.reached.setdefault(node.state, node)
        self.open.append(node)
        self.record((node, "OPEN", next(self.tickets)))

    def pop(self) -> Any:
        return self.open.popleft()


class EarlyTest(Search):
    """Tests each node when it is generated, not when it leaves OPEN."""

    goal: Node | None = None

    def add(self, node: Node) -> None:
        super().add(node)
        if not self.goal and self.problem.is_goal(node.state):
            self.goal = node

    def loop(self) -> Node | None:
        while self.open and not self.goal:
            node = self.take()
            self.expand(node)
            if not self.goal:
                self.history.step("not goal", node)
        return self.goal

    def succeed(self, goal: Node, event: str = "goal generated") -> str:
        return super().succeed(goal, event)


TAKE_NEWEST = take(N_("{n} leaves OPEN: it is on top of the stack, at depth {depth}."))
MOVE_UP = Step(
    N_("Move each child that was already on OPEN to the front too, pointing to n. Go to step 2."),
    {"move up": N_("{n} was waiting as a child of {old_parent}. It moves up to join the children of {parent}.")},
)
DEPTH_FIRST = Method(
    N_("Depth-first search"),
    (
        START,
        TAKE_NEWEST,
        TEST,
        expand(N_("Expand n. Put its new children at the front of OPEN, each pointing to n.")),
        MOVE_UP,
    ),
    shows=("depth",),
)


def depth_first(problem: Problem, *, skip: str = "seen", children: str = "first", budget: int = BUDGET) -> Run:
    """Deepest node first. Its path may be long, and an endless branch can trap it."""
    children = check_choice("children", children, CHILD_TIES)
    search = DepthFirst(problem, DEPTH_FIRST, deepest, skip, CHILD_TIES[children], budget)
    return search.run(skip=search.skip, children=children)


CHILD_TIES = {"first": "oldest", "last": "newest"}  # brothers tie on depth, and the first child is the oldest


def deepest(node: Node) -> int:
    return -node.depth


class DepthFirst(Search):
    def meet_again(self, known: Node, parent: Node, action: Any, cost: float, ticket: int) -> None:
        if known in self.open and known.parent not in (None, parent):  # a start stays a start
            self.redirect(known, parent, action, cost)
            self.push(known, ticket)
            self.history.step("move up", known)
