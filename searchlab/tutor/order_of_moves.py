"""The order of a problem's moves, in words. An answer may rest on it, and no picture shows it."""

from collections import defaultdict
from itertools import pairwise
from typing import Any

from ..domains.directions import GridProblem
from ..domains.graphs import GraphProblem
from ..language import _, alphabetical, in_words, listing
from ..problems import Backward, backward, forward
from ..record import Family, Run
from .posing import labels, moves_of, small_space, starts_of, states_near

MOST_NAMED = 60  # moves


def order_of_children(run: Run, end: str, rule: str) -> str:
    """A picture of a graph does not show which child is the first."""
    if run.history.method.family == Family.AND_OR:
        if end == "first":
            return _("children are tried from left to right")
        return _("children are tried from right to left")
    text = _order_of_children(run.problem, end, rule)
    if run.history.method.lists_of("back") and not isinstance(forward(run.problem), GridProblem):
        from_the_goal = _order_of_children(backward(run.problem), end, rule)
        if from_the_goal != text:
            return _("{forward}; on the goal's side, {backward}", forward=text, backward=from_the_goal)
    return text


def _order_of_children(problem: Any, end: str, rule: str) -> str:
    if moves := _named_moves(problem):
        return moves + _("; ") + rule
    children = _children_out_of_order(problem)
    if children is None:
        return rule
    if children:
        return _("{rule} ({children})", rule=rule, children=children)
    if end == "first":
        return _("children are tried in alphabetical order")
    return _("children are in alphabetical order") + _("; ") + rule


def order_of_arrival(problem: Any) -> list[str]:
    if moves := _named_moves(problem):
        return [moves]
    children = _children_out_of_order(problem)
    if children is None:
        return []
    if children:
        return [_("children come to OPEN in this order ({children})", children=children)]
    return [_("children come to OPEN in alphabetical order")]


def _named_moves(problem: Any) -> str:
    """Nothing, unless the moves have names that come in one order at every state."""
    original = forward(problem)
    if isinstance(original, GridProblem):
        return _("the moves are {moves}, in that order", moves=in_words(list(original.directions)))
    if isinstance(original, GraphProblem):
        return ""
    states = states_near(problem, starts_of(problem))
    rows = [[problem.action_label(action) for action, _child, _cost in moves_of(problem, state)] for state in states]
    moves = _(", ").join(_one_order(rows))
    if not moves:
        return ""
    if isinstance(problem, Backward):
        return _("the moves that are undone are {moves}, in that order", moves=moves)
    return _("the moves are {moves}, in that order", moves=moves)


def _one_order(rows: list[list[str]]) -> list[str]:
    """An order of the names that every row keeps to. It is empty if there is none, or if it would be too long.

    >>> _one_order([["b", "a"], ["a", "c"], ["d"]]), _one_order([["a", "b"], ["b", "a"]])
    (['b', 'a', 'c', 'd'], [])
    """
    earlier = defaultdict(set)
    for row in rows:
        for first, second in pairwise(row):
            earlier[second].add(first)
    left = sorted({name for row in rows for name in row}, key=lambda name: (alphabetical(name), name))
    order: list[str] = []
    while 0 < len(left) <= MOST_NAMED:
        name = next((name for name in left if earlier[name].issubset(order)), None)
        if name is None:
            return []
        order.append(name)
        left.remove(name)
    return order


def _children_out_of_order(problem: Any) -> str | None:
    """Each node's children, or nothing if they are all in alphabetical order. None if they cannot be listed."""
    original = forward(problem)
    states = original.arcs_out if isinstance(original, GraphProblem) else small_space(problem)
    if states is None:
        return None
    rows = {
        str(problem.label(state)): labels(problem, (child for _action, child, _cost in problem.successors(state)))
        for state in states
    }
    if all(row == sorted(row) == sorted(row, key=len) == sorted(row, key=str.casefold) for row in rows.values()):
        return ""
    return listing((f"{node}: {', '.join(row)}" for node, row in rows.items() if len(row) > 1), "; ", most=30)
