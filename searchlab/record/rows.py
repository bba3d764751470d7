"""The rows of a run's table, as plain text."""

from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from ..language import _, number
from . import events
from .history import Frame, History
from .method import TIPS, Family
from .node import Node

ENTRIES = 30  # written out of each list
Row = dict[str, str]
Turn = list[Frame]  # the step that takes a node, or drops a stale one, and those that deal with it


def traced(history: History, detail: bool = False, after: bool = False, rows: int = 1000) -> list[Row]:
    if detail:
        every = _changes(history)
    elif after or not has_two_tables(history):
        every = worked(history, ENTRIES)
    else:
        every = _lists_before(history)
    found = list(islice(every, rows + 1))
    if len(found) > rows:
        first, *others = found[-1]
        found[-1] = {first: _("(later rows left out; ask for more with rows=...)"), **dict.fromkeys(others, "…")}
    return found


def has_two_tables(history: History) -> bool:
    """Can the lists be written down either before each node is taken or after?"""
    return history.method.family not in (Family.BACKTRACKING, Family.GAMES) and not _marks_connectors(history)


def _marks_connectors(history: History) -> bool:
    return history.method.tally is not None and history.method.tally[1] == "marked"


def worked(history: History, most: int) -> Iterator[Row]:
    """The table that a question asks for, with at most so many entries of a list."""
    if history.method.family == Family.BACKTRACKING:
        return _current_states(history)
    if history.method.family == Family.GAMES:
        return _values(history)
    if _marks_connectors(history):
        return _connectors_marked(history)
    if history.method.hope_tree:
        return _estimates_revised(history)
    return _lists_after(history, most)


def _turns(history: History) -> Iterator[Turn]:
    starts = (events.TAKE, events.STALE)
    for frame in history:
        if frame.event in starts:
            later = (history[index] for index in range(frame.index + 1, len(history)))
            yield [frame, *takewhile(lambda each: each.event not in (*starts, events.ROUND), later)]


def _lists_before(history: History) -> Iterator[Row]:
    """The lists as each iteration begins, the node that it takes, and the nodes that it puts on a list."""
    f_m: Row = {}
    for turn in _turns(history):
        take = turn[0]
        lists = _lists(history[take.index - 1])  # first, since a history is quickest read forwards
        taken = _entry(take, take.node)
        if take.event == events.STALE:
            taken = _("{entry}: stale, dropped", entry=taken)
        else:
            f_m = _f_m(take)
        row = _limit(take) | lists | {_("node taken"): taken} | f_m
        row[_("put on {list}", list=_(history.method.lists[0][0]))] = _added(turn)
        yield row | _tally(turn)


def _lists_after(history: History, most: int) -> Iterator[Row]:
    """Each node taken, with the lists as they are once it has been dealt with."""
    stale = []
    for turn in _turns(history):
        take, end = turn[0], turn[-1]
        if take.event == events.STALE:
            stale.append(_entry(take, take.node))
            continue
        row = _limit(take)
        if history.method.conventions.get("waiting") == "copy":
            row[_("stale entries dropped")] = joined(stale, most)
            stale = []
        row[_("node taken")] = history.name(take.node)
        if note := take.say(history.method.note):
            row[_("node taken")] += f" ({note})"
        row |= _f_m(take)
        for name, meaning in history.method.lists:
            row[_("{list} afterwards", list=_(name))] = _list_after(end, name, meaning, most)
        yield row | _tally(turn)


def _list_after(end: Frame, name: str, meaning: str, most: int) -> str:
    nodes = end.nodes(name, most + 1)
    if meaning == "closed":
        return joined(map(end.history.name, nodes), most)
    if meaning == "open" and end.event == events.GOAL:
        return _("(the goal: stop)")
    return joined((_entry(end, node) for node in nodes), most) or _("empty")


def _estimates_revised(history: History) -> Iterator[Row]:
    """AO* on a tree. An expansion that goes several levels down leaves tips only at the last."""
    for turn in _turns(history):
        row = {_("node expanded"): history.name(turn[0].node)}
        tips = {node: _entry(frame, node) for frame in turn for node in frame.changed(TIPS)}
        row[_("new tips")] = joined(entry for node, entry in tips.items() if node in turn[-1].all(TIPS))
        yield row | _tally(turn) | {_("decided"): _changed(turn, "mark")}


