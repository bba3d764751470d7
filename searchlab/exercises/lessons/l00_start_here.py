from ... import library as sl
from ...domains.directions import OPPOSITE
from ...language import N_, _, in_words
from ...reading import Words, as_typed_here, read_names
from .. import Exercise, NotYet
from ..judges import number, reads


def scrambled() -> sl.SlidingPuzzle:
    return sl.SlidingPuzzle("134802765", goal="123804765")


def moves_fault(moves: list[str]) -> str | None:
    """Why these moves of the blank do not solve the puzzle, if they do not."""
    puzzle = scrambled()
    board = puzzle.start
    for i, move in enumerate(moves, 1):
        boards = {action: after for action, after, _cost in puzzle.successors(board)}
        if move not in boards:
            message = _("At move {i} the board is {board}, and the blank cannot go {move} from there.")
            return message.format(i=i, board=puzzle.label(board), move=in_words(move))
        board = boards[move]
    if not puzzle.is_goal(board):
        return _("Those moves end at {board}, which is not the goal.", board=puzzle.label(board))
    return None


def can_be_made(moves: list[str]) -> bool:
    """Any solution will do, so any legal moves begin one."""
    puzzle = scrambled()
    boards = [puzzle.start]
    for move in moves:
        boards = [after for board in boards for action, after, _cost in puzzle.successors(board) if action == move]
    return bool(boards)


@reads(read_names, Words(OPPOSITE), write=lambda moves: " ".join(map(as_typed_here, moves)))
def judge_moves(moves: list[str]) -> None:
    fault = moves_fault(moves)
    if not fault:
        return
    if not moves_fault([OPPOSITE[move] for move in moves]):
        fault += " " + _("They would be right as moves of the tiles. Name the way that the blank goes.")
    raise NotYet(fault, right_so_far=bool(moves) and can_be_made(moves))


EXERCISES = [
    Exercise(
        "start.player",
        number(
            19,
            {
                26: N_("That is how many boards are on CLOSED. The waiting ones are on OPEN."),
                20: N_("OPEN holds that many just before the goal leaves it. The question is about the last step."),
            },
        ),
        hints=(
            "Drag the slider all the way to the right.",
            "Under the tree, each list has its length in brackets after its name.",
        ),
        why="At the last step the player shows OPEN (19). The search made 45 boards, counting the start, "
        "and looked at 26 of them. The other 19 were still waiting.",
        answer=19,
    ),
    Exercise(
        "start.moves",
        judge_moves,
        hints=(
            "Three tiles are out of place: 2, 3 and 4. Each is one or two squares from home.",
            "Tile 2 must reach the top row. First slide it into the middle: which way does the blank go then?",
            "Begin with right, then up. Two more moves finish it.",
        ),
        why="The blank goes once round the top right corner. Right brings 2 to the middle, up brings 4 down, "
        "left pushes 3 into the corner, and down lifts 2 into place.",
        answer="right up left down",
        words=tuple(OPPOSITE),
        given=scrambled,
    ),
]
