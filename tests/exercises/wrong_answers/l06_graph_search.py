def backwards(node, parent):
    return [node] + (backwards(parent[node], parent) if parent[node] else [])


WRONG = {
    "graph.kinds": [({"A": "closed", "C": "open", "D": "new", "E": "new"}, "For D")],
    "graph.savings": [
        ({"A": 2, "C": 4, "D": 6, "E": 5}, "Does it beat"),
        ({"A": 2, "C": 4, "D": 5, "E": 9}, "goes on down"),
    ],
    "graph.path": [(backwards, "should give ['S', 'A', 'B']"), (lambda node, parent: ["S", "A", "B"], "should give")],
    "graph.closed": [
        ({"S": {"A": 1, "X": 9}, "A": {"X": 1}, "X": {"G": 1}}, "still on OPEN"),
        ({"S": {"A": 5, "B": 1}, "B": {"A": 1, "G": 1}}, "no child of it gained"),
    ],
}
# The second has two ways into X, but the search ends before it finds the cheap one.
BLAMELESS = {
    "graph.closed": [
        ({"S": {"A": 1, "X": 9}, "A": {"X": 1}, "X": {"G": 1}}, "add a node", "No pointer moved"),
        ({"S": {"X": 9, "G": 1, "A": 1}, "A": {"X": 1}}, "needs two ways in", "still on OPEN"),
    ]
}
