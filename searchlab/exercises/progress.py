"""What a student has done, lesson by lesson, and the slips that they make most."""

from ..language import N_, _, plural
from ..tracebacks import public
from ..tutor.feedback import Note, display
from ..tutor.verdict import NOT_YET, PASSED
from . import progress_file
from .checking import by_lesson
from .practice import TOPICS, slips_in, to_revise
from .progress_file import Try

TITLES = [
    N_("Start here"), N_("Problems and search"), N_("Graphs"), N_("State spaces"), N_("Search direction"),
    N_("Backtracking"), N_("Graph search"), N_("Breadth-first search"), N_("Depth-first search"),
    N_("Bounded depth-first search"), N_("Cost trees"), N_("Algorithm A"), N_("A*"), N_("Monotone heuristics"),
    N_("AND/OR trees"), N_("Blind AND/OR search"), N_("Heuristic AND/OR search"), N_("Game trees"), N_("Alpha-beta"),
    N_("Completeness and efficiency"), N_("Your own problem"),
]  # fmt: skip
SIGNS = {PASSED: "✓", NOT_YET: "✗", "": "○"}
MOST_SLIPS = 5


@public
def progress() -> None:
    """Show what you have done in each lesson, and your commonest slips."""
    display(*notes(_("sl.revise() gives you a question that is chosen for you.")))


def notes(advice: str) -> list[Note]:
    """The advice says how to revise."""
    outcomes = progress_file.outcomes()
    tries = [each for each in progress_file.tries() if each.topic in TOPICS]
    results = [{each.id: outcomes.get(each.id, "") for each in lesson} for lesson in by_lesson().values()]
    every = [outcome for lesson in results for outcome in lesson.values()]
    heading = _("{passed} of {count} exercises passed.", passed=every.count(PASSED), count=len(every))
    lines = [_line(number, lesson, tries) for number, lesson in enumerate(results)]
    key = _("✓ passed, ✗ not yet right, ○ not attempted")
    return [Note(heading, "\n".join([key, *lines])), _slips(tries, advice)]


def _line(number: int, results: dict[str, str], tries: list[Try]) -> str:
    """A lesson's exercises are named only while it is under way."""
    passed = list(results.values()).count(PASSED)
    is_done = passed == len(results)
    line = f"{'✓' if is_done else '○'} {number} · {_(TITLES[number])}  {passed}/{len(results)}"
    own = [each for each in tries if TOPICS[each.topic] == number]
    if own:
        solved = {each.problem for each in own if each.outcome == PASSED}
        line += "  " + _("(drills: {passed}/{count})", passed=len(solved), count=len({each.problem for each in own}))
    if any(results.values()) and not is_done:
        line += "\n      " + "   ".join(f"{SIGNS[outcome]} {id}" for id, outcome in results.items())
    return line


def _slips(tries: list[Try], advice: str) -> Note:
    live = to_revise(tries)
    lines = []
    for (topic, slip), count in slips_in(tries).most_common(MOST_SLIPS):
        times = plural("once", "{count} times", count)
        line = _("{slip}: {times}, in lesson {lesson}", slip=_(slip), times=times, lesson=TOPICS[topic])
        lines.append(f"✗ {line}" if (topic, slip) in live else f"✓ {line} " + _("(since avoided twice running)"))
    if not lines:
        return Note(_("No drill has shown a slip of yours."), advice)
    return Note(_("Your commonest slips in drills."), "\n".join(["", *lines, advice]))
