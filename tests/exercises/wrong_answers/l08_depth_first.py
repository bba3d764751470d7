def never_checks(graph, node, seen):
    seen.append(node)
    for child in graph[node]:
        never_checks(graph, child, seen)
    return seen


WRONG = {
    "dfs.order": [("A B E H C F I G", "Queue and stack"), ("A B C D E I F D H G", "first 7 entries are right")],
    "dfs.memory": [(12, "taken off OPEN")],
    "dfs.visit": [(never_checks, "never_checks(")],
    "dfs.unlucky": [({"S": ["A", "G"], "A": ["B"], "B": ["G"]}, "children='last'")],
}
