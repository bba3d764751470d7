def never_takes_turns(tree, is_max):
    if not isinstance(tree, list):
        return tree
    return (max if is_max else min)(never_takes_turns(child, is_max) for child in tree)


def starts_from_zero(tree, is_max):
    if not isinstance(tree, list):
        return tree
    return (max if is_max else min)(0, *(starts_from_zero(child, not is_max) for child in tree))


WRONG = {
    "minimax.value": [(12, "at every level"), (1, "MAX and MIN are swapped")],
    "minimax.guess": [
        ({"square": 7, "value": 1}, "O is MIN"),
        ({"square": 2, "value": 0}, "smaller e"),
        ({"square": 5, "value": -1}, "not an empty square"),
        ({"square": 4, "value": 1}, "X's open lines minus O's"),
    ],
    "minimax.write": [(never_takes_turns, "should give"), (starts_from_zero, "should give")],
    "minimax.horizon": [
        ("..X .O. X..", "lesson's trap"),
        ("... ... ...", "no harm"),
        ("XXX OO. ...", "is over"),
        ("XX. ... ...", "X begins"),
    ],
}
