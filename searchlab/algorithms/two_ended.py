"""Bidirectional search: breadth-first from the start and from the goal, until the two meet."""

from itertools import cycle

from ..language import N_, _, plural
from ..problems.problem import Problem, backward
from ..record.budget import BUDGET
from ..record.history import Frame, Method, Node, Step
from ..record.run import NO_SOLUTION, OUT_OF_BUDGET, SOLVED, Run
from .search import Search, by_depth
from .steps import expand, names

BACK = N_("OPEN back")


def bidirectional(problem: Problem, *, budget: int = BUDGET) -> Run:
    """Finds a path with the fewest moves. The problem must name its goals and have `predecessors`."""
    front = Side(problem, BIDIRECTIONAL, by_depth, budget=budget)
    back = Side(backward(problem), BIDIRECTIONAL, by_depth)
    history = back.history = front.history
    back.record, back.allowance, back.OPEN = front.record, front.allowance, BACK
    front.other, back.other = back, front
    run = Run(problem, history, OUT_OF_BUDGET)
    with front.allowance:
        front.begin()  # step 1
        back.begin()
        for side in cycle([front, back]):
            if front.meeting or back.meeting or not (front.open and back.open):
                break
            side.expand_level()
        if meeting := front.meeting or back.meeting:
            ahead, behind = front.reached[meeting.state], back.reached[meeting.state]
            history.mark(ahead.path() + behind.path(), "path")
            history.step("meet", meeting)
            run.status, run.goal = SOLVED, join(ahead, behind)
        else:
            history.step("empty")
            run.status = NO_SOLUTION
    return run


class Side(Search):
    other: "Side"
    meeting: Node | None = None

    def add(self, node: Node) -> None:
        super().add(node)
        if not node.parent:
            self.history.note(node, "heading", N_("from the goal") if self.OPEN == BACK else N_("from the start"))
        if node.state in self.other.reached and not self.meeting:
            self.meeting = node

    def expand_level(self) -> None:
        """A whole level at a time: that is what makes the first meeting a shortest path."""
        for _turn in range(len(self.open)):
            node = self.take()  # step 2
            self.expand(node)  # step 3
            if self.meeting:  # step 4
                return
            self.history.step("apart", node)


def join(ahead: Node, behind: Node) -> Node:
    """Carry the forward path on along the backward one, to the goal."""
    while behind.parent:
        ahead = Node(behind.parent.state, ahead, behind.action, behind.cost, ahead.g + behind.cost, ahead.depth + 1)
        behind = behind.parent
    return ahead


def say_start(frame: Frame) -> str:
    if goals := frame.changed(BACK):
        return _("The backward side begins with the goal: {names}.", names=names(frame, goals))
    return _("The forward side begins with the start: {names}.", names=names(frame, frame.changed("OPEN")))


def say_take(frame: Frame) -> str:
    if any(fact == BACK for _node, fact, _value in frame.changes):
        return frame.say(_("It is the backward side's turn. It takes {n}, at depth {depth} from the goal."))
    return frame.say(_("It is the forward side's turn. It takes {n}, at depth {depth} from the start."))


def say_meet(frame: Frame) -> str:
    moves = len(frame.changed("mark")) - 2
    found = frame.say(_("Both sides have now reached {n}."))
    return (
        found + " " + plural("Joined, their paths take {count} move.", "Joined, their paths take {count} moves.", moves)
    )


BIDIRECTIONAL = Method(
    N_("Bidirectional search"),
    (
        Step(
            N_("Put the start on the forward side's OPEN, and the goal on the backward side's."), {"start": say_start}
        ),
        Step(
            N_(
                "The sides take turns, a level each. Move that side's oldest node, n, to CLOSED. "
                "If a side runs out, stop."
            ),
            {"take": say_take, "empty": N_("One side has run out of nodes without meeting the other: no solution.")},
        ),
        expand(N_("Expand n: along the arcs on the forward side, against them on the backward side.")),
        Step(
            N_("If the other side has reached one of the new children, stop: join the two paths. Else go to step 2."),
            {"meet": say_meet, "apart": N_("The two sides have not met yet.")},
        ),
    ),
    shows=("depth",),
    lists=(("OPEN", "open"), (BACK, "back"), ("CLOSED", "closed")),
)
