"""A question in words: the task, and every rule that its answer rests on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..algorithms.depth_first import depth_first_search
from ..domains.and_or_graph import AndOrGraph
from ..domains.maze import Maze
from ..language import N_, _, in_words, listing
from ..record import Family, Run, Step, events
from .order_of_moves import order_of_arrival, order_of_children
from .posing import labels, starts_of

EITHER = "either"  # stands for a rule that the question leaves open
CLAUSES = {
    ("skip", "seen"): N_("a state that is already on OPEN or CLOSED gets no second entry"),
    ("skip", "ancestors"): N_("a child is skipped only if it is on its own path"),
    ("skip", "nothing"): N_("no repeated state is skipped"),
    ("ties", "oldest"): N_("of nodes that tie, the one that has waited longest goes first"),
    ("ties", "newest"): N_("of nodes that tie, the one that came last goes first"),
    ("ties", "alphabetical"): N_("of nodes that tie, the first in the alphabet goes first"),
    ("ties", "goal"): N_("of nodes that tie, a goal goes first, and then the oldest"),
    ("ties", "smaller h"): N_("of nodes that tie, the one with the smaller h goes first, and then the oldest"),
    ("ties", EITHER): N_("ties may go either way"),
    ("children", "first"): N_("the first child is tried first"),
    ("children", "last"): N_("the last child is tried first"),
    ("children", "alphabetical"): N_("children are tried in alphabetical order"),
    ("closed", "reopen"): N_("a closed node that gets a cheaper path reopens, going back on OPEN"),
    ("closed", "propagate"): N_("the saving is passed down from a closed node that gets a cheaper path"),
    ("closed", "ignore"): N_("a closed node never changes, even for a cheaper path"),
    ("closed", EITHER): N_(
        "a closed node that gets a cheaper path may reopen, or pass the saving down, but keep to one rule"
    ),
    ("goal_test", "removal"): N_("the goal is tested when it leaves OPEN"),
    ("goal_test", "generation"): N_("the goal is tested when it is generated"),
    ("cost", "sum"): N_("the cost is by sum: an AND node pays for all its children"),
    ("cost", "max"): N_("the cost is by maximum: an AND node pays for its dearest child"),
    ("resume", False): N_("the limits are 0, 1, 2 and so on, and each round begins again at the start"),
    ("h", "manhattan"): N_("h is Manhattan distance"),
    ("h", "misplaced"): N_("h is the number of misplaced tiles"),
    ("cut", "equal"): N_("a cut is made as soon as α ≥ β, equality included"),
    ("cut", "strict"): N_("a cut is made only when α > β"),
    ("cut", EITHER): N_("you may cut whenever α = β, or only when α > β, but keep to one rule"),
    ("repair", True): N_(
        "by Martelli's repair, nodes whose f is below the largest f taken so far go first, the smallest g first"
    ),
    ("waiting", "update"): N_("a node on OPEN takes any cheaper path that turns up"),
    ("waiting", "keep"): N_("a node on OPEN keeps the first path to it, even if a cheaper one turns up"),
    ("waiting", "copy"): N_(
        "a child that is already on OPEN gets a second entry, and an entry is dropped if it comes to the front "
        "when its state is on CLOSED"
    ),
    # In a queue or a stack, costs play no part.
    ("waiting", "move up"): N_("a child that already waits on OPEN moves to the front, under its new parent"),
    ("waiting", "stay"): N_("a child that already waits on OPEN stays where it is, under its first parent"),
    ("waiting", EITHER): N_("a child that already waits on OPEN may move to the front, or stay, but keep to one rule"),
}
BY_AGE = "oldest", "newest", "goal", "smaller h"  # the rules on ties that rest on the order in which nodes come


def clauses(rules: Mapping[str, Any]) -> str:
    return _("; ").join(_clause(keyword, value) for keyword, value in rules.items())


def _clause(keyword: str, value: str) -> str:
    if keyword == "moves":
        return _("the moves are {moves}, in that order", moves=in_words(value.split()))
    return _(CLAUSES[keyword, value])


def waiting_rule(run: Run) -> str:
    return str(run.conventions.get("waiting", "update"))


def compares_paths(run: Run) -> bool:
    """Does the search ask whether a second path to a node is cheaper?"""
    return events.KEEP_CLOSED in run.history.method.events


def has_a_stack(run: Run) -> bool:
    return run.history.loop is depth_first_search


def as_meant(run: Run, rules: dict[str, Any]) -> dict[str, Any]:
    """Rules as `clauses` takes them: what `waiting` means depends on the kind of OPEN."""
    if rules.get("waiting") not in ("update", "keep") or compares_paths(run):
        return rules
    moves_up = rules["waiting"] == "update" and has_a_stack(run)
    return rules | {"waiting": "move up" if moves_up else "stay"}


def task(run: Run) -> str:
    problem, family = run.problem, run.history.method.family
    start = listing(labels(problem, starts_of(problem)))
    if family == Family.GAMES:
        return _("{player} moves at {start}.", player=problem.first, start=start)
    if family == Family.AND_OR:
        return _("Search from {start} until it is marked solvable or unsolvable.", start=start)
    if not problem.goals:
        return _("Search from {start}.", start=start)
    return _("Search from {start} to {goal}.", start=start, goal=listing(labels(problem, problem.goals), _(" or ")))


def meets_states_again(run: Run) -> bool:
    """Where a state may have many nodes, no child is ever found on OPEN or CLOSED."""
    return bool(run.conventions.get("skip", "seen") == "seen")


def steps_in_use(run: Run) -> list[Step]:
    steps = run.history.method.steps
    if meets_states_again(run):
        return list(steps)
    again = {events.KEEP_OPEN, events.KEEP_CLOSED, events.MOVE_UP}
    return [step for step in steps if again.isdisjoint(step.events)]


def rules_of(run: Run, left_open: list[str]) -> list[str]:
    """The run's conventions, and all else that the picture does not show."""
    method, problem = run.history.method, run.problem
    rules = []
    for keyword, value in run.conventions.items():
        rules += _convention(run, keyword, EITHER if keyword in left_open else value)
    rules += _on_waiting(run, "waiting" in left_open)
    if meets_states_again(run) and events.ROUND in method.events and "f" in method.shows:
        rules.append(_("a state that has been cut off gets no second entry in that round either"))
    if run.conventions.get("ties") in BY_AGE and "ties" not in left_open:
        rules += order_of_arrival(problem)
        if meets_states_again(run) and not method.events.isdisjoint(
            {events.REDIRECT_OPEN, events.MOVE_UP, events.REOPEN}
        ):
            rules.append(_("a node that is given a new path counts as new"))
    if isinstance(problem, Maze):
        rules.append(_("a cell is (row, column); a step onto it costs 1, or the number that it shows"))
    if isinstance(problem, AndOrGraph):
        rules.append(_tip_in_a_graph(problem, any_tip="ties" in left_open))
    if method.family == Family.GAMES and "order" not in run.conventions:
        rules.append(_("children are tried from left to right"))
    return rules