def _limit(take: Frame) -> Row:
    limits = take.all("limit").values()
    return {_("limit"): number(max(limits))} if limits else {}


def _f_m(take: Frame) -> Row:
    f_m = take.get(take.node, "f_m")
    return {} if f_m is None else {"f_m": number(f_m)}


def _added(turn: Turn) -> str:
    """The nodes that are put on a waiting list."""
    added: dict[Node, str] = {}
    for frame in turn[1:]:
        for name in frame.history.method.lists_of("open", "back"):
            added |= {node: _entry(frame, node) for node in frame.changed(name)[: ENTRIES + 1]}
    return joined(added.values())


def _tally(turn: Turn) -> Row:
    """The marks or estimates that change, in a search that has a column for them."""
    if not (tally := turn[0].history.method.tally):
        return {}
    heading, fact = tally
    return {_(heading): _changed(turn, fact)}


def _changed(turn: Turn, fact: str) -> str:
    changed: dict[Node, str] = {}
    for frame in turn[1:]:
        if frame.event != events.SOLVED:  # the last step only marks the solution tree
            changed |= {node: _tallied(frame, node, fact) for node in frame.changed(fact)[: ENTRIES + 1]}
    return joined(changed.values())


def _tallied(frame: Frame, node: Node, fact: str) -> str:
    if fact == "mark":
        return f"{frame.history.name(node)} {_(frame.get(node, fact))}"
    return frame.say(f"{{n}}={{{fact}}}", node)


def _connectors_marked(history: History) -> Iterator[Row]:
    """AO* on a graph: the node expanded, and what is then revised, in that order."""
    for turn in _turns(history):
        tips, revised, marked, decided = [], [], [], []
        for frame in turn:
            tips += [_entry(frame, node) for node in frame.changed(TIPS)]
            if frame.event == events.REVISE:
                revised.append(_tallied(frame, frame.node, "h"))
                if way := frame.get(frame.node, "marked"):
                    marked.append(frame.say("{n}→") + "+".join(history.name(child) for child, _cost in way))
            if frame.event != events.SOLVED:
                decided += [_tallied(frame, node, "mark") for node in frame.changed("mark")]
        lists = {_("new tips"): tips, _("revised"): revised, _("marked connectors"): marked, _("decided"): decided}
        yield {_("node expanded"): history.name(turn[0].node)} | {k: joined(v) for k, v in lists.items()}


def _current_states(history: History) -> Iterator[Row]:
    for frame in history:
        if frame.event == events.TAKE:
            yield {"CS": _entry(frame, frame.node), **_lists(frame)}


def _values(history: History) -> Iterator[Row]:
    """A game search has no iterations: each value read or backed up, and each cut, gets a row."""
    for frame in history:
        if frame.event in (events.FINISHED, events.HORIZON, events.BACK_UP, events.CUT, events.DONE):
            facts = {_(fact): frame.say(f"{{{fact}}}") for fact in history.method.shows}
            yield {_("node"): _entry(frame, frame.node), **facts, _("what happened"): frame.sentence}


def _changes(history: History) -> Iterator[Row]:
    names = {name for name, _look in history.method.lists}
    for frame in history:
        if any(fact in names for _node, fact, _value in frame.changes):
            yield {**_lists(frame), _("step"): str(frame.step), _("what happened"): frame.sentence}


def _lists(frame: Frame) -> Row:
    return {
        _(name): joined([_entry(frame, node) for node in frame.nodes(name, ENTRIES + 1)])
        for name, _look in frame.history.method.lists
    }


def _entry(frame: Frame, node: Node) -> str:
    """A node's name, with the value that sorts OPEN where there is one: C(3)."""
    method = frame.history.method
    return frame.say(f"{{n}}({{{method.shows[-1]}}})" if method.note else "{n}", node)


def joined(texts: Iterable[str], most: int = ENTRIES) -> str:
    entries = list(texts)
    joint = ", " if any(" " in entry for entry in entries) else " "
    if len(entries) > most:
        entries = [*entries[:most], "…"]
    return joint.join(entries)
