import math

WRONG = {
    "problems.kinds": [("B C D", "where you start"), ("B", "knew beforehand"), ("B D E", "random order")],
    "problems.keys": [
        ([4, 12, 36, 34, 32, 30, 28], "in fewer"),
        ([4, 12, 14, 28], "12 into 14"),
        ([12, 10, 30, 28], "beginning with the 4"),
        ([4, 12, 10, 30], "ends at 30"),
    ],
    "problems.hour": [({"slow": 9, "fast": 12}, "runs out"), ({"slow": 8, "fast": 8000}, "multiplies")],
    "problems.count": [(math.prod, "gave 6"), (lambda choices: 1 + sum(choices), "should give 10")],
}
