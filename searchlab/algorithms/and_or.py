"""Blind search of an AND/OR tree: the usual loop, with marks that rise towards the root."""

from collections import deque
from math import inf
from typing import Any

from ..language import N_, _
from ..problems.and_or import AndOrProblem
from ..problems.problem import State
from ..problems.validation import check_choice, check_count, check_problem
from ..record.and_or_tree import AndOrRun, Subproblem
from ..record.budget import BUDGET, Budget
from ..record.history import Frame, History, Method, Step
from ..record.run import CUT_OFF, NO_SOLUTION, OUT_OF_BUDGET, SOLVED
from .steps import SPENT, names

SOLVABLE, UNSOLVABLE = N_("solvable"), N_("unsolvable")


def and_or_breadth_first(tree: AndOrProblem, *, budget: int = BUDGET) -> AndOrRun:
    """OPEN is a queue. It finds a solution tree if there is one."""
    return Marking(tree, BREADTH_FIRST, budget).run()


def and_or_depth_first(
    tree: AndOrProblem, limit: int | None = None, *, children: str = "first", budget: int = BUDGET
) -> AndOrRun:
    """OPEN is a stack, and no node at depth `limit` is expanded."""
    search = Marking(tree, DEPTH_FIRST, budget)
    search.stack = check_choice("children", children, ("first", "last"))
    search.limit = inf if limit is None else check_count("limit", limit)
    return search.run(**({} if limit is None else {"limit": search.limit}), children=search.stack)


class Growing:
    """What every AND/OR search does: make nodes, and say how things ended."""

    def __init__(self, tree: AndOrProblem, method: Method, budget: int) -> None:
        check_problem(tree, AndOrProblem)
        self.tree, self.history = tree, History(method, tree.label)
        self.allowance = Budget(budget, self.history)
        self.shallowest: dict[State, int] = {}
        self.root = self.make(tree.start)

    def search(self) -> None:
        raise NotImplementedError

    def run(self, **conventions: Any) -> AndOrRun:
        run = AndOrRun(self.tree, self.history, OUT_OF_BUDGET, conventions)
        with self.allowance:
            self.search()
            if self.root.mark == SOLVABLE:
                self.history.mark(self.root.chosen(), "path")
                run.root = self.root
            run.status = {SOLVABLE: SOLVED, UNSOLVABLE: NO_SOLUTION}.get(self.root.mark or "", CUT_OFF)
            self.history.step(run.status, self.root)
        return run

    def make(self, state: State, parent: Subproblem | None = None, cost: float = 0) -> Subproblem:
        """A subproblem that occurs twice gets two nodes. One that is needed for itself can never be of use."""
        node = Subproblem(
            state, parent, None, cost, parent.g + cost if parent else 0, parent.depth + 1 if parent else 0
        )
        top = self.shallowest[state] = min(node.depth, self.shallowest.get(state, node.depth))
        if self.tree.is_terminal(state):
            node.mark = SOLVABLE
        elif parent and parent.ancestor(state, top):
            node.mark = UNSOLVABLE
        self.history.note(node, "mark", node.mark)
        return node

    def expand(self, node: Subproblem) -> None:
        kind, parts = self.tree.parts(node.state, self.allowance.left + 1)
        node.children = [
            self.make(child, node, cost) for _action, child, cost in self.allowance.spend(parts, node.state)
        ]
        node.undecided = len(node.children)
        self.history.update(node, kind=kind)


class Marking(Growing):
    stack: str | None = None  # for depth-first search, which child goes on top: "first" or "last"
    limit: float = inf
    CHILDLESS = UNSOLVABLE  # the mark of a leaf that is not terminal

    def search(self) -> None:
        self.open: deque[Subproblem] = deque()
        self.push([self.root])
        self.history.step("start", self.root)  # step 1
        while self.open and not self.root.mark:
            node = self.open.popleft()
            if node.mark:  # it was dropped while it waited
                continue
            self.history.note(node, "OPEN", None)  # step 2
            self.history.note(node, "CLOSED", len(self.history))
            self.history.step("take", node)
            if node.depth >= self.limit and self.tree.parts(node.state, 1)[1]:  # step 3
                self.history.update(node, mark=N_("cut"))
                self.history.step("at limit", node)
                continue
            self.expand(node)
            self.push(node.children)
            if not node.children:
                self.history.update(node, mark=self.CHILDLESS)
            self.history.step("expand", node)
            for marked in [child for child in node.children if child.mark] if node.children else [node]:
                decided = self.pass_up(marked)  # step 4
                if decided and not self.root.mark:
                    self.drop_below(decided)  # step 6

    def push(self, nodes: list[Subproblem]) -> None:
        waiting = [node for node in nodes if not node.mark]
        for i, node in enumerate(waiting):
            rank = (-node.depth, -i if self.stack == "last" else i) if self.stack else len(self.history.changes)
            self.history.note(node, "OPEN", rank)
        if self.stack:
            self.open.extendleft(waiting if self.stack == "last" else reversed(waiting))
        else:
            self.open.extend(waiting)

    def pass_up(self, node: Subproblem) -> list[Subproblem]:
        """Mark each ancestor that this node's mark decides, and list them."""
        decided = []
        while isinstance(parent := node.parent, Subproblem) and not parent.mark:
            parent.undecided -= 1
            one_is_enough = (node.mark == SOLVABLE) == (parent.kind == "or")
            self.history.note(parent, "child", node)
            if not one_is_enough and parent.undecided:
                self.history.step("wait", parent)
                break
            self.history.update(parent, mark=node.mark, best=node if one_is_enough and parent.kind == "or" else None)
            self.history.step(f"{parent.kind} {node.mark}", parent)
            decided.append(node := parent)
        return decided

    def drop_below(self, decided: list[Subproblem]) -> None:
        below, dropped = [child for node in decided for child in node.children], []
        for node in below:  # the list grows as we go
            if not node.mark:
                below += node.children
                dropped += [node] * (node.kind is None)
        for node in dropped:
            self.history.note(node, "OPEN", None)
            self.history.update(node, mark=N_("dropped"))
        if dropped:
            self.history.step("drop", decided[-1])


