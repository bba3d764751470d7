def cut_as_unsolvable(kind, marks):
    return "solvable" if (all if kind == "and" else any)(mark == "solvable" for mark in marks) else "unsolvable"


def cut_always_wins(kind, marks):
    return "cut" if "cut" in marks else cut_as_unsolvable(kind, marks)


WRONG = {
    "marking.breadth": [
        ("S A B C D E F G H I J K", "already marked"),
        ("S A B C D E F G", "Every leaf is taken as solved"),
        ("S A C B E F J K", "Queue and stack"),
    ],
    "marking.depth": [
        ("S B F K A D I C", "the next is not A"),
        ("S B F K J E A D I H C", "already marked"),
        ("S A C B E", "the next is not A"),
    ],
    "marking.verdict": [(cut_as_unsolvable, "should give 'cut'"), (cut_always_wins, "should give 'solvable'")],
    "marking.build": [
        ({"S": ("and", ["A", "t1"]), "A": ("or", ["B", "t2"])}, "three times"),
        ({"S": ("or", ["A", "B"])}, "unsolvable"),
        ({"S": ("or", ["A", "A", "t1"])}, "more than once"),
        ({"S": ("or", [f"t{i}" for i in range(15)])}, "at most 15"),
    ],
}
