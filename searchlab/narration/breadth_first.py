"""The steps of breadth-first search."""

from ..language import N_
from ..record import Method, Step, events
from .steps import START, expand, say_goal, take, usual

OLDEST = N_("{n} leaves OPEN: it is at the front of the queue, having waited longest.")
TO_THE_BACK = N_("Expand n. Put its new children at the back of OPEN, each pointing to n. Go to step 2.")
BREADTH_FIRST = Method(N_("Breadth-first search"), usual(OLDEST, TO_THE_BACK), shows=("depth",))

GENERATE = expand(N_("Expand n. Put its new children at the back of OPEN, each pointing to n."))
TEST_EARLY = Step(
    N_("If a node just put on OPEN is a goal, stop. Otherwise go to step 2."),
    {events.GOAL_GENERATED: say_goal, events.NOT_GOAL: N_("No node just put on OPEN is a goal.")},
)
BREADTH_FIRST_EARLY = Method(BREADTH_FIRST.name, (START, take(OLDEST), GENERATE, TEST_EARLY), shows=("depth",))
