"""The known ways to trace a search wrongly. Each is the real search with one thing changed.

A mistake is recognised by running it and getting the student's answer. It is never guessed.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from ..algorithms.and_or import BREADTH_FIRST as AND_OR_STEPS
from ..algorithms.and_or import Marking, and_or_breadth_first, and_or_depth_first
from ..algorithms.blind import BREADTH_FIRST, CHILD_TIES, DepthFirst, EarlyTest, deepest
from ..algorithms.costs import GraphSearch
from ..algorithms.heuristic import AStar, g_plus_h
from ..algorithms.limits import Bounded
from ..algorithms.search import Key, Search, by_depth, by_f, by_g, by_h
from ..language import N_
from ..problems.problem import heuristic
from ..record.and_or_tree import Subproblem
from ..record.history import Node
from ..record.run import Run

BUDGET = 400  # a mistaken rule may loop, and no answer written by hand is longer than this


@dataclass(frozen=True)
class Setting:
    """A question as a rule needs it. `wish` is the student's order, to be followed wherever there is a tie."""

    algorithm: Callable[..., Run]
    problem: Any
    conventions: dict[str, Any] = field(default_factory=dict)
    wish: Sequence[str] = ()

    def run(self, problem: Any = None, **changes: Any) -> Run:
        return self.algorithm(problem or self.problem, **{**self.conventions, **changes, "budget": BUDGET})


Rule = Callable[[Setting], Any]  # gives a run, or else the answer itself


@dataclass(frozen=True)
class Mistake:
    name: str
    lesson: str  # what was misunderstood
    rules: tuple[Rule, ...]  # the ways in which it is usually made
    detail: str = ""  # the first wrong choice: {yours} and {right} are nodes on OPEN, {yours_g} is a fact about one
    common: bool = True  # a drill must be able to show it


def follow(search: Search, wish: Sequence[str]) -> Search:
    """Make a search break each tie as the student did."""
    take, wishes = search.take, iter(wish)

    def take_as_wished() -> Node:
        entries, wanted = sorted(search.open.values()), next(wishes, None)
        tied = [node for key, _ticket, node in entries if key == entries[0][0]]
        for node in tied:
            if str(search.problem.label(node.state)) == wanted:
                if node is not tied[0]:
                    search.push(node, entries[0][1] - 10**6)
                break
        return take()

    search.take = take_as_wished  # type: ignore[method-assign]
    return search


def by(kind: type[Search], key: Key) -> Rule:
    """The rule that sorts OPEN by `key`, with ties as the student broke them."""

    def rule(setting: Setting) -> Run:
        conventions, h = setting.conventions, heuristic(setting.problem, setting.conventions.get("h"))
        search = kind(setting.problem, BREADTH_FIRST, by_f, conventions.get("skip", "seen"), "oldest", BUDGET, h, key)
        return follow(search, setting.wish).run()

    return rule


def blind(kind: type[Search], key: Key, skip: str | None = None, children: str | None = None) -> Rule:
    """The rule that keeps OPEN as a queue or a stack."""

    def rule(setting: Setting) -> Run:
        conventions = setting.conventions
        usual = conventions.get("skip", "ancestors" if kind is Bounded else "seen")
        ties = CHILD_TIES[children or conventions.get("children", "first")] if key is deepest else "oldest"
        search = kind(setting.problem, BREADTH_FIRST, key, skip or usual, ties, BUDGET)
        if isinstance(search, Bounded):
            search.limit = conventions["limit"]
        return search.run()

    return rule


def changed(problem: Any, **methods: Any) -> Any:
    problem = copy(problem)
    vars(problem).update(methods)
    return problem


# Blind search


class ChecksOnlyClosed(Search):
    def add(self, node: Node) -> None:
        self.push(node, next(self.tickets))

    def take(self) -> Node:
        node = super().take()
        self.reached[node.state] = node
        return node


def reversed_children(setting: Setting) -> Run:
    return setting.run(changed(setting.problem, successors=lambda s: list(setting.problem.successors(s))[::-1]))


def generation_order(up_to_goal: bool, search: Rule = Setting.run) -> Rule:
    def rule(setting: Setting) -> list[Any]:
        run = search(setting)
        nodes = run.history.nodes
        return [node.state for node in (nodes[: nodes.index(run.goal) + 1] if up_to_goal and run.goal else nodes)]

    return rule


