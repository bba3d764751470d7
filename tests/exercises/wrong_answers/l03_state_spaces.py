import searchlab as sl

ALL = frozenset("FWGC")


def farmer(cargoes=("", "W", "G", "C"), dangers=("WG", "GC"), goal=frozenset(), cost=1, at_risk=None):
    """A state is the set of those on the first bank, unlike in the model answer."""

    def crossings(near):
        for cargo in cargoes:
            boat = {"F", *cargo}
            after = near ^ boat
            banks = at_risk(after) if at_risk else [ALL - after if "F" in after else after]
            eaten = any(set(pair) <= bank for pair in dangers for bank in banks)
            if (boat <= near or not boat & near) and not eaten:
                yield cargo, after, cost

    return lambda: sl.Problem(ALL, crossings, goal)


def remembering(note):
    """Each state also holds note(the old note, the action)."""

    def crossings(state):
        return [(a, (after, note(state[1], a)), 1) for a, after, _cost in sl.Farmer().successors(state[0])]

    return lambda: sl.Problem(((0, 0, 0, 0), 0), crossings, lambda state: all(state[0]))


WRONG = {
    "spaces.hanoi": [
        ("B(1,3)", "does not apply"),
        ("A(3,1) C(2,3)", "not in G"),
        ("A(3,2) B(1,3) A(2,3) C(2,1) A(3,2) B(3,1) A(2,1)", "other goal is nearer"),
    ],
    "spaces.tour": [
        ({"tour": "A D B C E A", "length": 38}, "distances from home"),
        ({"tour": "A D C B E", "length": 23}, "ends at home"),
        ({"tour": "A D C B E A", "length": 23}, "road home"),
        ({"tour": "A D C B E A", "length": 5}, "Add up their lengths"),
    ],
    "spaces.monkey": [
        ({"reachable": 144, "dead ends": 5}, "never arise"),
        ({"reachable": 42, "dead ends": 5}, "it has no banana"),
        ({"reachable": 43, "dead ends": 6}, "grasp"),
    ],
    "spaces.farmer": [
        (farmer(dangers=()), "play goes on after"),
        (farmer(dangers=("GC",)), "only one danger"),
        (farmer(cargoes="WGC"), "cannot cross alone"),
        (farmer(at_risk=lambda near: [] if "F" in near else [near]), "only one bank"),
        (farmer(at_risk=lambda near: [near, ALL - near]), "if the farmer is there"),
        (farmer(cargoes=("", "W", "G", "C", "WC")), "too short"),
        (farmer(goal=(1, 1, 1, 1)), "No goal can be reached"),
        (farmer(goal=lambda near: "F" not in near), "count as goals"),
        (farmer(cargoes=("", "W", "C")), "No move from the start"),
        (farmer(cost=0), "cost of 1"),
        (remembering(lambda count, action: count + 1), "endless"),
        (remembering(lambda last, action: action), "It should have 10"),
        (lambda: sl.Problem(set(ALL), lambda near: [], frozenset()), "use a frozenset"),
        (lambda: ["goat", "alone"], "Return sl.Problem"),
    ],
}
BLAMELESS = {
    "spaces.hanoi": [("A(3,2) A(2,1) C(2,3) A(1,2) B(1,3) A(2,3)", "goal")],
    "spaces.farmer": [
        (farmer(goal=lambda near: "F" not in near), "more than it needs", "has this shape if"),
        (farmer(goal=(1, 1, 1, 1)), "cross both ways", "has this shape if"),
        (remembering(lambda last, action: action), "unsafe", "has this shape if"),
        (remembering(lambda count, action: count + 1), "each traveller", "has this shape if"),
    ],
}
