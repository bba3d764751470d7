"""The steps of backtracking."""

from ..language import N_, _
from ..record import Family, Frame, Method, Step, events
from .steps import SPENT, already_listed, names


def say_children(frame: Frame) -> str:
    new = frame.changed("NSL")
    parts = [frame.say(_("The children of {n} go on the front of NSL: {new}."), new=names(frame, new))]
    if not new:
        parts = [frame.say(_("{n} has no new children."))]
    fresh = set(new)
    return " ".join(parts + already_listed(frame, [node for node in frame.changed("met from") if node not in fresh]))


BEGIN = Step(N_("Put the start on NSL."), {events.START: N_("The start goes on NSL. SL and DE are empty.")})
TAKE = Step(
    N_("If NSL is empty, stop: no solution. Otherwise call its first state CS, and put CS on the front of SL."),
    {
        events.TAKE: N_("{n} is first on NSL, so it becomes CS and joins the path, SL."),
        events.EMPTY: N_("NSL is empty: every state that can be reached is a dead end."),
    },
)
TEST = Step(
    N_("If CS is a goal, stop: SL, read backwards, is the path."),
    {events.GOAL: N_("{n} is a goal. SL, read backwards, is the path."), events.NOT_GOAL: N_("{n} is not a goal.")},
)
EXPAND = Step(
    N_("Put the children of CS that are on none of the lists on the front of NSL."),
    {events.EXPAND: say_children, events.BUDGET: SPENT},
)
GO_BACK = Step(
    N_("While SL and NSL begin with the same state, move it off both, to the front of DE. Go to step 2."),
    {
        events.DEAD_END: N_("{n} leads nowhere new. It leaves SL and NSL for DE."),
        events.EXHAUSTED: N_("Every child that {n} put on NSL has failed, so it is a dead end too."),
    },
)
LISTS = ("SL", "trail"), ("NSL", "open"), ("DE", "dead")
BACKTRACK = Method(N_("Backtracking"), (BEGIN, TAKE, TEST, EXPAND, GO_BACK), lists=LISTS, family=Family.BACKTRACKING)
