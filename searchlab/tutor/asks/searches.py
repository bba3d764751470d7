"""What can be asked of how a search goes: its order, its rows of OPEN, and its cost."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ...algorithms.breadth_first import breadth_first
from ...language import N_, _, number
from ...problems import Move, Problem
from ...reading import Entry, Row, Unreadable, read_entries, read_number, read_rows
from ...record import OUT_OF_BUDGET, Frame, Node, Run, cheaper, events, rounded
from ...record.run import NO_SOLUTION
from ..answers import Comparison, Key, Kind, Nodes, Number, Rows
from ..following import Attempt, ByTurn, Guide
from ..posing import LONGEST, labels, starts_of
from ..setting import attempted
from ..verdict import Finding, found
from ..wanted import Leaf, NodeAt, RowAt, Wanted, same_number
from .ask import WHOLE, Ask, Cause, Place, dealt_with, frames_at

GOAL_LEFT_OUT = N_("goal left out")


class Order(Ask):
    prompt = N_("List the nodes in the order they leave OPEN, the goal included.")
    mistaken_for = ("path",)

    @cached_property
    def kind(self) -> Kind:
        return Nodes(self.read, self.facts())

    def read(self, typed: Any) -> list[Entry]:
        return read_entries(typed, self.names)

    def key(self, run: Run) -> Key:
        takes = frames_at(run, events.TAKE, events.GOAL_GENERATED)
        entries = [NodeAt(self.problem, frame, frame.node) for frame in takes]
        return Key(entries, finished=run.status != OUT_OF_BUDGET)

    def key_of_list(self, states: list[Any]) -> Key:
        return Key(self.named(states))

    def guide(self, answer: list[Entry]) -> Guide:
        names = [entry.name for entry in answer]
        return ByTurn(self.problem, lambda turn: names[turn:], any(entry.via for entry in answer))

    def lacks_only_the_goal(self, answer: list[Entry], key: Key, comparison: Comparison) -> bool:
        if not (key.finished and comparison.so_far and len(answer) == len(key.entries) - 1):
            return False
        return self.is_goal(key.entries[-1])

    def is_goal(self, wanted: Wanted) -> bool:
        if isinstance(wanted, NodeAt):
            return bool(self.problem.is_goal(wanted.node.state))
        return wanted.name in labels(self.problem, self.problem.goals or (self.model.path or [])[-1:])

    def explain(self, answer: list[Entry], attempt: Attempt) -> list[Finding]:
        if self.lacks_only_the_goal(answer, attempt.key, attempt.comparison):
            return [found("goal left out")]
        return super().explain(answer, attempt)

    def evident_cause(self, answer: list[Entry], attempt: Attempt) -> Cause | None:
        if self.lacks_only_the_goal(answer, attempt.key, attempt.comparison):
            return Cause(names=[GOAL_LEFT_OUT])
        return None

    def fit(self, answer: list[Entry], key: Key, comparison: Comparison, closest: Attempt) -> str | None:
        if comparison.passed:
            return WHOLE
        if not closest.comparison.so_far and self.lacks_only_the_goal(answer, key, comparison):
            return "with the goal"
        return None

    def place(self, answer: list[Entry], attempt: Attempt, cause: Cause) -> Place | None:
        run, turn = attempt.run, attempt.comparison.fault
        takes = frames_at(run, events.TAKE)
        if GOAL_LEFT_OUT in cause.names:
            return None
        if turn >= len(takes):
            return Place(len(run.history) - 1, len(run.history) - 1)
        take = takes[turn]
        if turn < len(attempt.comparison.marks):  # the right node, with something wrong beside it
            return Place(take.index, take.index)
        yours = answer[turn].name if turn < len(answer) else None
        return _wrong_choice(run, take, yours, cause)


def _wrong_choice(run: Run, take: Frame, yours: str | None, cause: Cause) -> Place:
    """Set the student's node beside the right one. With no cause found, say only what is plain fact."""
    method, before = run.history.method, run.history[max(0, take.index - 1)]
    node = waiting_node(before, yours)
    findings = []
    if yours and not node and before.event == events.ROUND:
        return Place(take.index if cause.findings else before.index, take.index, [_next_round(run, before, take)])
    if yours and not node and method.lists_of("open") and not method.lists_of("back"):
        findings.append(found("not waiting", yours=yours, list=method.lists_of("open")[0]))
        if events.ROUND in method.events and yours in labels(run.problem, starts_of(run.problem)):
            findings.append(found("round not over"))
    if not cause.findings:
        return Place(before.index, take.index, findings, yours if node else None)
    if node and cause.detail and _loses_by_its_key(run, before, node, take.node):
        facts = _facts("yours", before, node) | _facts("right", before, take.node)
        return Place(take.index, take.index, [found("advice", text=cause.detail, **facts)])
    findings.append(found("step", step=take.index))
    name, state = run.history.name(take.node), str(run.history.label(take.current))
    if name != state:
        findings.append(found("name of a copy", name=name, state=state))
    return Place(take.index, take.index, findings)


