"""Solvers that make each known mistake. They are written on plain dicts, and share no code with the library."""

import math


def graph_of(problem):
    return {node: {child: cost for _action, child, cost in moves} for node, moves in problem.arcs_out.items()}


def blind(problem, stack, *, reverse=False, repeats=False, limit=None, give="order"):
    graph, waiting, order, made = graph_of(problem), [["S"]], [], ["S"]
    while waiting:
        path = waiting.pop(0)
        order.append(path[-1])
        if path[-1] == "G":
            break
        if limit is not None and len(path) - 1 >= limit:
            continue
        children = list(graph[path[-1]])[:: -1 if reverse else 1]
        if stack == "move up" and not repeats:
            children = [child for child in children if child not in order]
            waiting = [other for other in waiting if other[-1] not in children]
        elif limit is None and not repeats:
            children = [child for child in children if child not in made]
        made += [child for child in children if limit is not None or child not in made]
        new = [[*path, child] for child in children]
        waiting = new + waiting if stack else waiting + new
    return {"order": order, "path": path, "made": made}[give]


def best(problem, score, *, early=False, improve=True, reopen=True, local=False, give="order"):
    """`score(g, path, last arc)` sorts OPEN."""
    graph, waiting, order, cheapest = graph_of(problem), [(0, ["S"], 0)], [], {"S": 0}
    while waiting:
        if not local:
            waiting.sort(key=lambda entry: score(*entry))
        g, path, _arc = waiting.pop(0)
        order.append(path[-1])
        if path[-1] == "G":
            break
        new = []
        for child, cost in graph[path[-1]].items():
            if early and child == "G":
                return [*order, "G"]
            on_open = any(entry[1][-1] == child for entry in waiting)
            better = g + cost < cheapest.get(child, 0) and (improve if on_open else reopen)
            if child not in cheapest or (on_open if local else better):
                cheapest[child] = g + cost
                waiting = [entry for entry in waiting if entry[1][-1] != child]
                new.append((g + cost, [*path, child], cost))
        waiting = sorted(new, key=lambda entry: score(*entry)) + waiting if local else waiting + new
    return {"order": order, "path": path, "made": list(cheapest)}[give]


def blind_family(stack, **usual):
    def solve(**change):
        return lambda problem: blind(problem, **{"stack": stack, **usual, **change})

    return {
        None: solve(),
        "queue and stack swapped": solve(stack=not stack),
        "children in reverse": solve(reverse=True),
        "generation order": solve(give="made"),
        "path given for order": solve(give="path"),
        **({"limit off by one": solve(limit=2)} if usual else {"state expanded twice": solve(repeats=True)}),
    }


def sorted_by(formula, **change):
    def solve(problem):
        def score(g, path, arc):
            return formula(g=g, h=problem.h(path[-1]), arc=arc, hs=sum(map(problem.h, path)))

        return best(problem, score, **change)

    return solve


def g_only(g, **_):
    return g


def h_only(h, **_):
    return h


def g_and_h(g, h, **_):
    return g + h


def and_or(problem, *, swap=False, leaves_solved=False, drop=True, stack=False):
    parents = {child: node for node, (_kind, children) in problem.nodes.items() for child in children}
    waiting, order = ["S"], []

    def mark(node):
        if node.startswith("t"):
            return True
        if node not in order:
            return None
        if node not in problem.nodes:
            return leaves_solved
        kind, children = problem.nodes[node]
        decisive, marks = (kind == "or") != swap, [mark(child) for child in children]
        return decisive if decisive in marks else None if None in marks else not decisive

    def useless(node):
        return node in parents and (mark(parents[node]) is not None or useless(parents[node]))

    while mark("S") is None:
        order.append(waiting.pop(0))
        new = [child for child in problem.nodes.get(order[-1], ("", []))[1] if not child.startswith("t")]
        waiting = [node for node in (new + waiting if stack else waiting + new) if not (drop and useless(node))]
    return order