def say_start(frame: Frame) -> str:
    if frame.get(frame.node, "mark"):
        return frame.say(_("The start, {n}, is a terminal node, so it is solvable as it stands."))
    return frame.say(_("The search begins with the whole problem, {n}."))


def say_expand(frame: Frame) -> str:
    node = frame.node
    children = node.children if isinstance(node, Subproblem) else []
    if not children:
        return frame.say(_("{n} cannot be reduced and is not terminal, so it is unsolvable."))
    text = _("{n} is an AND node: it needs all of {children}.")
    if frame.get(node, "kind") == "or":
        text = _("{n} is an OR node: it needs one of {children}.")
    parts = [frame.say(text, children=names(frame, children))]
    for mark, text in (
        (SOLVABLE, _("Terminal, so solvable: {names}.")),
        (UNSOLVABLE, _("Leads back to an ancestor, so of no use: {names}.")),
    ):
        if marked := [child for child in children if frame.get(child, "mark") == mark]:
            parts.append(text.format(names=names(frame, marked)))
    return " ".join(parts)


def say_wait(frame: Frame) -> str:
    if frame.get(frame.node, "kind") == "or":
        return frame.say(_("{child} is unsolvable, but {n} is an OR node and has another child to try."))
    return frame.say(_("{child} is solvable, but {n} is an AND node and needs its other children too."))


def say_drop(frame: Frame) -> str:
    text = _("{n} is decided, so what waits below it no longer matters. Dropped from OPEN: {names}.")
    return frame.say(text, names=names(frame, frame.changed("mark")))


def say_solved(frame: Frame) -> str:
    tree = frame.changed("mark")
    return frame.say(_("The start, {n}, is solvable. The solution tree is {names}."), names=names(frame, tree, most=12))


START = Step(N_("Put the start node on OPEN."), {"start": say_start})
FAILED = N_("The start, {n}, is unsolvable: there is no solution tree.")
MARK = Step(
    N_("Pass each new mark up, for as long as it decides the parent."),
    {
        "or solvable": N_("{n} is an OR node and {child} is solvable, so {n} is solvable."),
        "and solvable": N_("{n} is an AND node and {child} was the last child it needed, so {n} is solvable."),
        "and unsolvable": N_("{n} is an AND node and {child} is unsolvable, so {n} is unsolvable."),
        "or unsolvable": N_("{n} is an OR node and {child} was its last hope, so {n} is unsolvable."),
        "wait": say_wait,
    },
)
STOP = Step(N_("If the start is marked, stop: solved, or no solution."), {SOLVED: say_solved, NO_SOLUTION: FAILED})
DROP = Step(N_("Drop from OPEN every node below a marked node. Go to step 2."), {"drop": say_drop})
BREADTH_FIRST = Method(
    N_("AND/OR breadth-first search"),
    (
        START,
        Step(N_("Move the first node of OPEN, n, to CLOSED."), {"take": N_("{n} leaves OPEN: it has waited longest.")}),
        Step(
            N_(
                "Expand n; if it has no children it is unsolvable. Terminal children are solvable. "
                "The rest join the back of OPEN."
            ),
            {"expand": say_expand, "budget": SPENT},
        ),
        MARK,
        STOP,
        DROP,
    ),
    shows=("depth",),
    tally=(N_("marked"), "mark"),
    family="and/or",
)
DEPTH_FIRST = Method(
    N_("AND/OR depth-first search"),
    (
        START,
        Step(
            N_("If OPEN is empty, stop: cut off. Otherwise move its first node, n, to CLOSED."),
            {
                "take": N_("{n} leaves OPEN: it is on top of the stack, at depth {depth}."),
                CUT_OFF: N_("OPEN is empty and {n} is still undecided: the limit hid the answer."),
            },
        ),
        Step(
            N_(
                "If the limit hides n's children, cut n off. "
                "Else expand it and mark as before, but put the rest at the front of OPEN."
            ),
            {
                "expand": say_expand,
                "at limit": N_("{n} is at the depth limit. It is cut off, which is not the same as unsolvable."),
                "budget": SPENT,
            },
        ),
        MARK,
        STOP,
        DROP,
    ),
    shows=("depth",),
    tally=(N_("marked"), "mark"),
    family="and/or",
)
