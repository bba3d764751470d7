"""Running a search that a student wrote, and recording what it asks of the problem."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ..language import N_, _, number
from ..narration import names, under
from ..problems import Move, Problem, State, check_function, check_problem, check_state, short
from ..reading import as_list
from ..record import Family, Frame, History, Method, Node, Step, events
from ..record.budget import BUDGET, Budget
from ..record.run import NO_SOLUTION, OUT_OF_BUDGET, SOLVED, Run
from ..tracebacks import public
from .deadline import Deadline, Runaway
from .guard import describe, guarded

SEEN, EXPANDED = N_("SEEN"), N_("EXPANDED")
PATIENCE = 10.0  # seconds in which a search asks nothing new of the problem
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

    def __init__(self, problem: Problem, history: History, budget: Budget) -> None:
        super().__init__(problem.start, predecessors=problem.predecessors, label=problem.label)
        self._problem = problem
        self._history = history
        self._budget = budget
        self.goals = problem.goals
        self.nodes: dict[State, Node] = {}
        self.tested: set[State] = set()
        self.estimated: set[State] = set()
        history.step(events.START)
        for state in problem.starts:
            self.meet(Node(state))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._problem, name)

    def meet(self, node: Node) -> Node:
        """The first node that held this one's state."""
        if node.state not in self.nodes:
            self.nodes[node.state] = node
            self._history.note(node, SEEN, len(self.nodes))
        return self.nodes[node.state]

    def step(self, event: str, state: State) -> Node:
        """Begin a step about a state, which the function may have made up itself."""
        node = self.nodes.get(state) or Node(state)
        self._history.step(event, node)
        return self.meet(node)

    def successors(self, state: State) -> list[Move]:
        history = self._history
        moves = self._budget.spend(self._problem.successors(check_state(state)), state)
        if not moves:
            self._budget.charge(1, state)  # or a dead end could be expanded for ever
        node = self.step(events.TAKE, state)
        history.note(node, SEEN, None)
        history.note(node, EXPANDED, len(history))
        history.step(events.EXPAND, node)
        for action, child, cost in moves:
            offered = self.meet(Node(child, node, action, cost, depth=node.depth + 1))
            history.note(offered, "offered", True)
        return moves

    def is_goal(self, state: State) -> bool:
        answer = self._problem.is_goal(check_state(state))
        if state not in self.tested:
            self.tested.add(state)
            if state not in self.nodes:
                self._budget.charge(1, state)  # or made-up states could be tested for ever
            self.step(events.GOAL if answer else events.NOT_GOAL, state)
        return answer

    def h(self, state: State) -> float:
        if check_state(state) in self.nodes:  # slow estimates of many children are progress too
            self.estimated.add(state)
        return self._problem.h(state)


@public
def watch(function: Callable[[Any], Any], problem: Problem, *, budget: int = BUDGET) -> WatchedRun:
    """Run `function(problem)`, which should return a list of states or None, and give a run to play."""
    check_function("function", function)
    check_problem(problem, Problem)
    method = under(WATCHED, function=getattr(function, "__name__", "?"))
    history = History(method, problem.label)
    run = WatchedRun(problem, history, OUT_OF_BUDGET)
    allowance = Budget(budget, history)
    spy = Spy(problem, history, allowance)
    root = next(iter(spy.nodes.values()))

    def work() -> None:
        run.returned = as_list(function(spy))
        if run.returned is None:
            allowance.charge(0, None)  # it may have caught the end of its budget, and given up
        run.status = _conclude(run, spy, root)

    deadline = Deadline(PATIENCE, 1.2 * allowance.memory, lambda: (len(history), len(spy.estimated)))
    try:
        with allowance:
            guarded(work, deadline)
    except (Exception, Runaway, SystemExit) as error:
        run.status = ERROR
        run.error = error
        run.goal = None  # it may have caught the error, and gone on to a goal
        history.step(events.REMARK, root, remark=describe(error))
    return run


def _conclude(run: WatchedRun, spy: Spy, root: Node) -> str:
    """Believe what the function returned only as far as the problem bears it out."""
    history = run.history
    path = run.returned
    if path is None:
        history.step(events.REMARK, root, remark=_("The function returned None."))
        all_expanded = set(spy.nodes.values()) <= set(history.nodes_at(events.TAKE))
        met_a_goal = any(map(run.problem.is_goal, spy.nodes))
        return NO_SOLUTION if all_expanded and not met_a_goal else STOPPED
    fault = path_fault(run.problem, path)
    if fault:
        remark = _("The function returned {value}.", value=short(path))
        history.step(events.REMARK, root, remark=f"{remark} {fault}")
        return STOPPED
    run.goal = _last_node(run.problem, path)
    remark = _("The function returned this path, of cost {cost}.", cost=number(run.cost))
    history.step(events.REMARK, spy.nodes.get(path[-1], run.goal), remark=remark)
    _mark_path(history, spy, run.goal.path())
    return SOLVED


def _last_node(problem: Problem, path: list[State]) -> Node:
    """The end of a chain of nodes along a path. Of parallel arcs, it takes the cheapest."""
    node = Node(path[0])
    for state, after in pairwise(path):
        arcs = [(action, cost) for action, child, cost in problem.successors(state) if child == after]
        action, cost = min(arcs, key=lambda arc: arc[1])
        node = Node(after, node, action, cost, depth=node.depth + 1)
    return node


def _mark_path(history: History, spy: Spy, path: list[Node]) -> None:
    """Redraw the tree so that the path is one of its branches. One that visits a state twice cannot be."""
    shown = [spy.meet(node) for node in path]
    if len(set(shown)) == len(shown):
        for i in range(1, len(path)):
            history.update(shown[i], parent=shown[i - 1], action=path[i].action, cost=path[i].cost)
    history.mark(shown, "path")


def path_fault(problem: Problem, path: Any) -> str | None:
    """Why something is not a solution, if it is not."""
    if not isinstance(path, list | tuple) or not path or path[0] not in problem.starts:
        return _("A solution is a list of states that begins with the start.")
    for a, b in pairwise(path):
        if all(child != b for _action, child, _cost in problem.successors(a)):
            return _("There is no move from {a} to {b}.", a=problem.label(a), b=short(b))
    return None if problem.is_goal(path[-1]) else _("It does not end at a goal.")


def say_offered(frame: Frame) -> str:
    children = frame.changed("offered")
    if children:
        return frame.say(_("The children of {n}: {names}."), names=names(frame, children))
    return frame.say(_("{n} has no children."))


GIVEN = Step(N_("Your function is given the problem."), {events.START: N_("Only the start is known so far.")})
TESTS = Step(
    N_("It calls problem.is_goal."),
    {events.GOAL: N_("It tests {n}: a goal."), events.NOT_GOAL: N_("It tests {n}: not a goal.")},
)
EXPANDS = Step(
    N_("It calls problem.successors. Each state is drawn under the one that first led to it."),
    {events.TAKE: N_("It expands {n}."), events.EXPAND: say_offered},
)
SPENT = N_("It kept on expanding, and was stopped when its budget ran out.")
ENDS = Step(N_("It returns, fails, or is stopped."), {events.REMARK: "{remark}", events.BUDGET: SPENT})
LISTS = (SEEN, "open"), (EXPANDED, "closed")
WATCHED = Method(N_("Your search"), (GIVEN, TESTS, EXPANDS, ENDS), lists=LISTS, family=Family.WATCHED)
