"""The search tree. An algorithm asks it to test and expand nodes, and it records all that it is asked."""

import itertools
from collections.abc import Callable
from math import inf
from typing import Any

from ..language import alphabetical
from ..problems import Heuristic, Move, Problem, State
from ..problems.validation import check_estimate, check_moves, check_problem
from . import events
from .budget import Budget
from .history import History
from .method import OPEN, Method
from .node import Node, cheaper
from .run import NO_SOLUTION, OUT_OF_BUDGET, SOLVED, Run

Key = Callable[[Node], Any]
Again = list[tuple[Node, Node]]  # each an old node, and a child that is another way to its state


class Recorder:
    """What every kind of tree has: a problem, the conventions to follow, a history and a budget."""

    def __init__(self, problem: Any, method: Method, budget: int) -> None:
        self.problem, self.conventions = problem, method.conventions
        self.history = History(method, problem.label)
        self.budget = Budget(budget, self.history)
        self.children = self.conventions.get("children", "first")
        self.waiting = self.conventions.get("waiting")  # what to do with a child that is already on OPEN
        self.closed = self.conventions.get("closed")  # what to do with a cheaper path to a node on CLOSED
        self.copies = self.waiting == "copy"  # may a state wait on OPEN several times?
        self.tickets, self.issued = itertools.count(), 0

    def is_stale(self, node: Node) -> bool:
        return False

    def drop_stale(self, node: Node) -> None:
        self.history.step(events.STALE, node)
        self.history.note(node, OPEN, None)
        self.history.mark([node], "dropped")

    def write_beside(self, node: Node, **facts: Any) -> None:
        for fact, value in facts.items():
            self.history.note(node, fact, value)

    def alphabetical(self, state: State) -> tuple[Any, ...]:
        return alphabetical(str(self.problem.label(state)))

    def arrange(self, moves: list[Move]) -> list[Move]:
        """Apply the rule on children. If the last goes first, the tickets count down, so the picture stays the same."""
        if self.children == "last":
            self.issued += len(moves)
            self.tickets = itertools.count(self.issued, -1)
        if self.children == "alphabetical":
            return sorted(moves, key=lambda move: self.alphabetical(move[1]))
        return moves