def _next_round(run: Run, rise: Frame, take: Frame) -> Finding:
    if run.conventions.get("resume"):
        return found("step", step=rise.index)
    return found("round over", start=str(run.history.label(take.current)))


def waiting_node(frame: Frame, name: str | None) -> Node | None:
    for open_list in frame.history.method.lists_of("open"):
        for node in frame.nodes(open_list):
            if str(frame.history.label(node.state)) == name:
                return node
    return None


def _loses_by_its_key(run: Run, before: Frame, yours: Node, right: Node) -> bool:
    """If it loses only a tie, or under Martelli's rule, it would be untrue to say that the right node is better."""
    if "ties" not in run.conventions:
        return True
    ranks = before.all(run.history.method.lists_of("open")[0])
    return "repair" not in run.conventions and ranks[yours][0] != ranks[right][0]


def _facts(role: str, frame: Frame, node: Node) -> dict[str, str]:
    facts = {f"{role}_{fact}": number(frame.get(node, fact)) for fact in ("g", "h", "f", "cost", "depth")}
    return facts | {role: str(frame.history.label(node.state))}


class CurrentStates(Order):
    prompt = N_("List the states in the order they become CS, the goal included.")


class BothSides(Order):
    prompt = N_("List the nodes that the two sides take, in order, until they meet.")

    def is_goal(self, wanted: Wanted) -> bool:
        return False


class Expanded(Order):
    prompt = N_("List the nodes in the order they are expanded. The goal is not expanded, and may be left out.")

    def key(self, run: Run) -> Key:
        return self.goal_optional(super().key(run))

    def key_of_list(self, states: list[Any]) -> Key:
        return self.goal_optional(super().key_of_list(states))

    def goal_optional(self, key: Key) -> Key:
        if len(key.entries) > 1 and self.is_goal(key.entries[-1]):
            return Key(key.entries[:-1], key.entries[-1], key.finished)
        return key


class ExpandedByBothSides(Expanded):
    prompt = N_(
        "List the nodes that the two sides expand, in order, until they meet. A goal at the end may be left out."
    )


class BareOrder(Order):
    """An order in a tree where no one number belongs beside a node, and where there is no goal."""

    def read(self, typed: Any) -> list[Entry]:
        return self.read_names(typed)

    def is_goal(self, wanted: Wanted) -> bool:
        return False


