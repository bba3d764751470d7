"""The loop with OPEN and CLOSED. A strategy is this loop and an order on OPEN."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from operator import attrgetter
from typing import Any, ClassVar

from ..problems.problem import Heuristic, Problem, State
from ..problems.validation import check_choice, check_estimate, check_problem
from ..record.budget import BUDGET, Budget
from ..record.history import History, Method, Node
from ..record.run import NO_SOLUTION, OUT_OF_BUDGET, SOLVED, Run

Key = Callable[[Node], Any]
by_depth, by_g, by_h, by_f = attrgetter("depth"), attrgetter("g"), attrgetter("h"), attrgetter("f")
SKIPS = ("seen", "ancestors", "nothing")


@dataclass
class Search:
    """Take the node with the smallest key off OPEN, test it, expand it, and go round again."""

    problem: Problem
    method: Method
    key: Key
    skip: str = "seen"
    ties: str = "oldest"
    budget: int = BUDGET
    h: Heuristic | None = None
    f: Key | None = None  # a value worked out for each node, for the key to use

    OPEN = "OPEN"

    def __post_init__(self) -> None:
        check_problem(self.problem, Problem)
        self.skip = check_choice("skip", self.skip, SKIPS)
        self.ties = check_choice("ties", self.ties, ("oldest", "newest"))
        self.history = History(self.method, self.problem.label, copies=self.skip != "seen")
        self.record = self.history.changes.extend  # `history.note` without the cost of a call, for the inner loop
        self.allowance = Budget(self.budget, self.history)
        self.tickets = count(0, 1 if self.ties == "oldest" else -1)  # of equal keys, the lowest ticket wins
        self.heap: list[tuple[Any, int, Node]] = []
        self.open: dict[Node, tuple[Any, int, Node]] = {}  # each waiting node's live entry in the heap
        self.reached: dict[State, Node] = {}  # the first node of each state met so far
        self.trail = Trail()

    def run(self, **conventions: Any) -> Run:
        run = Run(self.problem, self.history, OUT_OF_BUDGET, conventions, h=self.h)
        with self.allowance:  # leaves the block at once if the budget runs out
            run.goal = self.search()
            run.status = self.succeed(run.goal) if run.goal else self.fail()
        return run

    def search(self) -> Node | None:
        self.begin()  # step 1
        return self.loop()

    def loop(self) -> Node | None:
        while self.open:
            node = self.take()  # step 2
            if self.problem.is_goal(node.state):  # step 3
                return node
            self.history.step("not goal", node)
            self.expand(node)  # step 4
        return None

    def begin(self) -> None:
        for state in self.problem.starts:
            self.add(Node(state))
        self.history.step("start")

    def take(self) -> Node:
        node = self.pop()
        self.record((node, self.OPEN, None, node, "CLOSED", len(self.history.steps)))
        self.history.step("take", node)
        return node

    def expand(self, node: Node) -> None:
        again, once = [], self.skip == "seen"  # once: each state gets one node
        for action, state, cost in self.allowance.spend(self.problem.successors(node.state), node.state):
            known = self.reached.get(state)
            if not once and known:
                known = self.trail.find(state, node) if self.skip == "ancestors" else None
            if known is None:
                self.add(Node(state, node, action, cost, node.g + cost, node.depth + 1))
            else:
                self.record((known, "met from" if once else "loop from", node))
                if self.meet_again and once and known is not node.parent:
                    again.append((known, node, action, cost, next(self.tickets)))
        self.history.step("expand", node)
        for way in again:
            self.meet_again(*way)

    # What to do when a child is on OPEN or CLOSED already. The simplest rule keeps the first way found.
    meet_again: ClassVar[Any] = None

    def add(self, node: Node) -> None:
        """Work out a new node's h and f, and put it on OPEN."""
        if self.h:
            node.h = self.h(node.state)
            if type(node.h) is not int or node.h < 0:
                check_estimate(node.h, node.state)
        if self.f:
            node.f = self.f(node)
        self.reached.setdefault(node.state, node)
        self.push(node, next(self.tickets))

    def push(self, node: Node, ticket: int) -> None:
        entry = self.open[node] = (self.key(node), ticket, node)
        heappush(self.heap, entry)
        self.record((node, self.OPEN, entry))

    def pop(self) -> Node:
        entry = heappop(self.heap)
        while self.open.get(entry[2]) is not entry:  # left behind when its node was put on OPEN anew
            entry = heappop(self.heap)
        return self.open.pop(entry[2])[2]

    def redirect(self, node: Node, parent: Node, action: Any, cost: float) -> None:
        """Swing a node's pointer round to a new parent."""
        update = self.history.update
        self.history.note(node, "old_g", node.g)
        self.history.note(node, "old_parent", node.parent)
        update(node, parent=parent, action=action, cost=cost, g=parent.g + cost, depth=parent.depth + 1)
        if self.f:
            update(node, f=self.f(node))

    def succeed(self, goal: Node, event: str = "goal") -> str:
        self.history.mark(goal.path(), "path")
        self.history.step(event, goal)
        return SOLVED

    def fail(self) -> str:
        self.history.step("empty")
        return NO_SOLUTION


class Trail:
    """Finds a state on a node's own path. It keeps the last path asked about, so a deep search need not walk it all."""

    def __init__(self) -> None:
        self.nodes: dict[State, Node] = {}  # in order, from the start down

    def find(self, state: State, node: Node) -> Node | None:
        if node.parent and node.parent.state == state:  # the usual case: a move undone
            return node.parent
        new: list[Node] = []
        above: Node | None = node
        while above and self.nodes.get(above.state) is not above:
            new.append(above)
            above = above.parent
        while len(self.nodes) > (above.depth + 1 if above else 0):
            self.nodes.popitem()
        self.nodes.update((each.state, each) for each in reversed(new))
        return self.nodes.get(state)
