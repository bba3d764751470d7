"""The steps of bidirectional search."""

from ..language import N_, _, plural
from ..record import CLOSED, OPEN, OPEN_BACK, Frame, Method, Step, events
from .steps import expand, names


def say_start(frame: Frame) -> str:
    if goals := frame.changed(OPEN_BACK):
        return _("The backward side begins with the goal: {names}.", names=names(frame, goals))
    return _("The forward side begins with the start: {names}.", names=names(frame, frame.changed(OPEN)))


def say_take(frame: Frame) -> str:
    if any(fact == OPEN_BACK for _node, fact, _value in frame.changes):
        return frame.say(_("It is the backward side's turn. It takes {n}, at depth {depth} from the goal."))
    return frame.say(_("It is the forward side's turn. It takes {n}, at depth {depth} from the start."))


def say_meet(frame: Frame) -> str:
    moves = len(frame.changed("mark")) - 2
    found = frame.say(_("Both sides have now reached {n}."))
    joined = plural("Joined, their paths take {count} move.", "Joined, their paths take {count} moves.", moves)
    return f"{found} {joined}"


BEGIN = N_("Put the start on the forward side's OPEN, and the goal on the backward side's.")
TURNS = N_("The sides take turns, a level each. Move that side's oldest node, n, to CLOSED. If a side runs out, stop.")
RUN_OUT = N_("One side has run out of nodes without meeting the other: no solution.")
STEPS = (
    Step(BEGIN, {events.START: say_start}),
    Step(TURNS, {events.TAKE: say_take, events.EMPTY: RUN_OUT}),
    expand(N_("Expand n: along the arcs on the forward side, against them on the backward side.")),
    Step(
        N_("If the other side has reached one of the new children, stop: join the two paths. Else go to step 2."),
        {events.MEET: say_meet, events.APART: N_("The two sides have not met yet.")},
    ),
)
LISTS = (OPEN, "open"), (OPEN_BACK, "back"), (CLOSED, "closed")
BIDIRECTIONAL = Method(N_("Bidirectional search"), STEPS, shows=("depth",), lists=LISTS)
