"""The picture that shows what a heuristic does to a search."""

from matplotlib.figure import Figure

from ...domains.maze import Maze
from ...language import _
from ...record import Run, check_run, events
from ...tracebacks import public
from ..scene import MOST_CELLS
from ..scene.contours import LOOKS, contour_map
from . import paint


@public
def contours(run: Run, *, size: paint.Size | None = None) -> Figure:
    """Draw a best-first search of a maze as contours of the value that sorts OPEN. `size` is in inches."""
    check_run(run)
    if not isinstance(run.problem, Maze) or events.KEEP_CLOSED not in run.history.method.events:
        raise ValueError(_("Contours need a best-first search of a maze, such as sl.a_star(sl.examples.marsh())."))
    if len(run.problem.ground) > MOST_CELLS:
        raise ValueError(_("Contours can be drawn for at most {count:,} cells.", count=MOST_CELLS))
    return paint.figure(contour_map(run, run.problem), LOOKS, size=size)
