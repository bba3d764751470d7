import json

import pytest

import searchlab as sl
from searchlab.views.scene import Scene


@pytest.fixture(scope="module")
def far():
    return sl.breadth_first(sl.SlidingPuzzle("024316857", "123804765"))


def test_the_player_shows_the_opening_the_path_and_a_plot(far):
    film = sl.play(far).screen.film
    [reel] = json.loads(film)["reels"]
    assert len(film) < 2_500_000 and f"of its {far.generated + 1:,} nodes" in reel["leftOut"]
    assert [panel["title"] for panel in reel["panels"]] == ["Search tree", "The lists over time"]
    assert list(reel["shots"][-1]["set"].values()).count("path") == len(far.path) == 17
    assert reel["shots"][-1]["sizes"] == [len(far.history[-1].open), len(far.order)]


def test_any_step_can_be_drawn(far):
    figure = sl.draw(far, 20_000)
    words = " ".join(text.get_text() for text in figure.axes[0].texts)
    assert far.history[20_000].sentence in words and "Only part" in words
    assert max(figure.get_size_inches()) < 25


def test_the_table_and_the_display_stay_small(far):
    table = far.table()
    assert len(table) == 1001 and "left out" in table.iloc[-1, 0]
    assert len(table._repr_html_()) < 1_000_000 and len(repr(far)) < 500


def test_one_huge_expansion_and_one_huge_label():
    fan = sl.breadth_first(sl.Problem("x" * 5000, lambda s: [(i, i, 1) for i in range(20_000)] * (s != 0), 0))
    assert len(sl.play(fan).screen.film) < 100_000 and len(fan.table()) == 2


def test_more_nodes_than_the_limit_are_refused(far):
    with pytest.raises(ValueError, match="from 1 to 5000"):
        sl.play(far, max_nodes=200_000)


def test_a_maze_shows_all_that_was_searched_however_much_of_the_tree_is_folded():
    maze = sl.Maze(["S" + "." * 11] + ["." * 12] * 8 + ["." * 6 + "G" + "." * 5])
    run = sl.breadth_first(maze)
    looks = {key: look for shot in Scene(run, 10).shots for key, look in shot.cue.items()}
    wanted = dict.fromkeys(maze.ground, "unseen") | dict.fromkeys(run.order, "closed")
    wanted |= dict.fromkeys(run.history[-1].open, "open") | dict.fromkeys(run.path, "path")
    assert [looks[f"s{i}"] for i in range(len(maze.ground))] == list(wanted.values())
