"""The steps of the searches that keep OPEN sorted."""

from dataclasses import replace

from ..language import N_, _
from ..record import Frame, Method, Sentence, Step, cheaper, events
from .steps import START, TEST, expand, take, usual


def say_repaired(frame: Frame) -> str:
    if cheaper(frame.get(frame.node, "f"), frame.get(frame.node, "f_m")):
        text = _("{n} leaves OPEN: its f = {f} is below f_m = {f_m}, and no such node has a smaller g than its {g}.")
    else:
        text = _("{n} leaves OPEN: no f there is below f_m, and its {g} + {h} = {f} is the smallest. Now f_m = {f_m}.")
    return frame.say(text)


def say_cheaper(frame: Frame) -> str:
    said = _("{n} is on OPEN with g = {old_g}, but through {parent} it costs only {g}.")
    if frame.get(frame.node, "old_parent") is frame.get(frame.node, "parent"):
        return frame.say(said + " " + _("It already points to {parent}."))
    return frame.say(said + " " + _("Its pointer moves to {parent}."))


def say_reopen(frame: Frame) -> str:
    said = _("{n} was closed with g = {old_g}, but through {parent} it costs only {g}.")
    scored = frame.get(frame.node, "f") is not None
    return frame.say(
        said + " " + (_("It is reopened: back on OPEN, with f = {f}.") if scored else _("It is reopened."))
    )


KEEPS = N_("{n} keeps its pointer: through {met from} it would cost {offer}, which does not beat its g = {g}.")
ON_OPEN: dict[str, Sentence] = {events.KEEP_OPEN: KEEPS, events.REDIRECT_OPEN: say_cheaper}
STAYS: dict[str, Sentence] = {
    events.KEEP_OPEN: KEEPS,
    events.STAY: N_(
        "{n} is on OPEN with g = {g}. Through {met from} it would cost only {offer}, "
        "but a waiting node is never changed, so the saving is lost."
    ),
}
CHILD_ON_OPEN = Step(
    N_("For a child already on OPEN: if the path through n is cheaper, point it to n."),
    ON_OPEN,
    {
        ("waiting", "keep"): Step(
            N_("For a child already on OPEN: do nothing, even if the path through n is cheaper."), STAYS
        ),
        ("waiting", "copy"): Step(N_("Leave every older entry on OPEN as it is, even if the new one is cheaper."), {}),
    },
)
PASS_DOWN = Step(
    N_("For a child on CLOSED: do the same, and pass the saving down to its descendants. Go to step 2."),
    {
        events.KEEP_CLOSED: KEEPS,
        events.REDIRECT_CLOSED: N_(
            "{n} is on CLOSED with g = {old_g}, but through {parent} it costs only {g}. "
            "Its pointer moves to {parent}, and its children must hear of the saving."
        ),
        events.PASS_DOWN: N_("The saving reaches {n}: g falls from {old_g} to {g}. It already points to {parent}."),
        events.PASS_ACROSS: N_(
            "The saving reaches {n}: g falls from {old_g} to {g}, so its pointer moves from {old_parent} to {parent}."
        ),
    },
)
REOPEN = Step(
    N_("For a child on CLOSED: if the path is cheaper, point it to n and put it back on OPEN. Go to step 2."),
    {events.KEEP_CLOSED: KEEPS, events.REOPEN: say_reopen},
    {
        ("waiting", "copy"): Step(
            N_("For a child on CLOSED: if the path is cheaper, it gets a new entry on OPEN too. Go to step 2."),
            {events.KEEP_CLOSED: KEEPS},
        )
    },
)
IGNORE = Step(
    N_("For a child on CLOSED: do nothing, even if the path through n is cheaper. Go to step 2."),
    {
        events.KEEP_CLOSED: KEEPS,
        events.IGNORE: N_(
            "{n} is on CLOSED with g = {g}. Through {met from} it would cost only {offer}, "
            "but a closed node is never changed, so the saving is lost."
        ),
    },
)
CHILD_ON_CLOSED = PASS_DOWN._replace(variants={("closed", "reopen"): REOPEN, ("closed", "ignore"): IGNORE})
MET_AGAIN = CHILD_ON_OPEN, CHILD_ON_CLOSED

BY_KEY = usual(
    N_("{n} leaves OPEN: no node there has a smaller key than its f = {f}."),
    N_("Expand n. Put each new child on OPEN, pointing to n. Keep OPEN sorted by the key, f."),
)
GRAPH_SEARCH = Method(N_("Graph search"), BY_KEY + MET_AGAIN, shows=("g", "f"), note="g={g}")

BY_G = usual(
    N_("{n} leaves OPEN: no node there has a smaller g than its {g}."),
    N_("Expand n. Put each new child on OPEN with g = g(n) + cost, pointing to n. Keep OPEN sorted by g."),
)
CHILD_MET = Step(
    N_("For a child met before: if the path through n is cheaper, point it to n. Go to step 2."),
    {**ON_OPEN, events.KEEP_CLOSED: KEEPS},
    {
        ("waiting", "keep"): Step(
            N_("For a child met before: do nothing, even if the path through n is cheaper. Go to step 2."),
            {**STAYS, events.KEEP_CLOSED: KEEPS},
        ),
        ("waiting", "copy"): Step(
            N_("Leave every older entry as it is. A child on CLOSED gets no new one. Go to step 2."),
            {events.KEEP_CLOSED: KEEPS},
        ),
    },
)
UNIFORM_COST = Method(N_("Uniform-cost search"), (*BY_G, CHILD_MET), shows=("g",), note="g={g}")

BY_F = usual(
    N_("{n} leaves OPEN: no node there has a smaller f than its {f}."),
    N_("Expand n. Work out f for each new child, and put it on OPEN, pointing to n. Keep OPEN sorted by f."),
)
BEST_FIRST = Method(N_("Best-first search"), BY_F + MET_AGAIN, shows=("g", "h", "f"), note="f={f}")

BY_H = usual(
    N_("{n} leaves OPEN: no node there has a smaller h than its {h}."),
    N_("Expand n. Put each new child on OPEN, pointing to n. Keep OPEN sorted by h."),
)
GREEDY = Method(N_("Greedy search"), BY_H + MET_AGAIN, shows=("g", "h"), note="h={h}")

BY_G_PLUS_H = usual(
    N_("{n} leaves OPEN: no node there has a smaller f than its {g} + {h} = {f}."),
    N_("Expand n. Put each new child on OPEN with f = g + h, pointing to n. Keep OPEN sorted by f."),
)
A_STAR = Method(N_("A* search"), BY_G_PLUS_H + MET_AGAIN, shows=("g", "h", "f"), note="{g}+{h}={f}")

BELOW_F_M = take(say_repaired)._replace(
    text=N_("If OPEN is empty, stop: no solution. Else move its first node, n, to CLOSED. f_m is the largest f taken.")
)
NESTED = expand(
    N_("Expand n. Put each new child on OPEN, pointing to n. Nodes with f < f_m go first, by g; the rest go by f.")
)
REPAIRED = replace(A_STAR, steps=(START, BELOW_F_M, TEST, NESTED, *MET_AGAIN))
