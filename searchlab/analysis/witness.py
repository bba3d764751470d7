"""The node on which the proof of A* turns."""

from itertools import pairwise

from ..algorithms.best_first import uniform_cost
from ..language import _, number
from ..record import OPEN, Node, Run, cheaper, events
from ..tracebacks import public


@public
def witness(run: Run) -> dict[int, tuple[Node, str]]:
    """For `play(run, spotlight=...)`: before each choice, the node n′ that the proof of A* says is on OPEN."""
    best = uniform_cost(run.problem)
    if best.path is None or "h" not in run.history.method.shows:
        raise ValueError(_("witness needs a run of a_star on a problem that has a solution."))
    spots: dict[int, tuple[Node, str]] = {}
    text = _("At this choice, the best path's first node on OPEN is n′ = {n}: f(n′) = {g} + {h} {sign} f* = {best}.")
    for frame, following in pairwise(run.history[:4000]):
        if following.event == events.TAKE:
            waiting = {node.state: node for node in frame.nodes(OPEN)[::-1]}
            if node := next((waiting[state] for state in best.path if state in waiting), None):
                sign = ">" if cheaper(best.cost or 0, frame.get(node, "g") + node.h) else "≤"
                spots[frame.index] = node, frame.say(text, node, sign=sign, best=number(best.cost))
        elif frame.index - 1 in spots:
            spots[frame.index] = spots[frame.index - 1]
    return spots
