"""What a state space, an AND/OR problem and a game are, and the checks on what is passed in."""

from .and_or import AndOrProblem, Reduction, estimator
from .game import Game
from .pen import COLOURS, Pen, Point
from .problem import Backward, Estimates, Heuristic, Move, Problem, State, backward, forward, heuristic, several
from .validation import check_choice, check_count, check_function, check_problem, check_state, short, suggestion