def tree_cost(problem, combine, node="S", swap=False, leaves_solved=False):
    if node not in problem.nodes:
        return 0 if node.startswith("t") or leaves_solved else math.inf
    kind, children = problem.nodes[node]
    costs = [cost + tree_cost(problem, combine, child, swap, leaves_solved) for child, cost in children.items()]
    return min(costs) if (kind == "or") != swap else combine(costs)


def nested(game, node="A"):
    return game.values[node] if node in game.values else [nested(game, child) for child in game.children[node]]


def value(tree, levels):
    return levels[0](value(child, levels[::-1]) for child in tree) if isinstance(tree, list) else tree


def leaves(tree, sign=1, prune=True, deep=True):
    read = []

    def negamax(tree, alpha, beta, sign):
        if not isinstance(tree, list):
            read.append(tree)
            return sign * tree
        own = -math.inf
        for child in tree:
            own = max(own, -negamax(child, -beta if deep else -math.inf, -(max(alpha, own) if deep else own), -sign))
            if prune and own >= beta:
                break
        return own

    negamax(tree, -math.inf, math.inf, sign)
    return read


# For each drill, the right solver under None, and a wrong one under the name that it should be given.
SOLVERS = {
    "breadth_first": blind_family(False),
    "depth_first": blind_family("move up"),
    "bounded_depth_first": blind_family(True, limit=3),
    "backtrack": blind_family(True),
    "uniform_cost": {
        None: sorted_by(g_only),
        "goal tested when generated": sorted_by(g_only, early=True),
        "ordered by the last arc": sorted_by(lambda arc, **_: arc),
        "fewest arcs": lambda problem: blind(problem, False),
        "dearer entry kept": sorted_by(g_only, improve=False),
        "generation order": sorted_by(g_only, give="made"),
        "path given for order": sorted_by(g_only, give="path"),
    },
    "greedy": {
        None: sorted_by(h_only, reopen=False),
        "ordered by g + h": sorted_by(g_and_h),
        "ordered by g alone": sorted_by(g_only),
        "local choice": sorted_by(h_only, local=True),
        "h summed along the path": sorted_by(lambda hs, **_: hs, reopen=False),
    },
    "a_star": {
        None: sorted_by(g_and_h),
        "ordered by h alone": sorted_by(h_only, reopen=False),
        "ordered by g alone": sorted_by(g_only),
        "h summed along the path": sorted_by(lambda g, hs, **_: g + hs),
        "not reopening": sorted_by(g_and_h, reopen=False),
        "local choice": sorted_by(g_and_h, local=True),
        "goal tested when generated": sorted_by(g_and_h, early=True),
        "dearer entry kept": sorted_by(g_and_h, improve=False),
    },
    "and_or_breadth_first": {
        None: and_or,
        "AND and OR swapped": lambda problem: and_or(problem, swap=True),
        "every leaf taken as solved": lambda problem: and_or(problem, leaves_solved=True),
        "expanding under a decided ancestor": lambda problem: and_or(problem, drop=False),
        "queue and stack swapped": lambda problem: and_or(problem, stack=True),
    },
    "ao_star": {
        None: lambda problem, cost: tree_cost(problem, {"sum": sum, "max": max}[cost]),
        "sum and maximum swapped": lambda problem, cost: tree_cost(problem, {"sum": max, "max": sum}[cost]),
        "AND and OR swapped": lambda problem, cost: tree_cost(problem, {"sum": sum, "max": max}[cost], swap=True),
        "every leaf taken as solved": lambda problem, cost: tree_cost(
            problem, {"sum": sum, "max": max}[cost], leaves_solved=True
        ),
    },
    "minimax": {
        None: lambda game: value(nested(game), (max, min)),
        "MAX and MIN swapped": lambda game: value(nested(game), (min, max)),
        "opponent ignored": lambda game: value(nested(game), (max, max)),
    },
    "alpha_beta": {
        None: lambda game: leaves(nested(game)),
        "MAX and MIN swapped": lambda game: leaves(nested(game), sign=-1),
        "no pruning": lambda game: leaves(nested(game), prune=False),
        "alpha not carried": lambda game: [leaf for child in nested(game) for leaf in leaves(child, sign=-1)],
        "deep cuts missed": lambda game: leaves(nested(game), deep=False),
    },
}
