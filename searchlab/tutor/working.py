"""A worked solution, as a student would write it in an exam."""

from typing import TYPE_CHECKING, Any

from ..language import _
from ..record import SOLVABLE, Family, Frame, events
from ..record.rows import joined, worked
from .asks import Ask, Cost, Solution
from .asks.and_or import has_no_estimates
from .asks.ask import frames_at
from .asks.audits import OnH
from .setting import Setting

if TYPE_CHECKING:
    from pandas import DataFrame


def working(setting: Setting, ask: Ask) -> list[dict[str, str]]:
    run = setting.model
    method = run.history.method
    if isinstance(ask, OnH):
        return ask.rows()
    if method.family == Family.GAMES:
        return [_backed_up(frame) for frame in frames_at(run, events.LEAVE)]
    if prices_the_whole_tree(setting, ask):
        whole = setting.run(levels=len(run.problem.names))  # then one pass revises every node, from the bottom up
        return [_priced(frame) for frame in frames_at(whole, events.REVISE)]
    return list(worked(run.history, most=len(run.history.nodes)))


def as_table(rows: list[dict[str, str]]) -> "DataFrame":
    from ..record.table import Table  # pandas loads only when a table is asked for

    return Table(rows, index=range(1, len(rows) + 1))


def prices_the_whole_tree(setting: Setting, ask: Ask) -> bool:
    if not setting.model.history.method.hope_tree or not isinstance(ask, Cost | Solution):
        return False
    return has_no_estimates(setting.problem, setting.conventions)


def _priced(frame: Frame) -> dict[str, str]:
    node: Any = frame.node
    terms = [frame.say("{cost} + {h}", child) for child in node.children]
    if not terms:
        kind, cost = _("dead end"), frame.say("{h}")
    elif node.kind == "or":
        kind, cost = _("OR"), frame.say("min({terms}) = {h}", terms=", ".join(terms))
    elif frame.history.method.conventions["cost"] == "max":
        kind, cost = _("AND"), frame.say("max({terms}) = {h}", terms=", ".join(terms))
    else:
        kind, cost = _("AND"), frame.say("({terms}) = {h}", terms=") + (".join(terms))
    choice = frame.say("{best}") if node.mark == SOLVABLE else ""
    return {_("node"): frame.say("{n}"), _("kind"): kind, _("cost"): cost, _("best child"): choice}


def _backed_up(frame: Frame) -> dict[str, str]:
    """A node's row is written when its last child has been read or cut off."""
    node, history = frame.node, frame.history
    is_max = frame.get(node, "is_max")
    children = [child for child in frame.all("value") if child.parent is node]
    values = ", ".join((frame.get(child, "bound") or "") + frame.say("{value}", child) for child in children)
    row = {_("node"): frame.say("{n}"), _("player"): "MAX" if is_max else "MIN", _("children read"): values}
    row[_("value")] = frame.say("{sign} {value}", sign=frame.get(node, "bound") or "=")
    if "α" in history.method.shows:
        before, row[_("cut made")] = history[frame.index - 1], ""
        if before.event == events.CUT:
            pruned = before.changed("mark")
            unread = joined(map(history.name, pruned), most=len(pruned))
            text = _("β cut, as β = {β}. Not read: {unread}") if is_max else _("α cut, as α = {α}. Not read: {unread}")
            row[_("cut made")] = before.say(text, unread=unread)
    return row
