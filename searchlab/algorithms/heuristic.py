"""Searches that use an estimate h of the cost still to come."""

from dataclasses import replace
from typing import Any

from ..language import N_
from ..problems.problem import Estimates, Heuristic, Problem, heuristic
from ..problems.validation import check_choice, check_key
from ..record.budget import BUDGET
from ..record.history import Method, Node, Step
from ..record.run import Run
from .blind import MOVE_UP, DepthFirst
from .costs import CHILD_ON_CLOSED, CHILD_ON_OPEN, KEEPS, GraphSearch
from .search import Key, by_f, by_h
from .steps import START, TEST, expand, take


def best_first(problem: Problem, f: Key, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET) -> Run:
    """Smallest `f(node)` of all OPEN first. A node has `.g`, `.h`, `.depth` and `.state`."""
    search = GraphSearch(problem, BEST_FIRST, by_f, skip, ties, budget, heuristic(problem), check_key("f", f))
    return search.run(skip=search.skip, ties=search.ties)


def local_best_first(
    problem: Problem, f: Key | None = None, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET
) -> Run:
    """Depth-first search that tries the newest children in order of `f`: by default g + h."""
    f = g_plus_h if f is None else check_key("f", f)
    search = DepthFirst(problem, LOCAL_BEST_FIRST, deepest_then_f, skip, ties, budget, heuristic(problem), f)
    return search.run(skip=search.skip, ties=search.ties)


def greedy(
    problem: Problem, h: Estimates | None = None, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET
) -> Run:
    """Smallest h first. Often quick, and often not the cheapest."""
    h = heuristic(problem, h)
    search = GraphSearch(problem, GREEDY, by_h, skip, ties, budget, h)
    return search.run(**named(h), skip=search.skip, ties=search.ties)


def a_star(
    problem: Problem, h: Estimates | None = None, *, skip: str = "seen", ties: str = "oldest", budget: int = BUDGET
) -> Run:
    """Smallest g + h first. Finds a cheapest solution if h never overestimates.

    With `ties="goal"`, a goal wins a tie, and other ties go to the oldest.
    """
    h, ties = heuristic(problem, h), check_choice("ties", ties, ("oldest", "newest", "goal"))
    key: Key = (lambda node: (node.f, not problem.is_goal(node.state))) if ties == "goal" else by_f
    search = AStar(problem, A_STAR, key, skip, ties.replace("goal", "oldest"), budget, h, g_plus_h)
    return search.run(**named(h), skip=search.skip, ties=ties)


class AStar(GraphSearch):
    def improve_closed(self, node: Node, ticket: int) -> None:
        """Reopen the node. Its children get the saving when it is expanded again."""
        self.history.note(node, "CLOSED", None)
        self.push(node, ticket)
        self.history.step("reopen", node)


def g_plus_h(node: Node) -> float:
    return node.g + node.h


def deepest_then_f(node: Node) -> tuple[int, Any]:
    return -node.depth, node.f


def named(h: Heuristic) -> dict[str, str]:
    """The heuristic's name, to show with the run, if it has one that tells anything."""
    name = getattr(h, "__name__", "h")
    return {} if name in ("h", "look_up", "<lambda>", "get") else {"h": name}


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
        Step(
            N_("For a child on CLOSED: if the path is cheaper, point it to n and put it back on OPEN. Go to step 2."),
            {
                "keep closed": KEEPS,
                "reopen": N_(
                    "{n} was closed with g = {old_g}, but through {parent} it costs only {g}. "
                    "It is reopened: back on OPEN, with f = {f}."
                ),
            },
        ),
    ),
    shows=("g", "h", "f"),
    note="{g}+{h}={f}",
)
