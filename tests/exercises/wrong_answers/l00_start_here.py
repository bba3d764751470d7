WRONG = {
    "start.player": [(26, "CLOSED")],
    "start.moves": [("left down right up", "not the goal"), ("up up", "At move 2")],
}