class Tree(Recorder):
    """Each node gets an estimate if there is an `h`, and then a score if there is an `f`."""

    def __init__(
        self, problem: Problem, method: Method, budget: int, h: Heuristic | None = None, f: Key | None = None
    ) -> None:
        check_problem(problem, Problem)
        super().__init__(problem, method, budget)
        self.h, self.f = h, f
        self.skip = self.conventions.get("skip", "seen")
        self.once = self.skip == "seen" and not self.copies
        self.rearranges = self.children != "first"
        self.reached: dict[State, Node] = {}  # a node for each state met so far
        self.expanded: dict[State, Node] = {}  # with copies, the entry by which each state was last closed
        self.again: list[tuple[Node, Any, float, int]] = []  # old node, action, cost, ticket
        self.trail = Trail()
        self.steps, self.changes = self.history.steps, self.history.changes  # the inner loop saves a call or two

    def search(self, loop: Callable[..., Node | None], *arguments: Any) -> Run:
        """Run an algorithm's loop, which gives a goal node or None."""
        self.history.loop = loop
        run = Run(self.problem, self.history, OUT_OF_BUDGET, h=self.h)
        with self.budget:  # leaves the block at once if the budget runs out
            run.goal = loop(self, *arguments)
            run.status = SOLVED if run.goal else self.fail()
        return run

    def start(self) -> list[Node]:
        self.history.step(events.START)
        return self.plant()

    def plant(self) -> list[Node]:
        """Make a root for each start."""
        starts = self.arrange([(None, state, 0) for state in self.problem.starts])
        self.reached = {state: Node(state, ticket=next(self.tickets)) for _action, state, _cost in starts}
        roots = list(self.reached.values())
        self.score(roots)
        return roots

    def is_goal(self, n: Node) -> bool:
        if self.problem.is_goal(n.state):
            self.succeed(events.GOAL, n)
            return True
        self.steps.extend((events.NOT_GOAL, n, len(self.changes)))
        return False

    def goal_among(self, new: list[Node], n: Node | None = None) -> Node | None:
        """The first goal among the starts, or among the children of n."""
        for node in sorted(new, key=lambda node: node.ticket):
            if self.problem.is_goal(node.state):
                self.succeed(events.GOAL_GENERATED, node)
                return node
        if n:
            self.history.step(events.NOT_GOAL, n)
        return None

    def expand(self, n: Node) -> list[Node]:
        """Generate the children of n, and give the new ones. `met_again` gives the others."""
        budget, changes, reached, once = self.budget, self.changes, self.reached, self.once
        moves = self.problem.successors(n.state)
        if type(moves) is not list:
            moves = budget.listed(moves, n.state)
        budget.left -= len(moves)  # `budget.spend` is written out in this method, for speed
        if budget.left < budget.next_look:
            budget.look_round(n.state)
        if self.rearranges:
            moves = self.arrange(check_moves(moves, n.state))
        self.steps.extend((events.EXPAND, n, len(changes)))
        if self.copies:
            self.expanded[n.state] = n
        new, self.again = [], []
        try:
            for action, state, cost in moves:
                if cost != 1 and not 0 <= cost < inf:
                    raise ValueError
                old = reached.get(state) if once else self.repeated(state, n, cost)
                if old is None:
                    child = reached[state] = Node(state, n, action, cost, n.g + cost, n.depth + 1, next(self.tickets))
                    new.append(child)
                elif once or self.copies:
                    changes.extend((old, "met from", n))
                    if old is not n.parent:
                        self.again.append((old, action, cost, next(self.tickets)))
                else:
                    changes.extend((old, "loop from", n))
        except (TypeError, ValueError):
            check_moves(moves, n.state)  # says what is wrong
            raise
        if self.h:
            self.score(new)
        return new

    def repeated(self, state: State, n: Node, cost: float) -> Node | None:
        """Where one state may have many nodes, the one that bars a child: a closed node, or an ancestor."""
        if self.copies:
            return self.closed_against(state, n.g + cost)
        if state in self.reached and self.skip == "ancestors":
            return self.trail.find(state, n)
        return None

    def closed_against(self, state: State, g: float) -> Node | None:
        """The node on CLOSED that makes an entry with this g useless."""
        old = self.expanded.get(state)
        if old and self.closed == "reopen" and cheaper(g, old.g):
            return None
        return old

    def is_stale(self, node: Node) -> bool:
        return self.closed_against(node.state, node.g) is not None

    def met_again(self, n: Node) -> Again:
        """The children that n has just been found to have on OPEN or CLOSED."""
        found = []
        for old, action, cost, ticket in self.again:
            found.append((old, Node(old.state, n, action, cost, n.g + cost, n.depth + 1, ticket)))
        return found

    def moves(self, n: Node) -> list[Move]:
        return self.arrange(self.budget.spend(self.problem.successors(n.state), n.state))

    def score(self, nodes: list[Node]) -> None:
        h, f = self.h, self.f
        if not h:
            return
        for node in nodes:
            node.h = estimate = h(node.state)
            if type(estimate) is not int or estimate < 0:
                check_estimate(estimate, node.state)
            if f:
                node.f = f(node)

    def revisit(self, n: Node) -> Again:
        """Go along the arcs out of a node that has been expanded before."""
        return [
            (self.reached[state], Node(state, n, action, cost, n.g + cost, n.depth + 1, next(self.tickets)))
            for action, state, cost in self.moves(n)
        ]

    def keep_pointer(self, old: Node, child: Node) -> None:
        """The child's path is no cheaper than the old node's."""
        self.keep(old, child, events.KEEP_CLOSED if old.closed else events.KEEP_OPEN)

    def ignore(self, old: Node, child: Node) -> None:
        """The old node stays as it is, whatever the child's path costs."""
        self.keep(old, child, events.IGNORE if old.closed else events.STAY)

    def move_pointer(self, old: Node, child: Node) -> None:
        """The child's path is cheaper."""
        if not old.closed:
            self.redirect(old, child, events.REDIRECT_OPEN)
        elif self.closed == "reopen":
            self.redirect(old, child, events.REOPEN)
        else:
            self.redirect(old, child, events.REDIRECT_CLOSED)

    def pass_saving(self, old: Node, child: Node) -> None:
        """The child's path is cheaper, now that its parent's is."""
        self.redirect(old, child, events.PASS_DOWN if old.parent is child.parent else events.PASS_ACROSS)

    def move_up(self, old: Node, child: Node) -> None:
        """The child's path is newer."""
        self.redirect(old, child, events.MOVE_UP)

    def keep(self, old: Node, child: Node, event: str) -> None:
        """Leave a node's pointer as it is."""
        self.steps.extend((event, old, len(self.changes)))
        self.changes.extend((old, "offer", child.g))

    def redirect(self, old: Node, child: Node, event: str) -> None:
        """Give an old node the child's pointer, cost and place in line."""
        self.history.step(event, old, old_g=old.g, old_parent=old.parent)
        self.history.update(old, parent=child.parent, action=child.action, cost=child.cost)
        self.history.update(old, g=child.g, depth=child.depth)
        old.ticket = child.ticket
        if self.f:
            self.history.update(old, f=self.f(old))

    def visit(self, current: Node) -> None:
        """In backtracking, a node becomes the current one without leaving its list."""
        self.history.step(events.TAKE, current)

    def back_out_of(self, node: Node, current: Node) -> None:
        self.history.step(events.DEAD_END if node is current else events.EXHAUSTED, node)

    def succeed(self, event: str, goal: Node) -> None:
        self.history.step(event, goal)
        self.history.mark(goal.path(), "path")

    def fail(self) -> str:
        self.history.step(events.EMPTY)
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
