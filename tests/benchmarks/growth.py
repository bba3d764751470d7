"""A search and a player, against themselves on ten times the nodes."""

from functools import partial

import searchlab as sl
from tests.benchmarks.searching import EVERYTHING, bare_breadth_first, peak_megabytes, row, seconds, with_nodes_alone


def growth():
    goals = {n: node.parent.state for n, node in enumerate(sl.breadth_first(EVERYTHING).history.nodes) if n}

    def first(nodes, search=sl.breadth_first):
        return search(sl.Problem(EVERYTHING.start, EVERYTHING.successors, goals[nodes]))

    small, large = (lambda nodes=nodes: first(nodes) for nodes in (10_000, 100_000))
    nodes = f"{large().generated / small().generated:.1f}× the nodes"
    yield row(f"Search time, {nodes}", seconds(large), seconds(small), "about 12×")
    for name, loop in [("… a bare loop", bare_breadth_first), ("… one that makes our nodes", with_nodes_alone)]:
        times = [seconds(partial(first, count, loop)) for count in (100_000, 10_000)]
        yield row(name, *times, "")
    a, b = peak_megabytes(large), peak_megabytes(small)
    yield f"Search memory, {nodes}", f"{a:.0f} MB", f"{b:.0f} MB", f"{a / b:.2f}×", "about 12×"
    small, large = (lambda n=n: sl.play(first(n), max_nodes=5000) for n in (300, 3000))
    nodes = f"{first(3000).generated / first(300).generated:.1f}× the nodes"
    yield row(f"Making a player, {nodes}", seconds(large), seconds(small), "about 12×")
    a, b = (len(player().screen.film) / 1e6 for player in (large, small))
    yield f"Player payload, {nodes}", f"{a:.1f} MB", f"{b:.2f} MB", f"{a / b:.2f}×", "about 12×"
