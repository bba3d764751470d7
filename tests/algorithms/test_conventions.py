"""Other courses' rules, against solvers that share no code with the library."""

import math
import random

import networkx as nx
import pytest

import searchlab as sl
from searchlab.exercises import tracing
from searchlab.exercises.feedback import assess
from tests.algorithms.test_games import plain_minimax, random_tree
from tests.graphs import replay


def lettered(seed, dearest=9):
    """A dense graph with its children in no order, and an h that is far from monotone."""
    chance = random.Random(seed)
    names = "SABCDEFHG"
    arcs = {a: {b: chance.randint(1, dearest) for b in chance.sample(names[:-1], 3) if b != a} for a in names[:-1]}
    arcs[chance.choice(names[1:-1])]["G"] = 3 * dearest
    return arcs | {"G": {}}, {name: chance.randint(0, 2 * dearest) * (name != "G") for name in names}


def by_hand(arcs, h, key, closed="reopen", ties="oldest"):
    """Best-first search with OPEN as a plain list, oldest first. Gives OPEN's g before each choice, and the order."""
    g, waiting, done, rows, order = {"S": 0}, ["S"], set(), [], []
    second = {"oldest": lambda n: 0, "alphabetical": lambda n: n, "smaller h": h.get}[ties]
    while waiting and "G" not in order:
        rows.append({n: g[n] for n in waiting})
        order.append(n := min(waiting, key=lambda n: (key(g[n], h[n]), second(n))))
        waiting.remove(n)
        done.add(n)
        for child, cost in arcs[n].items():
            if g[n] + cost < g.get(child, math.inf) and not (child in done and closed == "ignore"):
                g[child] = g[n] + cost
                if child not in done or closed == "reopen":
                    done.discard(child)
                    waiting = [other for other in waiting if other != child] + [child]
        if closed == "propagate":  # the best paths along all the arcs seen so far
            seen = nx.DiGraph([(a, b, {"weight": cost}) for a in done for b, cost in arcs[a].items()])
            g |= nx.single_source_dijkstra_path_length(seen, "S")
    return rows, order


def traced(run):
    before = [run.history[frame.index - 1] for frame in run.history if frame.event == "take"]
    assert all(frame.sentence for frame in run.history)
    return [{node.state: frame.get(node, "g") for node in frame.nodes("OPEN")} for frame in before], run.order


SORTED = {
    "a_star": (sl.a_star, lambda g, h: g + h),
    "greedy": (sl.greedy, lambda g, h: h),
    "best_first": (lambda p, **rules: sl.best_first(p, lambda n: n.g + 2 * n.h, **rules), lambda g, h: g + 2 * h),
    "graph_search": (lambda p, **rules: sl.graph_search(p, lambda n: -n.h, **rules), lambda g, h: -h),
}


@pytest.mark.parametrize("name", SORTED)
@pytest.mark.parametrize(
    ("closed", "ties", "event"),
    [
        ("reopen", "oldest", "reopen"),
        ("reopen", "smaller h", "reopen"),
        ("ignore", "alphabetical", "ignore"),
        ("ignore", "smaller h", "ignore"),
        ("propagate", "alphabetical", "pass down"),
    ],
)
def test_closed_and_ties(name, closed, ties, event):
    search, key = SORTED[name]
    used = 0
    for seed in range(200):
        arcs, h = lettered(seed, 3 + 6 * (seed % 2))
        run = search(sl.GraphProblem(arcs, "S", "G", h), closed=closed, ties=ties)
        assert traced(run) == by_hand(arcs, h, key, closed, ties), seed
        used += bool(run.history.nodes_at(event))
    assert used >= 5


def test_uniform_cost_breaks_ties_by_the_alphabet():
    for seed in range(100):
        arcs, h = lettered(seed, 2)
        run = sl.uniform_cost(sl.GraphProblem(arcs, "S", "G"), ties="alphabetical")
        assert traced(run) == by_hand(arcs, h, lambda g, h: g, ties="alphabetical")


def test_passing_down_keeps_a_star_optimal_and_a_closed_set_does_not():
    trap = sl.examples.must_reopen()
    runs = [sl.a_star(trap, closed=closed) for closed in ("reopen", "propagate", "ignore")]
    assert [("".join(run.order), run.cost) for run in runs] == [("SBABG", 5), ("SBAG", 5), ("SBAG", 6)]
    for seed in range(200):
        arcs, h = lettered(seed)
        graph = nx.DiGraph({a: {b: {"weight": cost} for b, cost in arcs[a].items()} for a in arcs})
        true = nx.shortest_path_length(graph, target="G", weight="weight")
        run = sl.a_star(
            sl.GraphProblem(arcs, "S", "G", {n: true.get(n, 0) * (h[n] % 2) for n in h}), closed="propagate"
        )
        assert run.cost == true.get("S") and len(set(run.order)) == len(run.order)


