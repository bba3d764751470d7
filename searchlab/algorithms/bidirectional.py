"""Bidirectional search: breadth-first from the start and from the goal, until the two meet."""

from ..narration import BIDIRECTIONAL, runs, under
from ..problems import Problem
from ..record import BUDGET, OPEN_BACK, Node, Queue, Run, Side


def bidirectional_search(front: Side, back: Side) -> Node | None:
    OPEN = {front: Queue(front, front.start()), back: Queue(back, back.start(), OPEN_BACK)}  # 1
    goal = back.meet(front, list(OPEN[back]))
    side, other = front, back
    while OPEN[front] and OPEN[back] and not goal:
        for _turn in range(len(OPEN[side])):  # a whole level: that is what makes the first meeting a shortest path
            n = OPEN[side].take()  # 2
            new = side.expand(n)  # 3
            OPEN[side].add(new)
            if goal := side.meet(other, new, n):  # 4
                break
        side, other = other, side
    return goal


@runs(bidirectional_search)
def bidirectional(problem: Problem, *, children: str = "first", budget: int = BUDGET) -> Run:
    """Finds a path with the fewest moves. The problem must name its goals and have `predecessors`."""
    front = Side(problem, under(BIDIRECTIONAL, children=children), budget)
    return front.search(bidirectional_search, front.turned())
