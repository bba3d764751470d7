"""The steps of breadth-first and depth-first search."""

from ..language import N_
from ..record import events
from ..record.method import Method, Step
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
            {events.GOAL_GENERATED: say_goal, events.NOT_GOAL: N_("No node just put on OPEN is a goal.")},
        ),
    ),
    shows=("depth",),
)

TAKE_NEWEST = take(N_("{n} leaves OPEN: it is on top of the stack, at depth {depth}."))
MOVE_UP = Step(
    N_("Move each child that was already on OPEN to the front too, pointing to n. Go to step 2."),
    {events.MOVE_UP: N_("{n} was waiting as a child of {old_parent}. It moves up to join the children of {parent}.")},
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