class OpenRows(Ask):
    prompt = N_("Write OPEN after each expansion, a row each, with the next to leave first. Put ; between the rows.")

    @cached_property
    def kind(self) -> Kind:
        return Rows(self.read, free=1)

    def read(self, typed: Any) -> list[Row | None]:
        starts = labels(self.problem, starts_of(self.problem))
        rows: list[Any] = read_rows(typed, self.names, starts)
        if not rows:
            raise Unreadable(_("Write OPEN after each expansion, a row each, like {example}.", example='"A B; B C"'))
        if Counter(entry.name for entry in rows[0].entries) == Counter(starts) and not self.start_returns:
            return rows
        return [None, *rows]

    @cached_property
    def start_returns(self) -> bool:
        """If the start's only arc leads back to it, a row that holds just the start is not the first OPEN."""
        first, *later = self.key(self.model).all()
        return bool(later) and later[0].fits(first.written()) and self.model.conventions.get("skip") == "nothing"

    def key(self, run: Run) -> Key:
        rows = [RowAt(self.problem, frame) for frame in [run.history[0], *dealt_with(run)]]
        if run.status == OUT_OF_BUDGET:
            return Key(rows, finished=False)
        if run.history[-1].event == events.GOAL:
            return Key(rows, RowAt(self.problem, run.history[-1]))
        if len(rows) > 2 and not rows[-1].entries:
            return Key(rows[:-1], rows[-1])
        return Key(rows)

    def words(self) -> str:
        method, text = self.model.history.method, _(self.prompt)
        if method.note:
            values = _("If you give each node's {fact} in brackets, like X(7), that is marked too.")
            text += " " + values.format(fact=method.shows[-1])
        if events.AT_LIMIT in method.events:
            text += " " + _("A node that is taken at the limit gets a row too.")
        return text

    def guide(self, answer: list[Row | None]) -> Guide:
        def wishes(turn: int) -> list[Any] | None:
            if turn >= len(answer):
                return []
            row = answer[turn]
            return None if row is None else [entry.name for entry in row.entries]

        shows_paths = any(entry.via for row in answer if row for entry in row.entries)
        return ByTurn(self.problem, wishes, shows_paths, shows_open=True)

    def fit(self, answer: list[Any], key: Key, comparison: Comparison, closest: Attempt) -> str | None:
        if comparison.passed:
            return WHOLE
        if comparison.fault > closest.comparison.fault:  # there may be a second slip further on
            return "as far as that row"
        return None

    def place(self, answer: list[Any], attempt: Attempt, cause: Cause) -> Place | None:
        rows, i = attempt.key.all(), attempt.comparison.fault
        if i >= min(len(rows), len(answer)):
            return None
        return Place(rows[i].frame.index, rows[i].frame.index)


class NewStates(OpenRows):
    prompt = N_("Write NSL each time a new CS is about to be chosen, front first. Put ; between the rows.")

    def key(self, run: Run) -> Key:
        """The goal stays on NSL, so no row comes after it is chosen."""
        key = super().key(run)
        return key._replace(ending=None) if run.goal and len(key.entries) > 1 else key


class Cost(Ask):
    prompt = N_("What does the solution that it returns cost?")
    is_result = True

    @cached_property
    def kind(self) -> Kind:
        return Number(read_number, "wrong cost")

    def key(self, run: Run) -> Key:
        entries = [] if run.cost is None else [Leaf("cost", run.cost)]
        return Key(entries, finished=run.status != OUT_OF_BUDGET)

    def is_impossible(self, answer: list[Entry]) -> bool:
        """Is there no way to a goal that costs this much? A state of this search is a state with its g."""
        problem, [(_label, cost)] = self.problem, answer[0].values
        if not isinstance(problem, Problem):
            return False

        def moves(place: tuple[Any, float]) -> Iterator[Move]:
            state, g = place
            for action, child, step in problem.successors(state):
                if not cheaper(cost, g + step) or same_number(cost, g + step):
                    yield action, (child, rounded(g + step)), 1

        def is_goal(place: tuple[Any, float]) -> bool:
            state, g = place
            return same_number(cost, g) and problem.is_goal(state)

        walks = Problem({(start, 0) for start in problem.starts}, moves, is_goal)
        run = attempted(breadth_first, walks, budget=10 * LONGEST)
        return run is not None and run.status == NO_SOLUTION
