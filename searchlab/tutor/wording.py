"""A verdict's findings, in sentences."""

from collections.abc import Callable
from typing import Any

from ..language import N_, _, closed_up, in_words
from ..record import Run
from .statement import clauses
from .verdict import Finding

SENTENCES = {
    "blank": N_("Put your answer in place of the ... and run the cell again."),
    "undecided": N_(
        "This question leaves the ties free, and there are too many ways to break them to try them all. None that "
        'was tried gives your answer. To have it marked, give the question a rule, such as ties="oldest".'
    ),
    # A right answer that is not the player's
    "another tie": N_("You broke a tie differently from the player, which is fine here."),
    "another tip": N_("You chose another tip than the player does, which is fine here."),
    "valid convention": N_("This is what you get if {rule}. That is a valid convention: say so in an exam."),
    "left waiting": N_(
        "You left a child where it already waited on OPEN. That is a valid convention: say so in an exam."
    ),
    "another shortest path": N_(
        "That is another path with the fewest moves. The search returns it if it tries moves in another order."
    ),
    # A list
    "empty": N_("The answer is empty."),
    "unfinished": N_("That is right as far as it goes, but there is more."),
    "goal left out": N_("All that is right. Now add the goal at the end."),
    "too long": N_("The answer should have ended before entry {i}, {entry}."),
    "wrong first": N_("The first entry, {entry}, is not right."),
    # What stands beside a name
    "wrong value": N_("The value beside {name} is not {value}."),
    "wrong fact": N_("The {fact} of {name} is not {value}."),
    "not a goal": N_("{name} is not a goal."),
    "kind left out": N_("Say whether the cut at {name} is an α or a β cut."),
    "kinds left out": N_("Those are the nodes. Now add α or β after each, like X(α)."),
    "wrong kind": N_("There is a cut at {name}, but it is not of the kind {tag}."),
    "cuts named the other way": N_(
        "You have written α for β, and β for α. Books name the cuts both ways. Here a cut at a MIN node is an α cut, "
        "since α makes it, and a cut at a MAX node is a β cut."
    ),
    # A path
    "there is a path": N_("This search does find a path."),
    "there is no path": N_("This search finds no path."),
    "path parts": N_("The path is right as far as {a}, but does not go on to {b}."),
    "another solution": N_("Yours is a solution, but not the one that it returns."),
    # Rows of OPEN
    "rows unfinished": N_("Those rows are right, but the search goes on."),
    "too many rows": N_("The search is over before row {i}."),
    "wrong row": N_("The first wrong row is row {i}: {row}."),
    "missing": N_("{name} is missing."),
    "out of order": N_("It has the right nodes, but not in the order in which they would leave."),
    "not taken then": N_("{name} is not the node that is taken there."),
    "not closed": N_("{name} is not on CLOSED there."),
    # A set
    "does not belong": N_("{name} does not belong."),
    "too often": N_("{name} is there too often."),
    "more": N_("All of those belong, but there is more."),
    "at least one": N_("There is at least one."),
    # Numbers
    "wrong cost": N_("The cost is not {value}."),
    "wrong count of nodes": N_("The number of nodes expanded is not {value}."),
    "wrong count of leaves": N_("The number of leaves read is not {value}."),
    "one more with the goal": N_("That would be the count if the goal were expanded too, but the search stops there."),
    "too large": N_("{value} is too large."),
    "too small": N_("{value} is too small."),
    "wrong root": N_("The root is not worth {yours}."),
    "wrong root, give more": N_(
        "The root is not worth {yours}. To find the slip, give the values of {names}, in that order."
    ),
    "wrong inner value": N_("The first value to go wrong is at {n}, which is not worth {yours}."),
    # A move
    "not the best move": N_("There is a better move than the one to {state}."),
    "not known to be best": N_("The move to {state} is not one that is sure to be best."),
    "not a first move": N_("No move leads from {start} to {state}."),
    # A range
    "some value will do": N_("There is a value that will do."),
    "none of those will do": N_("No value in that range will do."),
    "end left out": N_("{value} itself will do too, but your range leaves it out."),
    "lower end too low": N_("Your range begins too low."),
    "lower end too high": N_("Your range begins too high: a smaller value will do."),
    "upper end too low": N_("Your range ends too low: a larger value will do."),
    "upper end too high": N_("Your range ends too high."),
    # An answer in parts
    "part": N_("For {key}:"),
    "parts left out": N_("There is no value yet for {names}."),
    # What really happens there
    "name of a copy": N_("{name} is the player's name for this copy of {state}."),
    "round over": N_("The round is over there, so the search starts again from {start} with a higher limit."),
    "round not over": N_("The round is not over yet."),
    "off the hope tree": N_("{yours} is a tip, but the hope tree does not lead to it then."),
    "off the marks": N_("{yours} is a tip, but the marked connectors do not lead to it then."),
    "no cut yet": N_("No cut is possible yet at that point."),
    # The cause
    "with the goal": N_("Suppose that your answer ended with the goal."),
    "as far as that row": N_("What follows is about your rows only as far as that one."),
    "tie against the rule": N_("That is another way to break a tie. In this question, {rule}."),
    "other rule": N_("This is what you get if {rule}. Some courses have that rule. In this question, {ours}."),
    "also another rule": N_("It is right under another rule: {rule}."),
}
CAUSES = {"with the goal", "as far as that row", "tie against the rule", "other rule", "also another rule", "slips"}


def _wrong_next(count: int, entry: str) -> str:
    if count == 1:  # not a plural form, since a language that has none may still word it differently
        return _("The first entry is right, but the next is not {entry}.", entry=entry)
    return _("The first {count:,} entries are right, but the next is not {entry}.", count=count, entry=entry)


def _slips(lessons: list[str]) -> str:
    if len(lessons) == 1:
        return _("This is the answer that you get if {slip}", slip=_(lessons[0]))
    lines = [f"• {_(lesson)}" for lesson in lessons]
    return "\n".join([_("More than one slip gives this answer. You get it if:"), *lines])


def _wrong_way(name: str, via: list[str]) -> str:
    return _("At that point {name} is not reached by way of {via}.", name=name, via=" → ".join(via))


def _no_such_move(move: str, state: str) -> str:
    return _("There is no move {move} from {state}.", move=in_words(move), state=state)


def _not_waiting(yours: str, list: str) -> str:
    return _("{yours} is not on {list} at that point.", yours=yours, list=_(list))


BUILT: dict[str, Callable[..., str]] = {
    "wrong next": _wrong_next,
    "slips": _slips,
    "wrong way": _wrong_way,
    "no such move": _no_such_move,
    "not waiting": _not_waiting,
    "advice": lambda text, **facts: _(text, **facts),  # a text of the catalogue
    "said": lambda text: text,  # one that is in the reader's language already
}


def sentence(finding: Finding, run: Run | None = None) -> str:
    facts: dict[str, Any] = {name: value for name, value in finding.items() if name != "kind"}
    kind = finding["kind"]
    if kind == "step":
        assert run
        return run.history[int(facts["step"])].sentence
    if kind in BUILT:
        return BUILT[kind](**facts)
    for name in facts.keys() & {"rule", "ours"}:
        facts[name] = clauses(facts[name])
    return _(SENTENCES[kind], **facts)


def message(findings: list[Finding], run: Run | None = None) -> str:
    """Each cause begins a line. `run` is the one whose steps the findings cite."""
    text = ""
    for finding in findings:
        text += "\n" if finding["kind"] in CAUSES else " "
        text += sentence(finding, run)
    return closed_up(text.strip())