def _on_waiting(run: Run, left_open: bool) -> list[str]:
    """What becomes of a child that is already on OPEN."""
    if "waiting" not in run.conventions or not meets_states_again(run):
        return []
    waiting = waiting_rule(run)
    if waiting == "copy":
        if run.conventions.get("closed") == "reopen":
            on_closed = _(
                "a child on CLOSED gets an entry only if its g is smaller, and no entry with such a g is dropped"
            )
        else:
            on_closed = _("a child that is on CLOSED gets no entry")
        unlisted = _("until then it stays on OPEN; dropping it adds nothing to the order of nodes, a count or the rows")
        return [clauses({"waiting": waiting}), unlisted, on_closed]
    if not compares_paths(run) and not has_a_stack(run):  # in a queue, the rule on repeats says it all
        return []
    rules = [clauses(as_meant(run, {"waiting": EITHER if left_open else waiting}))]
    if has_a_stack(run) and waiting == "update" and len(run.problem.starts) > 1:
        rules.append(_("a start always stays where it waits"))
    return rules


def _convention(run: Run, keyword: str, value: Any) -> list[str]:
    method = run.history.method
    if keyword == "waiting":
        return []
    if keyword == "skip" and waiting_rule(run) == "copy":
        return []
    if keyword == "closed" and not meets_states_again(run):
        return []
    if keyword == "children" and method.hope_tree:
        choice = _("of two choices that cost the same, a solved one is preferred, and then the first")
        return [choice] if value == "first" else [clauses({keyword: value}), choice]
    if keyword == "children" and value != "alphabetical":
        return [order_of_children(run, value, clauses({keyword: value}))]
    if keyword == "limit":
        return [_("the depth limit is {limit}, and the start has depth 0", limit=value)]
    if (keyword, value) in CLAUSES:
        return [clauses({keyword: value})]
    return replace(method, conventions={keyword: value}).rules()


def _tip_in_a_graph(problem: AndOrGraph, any_tip: bool) -> str:
    if any_tip:
        rule = _("any unsolved tip that the marked connectors lead to may be expanded")
    else:
        rule = _("of the unsolved tips that the marked connectors lead to, the first is expanded")
    rows = []
    for node, connectors in problem.connectors.items():
        written = (" ".join(str(problem.label(child)) for child, _cost in connector) for connector in connectors)
        rows.append(f"{problem.label(node)}: {' | '.join(written)}")
    return _("{rule} ({children})", rule=rule, children=listing(rows, "; ", most=30))
