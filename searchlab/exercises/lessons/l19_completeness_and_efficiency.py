from ... import library as sl
from ...language import N_, _
from .. import Exercise, NotYet
from ..judges import choice, number, parts, picture, reads_a_graph, require_a_path, sequence

STRATEGIES = ("depth-first", "iterative deepening", "uniform-cost", "A*", "IDA*")
NOT_CHEAPEST = N_("Depth-first search returns the first path it meets, however dear.")
UNUSED_ESTIMATE = N_("A blind search would waste the estimate that you have.")
TOO_LARGE = N_("This search keeps every node that it generates.")
ANY_WILL_DO = N_("That works hard to find a best solution, but here all solutions are equally good and equally deep.")
MANY_PATHS = N_("Very many paths lead to each square, and this search would try them all again and again.")


def six_nodes() -> sl.GraphProblem:
    graph = {"S": {"A": 2, "B": 3}, "A": {"C": 3, "G": 12}, "B": {"D": 4}, "C": {"G": 8}, "D": {"G": 4}}
    h = {"S": 4, "A": 4, "B": 6, "C": 4, "D": 4, "G": 0}
    pos = {"S": (0, 1), "A": (1, 1.5), "B": (1, 0), "C": (2.3, 2.3), "D": (2.3, 0), "G": (3.4, 1)}
    return sl.GraphProblem(graph, "S", "G", h, pos=pos)


@reads_a_graph
def judge_rounds(problem: sl.GraphProblem) -> str:
    require_a_path(problem)
    once = sl.a_star(problem)
    again = sl.ida_star(problem, budget=20_000)
    counts = _("Nodes expanded: {again} by IDA*, and {once} by A*.", again=again.expanded, once=once.expanded)
    if again.path is None:
        counts += " " + _("IDA* was stopped before it had finished.")
    if again.expanded < 5 * once.expanded:
        raise NotYet(counts + " " + _("IDA* must expand at least five times as many."), show=picture(problem))
    return counts


EXERCISES = [
    Exercise(
        "efficiency.measures",
        parts(
            P=number(
                3 / 84,
                {
                    3 / 85: N_("T does not count the start."),
                    4 / 84: N_("L counts the moves, not the nodes on the path."),
                    4 / 85: N_("L counts the moves, and T does not count the start."),
                    3 / 30: N_("T counts the nodes generated, not those expanded."),
                    28: N_("That is T / L."),
                    0.036: N_("Give four decimal places."),
                },
                within=0.00005,
            ),
            B=number(4, {28: N_("That is T / L. Each level of the tree has B times as many as the last.")}),
        ),
        hints=(
            "L counts moves. T counts every node on either list, except one.",
            "L = 3 and T = 84. Try small whole numbers in B + B × B + B × B × B.",
        ),
        why="The path has L = 3 moves, and T = 85 − 1 = 84. So P = 3 / 84, about 0.0357. B = 4, because "
        "4 + 16 + 64 = 84. The number of nodes expanded plays no part.",
        answer={"P": 0.0357, "B": 4},
    ),
    Exercise(
        "efficiency.choose",
        parts(
            fares=choice(
                "uniform-cost",
                {
                    "depth-first": NOT_CHEAPEST,
                    "iterative deepening": N_("Iterative deepening finds the fewest moves, not the least cost."),
                    "A*": N_("With h = 0, A* would work, but it is then another search on the list. Which?"),
                    "IDA*": N_("With h = 0 it would need very many rounds, and memory is not short here."),
                },
            ),
            cube=choice(
                "IDA*",
                {
                    "depth-first": NOT_CHEAPEST,
                    "iterative deepening": UNUSED_ESTIMATE,
                    "uniform-cost": TOO_LARGE,
                    "A*": TOO_LARGE,
                },
            ),
            sudoku=choice("depth-first", dict.fromkeys(STRATEGIES[1:], ANY_WILL_DO)),
            robot=choice(
                "A*",
                {
                    "depth-first": NOT_CHEAPEST,
                    "iterative deepening": MANY_PATHS,
                    "uniform-cost": N_("That finds the route, but knowing where the goal is could save work."),
                    "IDA*": MANY_PATHS,
                },
            ),
        ),
        hints=(
            "Ask three things of each job. Must the path be a best one? Is there an h? Do the nodes fit in memory?",
            "500 stations or 10,000 squares fit easily. On a floor of squares, Manhattan distance is admissible.",
        ),
        why="Fares: the costs differ and there is no h, so uniform-cost search. Cube: a best path, an admissible h "
        "and too little memory, so IDA*. Sudoku: the depth is bounded and any solution will do, so depth-first "
        "search. Robot: Manhattan distance is admissible, and CLOSED stops squares being searched again, so A*.",
        answer={"fares": "uniform-cost", "cube": "IDA*", "sudoku": "depth-first", "robot": "A*"},
        words=STRATEGIES,
    ),
    Exercise(
        "efficiency.limits",
        sequence(
            "4 6 9 11",
            wrong={
                "4 5 6 7 8 9 10 11": N_("The limit does not rise by 1. It rises to the least f that was cut off."),
                "4 9 14": N_("The new limit is the least f that was cut off, not the greatest."),
                "4 6 9 9 11": N_("One round takes every node whose f is within the limit."),
                "4 6": N_("A goal whose f is over the limit is cut off like any other node."),
                "6 9 11": N_("The first limit is the start's own f."),
            },
        ),
        hints=(
            "Draw the tree of paths, and write f = g + h beside each node. The first limit is the f of S.",
            "In each round, note the f of every child that is over the limit. The least is the next limit.",
            "In the second round A is expanded. Its children have f = 9 and f = 14, and B is still cut off.",
        ),
        why="Limit 4 cuts off A(6) and B(9). Limit 6 cuts off B(9), C(9) and G(14). Limit 9 cuts off G(14), G(13) "
        "and D(11). With limit 11, the search reaches G through B and D, at a cost of 11.",
        answer="4 6 9 11",
        given=six_nodes,
    ),
    Exercise(
        "efficiency.rounds",
        judge_rounds,
        hints=(
            "Each round repeats all the work of the last. What would make the rounds many?",
            "With h = 0, f is g. If no two nodes have the same g, each round gets just one node further.",
            "Try a single long chain.",
        ),
        why="On this chain A* expands the 8 nodes before G once each. IDA* expands 1 node, then 2, and so on up to 8, "
        "and then 8 again in the round that takes G: 44 in all. It does badly when f has many different values. "
        "On the 8-puzzle, many boards share each value, so there are few rounds.",
        answer={node: {child: 1} for node, child in zip("SABCDEFH", "ABCDEFHG", strict=True)},
    ),
]