def preorder(arcs, key):
    order = []

    def visit(n):
        order.append(n)
        return n == "G" or any(visit(child) for child in sorted(arcs[n], key=lambda c: key(n, c)) if child not in order)

    visit("S")
    return order


def test_ties_among_brothers():
    for seed in range(100):
        arcs, h = lettered(seed, 2)
        problem = sl.GraphProblem(arcs, "S", "G", h)
        for run, key in [
            (sl.cost_depth_first(problem, ties="alphabetical"), lambda n, c: (arcs[n][c], c)),  # noqa: B023
            (sl.local_best_first(problem, ties="alphabetical"), lambda n, c: (arcs[n][c] + h[c], c)),  # noqa: B023
            (sl.local_best_first(problem, ties="smaller h"), lambda n, c: (arcs[n][c] + h[c], h[c])),  # noqa: B023
        ]:
            assert run.order == preorder(arcs, key)
    level = sl.TravellingSalesman({"AC": 1, "AB": 1, "BC": 1})
    assert sl.nearest_neighbour(level, ties="alphabetical").actions[0] == "B"


@pytest.mark.parametrize("children", ["alphabetical", "last"])
def test_children_against_networkx(children):
    for seed in range(100):
        arcs, _h = lettered(seed)
        graph = nx.DiGraph({n: sorted(arcs[n]) if children == "alphabetical" else list(arcs[n])[::-1] for n in arcs})
        problem = sl.GraphProblem(arcs, "S", set())
        assert sl.breadth_first(problem, children=children).order == list(nx.bfs_tree(graph, "S"))
        assert sl.depth_first(problem, children=children).order == list(nx.dfs_preorder_nodes(graph, "S"))


@pytest.mark.parametrize("children", ["alphabetical", "last"])
@pytest.mark.parametrize(
    "search",
    [
        sl.backtrack,
        sl.ida_star,
        sl.iterative_deepening,
        lambda problem, **rules: sl.iterative_deepening(problem, resume=True, **rules),
        lambda problem, **rules: sl.bounded_depth_first(problem, 3, **rules),
        lambda problem, **rules: sl.breadth_first(problem, goal_test="generation", **rules),
    ],
)
def test_a_rule_on_children_is_the_same_as_writing_them_in_that_order(search, children):
    for seed in range(40):
        arcs, h = lettered(seed, 2)
        arrange = sorted if children == "alphabetical" else reversed
        rewritten = {n: dict(arrange(arcs[n].items())) for n in arcs}
        run = search(sl.GraphProblem(arcs, "S", {"G", "H"}, h), children=children)
        plain = search(sl.GraphProblem(rewritten, "S", {"G", "H"}, h))
        assert [(frame.current, frame.open) for frame in run.history] == [(f.current, f.open) for f in plain.history]


def test_both_sides_of_a_bidirectional_search_follow_the_rule():
    fan = sl.GraphProblem(
        {"S": list("BA"), "B": ["X"], "A": ["Y"], "X": ["D"], "Y": ["C"], "D": "G", "C": "G"}, "S", "G"
    )
    run = sl.bidirectional(fan, children="alphabetical")
    assert ("".join(run.order), "".join(sl.bidirectional(fan).order)) == ("SGABC", "SGBAD")
    replay(run)


@pytest.mark.parametrize("search", [sl.and_or_breadth_first, sl.and_or_depth_first, sl.ao_star])
def test_and_or_children_in_alphabetical_order(search):
    for seed in range(30):
        tree = sl.drill("and_or_breadth_first", seed).problem
        rewritten = {
            n: (kind, dict(sorted(c.items(), key=lambda c: c[0].lower()))) for n, (kind, c) in tree.nodes.items()
        }
        plain = search(sl.AndOrProblem("S", rewritten.get, tree.is_terminal))
        assert search(tree, children="alphabetical").order == plain.order


def test_the_alphabet_is_a_persons():
    star = sl.GraphProblem({"S": ["n10", "B", "n2", "a"]}, "S", set())
    assert sl.breadth_first(star, children="alphabetical").order == ["S", "a", "B", "n2", "n10"]
    assert sl.uniform_cost(sl.GraphProblem({0: [10, 9, "x"]}, 0, set()), ties="alphabetical").order == [0, 9, 10, "x"]


def strict_negamax(tree, alpha, beta, sign, read):
    if not isinstance(tree, list):
        read.append(tree)
        return sign * tree
    best = -math.inf
    for child in tree:
        best = max(best, -strict_negamax(child, -beta, -max(alpha, best), -sign, read))
        if best > beta:
            break
    return best