def swapped_list(*rules: Rule) -> Mistake:
    lesson = N_(
        "Queue and stack are swapped. Breadth-first search puts children at the back of OPEN, "
        "and depth-first search puts them at the front."
    )
    detail = N_("You took {yours}, at depth {yours_depth}, but {right}, at depth {right_depth}, was at the front.")
    return Mistake("queue and stack swapped", lesson, rules, detail)


def repeats(key: Key) -> Mistake:
    def with_a_repeat(rule: Rule) -> Rule:
        def checked(setting: Setting) -> Any:
            run = rule(setting)
            return run if len(set(run.order)) < len(run.order) else []

        return checked

    lesson = N_("A state is taken twice. A child that is already on one of the lists is not added again.")
    rules = blind(Search, key, "nothing"), blind(Search, key, "ancestors"), blind(ChecksOnlyClosed, key)
    return Mistake("state expanded twice", lesson, tuple(map(with_a_repeat, rules)))


REVERSED = Mistake(
    "children in reverse",
    N_("The children are tried in the wrong order. Look at which one the question says goes first."),
    (reversed_children,),
    N_("You took {yours} before {right}."),
)
GENERATION = Mistake(
    "generation order",
    N_("This is the order in which nodes go on OPEN. The question asks for the order in which they leave it."),
    (generation_order(False), generation_order(True)),
)
PATH = Mistake(
    "path given for order",
    N_("This is the solution path. The question asks for every node that is taken, on that path or not."),
    (lambda setting: setting.run().path or [],),
)
LIMIT = Mistake(
    "limit off by one",
    N_("The limit is off by one. The start has depth 0. A node at the limit is taken and tested, but not expanded."),
    (
        lambda setting: setting.run(limit=max(0, setting.conventions["limit"] - 1)),
        lambda setting: setting.run(limit=setting.conventions["limit"] + 1),
    ),
)
CLOSED_LIST = Mistake(
    "closed list under a limit",
    N_("A state met before has been skipped. Under a limit, only a state on the node's own path may be skipped."),
    (lambda setting: setting.run(skip="seen"),),
    common=False,
)
MOVED_UP = Mistake(
    "waiting child moved up",
    N_("A child that was already on NSL has been tried at once. Backtracking leaves it where it waits."),
    (blind(DepthFirst, deepest),),
    common=False,
)

# Costs and heuristics


class EarlyCostTest(EarlyTest, AStar):
    pass


class NeverReopens(AStar):
    def meet_again(self, known: Node, parent: Node, action: Any, cost: float, ticket: int) -> None:
        if known in self.open:
            super().meet_again(known, parent, action, cost, ticket)


class KeepsTheDearer(AStar):
    def meet_again(self, known: Node, parent: Node, action: Any, cost: float, ticket: int) -> None:
        if known not in self.open:
            super().meet_again(known, parent, action, cost, ticket)


class ComparesKeys(AStar):
    """Judges a second path by the value that sorts OPEN, not by g."""

    def meet_again(self, known: Node, parent: Node, action: Any, cost: float, ticket: int) -> None:
        if self.f and self.f(Node(known.state, parent, action, cost, parent.g + cost, h=known.h)) < known.f:
            self.redirect(known, parent, action, cost)
            self.push(known, ticket)


def early_test(*rules: Rule) -> Mistake:
    lesson = N_("The search stops as soon as the goal is generated. The goal must wait on OPEN like any other node.")
    return Mistake(
        "goal tested when generated", lesson, rules, N_("You stopped at {yours}, but {right} was ahead of it.")
    )


def dearer(key: Key) -> Mistake:
    lesson = N_("A node on OPEN has kept its dearer path. When a cheaper one turns up, its g falls and it moves up.")
    detail = N_("You took {yours}, but by then {right} had a path of cost {right_g}.")
    return Mistake("dearer entry kept", lesson, (by(KeepsTheDearer, key),), detail)


def local(key: Key) -> Mistake:
    def newest_first(node: Node) -> Any:
        return -node.depth, key(node)

    lesson = N_("The best of the newest children is taken. The choice must be made from the whole of OPEN.")
    detail = N_("You went on to {yours}, but {right}, which had been waiting, was better.")
    return Mistake("local choice", lesson, (by(DepthFirst, newest_first), by(Search, newest_first)), detail)


