"""Running a search that a student wrote, and recording what it asks of the problem."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..algorithms.steps import names
from ..language import N_, _, number
from ..problems.problem import Move, Problem, State
from ..problems.validation import check_function, check_problem, check_state, short
from ..record.budget import BUDGET, Budget
from ..record.history import Frame, History, Method, Node, Step
from ..record.run import NO_SOLUTION, OUT_OF_BUDGET, SOLVED, Run
from ..record.watchdog import Runaway
from .guard import describe, rationed_printing

SEEN, EXPANDED = N_("SEEN"), N_("EXPANDED")
STOPPED, ERROR = N_("stopped"), N_("error")


@dataclass(eq=False, repr=False)
class WatchedRun(Run):
    """`order` lists the states that the function expanded. Its own OPEN and pointers were never seen."""

    returned: Any = None
    error: BaseException | None = None

    @property
    def peak_open(self) -> None:  # type: ignore[override]
        return None

    def result(self) -> list[str]:
        return super().result() or [self.history[-1].sentence]


class Spy(Problem):
    """Stands in for a problem, and records each call of `successors` and `is_goal`."""

    def __init__(self, problem: Problem, history: History, allowance: Budget) -> None:
        super().__init__(problem.start, h=problem.h, predecessors=problem.predecessors, label=problem.label)
        self._problem, self._history, self._allowance, self.goals = problem, history, allowance, problem.goals
        self.nodes: dict[State, Node] = {}
        self.tested: set[State] = set()
        for state in problem.starts:
            self.node(state)
        history.step("start")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._problem, name)

    def node(self, state: State, parent: Node | None = None, action: Any = None, cost: float = 0) -> Node:
        if check_state(state) not in self.nodes:
            self.nodes[state] = Node(state, parent, action, cost, depth=parent.depth + 1 if parent else 0)
            self._history.note(self.nodes[state], SEEN, len(self.nodes))
        return self.nodes[state]

    def successors(self, state: State) -> list[Move]:
        history = self._history
        moves = self._allowance.spend(self._problem.successors(check_state(state)), state)
        self._allowance.charge(not moves, state)  # or a dead end could be expanded for ever
        node = self.node(state)
        history.note(node, SEEN, None)
        history.note(node, EXPANDED, len(history))
        history.step("take", node)
        for action, child, cost in moves:
            history.note(self.node(child, node, action, cost), "offered", True)
        history.step("expand", node)
        return moves

    def is_goal(self, state: State) -> bool:
        answer = self._problem.is_goal(check_state(state))
        if state not in self.tested:
            self.tested.add(state)
            self._history.step("goal" if answer else "not goal", self.node(state))
        return answer


def watch(function: Callable[[Any], Any], problem: Problem, *, budget: int = BUDGET) -> WatchedRun:
    """Run `function(problem)`, which should return a list of states or None, and give a run to play."""
    check_function("function", function)
    check_problem(problem, Problem)
    history = History(WATCHED, problem.label)
    run = WatchedRun(problem, history, OUT_OF_BUDGET, {"function": getattr(function, "__name__", "?")})
    allowance = Budget(budget, history)
    spy = Spy(problem, history, allowance)
    root = next(iter(spy.nodes.values()))
    try:
        with rationed_printing(), allowance:
            run.returned = function(spy)
            run.status = _conclude(run, spy, root)
    except (Exception, Runaway, SystemExit) as raised:
        error = raised.__context__ if isinstance(raised.__context__, Runaway) else raised  # the loop is the function's
        run.status, run.error = ERROR, error
        history.note(root, "remark", describe(error))
        history.step("remark", root)
    return run


def _conclude(run: WatchedRun, spy: Spy, root: Node) -> str:
    """Believe what the function returned only as far as the problem bears it out."""
    history, problem, path = run.history, run.problem, run.returned
    if path is None:
        exhausted = not set(spy.nodes.values()) - set(history.nodes_at("take"))
        remark = _("The function returned None.")
        status = NO_SOLUTION if exhausted and not any(map(problem.is_goal, spy.nodes)) else STOPPED
    elif fault := path_fault(problem, path):
        remark, status = _("The function returned {value}.", value=short(path)) + " " + fault, STOPPED
    else:
        run.goal, shown = Node(path[0]), [spy.node(path[0])]
        simple = len(set(path)) == len(path)  # a path that visits a state twice cannot be drawn as a branch
        for state, after in pairwise(path):
            action, _child, cost = min((m for m in problem.successors(state) if m[1] == after), key=lambda m: m[2])
            run.goal = Node(after, run.goal, action, cost)
            node = spy.node(after, shown[-1], action, cost)
            if simple:
                history.update(node, parent=shown[-1], action=action, cost=cost)
            shown.append(node)
        history.mark(shown, "path")
        remark, status, root = (
            _("The function returned this path, of cost {cost}.", cost=number(run.cost)),
            SOLVED,
            shown[-1],
        )
    history.note(root, "remark", remark)
    history.step("remark", root)
    return status


def path_fault(problem: Problem, path: Any) -> str | None:
    """Why something is not a solution, if it is not."""
    if not isinstance(path, list | tuple) or not path or path[0] not in problem.starts:
        return _("A solution is a list of states that begins with the start.")
    for a, b in pairwise(path):
        if all(child != b for _action, child, _cost in problem.successors(a)):
            return _("There is no move from {a} to {b}.", a=problem.label(a), b=short(b))
    return None if problem.is_goal(path[-1]) else _("It does not end at a goal.")


def say_offered(frame: Frame) -> str:
    if children := frame.changed("offered"):
        return frame.say(_("The children of {n}: {names}."), names=names(frame, children))
    return frame.say(_("{n} has no children."))


WATCHED = Method(
    N_("Your search"),
    (
        Step(N_("Your function is given the problem."), {"start": N_("Only the start is known so far.")}),
        Step(
            N_("It calls problem.is_goal."),
            {"goal": N_("It tests {n}: a goal."), "not goal": N_("It tests {n}: not a goal.")},
        ),
        Step(
            N_("It calls problem.successors. Each state is drawn under the one that first led to it."),
            {"take": N_("It expands {n}."), "expand": say_offered},
        ),
        Step(
            N_("It returns, fails, or is stopped."),
            {
                "remark": lambda frame: str(frame.get(frame.node, "remark")),
                "budget": N_("It kept on expanding, and was stopped when its budget ran out."),
            },
        ),
    ),
    lists=((SEEN, "open"), (EXPANDED, "closed")),
    family="watched",
)
