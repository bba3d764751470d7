def faulty(cuts, deep=True):
    def search(tree, is_max, alpha, beta):
        if not isinstance(tree, list):
            return tree, 1
        values, leaves = [], 0
        for child in tree:
            window = (alpha, beta) if deep else (alpha, float("inf")) if is_max else (-float("inf"), beta)
            value, count = search(child, not is_max, *window)
            values.append(value)
            leaves += count
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            if cuts(alpha, beta):
                break
        return (max if is_max else min)(values), leaves

    return search


BOUNDS = {"B": "= 6", "D": "= 4", "F": ">= 8", "G": "<= 5"}
BEST = [[[6, 5], [8, 7]], [[2, 1], [4, 3]]]
RISING = [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]


def fail_hard(tree, is_max, alpha, beta):
    """It returns α or β in place of the best value, as many books do."""
    if not isinstance(tree, list):
        return tree, 1
    leaves = 0
    for child in tree:
        value, count = fail_hard(child, not is_max, alpha, beta)
        leaves += count
        alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return alpha if is_max else beta, leaves


WRONG = {
    "alphabeta.leaves": [
        ("6 9 3 11 8 12 2 14 5 13 7 10 4 15 1 16", "Every leaf is read"),
        ("6 9 3 8 12 5 13 7 10 4 15 1", "deep cut is missed"),
    ],
    "alphabeta.bounds": [
        (BOUNDS | {"F": "= 8"}, "does not know this value exactly"),
        (BOUNDS | {"G": 3}, "does not know this value exactly"),
        (BOUNDS | {"D": "≤ 4"}, "more than a bound"),
        (BOUNDS | {"G": ">= 5"}, "wrong way"),
        (BOUNDS | {"G": "G <= 3"}, "not the number"),
        (BOUNDS | {"G": "<= 6"}, "sign is right, but not the number"),
        (BOUNDS | {"F": "> 8"}, "and then a number"),
    ],
    "alphabeta.order": [
        ({"best": RISING, "worst": RISING}, "read fewer"),
        ({"best": BEST, "worst": RISING}, "only 6 leaves"),
        ({"best": [[[1, 1], [1, 1]], [[1, 1], [1, 1]]], "worst": RISING}, "once"),
        ({"best": [8, 7, 6, 5, 4, 3, 2, 1], "worst": RISING}, "shape"),
    ],
    "alphabeta.write": [
        (faulty(lambda alpha, beta: False), "[[4, 6], [1, 9]]"),
        (faulty(lambda alpha, beta: alpha > beta), "[[3, 5], [3, 1]]"),
        (faulty(lambda alpha, beta: alpha >= beta, deep=False), "[5, [[[4, 9], 7], 8]]"),
    ],
}
BLAMELESS = {"alphabeta.bounds": [(BOUNDS | {"G": "<= 6"}, "leaves that were read")]}
RIGHT = {"alphabeta.write": [fail_hard]}
