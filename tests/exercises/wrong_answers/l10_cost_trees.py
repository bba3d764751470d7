from heapq import heappop, heappush


def seen_when_generated(problem):
    heap, seen = [(0, [problem.start])], {problem.start}
    while heap:
        g, path = heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        for _action, child, cost in problem.successors(path[-1]):
            if child not in seen:
                seen.add(child)
                heappush(heap, (g + cost, [*path, child]))


def stops_when_generated(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        g, path = heappop(heap)
        if path[-1] not in closed:
            closed.add(path[-1])
            for _action, child, cost in problem.successors(path[-1]):
                if problem.is_goal(child):
                    return [*path, child]
                heappush(heap, (g + cost, [*path, child]))


def by_the_last_arc(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        _cost, path = heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for _action, child, cost in problem.successors(path[-1]):
                heappush(heap, (cost, [*path, child]))


WRONG = {
    "ucs.order": [
        ("S B A D G", "goal is generated"),
        ("S B A D C G", "last arc"),
        ("S B D A E C G", "dearer path"),
        ("S B A C G", "solution path"),
    ],
    "ucs.unfold": [
        ({"copies": 1, "dearest": 17, "dive": 13}, "for every route"),
        ({"copies": 7, "dearest": 7, "dive": 13}, "dearest road"),
        ({"copies": 7, "dearest": 17, "dive": 13}, "dearer still"),
        ({"copies": 7, "dearest": 18, "dive": 8}, "children of the latest node"),
    ],
    "ucs.write": [
        (seen_when_generated, "there is a path that costs"),
        (stops_when_generated, "there is a path that costs"),
        (by_the_last_arc, "cost of the last arc"),
    ],
    "ucs.bug": [
        (seen_when_generated, "there is a path that costs"),
        (stops_when_generated, "there is a path that costs"),
    ],
}
BLAMELESS = {"ucs.unfold": [({"copies": 6, "dearest": 18, "dive": 13}, "both directions", "for every route")]}
