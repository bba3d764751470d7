"""A problem as a question presents it: the names that an answer may use, and the picture."""

from collections.abc import Collection
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Any

from ..algorithms.breadth_first import breadth_first
from ..analysis.state_space import explore
from ..domains.and_or_trees import HanoiReduction
from ..domains.game_trees import GameTree
from ..domains.graphs import GraphProblem
from ..domains.maze import Maze
from ..domains.salesman import TravellingSalesman
from ..domains.sliding import SlidingPuzzle
from ..language import _
from ..problems import AndOrProblem, Backward, Game, Move, Problem, State, backward, forward
from ..reading import Boards, Names, Unreadable
from ..record import Run
from .notation import ways_to_write_state
from .puzzles import described
from .setting import attempted

if TYPE_CHECKING:
    from ..views.figures.draw_problem import Drawing

LONGEST = 3000  # successors. Nobody traces more by hand, and a check runs the search many times over
MOST_LISTED = 40  # states, in the words of a question


class Unlisted(Unreadable):
    """Homework holds only a part of an endless problem, and the moves of this state are not in it."""


def written_out(problem: Any) -> Collection[State] | None:
    """All the states of a graph, a tree or a maze. Any other problem gives None."""
    problem = forward(problem)
    if isinstance(problem, GameTree):
        return problem.children
    if isinstance(problem, Maze):
        return problem.ground
    return problem.all_states  # type: ignore[no-any-return]


def has_ordered_moves(problem: Any) -> bool:
    """Is one order of its moves usual? If not, a search for the fewest moves may return any such path."""
    return written_out(problem) is not None or isinstance(forward(problem), SlidingPuzzle)


def with_moves(problem: Any, moves: Any) -> Any:
    if isinstance(problem, Backward):
        return backward(with_moves(problem.forward, moves))
    if not isinstance(problem, Maze | SlidingPuzzle):
        raise TypeError(_("moves=... is for a maze or a sliding puzzle. For any other problem, use children=..."))
    return problem.with_moves(moves)


def starts_of(problem: Any) -> tuple[State, ...]:
    return problem.starts if isinstance(problem, Problem) else (problem.start,)


def labels(problem: Any, states: Any) -> list[str]:
    return [str(problem.label(state)) for state in states]


def names_in(run: Run, also: Collection[State] = ()) -> Names:
    """Every node of a problem that is written out. Of any other, all those that lie near the start or the run."""
    problem = run.problem
    copies = run.conventions.get("skip", "seen") != "seen"
    puzzle = forward(problem)
    if isinstance(puzzle, SlidingPuzzle):
        return Boards(len(puzzle.goal) // puzzle.size, puzzle.size, copies=copies)
    states = written_out(problem)
    if states is not None and len(states) <= LONGEST:
        names = [name for name in labels(problem, states) if name != "?"]  # that marks an unknown part of a game
        return Names(names, copies=copies, initials=True)
    return names_of(puzzle, [*states_about(run), *also], copies)


def names_of(problem: Any, states: Collection[State], copies: bool = False) -> Names:
    ways = {str(problem.label(state)): ways_to_write_state(problem, state) for state in dict.fromkeys(states)}
    return Names(ways, copies=copies, also=ways)


def states_about(run: Run) -> list[State]:
    """Those that lie near the start or the run."""
    problem, met = run.problem, [node.state for node in run.history.nodes]
    return list(dict.fromkeys([*states_near(problem, starts_of(problem)), *states_near(problem, met), *met]))


def moves_of(problem: Any, state: State) -> list[Move]:
    """The moves of any kind of problem, as far as they are known."""
    with suppress(Unlisted):
        if isinstance(problem, Game):
            return [(move, child, 1) for move, child in islice(problem.moves(state), LONGEST)]
        if isinstance(problem, AndOrProblem):
            return [] if problem.is_terminal(state) else list(islice(problem.parts(state)[1], LONGEST))
        return list(islice(problem.successors(state), LONGEST))
    return []


def states_near(problem: Any, states: Collection[State]) -> list[State]:
    near = Problem(set(states), lambda state: moves_of(problem, state), set())
    run = attempted(breadth_first, near, budget=LONGEST)
    return [node.state for node in run.history.nodes] if run else []


def small_space(problem: Any) -> list[State] | None:
    """All the states, if they are few enough to list in a question."""
    if not isinstance(problem, Problem):
        return None
    space, whole = attempted(explore, problem, LONGEST) or ({}, False)
    return list(space) if whole and len(space) <= MOST_LISTED else None


def is_drawn_whole(problem: Any) -> bool:
    if written_out(problem) or isinstance(problem, HanoiReduction):
        return True
    return not isinstance(problem, Game) and not described(forward(problem))


def drawing(problem: Any) -> "Drawing":
    """A problem is drawn whole if it fits, unless the question's words give its rules. Else just its ends are.

    Only a whole one says which state is where.
    """
    from ..views.figures.draw_problem import draw_problem

    if isinstance(problem, TravellingSalesman):
        part = problem.map
    else:
        if is_drawn_whole(problem):
            with suppress(ValueError):
                return draw_problem(problem)
        part = ends_of(problem)
    panel, looks = draw_problem(part)
    panel.states = {}
    return panel, looks


def ends_of(problem: Any) -> GraphProblem:
    starts = starts_of(problem)[:3]
    goals = (problem.goals or ())[:3] if isinstance(problem, Problem) else ()
    ends = GraphProblem({state: [] for state in (*starts, *goals)}, set(starts), set(goals))
    ends.pos = {state: (i, 0) for i, state in enumerate(ends.arcs_out)}
    ends.define(None, label=problem.label, draw=problem.draw)
    return ends
