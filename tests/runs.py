"""A run of each worked example, and of some awkward problems, for the tests of the views."""

import searchlab as sl

ex = sl.examples
HOSTILE = ["</script><b>x", '<img src=x onerror="alert(1)">', r"$5 & $\x", "{n} 起点"]


def hostile():
    a, b, c, d = HOSTILE
    return sl.GraphProblem({a: {b: 1, c: 4}, b: {c: 2}, c: {d: 1}}, a, d)


def late_short_cut():
    order = ["S0", "x", "y", "z", "3", "6", "2", "1", "4", "5"]
    return sl.graph_search(ex.short_cut(), lambda node: order.index(node.state))


RUNS = {
    "breadth-first, 8-puzzle": lambda: sl.breadth_first(ex.eight_puzzle()),
    "breadth-first, A to U": lambda: sl.breadth_first(ex.a_to_u()),
    "breadth-first, early test": lambda: sl.breadth_first(ex.small_tree(), goal_test="generation"),
    "depth-first, A to U": lambda: sl.depth_first(ex.a_to_u()),
    "depth-first, Hanoi": lambda: sl.depth_first(sl.Hanoi(2)),
    "depth-first, looping": lambda: sl.depth_first(sl.Hanoi(2), skip="nothing", budget=20),
    "pointer redirection": late_short_cut,
    "uniform cost": lambda: sl.uniform_cost(ex.five_cities()),
    "uniform cost, cost tree": lambda: sl.uniform_cost(ex.five_cities(), skip="ancestors"),
    "g falls": lambda: sl.uniform_cost(ex.g_falls()),
    "A*, 8-puzzle": lambda: sl.a_star(ex.eight_puzzle()),
    "no solution": lambda: sl.breadth_first(sl.GraphProblem({"A": ["A", "B"], "C": []}, "A", "C")),
    "the start is a goal": lambda: sl.a_star(sl.GraphProblem({"A": []}, "A", "A")),
    "hostile labels": lambda: sl.uniform_cost(hostile()),
}
