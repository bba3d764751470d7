"""What to draw of a frame that has too many nodes: the opening and the solution, with the rest folded away."""

from collections import Counter
from dataclasses import dataclass, field

from ...record import Frame, Node

LONGEST = 24  # nodes of a solution to add whole
TAIL = 2  # nodes kept of the end of a longer one


@dataclass
class Fold:
    index: int = -1  # the frame that it applies to
    added: list[Node] = field(default_factory=list)  # to draw after the opening
    partial: bool = False  # is anything left out?
    gaps: dict[Node, tuple[Node, int]] = field(default_factory=dict)  # from which node, and by how many moves
    strays: set[Node] = field(default_factory=set)  # in the opening, but by now in the folded part of the path
    hidden: Counter[Node] = field(default_factory=Counter)  # how many nodes are folded away under each


def fold(frame: Frame, opening: dict[Node, None], max_nodes: int) -> Fold:
    history = frame.history
    later = [node for node in history.nodes_up_to(frame.index) if node not in opening]
    if len(opening) + len(later) <= max_nodes:
        return Fold(frame.index, sorted(later, key=lambda node: frame.get(node, "depth")))
    marked = [node for node, mark in frame.all("mark").items() if mark == "path"]
    solution = dict.fromkeys(_above(frame, frame.node)[::-1] + sorted(marked, key=lambda node: node.depth))
    result = Fold(frame.index, [node for node in solution if node not in opening], partial=True)
    if len(result.added) > LONGEST:
        head: set[Node | None] = {None}  # as far as the solution runs straight down the opening
        for node in solution:
            parent = frame.get(node, "parent")
            if node in opening and parent in head and parent is history.as_born(node, "parent"):
                head.add(node)
        tail = list(solution)[-TAIL:]
        result.added = [node for node in tail if node not in opening]
        kept = head | set(tail)
        result.strays = {node for node in opening if node in solution and node not in kept}
        for node in tail:
            moves, above = next(((i, n) for i, n in enumerate(_above(frame, node)) if i and n in kept), (0, node))
            if moves > 1:
                result.gaps[node] = above, moves
    drawn = {*opening, *result.added}
    under: dict[Node | None, Node | None] = {node: node for node in [None, *drawn]}  # the nearest drawn ancestor
    for node in later:
        climbed, at = [], node
        while at not in under:
            climbed.append(at)
            at = frame.get(at, "parent")
        under |= dict.fromkeys(climbed, under[at])
    result.hidden.update(above for node, above in under.items() if above and above is not node)
    return result


def _above(frame: Frame, node: Node | None) -> list[Node]:
    """A node and its ancestors, by the pointers as they are at this frame."""
    path = []
    while node:
        path.append(node)
        node = frame.get(node, "parent")
    return path
