"""Backtracking: depth-first search that keeps its current path as a list."""

from ..language import N_, _
from ..problems.problem import Problem
from ..problems.validation import check_problem
from ..record.budget import BUDGET, Budget
from ..record.history import Frame, History, Method, Node, Step
from ..record.run import NO_SOLUTION, OUT_OF_BUDGET, SOLVED, Run
from .steps import SPENT, already_listed, names


def backtrack(problem: Problem, *, budget: int = BUDGET) -> Run:
    """CS is the current state, SL the path to it, NSL the states not yet finished with, and DE the dead ends."""
    check_problem(problem, Problem)
    history = History(BACKTRACK, problem.label)
    run, allowance = Run(problem, history, OUT_OF_BUDGET), Budget(budget, history)
    sl: list[Node] = []  # the front of each list is the end of its Python list
    nsl: list[Node] = []
    listed: dict[object, Node] = {}  # every state on SL, NSL or DE

    def put_on_nsl(nodes: list[Node]) -> None:
        for i, node in enumerate(nodes):
            history.note(node, "NSL", -(len(nsl) + len(nodes) - i))
        nsl.extend(reversed(nodes))

    listed.update((state, Node(state)) for state in problem.starts)
    put_on_nsl(list(listed.values()))
    history.step("start")  # step 1
    with allowance:
        while nsl:
            cs = nsl[-1]  # step 2
            sl.append(cs)
            history.note(cs, "SL", -len(sl))
            history.step("take", cs)
            if problem.is_goal(cs.state):  # step 3
                history.mark(sl, "path")
                history.step("goal", cs)
                return Run(problem, history, SOLVED, goal=cs)
            history.step("not goal", cs)
            children = []  # step 4
            for action, state, cost in allowance.spend(problem.successors(cs.state), cs.state):
                if state in listed:
                    history.note(listed[state], "met from", cs)
                else:
                    listed[state] = Node(state, cs, action, cost, cs.g + cost, cs.depth + 1)
                    children.append(listed[state])
            put_on_nsl(children)
            history.step("expand", cs)
            while sl and sl[-1] is nsl[-1]:  # step 5
                dead = nsl.pop()
                sl.pop()
                for name, rank in (("SL", None), ("NSL", None), ("DE", -len(history))):
                    history.note(dead, name, rank)
                history.step("dead end" if dead is cs else "exhausted", dead)
        history.step("empty")
        run.status = NO_SOLUTION
    return run


def say_children(frame: Frame) -> str:
    new = frame.changed("NSL")
    parts = [frame.say(_("The children of {n} go on the front of NSL: {new}."), new=names(frame, new))]
    if not new:
        parts = [frame.say(_("{n} has no new children."))]
    fresh = set(new)
    return " ".join(parts + already_listed(frame, [node for node in frame.changed("met from") if node not in fresh]))


BACKTRACK = Method(
    N_("Backtracking"),
    (
        Step(N_("Put the start on NSL."), {"start": N_("The start goes on NSL. SL and DE are empty.")}),
        Step(
            N_("If NSL is empty, stop: no solution. Otherwise call its first state CS, and put CS on the front of SL."),
            {
                "take": N_("{n} is first on NSL, so it becomes CS and joins the path, SL."),
                "empty": N_("NSL is empty: every state that can be reached is a dead end."),
            },
        ),
        Step(
            N_("If CS is a goal, stop: SL, read backwards, is the path."),
            {"goal": N_("{n} is a goal. SL, read backwards, is the path."), "not goal": N_("{n} is not a goal.")},
        ),
        Step(
            N_("Put the children of CS that are on none of the lists on the front of NSL."),
            {"expand": say_children, "budget": SPENT},
        ),
        Step(
            N_("While SL and NSL begin with the same state, move it off both, to the front of DE. Go to step 2."),
            {
                "dead end": N_("{n} leads nowhere new. It leaves SL and NSL for DE."),
                "exhausted": N_("Every child that {n} put on NSL has failed, so it is a dead end too."),
            },
        ),
    ),
    lists=(("SL", "trail"), ("NSL", "open"), ("DE", "dead")),
    family="backtracking",
)
