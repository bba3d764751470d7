from functools import cache
from math import inf

from searchlab.exercises.checking import find

assert "7, 6-1, 5-2, 4-3, 4-2-1, 4-2-1, 3-3-1, 3-2-1-1" in at(sl.and_or_breadth_first(can_win), -1)
ends = {node.state for node in sl.minimax(coins).history.nodes if not coins.moves(node.state)}
assert {piles for piles in ends if coins.utility(piles) == 1} == {(2, 2, 1, 1, 1)}
assert all([child for move, child in coins.moves(piles)] == [(3, 2, 1, 1)] for piles in [(4, 2, 1), (3, 3, 1)])

first = sl.minimax(tree)
assert at(first, 11) == "B is finished, and its value is exactly 4."
assert at(first, 16).endswith("C so far is 9.") and at(first, 19).endswith("C so far is 1.")
assert at(first, 38) == "The root is worth 4. MAX should move to B."
assert [pile for pile in range(3, 14) if sl.minimax(sl.Grundy(pile)).value == 1] == [4, 7, 10]

noughts = sl.TicTacToe()


@cache
def size_and_value(board):
    below = [size_and_value(child) for square, child in noughts.moves(board)]
    choose = max if board.count(".") % 2 else min
    return 1 + sum(size for size, value in below), choose((v for size, v in below), default=noughts.utility(board))


assert size_and_value(noughts.start) == (549_946, 0)
assert noughts.evaluate(".O..X....") == 2
assert at(opening, 17) == "X··/···/··· is finished, and its value is exactly -1."
assert at(opening, 35) == "·X·/···/··· is finished, and its value is exactly -2."
assert at(opening, 44) == "···/·X·/··· is finished, and its value is exactly 1."
assert opening.leaves == [1, 0, -1, 1, 0, -1, 0, -2, -1, 0, 1, 2] and opening.actions == [4, 0]
assert noughts.evaluate("X...O....") == -1 and noughts.evaluate(".X..O....") == -2

edge, corner = "XO..O...X", "X.O.O...X"
seen = {d: [sl.minimax(sl.TicTacToe(board), d - 1).value for board in (edge, corner)] for d in range(1, 5)}
assert (seen[2], seen[3], seen[4]) == ([1, 0], [-1, -1], [0, inf]) and seen[1][1] < inf
assert (size_and_value(edge)[1], size_and_value(corner)[1]) == (0, 1)
assert sl.minimax(trap, 2).best_move == 2 and sl.minimax(trap, 2).order[-1] == "X.O.O.X.X"
assert noughts.evaluate("X.O.O.X.X") == 0

matches = {depth: sl.play_tic_tac_toe(depth) for depth in (2, 4, 6)}


@cache
def reply(depth, board):
    matches[depth].game = sl.TicTacToe(board)
    matches[depth].reply()
    return matches[depth].game.start


def can_beat(depth, board):
    moves = noughts.moves(board)
    return any(can_beat(depth, reply(depth, child)) for square, child in moves) or noughts.utility(board) == 1


assert reply(2, "X........") == "X...O...." and reply(2, "X...O...X") == corner
assert reply(4, "X........") == "X.O......" and reply(4, "X.O.....X") == "X.O.O...X"
assert (size_and_value("X...O....")[1], size_and_value("X.O......")[1]) == (0, 1)
assert can_beat(2, noughts.start) and not can_beat(6, noughts.start)

assert sl.minimax(sl.given("minimax.value")).value == find("minimax.value").answer
shallow = sl.minimax(sl.TicTacToe("XO. ..X O.X"), 1)
assert shallow.leaves == [0, 0, -1, 1]
assert find("minimax.guess").answer == {"square": shallow.best_move, "value": shallow.value}
assert my_minimax([[3, 5], 2], True) == 3 and my_minimax([[4, 6, 5], [9, 1, 8], [3, 7, 2]], True) == first.value
assert sl.minimax(sl.TicTacToe(find("minimax.horizon").answer), 2).best_move == 4
assert (size_and_value("X.O.....X")[1], size_and_value("X.O.X....")[1]) == (1, 0)
