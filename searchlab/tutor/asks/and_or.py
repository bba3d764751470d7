"""What can be asked of an AND/OR search."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from ...domains.and_or_trees import AndOrTree
from ...language import N_
from ...reading import Entry, read_members
from ...record import CLOSED, OUT_OF_BUDGET, TIPS, AndOrGraphRun, Frame, events
from ..answers import Key, Kind, Members
from ..following import Attempt
from ..verdict import found
from .ask import Ask, Cause, Place, frames_at
from .searches import BareOrder


class Marked(BareOrder):
    prompt = N_("List the nodes in the order they leave OPEN.")


class Expansions(BareOrder):
    prompt = N_("List the nodes in the order they are expanded.")

    def place(self, answer: list[Entry], attempt: Attempt, cause: Cause) -> Place | None:
        """Of a tip that is not hoped for, cite the estimates that decide."""
        place = super().place(answer, attempt, cause)
        if not place or not place.yours:
            return place
        run, before = attempt.run, attempt.run.history[place.step]
        tips = {tip for tip in before.nodes(TIPS) if self.label(tip.state) == place.yours}
        hoped = _below(run.history[0].node, lambda node: _chosen(before, node))
        if tips & hoped:
            return place._replace(findings=[found("step", step=place.until)])
        expanded = set(before.nodes(CLOSED))
        kind = "off the marks" if isinstance(run, AndOrGraphRun) else "off the hope tree"
        for frame in reversed(frames_at(run, events.REVISE)):
            if frame.index <= before.index and frame.node in hoped:
                others = _below(frame.node, lambda node: set(node.children) - hoped if node in expanded else ())
                if tips & others:
                    return place._replace(findings=[found(kind, yours=place.yours), found("step", step=frame.index)])
        return place


def _chosen(frame: Frame, node: Any) -> list[Any]:
    """The children in a node's best connector, as it was then."""
    if marked := frame.get(node, "marked"):
        return [child for child, _cost in marked]
    if best := frame.get(node, "best"):
        return [best]
    return node.children if frame.get(node, "kind") == "and" else []


def _below(top: Any, children: Callable[[Any], Iterable[Any]]) -> set[Any]:
    """A node, and all that it leads to."""
    nodes, waiting = {top}, [top]
    while waiting:
        new = set(children(waiting.pop())) - nodes
        nodes |= new
        waiting += new
    return nodes


class Solution(Ask):
    prompt = N_("Which nodes make up the solution that it returns? List them in any order.")
    is_result = True

    @cached_property
    def kind(self) -> Kind:
        return Members(self.read)

    def read(self, typed: Any) -> list[Entry]:
        """It may be written as each node with its children, so a name may come twice."""
        return [Entry(name) for name in dict.fromkeys(read_members(typed, self.names))]

    def key(self, run: Any) -> Key:
        return Key(self.named(dict.fromkeys(run.solution or ())), finished=run.status != OUT_OF_BUDGET)


def has_no_estimates(problem: Any, conventions: dict[str, Any]) -> bool:
    """Then AO* finds the cheapest solution tree, and so does a sum from the bottom up."""
    return isinstance(problem, AndOrTree) and "h" not in conventions and not any(map(problem.h, problem.names))