def summed_h(with_g: bool) -> Mistake:
    def key(node: Node) -> Any:
        return (node.parent.f if node.parent else 0) + node.cost * with_g + node.h

    lesson = N_(
        "h is added up along the path. Only g adds up: a node's h is its own estimate, and replaces its parent's."
    )
    detail = N_("You took {yours}. With only its own h = {right_h} counted, {right} comes first.")
    return Mistake(
        "h summed along the path", lesson, (by(AStar if with_g else NeverReopens, key), by(ComparesKeys, key)), detail
    )


def counting_the_blank(setting: Setting) -> Any:
    """On a sliding puzzle, add the blank's own distance, or 1 if h counts misplaced tiles."""
    puzzle, h = setting.problem, heuristic(setting.problem, setting.conventions.get("h"))
    if not hasattr(puzzle, "misplaced"):
        return []

    def with_blank(board: tuple[int, ...]) -> float:
        (row, column), (r, c) = (divmod(state.index(0), puzzle.size) for state in (board, puzzle.goal))
        steps = abs(row - r) + abs(column - c)
        return h(board) + (min(steps, 1) if h == puzzle.misplaced else steps)

    return setting.run(h=with_blank)


LAST_ARC = Mistake(
    "ordered by the last arc",
    N_("OPEN is sorted by the cost of the last arc. It must be sorted by g, the cost of the whole path."),
    tuple(by(kind, lambda node: node.cost) for kind in (NeverReopens, AStar, Search)),
    N_("You took {yours}, whose last arc costs {yours_cost}. But its g is {yours_g}, and {right} had g = {right_g}."),
)
FEWEST_ARCS = Mistake(
    "fewest arcs",
    N_("Nodes are taken by their number of arcs, as in breadth-first search. Here it is the cost that counts."),
    (blind(Search, by_depth),),
    N_("You took {yours}, with g = {yours_g}, but {right} had g = {right_g}."),
)
H_ALONE = Mistake(
    "ordered by h alone",
    N_("OPEN is sorted by h alone, which is greedy search. It must be sorted by f = g + h."),
    (by(GraphSearch, by_h), by(Search, by_h)),
    N_("You took {yours}, with h = {yours_h} and f = {yours_f}, but {right} had the smaller f = {right_f}."),
)
G_ALONE = Mistake(
    "ordered by g alone",
    N_("OPEN is sorted by g alone, which is uniform-cost search. The estimate h has been left out."),
    (by(GraphSearch, by_g),),
    N_("You took {yours}, with g = {yours_g} and h = {yours_h}, but {right} had g = {right_g} and h = {right_h}."),
)
G_ADDED = Mistake(
    "ordered by g + h",
    N_("OPEN is sorted by g + h, which is A*. Greedy search looks at h alone."),
    (by(AStar, g_plus_h),),
    N_("You took {yours}, with h = {yours_h}, but {right} had the smaller h = {right_h}."),
)
GLOBAL = Mistake(
    "global choice",
    N_("The best of all OPEN is taken. Local search looks only at the newest children."),
    (by(GraphSearch, g_plus_h),),
    N_("You went back to {yours}, but {right} was the best of the newest children."),
)
NO_REOPENING = Mistake(
    "not reopening",
    N_("A cheaper path to a node on CLOSED is ignored. A* puts that node back on OPEN, and takes it again."),
    (by(NeverReopens, g_plus_h),),
    N_("You took {yours}, but {right} had been reopened with g = {right_g}, so f = {right_f}."),
)
BLANK = Mistake(
    "counting the blank",
    N_("The blank is counted in h. It is not a tile, and counting it makes h overestimate."),
    (counting_the_blank,),
    N_("You took {yours}, with h = {yours_h} and f = {yours_f}, but {right} had the smaller f = {right_f}."),
    common=False,
)
BY_G_PLUS_H = [
    dearer(g_plus_h),
    early_test(by(EarlyCostTest, g_plus_h)),
    summed_h(True),
    local(g_plus_h),
    H_ALONE,
    G_ALONE,
    PATH,
]

# AND/OR trees


def misread(change: Callable[[str, list[Any]], Any]) -> Rule:
    """The real search, on a tree in which each node's kind and children are changed."""

    def rule(setting: Setting) -> Run:
        return setting.run(changed(setting.problem, parts=lambda *asked: change(*setting.problem.parts(*asked))))

    return rule


def leaves_as_terminal(setting: Setting) -> Run:
    return setting.run(changed(setting.problem, is_terminal=lambda state: not setting.problem.parts(state)[1]))


