def hope_tips_with(combine, weight):
    def best(node, nodes, h):
        if node not in nodes:
            return h[node], [node]
        kind, arcs = nodes[node]
        below = [(weight * cost, *best(child, nodes, h)) for child, cost in arcs.items()]
        ways = [(cost + estimate, tips) for cost, estimate, tips in below]
        if kind == "or":
            return min(ways, key=lambda way: way[0])
        return combine(cost for cost, _tips in ways), [tip for _cost, tips in ways for tip in tips]

    return lambda node, nodes, h: best(node, nodes, h)[1]


WRONG = {
    "hope.costs": [
        ({"sum": 6, "max": 10}, "swapped"),
        ({"sum": 10, "max": 7}, "not the cheapest"),
        ({"sum": 9, "max": 6}, "result if P costs 0"),
        ({"sum": 10, "max": 10}, "by the other rule"),
    ],
    "hope.order": [("S A C F D", "chooses afresh"), ("S A C B E H", "more than once"), ("S A D C B E F", "leftmost")],
    "hope.disagree": [
        ({"S": ("and", {"t1": 2, "t2": 3})}, "both rules"),
        ({"S": ("or", {"A": 1, "t1": 4}), "A": ("and", {"t2": 3, "t3": 3})}, "both rules"),
        ({"S": ("or", {"A": 0.1, "t1": 0.3}), "A": ("and", {"t2": 0.1, "t3": 0.1})}, "both rules"),
        ({"S": ("or", {"A": 0, "t1": 0.3}), "A": ("and", {"t2": 0.1, "t3": 0.2})}, "both rules"),
    ],
    "hope.graph": [
        ("S A B C F E", "every parent"),
        ("S A B C C E F", "only once"),
        ("S A B C F", "After C"),
        ("S A C F D", "all the way up"),
        ("S A B C E F G", "After E"),
    ],
    "hope.write": [(hope_tips_with(max, 1), "should give"), (hope_tips_with(sum, 0), "should give")],
}
