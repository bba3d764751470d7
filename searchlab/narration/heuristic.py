"""The steps of the searches that use an estimate h."""

from dataclasses import replace

from ..language import N_
from ..record.method import Method
from .blind import MOVE_UP
from .costs import CHILD_ON_CLOSED, CHILD_ON_OPEN
from .steps import START, TEST, expand, take

BEST_FIRST = Method(
    N_("Best-first search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller f than its {f}.")),
        TEST,
        expand(
            N_("Expand n. Work out f for each new child, and put it on OPEN, pointing to n. Keep OPEN sorted by f.")
        ),
        CHILD_ON_OPEN,
        CHILD_ON_CLOSED,
    ),
    shows=("g", "h", "f"),
    note="f={f}",
)
LOCAL_BEST_FIRST = replace(
    BEST_FIRST,
    name=N_("Local best-first search"),
    steps=(
        START,
        take(N_("{n} leaves OPEN: with f = {f}, it is the best of the newest nodes still waiting.")),
        TEST,
        expand(N_("Expand n. Put its new children at the front of OPEN, smallest f first, each pointing to n.")),
        MOVE_UP,
    ),
)
GREEDY = Method(
    N_("Greedy search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller h than its {h}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN, pointing to n. Keep OPEN sorted by h.")),
        CHILD_ON_OPEN,
        CHILD_ON_CLOSED,
    ),
    shows=("g", "h"),
    note="h={h}",
)
A_STAR = Method(
    N_("A* search"),
    (
        START,
        take(N_("{n} leaves OPEN: no node there has a smaller f than its {g} + {h} = {f}.")),
        TEST,
        expand(N_("Expand n. Put each new child on OPEN with f = g + h, pointing to n. Keep OPEN sorted by f.")),
        CHILD_ON_OPEN,
        CHILD_ON_CLOSED,
    ),
    shows=("g", "h", "f"),
    note="{g}+{h}={f}",
)
