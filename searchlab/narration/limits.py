"""The steps of bounded depth-first search, iterative deepening and IDA*."""

from dataclasses import replace

from ..language import N_
from ..record import CLOSED, CUT, OPEN, Method, Step, events
from .depth_first import NEWEST
from .steps import START, TEST, expand

EMPTY = N_("OPEN is empty, and the limit hid nothing new: there is no solution at any depth.")
TAKE = Step(
    N_(
        "If OPEN is empty, stop: cut off, or no solution if nothing new was hidden. "
        "Else move its first node, n, to CLOSED."
    ),
    {
        events.TAKE: NEWEST,
        events.EMPTY: EMPTY,
        events.CUT_OFF: N_("OPEN is empty, but the limit hid some states. There may be a solution deeper down."),
    },
)
AT_LIMIT = Step(
    N_("If n is at the depth limit, do not expand it: go to step 2."),
    {
        events.AT_LIMIT: N_("{n} is at depth {depth}, the limit. It is cut off: its children are not generated."),
        events.LEAF_AT_LIMIT: N_("{n} is at the limit, but it has no children, so nothing is lost."),
    },
)
EXPAND = expand(N_("Expand n. Put its children at the front of OPEN, but none that is on its own path. Go to step 2."))
ALL_NEW = N_("Expand n. Put its children at the front of OPEN, but none that is on OPEN or CLOSED. Go to step 2.")
ALL = N_("Expand n. Put all its children at the front of OPEN. Go to step 2.")
EXPAND = EXPAND._replace(variants={("skip", "seen"): expand(ALL_NEW), ("skip", "nothing"): expand(ALL)})
BOUNDED = Method(N_("Bounded depth-first search"), (START, TAKE, TEST, AT_LIMIT, EXPAND), shows=("depth",))


def next_round(text: str, rises: str) -> Step:
    return Step(text, {events.ROUND: rises, events.EMPTY: EMPTY})


FIRST_ROUND = Step(N_("Set the limit to 0. Put the start node on OPEN."), START.events)
NEXT = Step(
    N_("If OPEN is empty, go to the last step. Otherwise move its first node, n, to CLOSED."), {events.TAKE: NEWEST}
)
RESTART = next_round(
    N_("If the limit hid nothing new, stop: no solution. Else add 1 to it, and start again from the root."),
    N_("That round failed. The limit rises to {limit}, and all else is forgotten."),
)
DEEPENING = Method(N_("Iterative deepening"), (FIRST_ROUND, NEXT, TEST, AT_LIMIT, EXPAND, RESTART), shows=("depth",))

KEEP = Step(N_("If n is at the depth limit, keep it on CUT for the next round: go to step 2."), AT_LIMIT.events)
RESUME = next_round(
    N_("If the limit hid nothing new, stop: no solution. Else add 1 to it, move CUT to OPEN and go to step 2."),
    N_("The limit rises to {limit}. The nodes that were cut off go back on OPEN."),
)
WITH_CUT = (OPEN, "open"), (CUT, "cut"), (CLOSED, "closed")
RESUMING = replace(DEEPENING, steps=(FIRST_ROUND, NEXT, TEST, KEEP, EXPAND, RESUME), lists=WITH_CUT)

FIRST_F = Step(N_("Set the limit to the start's f = g + h. Put the start node on OPEN."), START.events)
WITHIN = Step(
    NEXT.text, {events.TAKE: N_("{n} leaves OPEN: it is on top of the stack. Its f = {f} is within the limit.")}
)
SIFT = expand(
    N_("Expand n. Cut off each child whose f is over the limit, and put the rest at the front of OPEN. Go to step 2.")
)
RAISE = next_round(
    N_("If the limit hid nothing new, stop: no solution. Else raise it to the least f cut off, and start again."),
    N_("That round failed. The limit rises to {limit}, the least f that was cut off."),
)
IDA_STAR = Method(N_("IDA*"), (FIRST_F, WITHIN, TEST, SIFT, RAISE), shows=("g", "h", "f"), note="{g}+{h}={f}")
