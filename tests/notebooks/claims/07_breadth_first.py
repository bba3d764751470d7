first = sl.breadth_first(tree)
assert len(first.order) == 11 and first.history[6].open == ["O", "M", "F2"]
assert at(first, 24) == "Expanding N puts F1 on OPEN."
assert at(run, 16).startswith("F leaves") and at(run, 18) == "Expanding F puts M on OPEN. Already on OPEN: L."

boards_run = sl.breadth_first(puzzle)
assert "1, 3, 8, 16, 26" in at(boards_run, -1)
assert boards_run.history[6].current == boards_run.order[1] and len(boards_run.history[6].changed("OPEN")) == 2
assert boards_run.history[48].current == boards_run.order[15] and puzzle.goal in boards_run.history[48].open
assert sum(node.depth <= 3 for node in boards_run.history.nodes) == 21

efforts = {moves: sl.breadth_first(sl.SlidingPuzzle(board, "123804765")) for moves, board in boards.items()}
assert all(moves == effort.cost for moves, effort in efforts.items())
assert (efforts[4].expanded, efforts[20].expanded) == (15, 43_828)
assert (sl.breadth_first(roads).path, sl.breadth_first(roads).cost) == (list("ABE"), 9)

ternary = sl.breadth_first(sl.Problem("", lambda s: [(c, s + c, 1) for c in "abc"], "cccc"))
assert (len(ternary.history[-1].open), len(ternary.order)) == (240, 121)
assert run.table(after=True).loc[6, "node taken"] == "F"
