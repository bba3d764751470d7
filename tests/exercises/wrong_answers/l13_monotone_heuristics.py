def manhattan(cell, goal, rivers):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def charging(extra, crosses):
    def my_h(cell, goal, rivers):
        return manhattan(cell, goal, rivers) + extra * sum(crosses(cell[1], river, goal[1]) for river in rivers)

    return my_h


ZERO = dict.fromkeys("SABCDG", 0)
WRONG = {
    "monotone.range": [({"least": 7, "most": 5}, "may rise"), ({"least": 6, "most": 10}, "out of X")],
    # Not reopening, passing the saving down at once, stopping when the goal is generated.
    "monotone.order": [
        ("S A D C B E G", "is ignored"),
        ("S A D C B G", "the saving is passed down"),
        ("S A D C G", "as soon as the goal is generated"),
    ],
    # Plain A*, and not reopening.
    "monotone.repair": [("S A B A C A B A G", "plain A*"), ("S A B C G", "is passed down")],
    "monotone.build": [
        (ZERO, "monotone too"),
        (ZERO | {"A": 7}, "Not admissible"),
        (ZERO | {"S": 8}, "no node is taken twice"),
        (ZERO | {"C": -4}, "negative"),
    ],
    "monotone.rivers": [
        (manhattan, "larger values"),
        (charging(5, lambda a, river, b: min(a, b) < river < max(a, b)), "Rivers between the two: 1"),
        (charging(4, lambda a, river, b: min(a, b) <= river <= max(a, b)), "only on costly cells"),
        (charging(4, lambda a, river, b: a < river < b), "larger values"),
        (lambda cell, goal, rivers: manhattan(cell, goal, rivers) * (cell[0] % 2), "Not monotone"),
    ],
}
BLAMELESS = {
    "monotone.rivers": [
        (lambda cell, goal, rivers: 2 * manhattan(cell, goal, rivers), "Charge", "costly"),
        (charging(5, lambda a, river, b: min(a, b) < river < max(a, b)), "costly"),
    ]
}
