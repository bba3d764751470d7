"""Where a drawn graph's nodes stand, in pixels."""

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import product

from ..problems import Point
from ..views.scene import Box
from ..views.scene.layout import Size, graph_layout, spread
from ..views.scene.shapes import along

MARGIN = 45
FARTHEST = 3000
NEAREST = 40  # two nodes that stand closer would hide each other
STEP = 90  # between the places that a new node is offered
GAP = 50, 42  # the room that an arc needs


def on_the_board(point: Iterable[float]) -> list[int]:
    return [round(min(max(at, MARGIN), FARTHEST)) for at in point]


def is_free(point: Iterable[float], taken: Iterable[list[int]], room: float = NEAREST) -> bool:
    return all(math.dist(list(point), other) >= room for other in taken)


def laid_out(
    count: int, arcs: list[tuple[int, int]], starts: list[int], size: Size, given: Mapping[int, Point] | None
) -> list[list[int]]:
    """A place for every node: those that are `given`, scaled, or else a new layout."""
    if not count:
        return []
    places = spread(given, set(arcs), size, GAP) if given else graph_layout(count, arcs, starts, size, GAP, (560, 320))
    whole = Box.holding(places.values())
    shrink = max(1, whole.width / (FARTHEST - MARGIN), whole.height / (FARTHEST - MARGIN))
    result: list[list[int]] = []
    for i in range(count):
        x, y = places[i]
        place = on_the_board([MARGIN + (x - whole.left) / shrink, MARGIN + (y - whole.top) / shrink])
        result.append(place if is_free(place, result) else free_place(result, [place]))
    return result


def free_place(taken: Collection[list[int]], neighbours: Collection[list[int]]) -> list[int]:
    """A clear place near a node's neighbours, from which its arcs miss the other nodes."""
    others = [Box.around((x, y), 50, 50) for x, y in taken if [x, y] not in neighbours]

    def distance(place: tuple[int, int]) -> float:
        to_the_corner = place[0] + 2.5 * place[1]
        return sum(math.dist(place, neighbour) for neighbour in neighbours) + to_the_corner / 10

    def blocked(place: tuple[int, int]) -> int:
        points = [along([place, (x, y)], i / 12) for x, y in neighbours for i in range(1, 12)]
        return sum(any(map(box.holds, points)) for box in others)

    right = max([4 * STEP, *(x for x, _y in taken)]) + STEP
    bottom = max([STEP, *(y for _x, y in taken)]) + STEP
    grid = product(range(MARGIN, min(right, FARTHEST) + 1, STEP), range(MARGIN, min(bottom, FARTHEST) + 1, STEP))
    clear = [place for place in grid if is_free(place, taken, 0.9 * STEP)] or [(MARGIN, bottom)]
    nearest = sorted(clear, key=distance)[:12]
    return list(min(nearest, key=lambda place: distance(place) + 2 * STEP * blocked(place)))
