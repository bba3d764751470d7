"""The rows of a run's table, as plain text."""

from collections.abc import Iterator
from itertools import islice, pairwise

from ..language import _, number
from . import events
from .history import Frame, History
from .method import TIPS, Family
from .node import Node

ENTRIES = 30  # written out of each list


def traced(history: History, detail: bool = False, rows: int = 1000) -> list[dict[str, str]]:
    kind = {Family.BACKTRACKING: _current_states, Family.GAMES: _values}.get(history.method.family, _iterations)
    if history.method.tally and history.method.tally[1] == "marked":
        kind = _connectors_marked
    found = list(islice((_changes if detail else kind)(history), rows + 1))
    if len(found) > rows:
        first, *others = found[-1]
        found[-1] = {first: _("(later rows left out; ask for more with rows=...)"), **dict.fromkeys(others, "…")}
    return found


def _iterations(history: History) -> Iterator[dict[str, str]]:
    """The lists as each iteration begins, the node that it takes, and the nodes that it puts on a list."""
    starts = (frame for frame in history if frame.event in (events.TAKE, events.STALE))
    frame, f_m = next(starts, None), None
    while frame:
        following = next(starts, None)
        row = _lists(history[frame.index - 1])
        if limits := list(frame.all("limit").values()):
            row = {_("limit"): number(max(limits)), **row}
        row[_("node taken")] = _entry(frame, frame.node)
        if frame.event == events.STALE:
            row[_("node taken")] = _("{entry}: stale, dropped", entry=_entry(frame, frame.node))
        else:
            f_m = frame.get(frame.node, "f_m")
        if f_m is not None:
            row["f_m"] = number(f_m)
        added: dict[Node, str] = {}
        tally: dict[Node, str] = {}
        heading, fact = history.method.tally or ("", "")
        for later in history[frame.index + 1 : following.index if following else None]:
            if later.event == events.ROUND:
                break
            if later.event != events.SOLVED:  # the last step only marks the solution tree
                tally |= {node: _tallied(later, node, fact) for node in later.changed(fact)[: ENTRIES + 1]}
            for name in history.method.lists_of("open", "back"):
                added |= {node: _entry(later, node) for node in later.changed(name)[: ENTRIES + 1]}
        row[_("put on {list}", list=_(history.method.lists[0][0]))] = _join(list(added.values()))
        if fact:
            row[_(heading)] = _join(list(tally.values()))
        yield row
        frame = following


def _tallied(frame: Frame, node: Node, fact: str) -> str:
    if fact == "mark":
        return f"{frame.history.name(node)} {_(frame.get(node, fact))}"
    return frame.say(f"{{n}}={{{fact}}}", node)


def _connectors_marked(history: History) -> Iterator[dict[str, str]]:
    """AO* on a graph: the node expanded, and what is then revised, in that order."""
    takes = [frame.index for frame in history if frame.event == events.TAKE]
    for start, end in pairwise([*takes, len(history)]):
        tips, revised, marked, decided = [], [], [], []
        for frame in history[start:end]:
            tips += [_entry(frame, node) for node in frame.changed(TIPS)]
            if frame.event == events.REVISE:
                revised.append(_tallied(frame, frame.node, "h"))
                if way := frame.get(frame.node, "marked"):
                    marked.append(frame.say("{n}→") + "+".join(history.name(child) for child, _cost in way))
            if frame.event != events.SOLVED:
                decided += [_tallied(frame, node, "mark") for node in frame.changed("mark")]
        lists = {_("new tips"): tips, _("revised"): revised, _("marked connectors"): marked, _("decided"): decided}
        yield {_("node expanded"): history.name(history[start].node)} | {k: _join(v) for k, v in lists.items()}


def _current_states(history: History) -> Iterator[dict[str, str]]:
    for frame in history:
        if frame.event == events.TAKE:
            yield {"CS": _entry(frame, frame.node), **_lists(frame)}


def _values(history: History) -> Iterator[dict[str, str]]:
    """A game search has no iterations: each value read or backed up, and each cut, gets a row."""
    for frame in history:
        if frame.event in (events.FINISHED, events.HORIZON, events.BACK_UP, events.CUT, events.DONE):
            facts = {_(fact): frame.say(f"{{{fact}}}") for fact in history.method.shows}
            yield {_("node"): _entry(frame, frame.node), **facts, _("what happened"): frame.sentence}


def _changes(history: History) -> Iterator[dict[str, str]]:
    names = {name for name, _look in history.method.lists}
    for frame in history:
        if any(fact in names for _node, fact, _value in frame.changes):
            yield {**_lists(frame), _("step"): str(frame.step), _("what happened"): frame.sentence}


def _lists(frame: Frame) -> dict[str, str]:
    return {
        _(name): _join([_entry(frame, node) for node in frame.nodes(name, ENTRIES + 1)])
        for name, _look in frame.history.method.lists
    }


def _entry(frame: Frame, node: Node) -> str:
    """A node's name, with the value that sorts OPEN where there is one: C(3)."""
    method = frame.history.method
    return frame.say(f"{{n}}({{{method.shows[-1]}}})" if method.note else "{n}", node)


def _join(entries: list[str]) -> str:
    joint = ", " if any(" " in entry for entry in entries) else " "
    if len(entries) > ENTRIES:
        entries = [*entries[:ENTRIES], "…"]
    return joint.join(entries)
