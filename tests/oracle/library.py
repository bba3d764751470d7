"""The one bridge to searchlab: a case as a question, and the judge's verdicts beside the oracle's."""

import random
from dataclasses import dataclass, field
from fractions import Fraction

import searchlab as sl
from tests.oracle.answers import is_right, is_right_so_far, read, write
from tests.oracle.candidates import candidates, spelt_out
from tests.oracle.cases import seeded_case
from tests.oracle.problems import AndOr, Game
from tests.oracle.searches import FORMULAS


def typed(data):
    """The data as a teacher types it: 0.1 where the oracle has one tenth."""
    if isinstance(data, dict):
        return {key: typed(value) for key, value in data.items()}
    if isinstance(data, Fraction):
        return float(data)
    return data


def state_space(space):
    if space.kind == "maze":
        return sl.Maze("\n".join(space.written))
    if space.kind == "puzzle":
        return sl.SlidingPuzzle(space.starts[0], space.goals[0])
    if space.kind == "salesman":
        return sl.TravellingSalesman(typed(space.written))
    return sl.GraphProblem(typed(space.arcs), space.starts, space.goals, typed(space.h))


def and_or_problem(problem):
    nodes = {}
    for node, ways in problem.connectors.items():
        if problem.kind == "graph":
            nodes[node] = [list(typed(way).items()) for way in ways]
        else:
            children = {child: cost for way in ways for child, cost in way.items()}
            nodes[node] = ("and" if len(ways) == 1 else "or", typed(children))
    kind = sl.AndOrGraph if problem.kind == "graph" else sl.AndOrTree
    return kind(nodes, problem.start, problem.terminal, typed(problem.h))


def game_tree(game):
    def nested(node):
        if not game.children[node]:
            return game.worth[node]
        return [nested(child) for child in game.children[node]]

    return sl.GameTree(nested(game.root), first=game.first)


def question(case):
    rules = dict(case.rules)
    for keyword in ("f", "key"):
        if keyword in rules:
            rules[keyword] = FORMULAS[rules[keyword]]
    if "depth" in rules:
        rules["evaluate"] = lambda node: case.problem.worth[node]
    if isinstance(case.problem, Game):
        problem = game_tree(case.problem)
    elif isinstance(case.problem, AndOr):
        problem = and_or_problem(case.problem)
    else:
        problem = state_space(case.problem)
    return sl.question(case.name, problem, ask=case.ask, **rules)


@dataclass
class Tally:
    verdicts: int = 0
    right: int = 0
    disagreements: list = field(default_factory=list)
    undecided: list = field(default_factory=list)

    def add(self, other):
        self.verdicts += other.verdicts
        self.right += other.right
        self.disagreements += other.disagreements
        self.undecided += other.undecided


def compare(name, ask, seed, **stated):
    """Put one seeded case's candidates to the judge."""
    case, patterns = seeded_case(name, ask, seed, **stated)
    asked = question(case)
    answers = {write(answer): spelt_out(case, answer) for answer in candidates(random.Random(seed), case, patterns)}
    tally = Tally()
    if case.kind != "values" and (case.ask != "pruned" or case.by_name):  # else the key is in the other form
        answers[asked.answer] = read(asked.answer)
        if not is_right(read(asked.answer), patterns):
            tally.disagreements.append(f"The key {asked.answer!r} is not allowed. Seed {seed}: {case}")
    for text, answer in answers.items():
        feedback = asked.mark(text)
        right = is_right(answer, patterns)
        expected = {"passed": right, "right_so_far": is_right_so_far(answer, patterns)}
        found = {"passed": feedback.passed, "right_so_far": feedback.right_so_far}
        tally.verdicts += 1
        if right:
            tally.right += 1
        if feedback.outcome == "undecided":
            tally.undecided.append(f"{text!r} is undecided. Seed {seed}: {case}")
        elif found != expected:
            tally.disagreements.append(f"{text!r} is {feedback.outcome}: {found}, not {expected}. Seed {seed}: {case}")
    return tally
