from searchlab.exercises.checking import find as exercise

assert run.actions == ["×2", "+1", "×2"]
depths = [node.depth for node in run.history.nodes]
assert [depths.count(row) for row in range(4)] == [1, 2, 4, 8] and max(depths) == 4
assert len(numbers) - 1 == far.length == 12 and len(far.order) > 5000


def results(b, d):
    return sum(b**row for row in range(d + 1))


assert round(results(10, 6) / 1e6) == 1 and round(results(10, 14) / 1e6 / 31_557_600, 1) == 3.5
assert results(10, 9) / 1e6 < 20 * 60 and round(results(10, 9) * 100 / 1e9) == 111
assert round(results(10, 17) / results(10, 14)) == 1000 and round(results(3, 14) / 1e6) == 7
assert [(one.expanded, one.length) for one in (blind, guided)] == [(73, 16), (19, 18)]

other = sl.Problem(4, lambda n: [("×3", n * 3, 1), ("-2", n - 2, 1)], 28)
assert sl.breadth_first(other).path == exercise("problems.keys").answer
hour = {
    name: max(d for d in range(20) if results(12, d) <= 3600 * speed) for name, speed in [("slow", 1e6), ("fast", 1e9)]
}
assert hour == exercise("problems.hour").answer
assert count_results([3, 2]) == 10 and count_results([7] * 5) == results(7, 5)
assert len(far.order) == 6839
