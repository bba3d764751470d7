import math
import random

import pytest

import searchlab as sl
from searchlab.exercises.opponent import Match


def random_tree(chance, depth):
    if depth == 0 or chance.random() < 0.15:
        return chance.randint(-5, 5)
    return [random_tree(chance, depth - 1) for _ in range(chance.randint(1, 3))]


def plain_minimax(tree, is_max=True):
    if not isinstance(tree, list):
        return tree
    return (max if is_max else min)(plain_minimax(child, not is_max) for child in tree)


def negamax(tree, alpha, beta, sign, read):
    """Alpha-beta in another form, as an oracle for the leaves read."""
    if not isinstance(tree, list):
        read.append(tree)
        return sign * tree
    for child in tree:
        alpha = max(alpha, -negamax(child, -beta, -alpha, -sign, read))
        if alpha >= beta:
            break
    return alpha


def test_the_worked_example_never_reads_an_unknown_part():
    run = sl.alpha_beta(sl.examples.five_cuts())
    assert (run.value, run.leaves, run.best_move) == (4, [4, 8, 6, 1, 5, 8, 0, -6], 0)
    assert dict(run.cuts) == {"G": "alpha", "D": "beta", "I": "alpha", "J": "alpha", "B": "alpha"}
    assert any("G ≤ 1 ≤ α = 4" in frame.sentence for frame in run.history)
    with pytest.raises(ValueError, match="None"):
        sl.minimax(sl.examples.five_cuts())


def test_cuts_on_equality_and_deep_cuts():
    assert sl.alpha_beta(sl.GameTree([[3, 5], [3, 1]])).leaves == [3, 5, 3]
    assert sl.alpha_beta(sl.GameTree([5, [[[4, 9], 7], 8]])).leaves == [5, 4, 7, 8]


def test_random_trees_against_plain_recursion():
    for seed in range(300):
        tree = [random_tree(random.Random(seed + i / 4), 4) for i in range(3)]
        game, read = sl.GameTree(tree), []
        negamax(tree, -math.inf, math.inf, 1, read)
        values = [plain_minimax(child, False) for child in tree]
        for run in (sl.minimax(game), sl.alpha_beta(game)):
            assert (run.value, run.best_move) == (max(values), values.index(max(values)))
            assert game.values[run.path[-1]] == run.value
        assert run.leaves == read
        assert sl.alpha_beta(game, order="reversed").value == run.value


def test_every_value_shown_is_true_or_a_true_bound():
    for seed in range(100):
        tree = [random_tree(random.Random(seed + i / 4), 4) for i in range(3)]
        run = sl.alpha_beta(sl.GameTree(tree))
        assert all(frame.sentence for frame in run.history)
        for last in (frame for frame in run.history if frame.event in ("back up", "leave")):
            node = last.node
            part = tree
            for step in node.path()[1:]:
                part = part[step.action]
            true, shown = plain_minimax(part, node.is_max), last.get(node, "value")
            assert {None: true == shown, "≤": true <= shown, "≥": true >= shown, "?": last.event == "back up"}[
                last.get(node, "bound")
            ]


@pytest.mark.parametrize(("b", "d"), [(2, 1), (2, 4), (3, 3), (3, 4), (4, 5)])
def test_perfect_order_reads_the_fewest_leaves(b, d):
    values = iter(random.Random(0).sample(range(b**d), b**d))

    def ordered(depth):
        if depth == d:
            return next(values)
        is_max = depth % 2 == 0
        return sorted(
            (ordered(depth + 1) for _ in range(b)), key=lambda t: plain_minimax(t, not is_max), reverse=is_max
        )

    assert len(sl.alpha_beta(sl.GameTree(ordered(0))).leaves) == b ** math.ceil(d / 2) + b ** (d // 2) - 1


def test_tic_tac_toe_two_moves_ahead():
    game = sl.TicTacToe(symmetry=True)
    assert sl.minimax(game, 1).leaves == [3, 2, 4]
    run = sl.minimax(game, 2)
    assert [sorted(run.leaves[a:b]) for a, b in ((0, 5), (5, 10), (10, 12))] == [
        [-1, 0, 0, 1, 1],
        [-2, -1, -1, 0, 0],
        [1, 2],
    ]
    assert (run.value, run.best_move) == (1, 4)


def test_full_tic_tac_toe_is_a_draw():
    full, pruned = sl.minimax(sl.TicTacToe()), sl.alpha_beta(sl.TicTacToe())
    assert (full.visited, full.value, pruned.value) == (549_946, 0, 0)


def test_a_win_outweighs_any_evaluation():
    assert sl.alpha_beta(sl.TicTacToe("XX. OO. ..."), 1, evaluate=lambda board: 100).best_move == 2


def test_grundy():
    run = sl.minimax(sl.Grundy(7))
    wins = {run.problem.label(node.state): value for node, value in run.history[-1].all("value").items()}
    assert {name for name, value in wins.items() if value == 1} == {
        "7", "4-3", "5-2", "6-1", "3-3-1", "4-2-1", "3-2-1-1", "2-2-1-1-1",
    }  # fmt: skip
    assert len(wins) == 14


def test_a_game_defined_by_functions():
    def take_away(coins):  # take one or two; whoever takes the last coin wins
        def moves(state):
            return [(n, (state[0] - n, -state[1])) for n in (1, 2) if n <= state[0]]

        return sl.Game((coins, 1), moves, lambda state: -state[1])

    assert [sl.alpha_beta(take_away(coins)).value for coins in range(1, 8)] == [1, 1, -1, 1, 1, -1, 1]


def test_the_opponent_at_full_depth_never_loses():
    match = Match(9)
    for seed in range(4):
        match.new_game(search_begins=False)
        while moves := match.game.moves(match.game.start):
            match.squares[random.Random(seed).choice(moves)[0]].click()
        assert match.message.value in ("The search wins.", "A draw.")
