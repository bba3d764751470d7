"""The map of f, against distances that networkx finds."""

import random

import networkx as nx
import pytest

import searchlab as sl
from searchlab.views.scene import Box
from searchlab.views.scene.contours import SIDE, contour_map


def random_maze(seed):
    chance = random.Random(seed)
    rows = [chance.choices("...~#", k=9) for _row in range(6)]
    rows[0][0], rows[5][8] = "S", "G"
    return sl.Maze(["".join(row) for row in rows])


@pytest.mark.parametrize("seed", range(12))
def test_each_square_taken_shows_its_true_f_and_the_bands_rise_with_it(seed):
    maze = random_maze(seed)
    graph = nx.DiGraph()
    graph.add_nodes_from(maze.ground)
    for cell in maze.ground:
        graph.add_weighted_edges_from((cell, child, cost) for _move, child, cost in maze.successors(cell))
    g = nx.single_source_dijkstra_path_length(graph, maze.start)
    run = sl.a_star(maze)
    panel = contour_map(run, maze)

    def cell_at(point):
        return round(point[1] / SIDE), round(point[0] / SIDE)

    shown = {cell_at(label.at): int(label.text) for label in panel.labels if label.text.isdigit()}
    assert all(shown[cell] == g[cell] + maze.manhattan(cell) for cell in run.order)
    inks = {Box.holding(shape.outlines[0]).centre: shape.ink for shape in panel.shapes if "band" in shape.ink}
    bands = [inks[SIDE * column, SIDE * row] for row, column in run.order]
    assert bands == sorted(bands)


@pytest.mark.parametrize("run", [sl.breadth_first(sl.examples.marsh()), sl.a_star(sl.examples.romania())])
def test_other_runs_are_refused(run):
    with pytest.raises(ValueError, match="best-first search of a maze"):
        sl.contours(run)


@pytest.mark.parametrize("search, key", [(sl.uniform_cost, "g"), (sl.greedy, "h"), (sl.a_star, "f")])
def test_the_key_names_what_sorts_open(search, key):
    assert f">{key} = " in sl.contours(search(sl.examples.marsh()))._repr_svg_()