def test_a_strict_cut():
    assert sl.alpha_beta(sl.GameTree([[3, 5], [3, 1]]), cut="strict").leaves == [3, 5, 3, 1]
    for seed in range(300):
        tree, read = [random_tree(random.Random(seed + i / 4), 4) for i in range(3)], []
        strict_negamax(tree, -math.inf, math.inf, 1, read)
        run, values = sl.alpha_beta(sl.GameTree(tree), cut="strict"), [plain_minimax(part, False) for part in tree]
        assert (run.leaves, run.value, run.best_move) == (read, max(values), values.index(max(values)))


LEVEL = sl.GraphProblem(
    {"S": {"B": 1, "A": 1, "C": 2}, "C": {"G": 1}}, "S", "G", {"S": 0, "A": 2, "B": 2, "C": 1, "G": 0}
)
TRAP, EQUAL = sl.examples.must_reopen(), sl.GameTree([[3, 5], [3, 1, 9]])


@pytest.mark.parametrize(
    ("run", "step", "sentence"),
    [
        (
            lambda: sl.a_star(TRAP, closed="propagate"),
            "pass the saving down",
            "The saving reaches G: g falls from 6 to 5",
        ),
        (lambda: sl.a_star(TRAP, closed="ignore"), "do nothing", "Through A it would cost only 2, but a closed node"),
        (lambda: sl.a_star(LEVEL, ties="alphabetical"), "first in the alphabet", "= 3. It ties with B, C, but none"),
        (
            lambda: sl.a_star(LEVEL, ties="Smaller_h"),
            "smaller h goes first",
            "with B, A, but none of them has a smaller h than its 1",
        ),
        (lambda: sl.backtrack(LEVEL, children="alphabetical"), "alphabetical", "A, B, C. They are in alphabetical"),
        (lambda: sl.alpha_beta(EQUAL, cut="strict"), "α > β", "They are equal, which is not enough"),
        (lambda: sl.alpha_beta(EQUAL, cut="strict"), "If α = β, go on", "α cut: C ≤ 1 < α = 3"),
    ],
)
def test_each_rule_has_its_own_words(run, step, sentence):
    history = run().history
    assert any(sentence in f.sentence for f in history) and any(step in s.wording for s in history.method.steps)


def test_a_rule_that_does_not_apply_is_refused():
    with pytest.raises(ValueError, match="'reopen', 'propagate', 'ignore'"):
        sl.a_star(TRAP, closed="keep")
    with pytest.raises(ValueError, match="ties cannot be 'smaller h'"):
        sl.uniform_cost(TRAP, ties="smaller h")


def test_a_question_is_judged_by_its_own_rules():
    by_alphabet = tracing.order(sl.a_star, lambda: LEVEL, ties="alphabetical")
    assert assess(by_alphabet, "S A B C G").passed
    assert "first in the alphabet" in assess(by_alphabet, "S B A C G").message
    passing_down = tracing.order(sl.a_star, lambda: TRAP, closed="propagate")
    assert assess(passing_down, "S B A G").passed and not assess(passing_down, "S B A B G").passed
    assert assess(tracing.path_found(sl.a_star, lambda: TRAP, closed="propagate"), "S B G").mistake != "not reopening"


def test_decimal_costs_tie_as_they_do_on_paper():
    problem = sl.GraphProblem({"S": {"B": 0.1, "C": 0.3}, "B": {"A": 0.2}, "A": {"G": 5}, "C": {"G": 5}}, "S", "G")
    assert sl.uniform_cost(problem, ties="alphabetical").order == list("SBACG")
    assert all(assess(tracing.order(sl.uniform_cost, lambda: problem), order).passed for order in ("SBACG", "SBCAG"))


def test_a_path_may_come_from_any_order_of_ties():
    diamonds = {"S": list("BA"), "A": ["C"], "B": ["C"], "C": list("ED"), "D": ["G"], "E": ["G"]}
    problem = sl.GraphProblem(diamonds, "S", "G")
    assert all(assess(tracing.path_found(sl.a_star, lambda: problem), f"S{a}C{b}G").passed for a in "AB" for b in "DE")
    fixed = assess(tracing.path_found(sl.a_star, lambda: problem, ties="alphabetical"), "SBCEG")
    assert (fixed.passed, fixed.mistake) == (False, None) and "another way to break a tie" in fixed.message


def test_a_slip_is_named_by_the_questions_own_rules():
    assert (
        assess(tracing.path_found(sl.a_star, lambda: TRAP, closed="propagate"), "SBG").mistake
        == "saving not passed down"
    )
    loop = sl.GraphProblem({"S": ["B", "A"], "A": ["S", "C"], "B": ["C"], "C": ["G"]}, "S", "G")
    assert assess(tracing.order(sl.breadth_first, lambda: loop, skip="nothing"), "SBACCG").mistake is None
    assert (
        assess(tracing.order(sl.breadth_first, lambda: loop, children="alphabetical"), "SBACG").mistake
        == "children in reverse"
    )
    assert sl.breadth_first(loop, children="last").history[3].sentence.endswith("The last of them goes first.")
