"""The numbered steps that the OPEN and CLOSED searches share, and what to say at each."""

from collections.abc import Iterable

from ..history import Frame, Node, Step
from ..language import N_, _, listing, number, plural

SPENT = N_("The search has used up its budget, so it stops without an answer.")


def names(frame: Frame, nodes: Iterable[Node], joint: str = ", ", most: int = 6) -> str:
    return listing(map(frame.history.name, nodes), joint, most)


def say_start(frame: Frame) -> str:
    starts = frame.changed("OPEN")
    return plural(
        "The start, {names}, goes on OPEN. CLOSED is empty.",
        "The starts, {names}, go on OPEN. CLOSED is empty.",
        len(starts),
        names=names(frame, starts),
    )


def say_goal(frame: Frame) -> str:
    path = frame.node.path()
    found = frame.say(_("{n} is a goal."))
    if len(path) == 1:
        return found + " " + _("It is also the start, so no move is needed.")
    route = names(frame, path, " → ", most=10)
    if len(frame.history.name(frame.node)) > 8 and len(route) > 50:  # use the numbers beside the nodes instead
        numbers = {node: str(i) for i, node in enumerate(frame.history.nodes_at("take", "goal generated"), 1)}
        route = _("through nodes {numbers}", numbers=listing([numbers[node] for node in path], most=10))
    return (
        found
        + " "
        + plural(
            "The pointers give the path {route}: {count} move, cost {cost}.",
            "The pointers give the path {route}: {count} moves, cost {cost}.",
            len(path) - 1,
            route=route,
            cost=number(sum(node.cost for node in path)),
        )
    )


def say_expand(frame: Frame) -> str:
    queues = [name for name, meaning in frame.history.method.lists if meaning in ("open", "back")]
    new = [node for name in queues for node in frame.changed(name)]
    fresh = set(new)
    known = [node for node in frame.changed("met from") if node not in fresh]
    name = frame.history.name(frame.node)
    if new:
        parts = [_("Expanding {n} puts {names} on OPEN.", n=name, names=names(frame, new))]
    elif frame.changes:
        parts = [_("Expanding {n} puts nothing on OPEN.", n=name)]
    else:
        parts = [_("{n} has no children, so nothing goes on OPEN.", n=name)]
    if loops := frame.changed("loop from"):
        parts.append(_("Skipped, being on its own path: {names}.", names=names(frame, loops)))
    waiting = {node for node in known if any(frame.get(node, queue) for queue in queues)}
    if on_open := [node for node in known if node in waiting]:
        parts.append(_("Already on OPEN: {names}.", names=names(frame, on_open)))
    if on_closed := [node for node in known if node not in waiting]:
        parts.append(_("Already on CLOSED: {names}.", names=names(frame, on_closed)))
    if cut := frame.changed("mark"):
        parts.append(_("Beyond the limit: {names}.", names=names(frame, cut)))
    return " ".join(parts)


START = Step(N_("Put the start node on OPEN."), {"start": say_start})
TEST = Step(
    N_("If n is a goal, stop: its pointers lead back to the start."),
    {"goal": say_goal, "not goal": N_("{n} is not a goal, so the search goes on.")},
)


def take(why: str) -> Step:
    """Step 2, with the reason that this strategy has for its choice."""
    return Step(
        N_("If OPEN is empty, stop: no solution. Otherwise move its first node, n, to CLOSED."),
        {"take": why, "empty": N_("OPEN is empty: every state that can be reached was tried, and none is a goal.")},
    )


def expand(text: str) -> Step:
    """Step 4, in this strategy's words."""
    return Step(text, {"expand": say_expand, "budget": SPENT})