def marking(kind: type[Marking]) -> Rule:
    def rule(setting: Setting) -> Run:
        search = kind(setting.problem, AND_OR_STEPS, BUDGET)
        if setting.algorithm is and_or_depth_first:
            search.stack = setting.conventions.get("children", "first")
            search.limit = setting.conventions.get("limit") or inf
        return search.run()

    return rule


class NeverDrops(Marking):
    def drop_below(self, decided: list[Subproblem]) -> None:
        pass


class SolvesLeavesWhenTaken(Marking):
    CHILDLESS = "solvable"


KINDS_SWAPPED = Mistake(
    "AND and OR swapped",
    N_("AND and OR are swapped. A node whose arcs are joined by a curve needs all its children. Any other needs one."),
    (misread(lambda kind, children: ("and" if kind == "or" else "or", children)),),
)
LEAF_LESSON = N_("Every leaf is taken as solved. Only a terminal node is solvable: any other leaf is unsolvable.")
LEAVES_SOLVED = Mistake("every leaf taken as solved", LEAF_LESSON, (leaves_as_terminal, marking(SolvesLeavesWhenTaken)))
NO_DROPPING = Mistake(
    "expanding under a decided ancestor",
    N_("A node is expanded although one of its ancestors is already marked. Such nodes are dropped from OPEN."),
    (marking(NeverDrops),),
)
SUM_AND_MAX = Mistake(
    "sum and maximum swapped",
    N_("Sum and maximum are swapped. By sum an AND node pays for all its children, and by maximum for the dearest."),
    (lambda setting: setting.run(cost="sum" if setting.conventions.get("cost") == "max" else "max"),),
)
DEAD_ENDS_LEFT_OUT = Mistake(
    "dead ends left out",
    N_("The dead ends are left out. A leaf that is not terminal goes on OPEN, and is found out only when it is taken."),
    (lambda setting: [state for state in setting.run().order if setting.problem.parts(state)[1]],),
    common=False,
)
RIGHT_TO_LEFT = replace(REVERSED, rules=(misread(lambda kind, children: (kind, children[::-1])),), common=False)
AND_OR = [KINDS_SWAPPED, LEAVES_SOLVED, NO_DROPPING]
AND_OR_SLIPS = [RIGHT_TO_LEFT, DEAD_ENDS_LEFT_OUT]

# For each algorithm, the rarest first: a drill then gives up on a poor problem soonest.
MISTAKES: dict[str, list[Mistake]] = {
    "breadth_first": [
        repeats(by_depth),
        early_test(blind(EarlyTest, by_depth)),
        swapped_list(*(blind(kind, deepest, None, end) for kind in (DepthFirst, Search) for end in CHILD_TIES)),
        REVERSED,
        replace(GENERATION, rules=GENERATION.rules[:1]),  # up to the goal, the two orders agree
        PATH,
    ],
    "depth_first": [  # with a waiting child moved up, or left where it is
        repeats(deepest),
        swapped_list(blind(Search, by_depth)),
        replace(REVERSED, rules=(*REVERSED.rules, blind(Search, deepest, None, "last"))),
        replace(
            GENERATION,
            rules=(*GENERATION.rules, *(generation_order(cut, blind(Search, deepest)) for cut in (False, True))),
        ),
        PATH,
    ],
    "backtrack": [repeats(deepest), swapped_list(blind(Search, by_depth)), REVERSED, GENERATION, PATH, MOVED_UP],
    "bounded_depth_first": [LIMIT, swapped_list(blind(Bounded, by_depth)), REVERSED, GENERATION, PATH, CLOSED_LIST],
    "iterative_deepening": [REVERSED, PATH],
    "uniform_cost": [dearer(by_g), early_test(by(EarlyCostTest, by_g)), LAST_ARC, FEWEST_ARCS, GENERATION, PATH],
    "greedy": [local(by_h), summed_h(False), G_ADDED, G_ALONE, GENERATION, PATH, BLANK],
    "a_star": [NO_REOPENING, *BY_G_PLUS_H, BLANK],
    "best_first": BY_G_PLUS_H,
    "local_best_first": [GLOBAL, PATH],
    "and_or_breadth_first": [*AND_OR, swapped_list(lambda setting: and_or_depth_first(setting.problem)), *AND_OR_SLIPS],
    "and_or_depth_first": [*AND_OR, swapped_list(lambda setting: and_or_breadth_first(setting.problem)), *AND_OR_SLIPS],
    "ao_star": [SUM_AND_MAX, KINDS_SWAPPED, replace(LEAVES_SOLVED, rules=(leaves_as_terminal,))],
}
