"""The known ways to trace a search wrongly. Each is the real search with one thing changed.

A mistake is recognised by running it and getting the student's answer. It is never guessed.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from ..algorithms.and_or import and_or_breadth_first, and_or_depth_first
from ..algorithms.best_first import by_g, by_h, g_plus_h
from ..algorithms.breadth_first import breadth_first_search as queue
from ..algorithms.breadth_first import early_test_search
from ..algorithms.depth_first import depth_first_search as stack
from ..analysis.costs import cheapest_costs
from ..language import N_
from ..problems import backward
from ..record import Key, Node, Tree, cheaper
from . import wrong_searches as wrong
from .asks import audits
from .setting import Setting
from .statement import waiting_rule
from .wrong_searches import (
    Rule,
    StopsWhenGenerated,
    blind,
    by,
    generation_order,
    misread,
    pruning,
)


@dataclass(frozen=True)
class Mistake:
    name: str
    lesson: str  # follows "This is the answer that you get if", and then says what is right
    rules: tuple[Rule, ...]  # the ways in which it is usually made
    detail: str = ""  # the first wrong choice: {yours} and {right} are nodes on OPEN, {yours_g} is a fact about one
    common: bool = True  # a drill must be able to show it
    likely: bool = False  # it is named first where several fit


# Blind search


def swapped_list(*rules: Rule) -> Mistake:
    lesson = N_(
        "queue and stack are swapped. Breadth-first search puts children at the back of OPEN, "
        "and depth-first search puts them at the front."
    )
    detail = N_("You took {yours}, at depth {yours_depth}, but {right}, at depth {right_depth}, was at the front.")
    return Mistake("queue and stack swapped", lesson, rules, detail)


def repeats(loop: Callable[..., Any]) -> Mistake:
    def with_a_repeat(rule: Rule) -> Rule:
        def checked(setting: Setting) -> Any:
            if setting.conventions.get("skip", "seen") != "seen" or waiting_rule(setting.model) == "copy":
                return None
            run = rule(setting)
            return run if len(set(run.order)) < len(run.order) else []

        return checked

    lesson = N_("a state is taken twice. A child that is already on one of the lists is not added again.")
    rules = [blind(loop, skip="ancestors")]
    rules += [blind(loop, tree, skip="nothing") for tree in (Tree, wrong.ChecksOnlyClosed)]
    return Mistake("state expanded twice", lesson, tuple(map(with_a_repeat, rules)))


def stale_kept(expanding_them: Rule) -> Mistake:
    lesson = N_("a stale entry is counted. An entry whose state is already on CLOSED is dropped, and is not listed.")
    rules = wrong.listing_stale_entries, expanding_them
    return Mistake("stale entry not dropped", lesson, tuple(map(wrong.with_copies, rules)), likely=True)


REVERSED = Mistake(
    "children in reverse",
    N_("the children are tried in the wrong order. Look at which one the question says goes first."),
    (wrong.reversed_children,),
    N_("You took {yours} before {right}."),
)
GENERATION = Mistake(
    "generation order",
    N_("nodes are listed as they go on OPEN. The question asks for the order in which they leave it."),
    (generation_order(False), generation_order(True)),
)
PATH = Mistake(
    "path given for order",
    N_("only the solution path is listed. The question asks for every node that is taken, on that path or not."),
    (lambda setting: setting.model.path or [],),
    likely=True,
)
EITHER_PATH = replace(PATH, rules=(*PATH.rules, wrong.if_waiting_is_free(wrong.path_if_left_waiting)))
ORDER = Mistake(
    "order given for path",
    N_("every node that is taken is listed. The question asks only for those on the path that the search returns."),
    (),
)
LIMIT = Mistake(
    "limit off by one",
    N_("the limit is off by one. The start has depth 0. A node at the limit is taken and tested, but not expanded."),
    (
        lambda setting: setting.run(limit=max(0, setting.conventions["limit"] - 1)),
        lambda setting: setting.run(limit=setting.conventions["limit"] + 1),
    ),
)
CLOSED_LIST = Mistake(
    "closed list under a limit",
    N_("a state met before is skipped. Under a limit, that can lose a solution."),
    (lambda setting: setting.run(skip="seen"),),
    common=False,
)
MOVED_UP = Mistake(
    "waiting child moved up",
    N_("a child that is already on NSL is tried at once. Backtracking leaves it where it waits."),
    (blind(stack),),
    common=False,
)

NO_RESTART = Mistake(
    "round not restarted",
    N_("a round goes on from the nodes that were cut off. Here each round begins again at the start."),
    (wrong.resuming(retake=True), wrong.resuming(retake=False)),
)
LAST_ROUND = Mistake(
    "last round only",
    N_("only the last round is listed. The nodes that every round takes belong in the answer."),
    (wrong.rounds_from(-1),),
)
NO_ROUND_0 = Mistake(
    "first round left out",
    N_("the first limit is 1. Here it is 0, so the first round takes the start and nothing else."),
    (wrong.rounds_from(1),),
)

# Costs and heuristics

DEARER_KEPT = "dearer entry kept"


def early_test(*rules: Rule) -> Mistake:
    lesson = N_("the search stops as soon as the goal is generated. The goal must wait on OPEN like any other node.")
    detail = N_("You stopped at {yours}, but {right} was ahead of it.")
    return Mistake("goal tested when generated", lesson, rules, detail, likely=True)


def dearer(key: Key | None) -> Mistake:
    lesson = N_("a node on OPEN keeps its dearer path. When a cheaper one turns up, its g falls and it moves up.")
    detail = N_("You took {yours}, but by then {right} had a path of cost {right_g}.")

    def when_passed_down(setting: Setting) -> Any:
        return by(key, wrong.NeverImproves)(setting) if setting.conventions.get("closed") == "propagate" else None

    def when_met_again(setting: Setting) -> Any:
        return by(key, waiting="keep")(setting) if waiting_rule(setting.model) == "update" else None

    return Mistake(DEARER_KEPT, lesson, (when_met_again, when_passed_down), detail)


def local(key: Key | None) -> Mistake:
    lesson = N_("the best of the newest children is taken. The choice must be made from the whole of OPEN.")
    detail = N_("You went on to {yours}, but {right}, which had been waiting, was better.")
    return Mistake("local choice", lesson, (by(key, loop=stack), by(key, loop=stack, waiting="keep")), detail)


def summed_h(with_g: bool) -> Mistake:
    def key(node: Node) -> Any:
        before = node.parent.f if node.parent else 0
        arc = node.cost if with_g else 0
        return before + arc + node.h

    lesson = N_(
        "h is added up along the path. Only g adds up: a node's h is its own estimate, and replaces its parent's."
    )
    detail = N_("You took {yours}. With only its own h = {right_h} counted, {right} comes first.")
    by_true_g = by(key) if with_g else by(key, closed="ignore")
    return Mistake("h summed along the path", lesson, (by_true_g, by(key, wrong.ComparesKeys)), detail)


def arc_plus_h(node: Node) -> float:
    return node.cost + node.h


by_arc = attrgetter("cost")
LAST_ARC = Mistake(
    "ordered by the last arc",
    N_("OPEN is sorted by the cost of the last arc. It must be sorted by g, the cost of the whole path."),
    (
        by(by_arc, closed="ignore"),
        by(by_arc),
        by(by_arc, waiting="keep", closed="ignore"),
        by(by_arc, wrong.ComparesKeys, closed="ignore"),
    ),
    N_("You took {yours}, whose last arc costs {yours_cost}. But its g is {yours_g}, and {right} had g = {right_g}."),
)
FEWEST_ARCS = Mistake(
    "fewest arcs",
    N_("nodes are taken by their number of arcs, as in breadth-first search. Here it is the cost that counts."),
    (blind(queue, children="first"),),
    N_("You took {yours}, with g = {yours_g}, but {right} had g = {right_g}."),
)
ARC_FOR_G = Mistake(
    "last arc taken for g",
    N_("the last arc's cost is taken for g. But g is the cost of the whole path from the start."),
    (by(arc_plus_h), by(arc_plus_h, wrong.ComparesKeys), by(arc_plus_h, waiting="keep", closed="ignore")),
    N_("You took {yours}, whose last arc costs {yours_cost}. But its g is {yours_g}, and {right} had f = {right_f}."),
)
H_ALONE = Mistake(
    "ordered by h alone",
    N_("OPEN is sorted by h alone, which is greedy search. It must be sorted by f."),
    (by(by_h, closed="propagate"), by(by_h, waiting="keep", closed="ignore")),
    N_("You took {yours}, with h = {yours_h} and f = {yours_f}, but {right} had the smaller f = {right_f}."),
)
G_ALONE = Mistake(
    "ordered by g alone",
    N_("OPEN is sorted by g alone, which is uniform-cost search. The estimate h has been left out."),
    (by(by_g),),
    N_("You took {yours}, with g = {yours_g} and h = {yours_h}, but {right} had g = {right_g} and h = {right_h}."),
)
G_ADDED = Mistake(
    "ordered by g + h",
    N_("OPEN is sorted by g + h, which is A*. Greedy search looks at h alone."),
    (by(g_plus_h, closed="reopen"), by(g_plus_h)),
    N_("You took {yours}, with h = {yours_h}, but {right} had the smaller h = {right_h}."),
)
GLOBAL = Mistake(
    "global choice",
    N_("the best of all OPEN is taken. Local search looks only at the newest children."),
    (by(None, closed="propagate"), by(None)),
    N_("You went back to {yours}, but {right} was the best of the newest children."),
)
NO_REOPENING = Mistake(
    "not reopening",
    N_("a cheaper path to a node on CLOSED is ignored. A* puts that node back on OPEN, and takes it again."),
    (wrong.ignoring_closed("reopen"),),
    N_("You took {yours}, but by then {right} was on OPEN with g = {right_g}, so f = {right_f}."),
    likely=True,
)
NO_PASSING_DOWN = Mistake(
    "saving not passed down",
    N_("a cheaper path to a node on CLOSED is ignored. Here that node takes it, and passes the saving down."),
    (wrong.ignoring_closed("propagate"),),
    likely=True,
)
BLANK = Mistake(
    "counting the blank",
    N_("the blank is counted in h. It is not a tile, and counting it makes h overestimate."),
    (wrong.counting_the_blank,),
    N_("You took {yours}, with h = {yours_h} and f = {yours_f}, but {right} had the smaller f = {right_f}."),
)
NO_REPAIR = Mistake(
    "repair left out",
    N_("the smallest f is always taken, as in plain A*. Of the nodes whose f is below f_m, the smallest g goes first."),
    (lambda setting: setting.run(repair=False) if setting.conventions.get("repair") else None,),
    likely=True,
)
NEVER_STUCK = Mistake(
    "dropped nodes kept",
    N_("every node is kept on OPEN, as in greedy search. This search drops nodes, and can never go back to them."),
    (by(by_h, closed="ignore"),),
)
WIDTH = Mistake(
    "width off by one",
    N_("the width is off by one. It is the number of nodes that are kept of a whole level."),
    (
        lambda setting: setting.run(width=max(1, setting.conventions["width"] - 1)),
        lambda setting: setting.run(width=setting.conventions["width"] + 1),
    ),
)
LOCAL_BY_H = replace(H_ALONE, rules=(by(by_h, loop=stack), by(by_h, loop=stack, waiting="keep")))
LOCAL_BY_G = replace(G_ALONE, rules=(by(by_g, loop=stack), by(by_g, loop=stack, waiting="keep")))
BY_F = [
    dearer(None),
    early_test(by(None, StopsWhenGenerated)),
    ARC_FOR_G,
    summed_h(True),
    local(None),
    H_ALONE,
    G_ALONE,
    PATH,
    stale_kept(by(None, wrong.NeverStale)),
]

# AND/OR trees

KINDS_SWAPPED = Mistake(
    "AND and OR swapped",
    N_("AND and OR are swapped. A node whose arcs are joined by a curve needs all its children. Any other needs one."),
    (misread(lambda kind, children: ("and" if kind == "or" else "or", children)),),
)
LEAF_LESSON = N_("every leaf is taken as solved. Only a terminal node is solvable: any other leaf is unsolvable.")
LEAVES_SOLVED = Mistake(
    "every leaf taken as solved", LEAF_LESSON, (wrong.leaves_as_terminal, wrong.marking(wrong.SolvesLeavesWhenTaken))
)
NO_DROPPING = Mistake(
    "expanding under a decided ancestor",
    N_("a node is expanded although one of its ancestors is already marked. Such nodes are dropped from OPEN."),
    (wrong.marking(wrong.NeverDrops),),
)
SUM_AND_MAX = Mistake(
    "sum and maximum swapped",
    N_("sum and maximum are swapped. By sum an AND node pays for all its children, and by maximum for the dearest."),
    (wrong.swapping_sum_and_max,),
)
DEAD_ENDS_LEFT_OUT = Mistake(
    "dead ends left out",
    N_("the dead ends are left out. A leaf that is not terminal goes on OPEN, and is found out only when it is taken."),
    (lambda setting: [state for state in setting.model.order if any(setting.problem.parts(state)[1])],),
    common=False,
)
ARCS_LEFT_OUT = Mistake(
    "arc costs left out",
    N_("the arcs' costs are left out. Each child counts as the cost of its arc plus its own estimate."),
    (misread(lambda kind, children: (kind, [(action, child, 0) for action, child, _cost in children])),),
)
NO_SWITCHING = Mistake(
    "first choice kept",
    N_("an OR node keeps the child that it first chose. After each expansion, every ancestor chooses afresh."),
    (wrong.hoping(wrong.KeepsChoices),),
)
ONE_PARENT = Mistake(
    "one parent revised",
    N_("only one parent of a shared node is revised. A new estimate must go up through every parent."),
    (wrong.hoping(wrong.RevisesOnePath),),
)
RIGHT_TO_LEFT = replace(REVERSED, rules=(misread(lambda kind, children: (kind, list(children)[::-1])),), common=False)
AND_OR = [KINDS_SWAPPED, LEAVES_SOLVED, NO_DROPPING]
AND_OR_SLIPS = [RIGHT_TO_LEFT, DEAD_ENDS_LEFT_OUT]
LEFT_WAITING = blind(stack, waiting="keep")
GENERATED_IF_LEFT_WAITING = [wrong.if_waiting_is_free(generation_order(cut, LEFT_WAITING)) for cut in (False, True)]
STACKS = [blind(stack, waiting=rule, children=end) for rule in ("update", "keep") for end in ("first", "last")]


def reversed_and_left_waiting(setting: Setting) -> Any:
    other_end = "first" if setting.conventions.get("children") == "last" else "last"
    return blind(stack, waiting="keep", children=other_end)(setting)


def marking_by(search: Callable[..., Any]) -> Rule:
    return lambda setting: search(setting.problem, budget=setting.budget)


# Games

PLAYERS_SWAPPED = Mistake(
    "MAX and MIN swapped",
    N_("MAX and MIN are swapped. MAX, at a square node, takes the greatest value; MIN, at a round one, the least."),
    (wrong.swapping_players,),
)
NO_OPPONENT = Mistake(
    "opponent ignored",
    N_("the greatest value is taken at every level. But MIN makes every other move, and takes the least."),
    (wrong.ignoring_the_opponent,),
)
NO_DEEP_CUTS = Mistake(
    "deep cuts missed",
    N_("a deep cut is missed. α and β come from every ancestor on the path, not only from the parent."),
    (pruning(lambda path: path[-2:]),),
)
NOT_CARRIED = Mistake(
    "alpha not carried",
    N_("each of the root's children is searched afresh. What the root has already got must be handed down to it."),
    (pruning(lambda path: path[1:] or path),),
)
ONLY_ALPHA = Mistake(
    "no beta cuts",
    N_("only α cuts are made. A MAX node is cut too, once its value reaches the β of a MIN node above it."),
    wrong.cutting_only(at_max=False),
)
ONLY_BETA = Mistake(
    "no alpha cuts",
    N_("only β cuts are made. A MIN node is cut too, once its value falls to the α of a MAX node above it."),
    wrong.cutting_only(at_max=True),
)
NO_PRUNING = Mistake(
    "no pruning",
    N_("every leaf is read, as in minimax. Alpha-beta skips a node's other children as soon as α ≥ β."),
    (pruning(lambda path: path[-1:]),),
    likely=True,
)

# Testing a heuristic

FROM_THE_START = Mistake(
    "cost from the start",
    N_("h is compared with the cost from the start. It estimates the cost from the node to the goal."),
    (lambda setting: audits.above(setting.problem, cheapest_costs(setting.problem)),),
)
NEXT_ARC_ONLY = Mistake(
    "monotone for admissible",
    N_("h is tested along single arcs, which is the test for monotone. Compare it with the whole cost to the goal."),
    (lambda setting: list(dict.fromkeys(a for a, _b in audits.steep(setting.problem))),),
)


def exact_or_over(setting: Setting) -> list[Any]:
    h, true = setting.problem.h, cheapest_costs(backward(setting.problem))
    return [node for node in setting.problem.arcs_out if node in true and h(node) and not cheaper(h(node), true[node])]


EQUAL_IS_OVER = Mistake(
    "equal counted as over",
    N_("a node with h = h* is counted. An exact estimate is admissible."),
    (exact_or_over, lambda setting: list(dict.fromkeys([*exact_or_over(setting), *setting.problem.goals]))),
)
RISES_COUNTED = Mistake(
    "steep rise counted",
    N_("an arc is counted where h rises by more than the cost. Only a fall can be too fast."),
    (lambda setting: audits.steep(setting.problem, lambda high, low, cost: cheaper(cost, abs(high - low))),),
)
ANY_RISE = Mistake(
    "any rise counted",
    N_("every arc along which h rises is counted. A monotone h may rise by any amount."),
    (lambda setting: audits.steep(setting.problem, lambda high, low, cost: high < low or cheaper(cost + low, high)),),
)
EQUAL_IS_STEEP = Mistake(
    "equal counted as over",
    N_("an arc is counted where h falls by just its cost. That much is allowed."),
    (lambda setting: audits.steep(setting.problem, lambda high, low, cost: not cheaper(high, cost + low)),),
)

# The slips of each kind of search. The rarest come first: a drill then gives up on a poor problem soonest.

IN_A_QUEUE = [
    repeats(queue),
    early_test(blind(early_test_search)),
    swapped_list(*STACKS),
    REVERSED,
    replace(GENERATION, rules=GENERATION.rules[:1]),  # up to the goal, the two orders agree
    PATH,
    stale_kept(blind(queue, wrong.NeverStale)),
]
QUEUE_FOR_STACK = swapped_list(blind(queue, children="first"))
ON_A_STACK = [  # with a waiting child moved up, or left where it is
    repeats(stack),
    QUEUE_FOR_STACK,
    replace(REVERSED, rules=(*REVERSED.rules, wrong.if_waiting_is_free(reversed_and_left_waiting))),
    replace(GENERATION, rules=(*GENERATION.rules, *GENERATED_IF_LEFT_WAITING)),
    EITHER_PATH,
    stale_kept(blind(stack, wrong.NeverStale)),
]
IN_BACKTRACKING = [repeats(stack), QUEUE_FOR_STACK, REVERSED, GENERATION, PATH, MOVED_UP]
UNDER_A_LIMIT = [
    LIMIT,
    swapped_list(blind(queue, wrong.StopsAtLimit, children="first")),
    REVERSED,
    GENERATION,
    PATH,
    CLOSED_LIST,
]
IN_DEEPENING = [REVERSED, NO_RESTART, LAST_ROUND, NO_ROUND_0, PATH]
IN_IDA_STAR = [REVERSED, LAST_ROUND, PATH]
BY_G = [
    dearer(by_g),
    early_test(by(by_g, StopsWhenGenerated)),
    LAST_ARC,
    FEWEST_ARCS,
    GENERATION,
    PATH,
    stale_kept(by(by_g, wrong.NeverStale)),
]
BY_H = [local(by_h), summed_h(False), G_ADDED, G_ALONE, GENERATION, PATH, BLANK, stale_kept(by(by_h, wrong.NeverStale))]
IN_A_STAR = [NO_REOPENING, NO_PASSING_DOWN, *BY_F, BLANK, NO_REPAIR]
LOCALLY_BY_G = [replace(GLOBAL, rules=(by(by_g),)), EITHER_PATH, stale_kept(by(by_g, wrong.NeverStale, stack))]
LOCALLY_BY_F = [GLOBAL, LOCAL_BY_H, LOCAL_BY_G, EITHER_PATH, stale_kept(by(None, wrong.NeverStale, stack))]
IN_CLIMBING = [NEVER_STUCK]
IN_A_BEAM = [WIDTH, NEVER_STUCK, PATH]
MARKING_IN_A_QUEUE = [*AND_OR, swapped_list(marking_by(and_or_depth_first)), *AND_OR_SLIPS]
MARKING_ON_A_STACK = [*AND_OR, swapped_list(marking_by(and_or_breadth_first)), *AND_OR_SLIPS]
IN_A_HOPE_TREE = [
    SUM_AND_MAX,
    KINDS_SWAPPED,
    replace(LEAVES_SOLVED, rules=(wrong.leaves_as_terminal,)),
    NO_SWITCHING,
    ARCS_LEFT_OUT,
]
IN_A_HOPE_GRAPH = [ONE_PARENT, SUM_AND_MAX]
IN_MINIMAX = [PLAYERS_SWAPPED, NO_OPPONENT]
IN_ALPHA_BETA = [NO_DEEP_CUTS, ONLY_ALPHA, NOT_CARRIED, ONLY_BETA, PLAYERS_SWAPPED, NO_PRUNING]
ON_ADMISSIBLE = [FROM_THE_START, NEXT_ARC_ONLY, EQUAL_IS_OVER]
ON_MONOTONE = [RISES_COUNTED, ANY_RISE, EQUAL_IS_STEEP]

# Another course's rule is no slip, but an answer that follows it is given a name too.
RULE_NAMES = {
    ("closed", "propagate"): N_("saving passed down"),
    ("closed", "reopen"): N_("node reopened"),
    ("waiting", "keep"): N_("first path kept"),
    ("waiting", "stay"): N_("first path kept"),
    ("waiting", "move up"): N_("waiting node updated"),
    ("waiting", "update"): N_("waiting node updated"),
    ("waiting", "copy"): N_("second entry made"),
}
# The slip that says what each of these rules says. Where both give an answer, only the slip is told.
SAME_AS_SLIP = {
    ("children", "first"): REVERSED.name,
    ("children", "last"): REVERSED.name,
    ("closed", "ignore"): NO_REOPENING.name,
    ("cost", "sum"): SUM_AND_MAX.name,
    ("cost", "max"): SUM_AND_MAX.name,
    ("goal_test", "generation"): early_test().name,
    ("skip", "seen"): CLOSED_LIST.name,
    ("skip", "ancestors"): repeats(queue).name,
    ("skip", "nothing"): repeats(queue).name,
}
