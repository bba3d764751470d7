"""Asking for the path that a search returns. On a puzzle or in a maze, its moves will do as well as its states."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

from ...domains.game_trees import GameTree
from ...domains.salesman import TravellingSalesman
from ...domains.sliding import SlidingPuzzle
from ...language import N_
from ...language.values import as_written
from ...problems import Move, State, forward
from ...reading import Entry, Names, Unreadable, begins_with_two_names, read_names, read_path
from ...record import OUT_OF_BUDGET, Run
from ..answers import Key, Kind, Nodes
from ..following import Attempt, ByPath, Guide
from ..notation import path_held_in, ways_to_write_move
from ..posing import labels, moves_of, starts_of, states_about
from ..verdict import Finding, found
from ..wanted import NodeAt
from .ask import Ask


class OnThePath(NodeAt):
    def bare_meanings(self, count: int) -> list[Any]:
        return self.meanings("g") if count == 1 else super().bare_meanings(count)


class Steps(Nodes):
    """A path, which may end in moves that cannot be made. Those are written as the pictures name them."""

    def __init__(
        self, read: Callable[[Any], list[Entry]], facts: Iterable[str], move_label: Callable[[Any], str]
    ) -> None:
        super().__init__(read, facts)
        self.move_label = move_label

    def write(self, answer: list[Entry]) -> str:
        steps = [Entry(self.move_label(step.name)) if isinstance(step, NoMove) else step for step in answer]
        return super().write(steps)


class Path(Ask):
    prompt = N_("Which path does it return? List its nodes from the start to the goal, or write none.")
    mistaken_for: tuple[str, ...] = ("order", "expanded")
    is_result = True

    @cached_property
    def kind(self) -> Kind:
        return Steps(self.read, ["arc", *self.facts()], self.move_label)

    def read(self, typed: Any) -> list[Entry]:
        try:
            path = self.read_states(typed)
        except Unreadable:
            if not begins_with_two_names(typed, self.names) and (path := self.read_moves(typed)):
                return path
            raise
        return self.from_the_start(self.spelt_out(path))

    def read_states(self, typed: Any) -> list[Entry]:
        return read_path(typed, self.names)

    @cached_property
    def states(self) -> dict[str, State]:
        states = states_about(self.model)
        return dict(zip(labels(self.problem, states), states, strict=True))

    def spelt_out(self, path: list[Entry]) -> list[Entry]:
        """One state may tell the whole path."""
        if len(path) != 1 or path[0].name not in self.states:
            return path
        *before, _last = path_held_in(self.problem, self.states[path[0].name])
        return [*map(Entry, labels(self.problem, before)), *path]

    def from_the_start(self, path: list[Entry]) -> list[Entry]:
        """The start may be left out of a whole solution, if there is only one start."""
        start, *others = labels(self.problem, starts_of(self.problem))
        if not path or others or any(entry.name == start for entry in path):
            return path
        whole = [Entry(start), *path]
        return whole if self.solves(whole) else path

    @cached_property
    def actions(self) -> dict[str, Any]:
        """By name. A graph's moves have no names but those of the nodes that they lead to."""
        moves = [move for state in self.states.values() for move in moves_of(self.problem, state)]
        return {as_written(action): action for action, child, _cost in moves if as_written(action) != self.label(child)}

    def move_label(self, name: str) -> str:
        is_a_word = isinstance(self.actions.get(name), str)
        return str(self.problem.action_label(name)) if is_a_word else name

    @cached_property
    def vocabularies(self) -> list[Names]:
        """The ways to name the moves."""
        if isinstance(self.problem, GameTree):
            return []
        ways = {name: ways_to_write_move(forward(self.problem), action) for name, action in self.actions.items()}
        found = [Names(ways, also=ways)] if ways else []
        if isinstance(self.problem, SlidingPuzzle):
            found.append(Names(map(str, range(1, len(self.problem.goal)))))
        return found

    def read_moves(self, typed: Any) -> list[Entry]:
        """The path that the moves make, or nothing. If there are several starts, the moves must tell which."""
        for names in self.vocabularies:
            try:
                moves = read_names(typed, names)
            except Unreadable:
                continue
            if isinstance(self.problem, TravellingSalesman) and moves[:1] == [str(self.problem.home)]:
                moves = moves[1:]  # a tour is written from home
            paths = [self.along(start, moves) for start in starts_of(self.problem)]
            if len(paths) > 1:
                paths = [path for path in paths if self.solves(path)]
            return paths[0] if len(paths) == 1 else []
        return []

    def called(self, state: State, move: Move) -> list[str]:
        """A move's names: its action, and on a sliding puzzle the tile that it moves."""
        action, child, _cost = move
        if isinstance(self.problem, SlidingPuzzle):
            return [as_written(action), str(child[state.index(0)])]
        return [as_written(action)]

    def along(self, state: State, moves: list[str]) -> list[Entry]:
        """The states that the moves lead through. From the first that cannot be made, the moves stand as they are."""
        path = [Entry(self.label(state))]
        for i, name in enumerate(moves):
            after = [move[1] for move in self.moves(state) if name in self.called(state, move)]
            if not after:
                return path + [NoMove(name) for name in moves[i:]]
            state = after[0]
            path.append(Entry(self.label(state)))
        return path

    def key(self, run: Run) -> Key:
        nodes = run.goal.path() if run.goal else []
        entries = [OnThePath(self.problem, run.history[-1], node) for node in nodes]
        return Key(entries, finished=run.status != OUT_OF_BUDGET)

    def guide(self, answer: list[Entry]) -> Guide:
        return ByPath(self.problem, [entry.name for entry in answer])

    def moves(self, state: State) -> Iterable[Move]:
        return self.problem.successors(state)  # type: ignore[no-any-return]

    def children(self, state: State) -> list[State]:
        return [child for _action, child, _cost in self.moves(state)]

    def last_state(self, path: list[Entry]) -> list[State]:
        """The state at which a path ends, in a list that is empty if there is no such path."""
        here: list[State] = []
        for i, entry in enumerate(path):
            ahead = [child for state in here for child in self.children(state)] if i else starts_of(self.problem)
            here = [state for state in ahead if self.label(state) == entry.name][:1]
        return here

    def solves(self, path: list[Entry]) -> bool:
        return any(map(self.problem.is_goal, self.last_state(path)))

    def is_impossible(self, answer: list[Entry]) -> bool:
        return bool(answer) and not self.solves(answer)

    def explain(self, answer: list[Entry], attempt: Attempt) -> list[Finding]:
        right, i = attempt.key.entries, attempt.comparison.fault
        if not answer:
            return [found("there is a path")]
        if not right:
            return [found("there is no path")]
        if not 0 < i == len(attempt.comparison.marks) < min(len(answer), len(right)):
            findings = super().explain(answer, attempt)
        elif isinstance(answer[i], NoMove):
            findings = [found("no such move", move=answer[i].name, state=answer[i - 1].name)]
        else:  # by name, since the start may not have been written
            findings = [found("path parts", a=answer[i - 1].name, b=answer[i].name)]
        return findings if attempt.comparison.complete else findings + self.remarks(answer)

    def remarks(self, path: list[Entry]) -> list[Finding]:
        return [found("another solution")] if self.solves(path) else []


class NoMove(Entry):
    """A move that cannot be made where it stands."""
