"""The steps of AO*."""

from ..language import N_, _, listing
from ..record import events
from ..record.and_or_tree import UNSOLVABLE, Subproblem
from ..record.history import Frame
from ..record.method import CLOSED, TIPS, Family, Method, Step
from .and_or import FAILED, say_expand, say_solved, say_start
from .steps import SPENT


def say_revised(frame: Frame) -> str:
    node = frame.node
    children = node.children if isinstance(node, Subproblem) else []
    if frame.get(node, "mark") == UNSOLVABLE:
        return frame.say(_("{n} is unsolvable, so its cost is ∞."))
    rule = "min" if frame.get(node, "kind") == "or" else frame.history.method.conventions["cost"]
    terms = [frame.say("{cost}+{h}", child) for child in children]
    working = listing((f"({term})" for term in terms), " + ") if rule == "sum" else f"{rule}({listing(terms)})"
    parts = [frame.say(_("h({n}) = {working} = {h}."), working=working)]
    if rule == "min" and len(children) > 1:
        parts.append(frame.say(_("Its best child is {best}.")))
    if frame.get(node, "mark"):
        parts.append(frame.say(_("All that it needs is solved, so {n} is solvable.")))
    return " ".join(parts)


AO_STAR = Method(
    N_("AO*"),
    (
        Step(N_("Begin with the start node as the only tip, and give it the estimate h."), {events.START: say_start}),
        Step(
            N_("If the start is marked, stop. Else follow the hope tree down to its leftmost unsolved tip, n."),
            {
                events.TAKE: N_("{n} is the leftmost unsolved tip of the hope tree."),
                events.SOLVED: lambda frame: say_solved(frame) + " " + frame.say(_("It costs {h}.")),
                events.UNSOLVED: FAILED,
            },
        ),
        Step(
            N_("Expand n. A terminal child is solvable and costs 0. Each other child is a new tip, with its h."),
            {events.EXPAND: say_expand, events.BUDGET: SPENT},
        ),
        Step(
            N_("From n up to the start, revise each estimate, mark and best child. Go to step 2."),
            {events.REVISE: say_revised},
        ),
    ),
    shows=("h",),
    note="h={h}",
    lists=((TIPS, "open"), (CLOSED, "closed")),
    tally=(N_("revised"), "h"),
    family=Family.AND_OR,
    hope_tree=True,
)
