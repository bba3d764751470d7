"""The steps of the searches that read the arcs' costs."""

from ..language import N_, _
from ..record import events
from ..record.history import Frame
from ..record.method import Method, Sentence, Step
from .blind import MOVE_UP
from .steps import START, TEST, expand, take


def say_reopen(frame: Frame) -> str:
    if frame.get(frame.node, "f") is None:
        return frame.say(
            _("{n} was closed with g = {old_g}, but through {parent} it costs only {g}. It goes back on OPEN.")
        )
    text = _(
        "{n} was closed with g = {old_g}, but through {parent} it costs only {g}. "
        "It is reopened: back on OPEN, with f = {f}."
    )
    return frame.say(text)


KEEPS = N_("{n} keeps its pointer: through {met from} it would cost {offer}, which does not beat its g = {g}.")
ON_OPEN: dict[str, Sentence] = {
    events.KEEP_OPEN: KEEPS,
    events.REDIRECT_OPEN: N_(
        "{n} is on OPEN with g = {old_g}, but through {parent} it costs only {g}. Its pointer moves to {parent}."
    ),
}
CHILD_ON_OPEN = Step(N_("For a child already on OPEN: if the path through n is cheaper, point it to n."), ON_OPEN)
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
GRAPH_SEARCH = Method(
    N_("Graph search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller key than its f = {f}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN, pointing to n. Keep OPEN sorted by the key, f.")),
        CHILD_ON_OPEN,
        CHILD_ON_CLOSED,
    ),
    shows=("g", "f"),
    note="g={g}",
)
UNIFORM_COST = Method(
    N_("Uniform-cost search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller g than its {g}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN with g = g(n) + cost, pointing to n. Keep OPEN sorted by g.")),
        Step(
            N_("For a child met before: if the path through n is cheaper, point it to n. Go to step 2."),
            {**ON_OPEN, events.KEEP_CLOSED: KEEPS},
        ),
    ),
    shows=("g",),
    note="g={g}",
)
COST_DEPTH_FIRST = Method(
    N_("Depth-first search by cost"),
    (
        START,
        take(N_("{n} leaves OPEN: with g = {g}, it is the cheapest of the newest nodes still waiting.")),
        TEST,
        expand(N_("Expand n. Put its new children at the front of OPEN, cheapest first, each pointing to n.")),
        MOVE_UP,
    ),
    shows=("g",),
    note="g={g}",
)
NEAREST_NEIGHBOUR = Method(
    N_("Nearest neighbour"),
    (
        Step(N_("Begin with the tour that has not yet left home."), {events.START: N_("The salesman is at home.")}),
        Step(
            N_("Of the newest ways to go on, take the one whose last road is shortest. Call it n."),
            {
                events.TAKE: N_("The tour is now {n}: its last road is {cost} long, and the whole {g}."),
                events.EMPTY: N_("There is no round trip."),
            },
        ),
        Step(
            N_("If n has visited every city and come home, stop."),
            {
                events.GOAL: N_("{n} is a round trip, of length {g}."),
                events.NOT_GOAL: N_("{n} is not yet a round trip."),
            },
        ),
        expand(N_("List the ways to go on: to each city not yet visited, or home if there is none. Go to step 2.")),
    ),
    shows=("cost", "g"),
    note="g={g}",
)
