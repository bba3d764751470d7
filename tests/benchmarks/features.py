"""How long each feature keeps a user waiting, on a small input and on a large one.

Run with: python -m tests.benchmarks.features [WORD ...], for the features whose names hold one of the words.
"""

import os
import random
import subprocess
import sys
import tempfile
from collections import deque
from contextlib import chdir
from functools import cache, partial
from pathlib import Path

import pandas as pd
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
from traitlets.config import Config

import searchlab as sl
from searchlab.exercises.checking import find
from searchlab.tutor.showing import answers_with
from tests.benchmarks.homework import QUESTIONS
from tests.benchmarks.inputs import and_or, board, game, game_text, graph, graph_text, maze, maze_text, wrong
from tests.benchmarks.searching import seconds

TRIES, PATIENCE = 3, 2  # the best of so many tries, but no more once they have taken so many seconds


def new_path(ending=""):
    return Path(tempfile.mkdtemp(dir=".")).resolve() / f"made{ending}"


# An input is its description, and a function that makes it afresh. Making it is not timed.


def mazes(*sides):
    return [(f"{side}×{side} maze", partial(maze, side)) for side in sides]


def graphs(*sizes):
    return [(f"graph of {nodes:,} nodes", partial(graph, nodes)) for nodes in sizes]


def boards(*depths):
    return [(f"8-puzzle, {moves} moves", partial(board, moves)) for moves in depths]


def games(*depths):
    return [(f"{4**depth:,} leaves", partial(game, 4, depth)) for depth in depths]


def and_or_trees(*depths):
    return [(f"{3**depth:,} leaves", partial(and_or, depth)) for depth in depths]


def each(description, *values):
    return [(description.format(value), lambda value=value: value) for value in values]


def made(function, inputs):
    """The same inputs, taken one stage further before the clock starts."""
    return [(description, lambda make=make: function(make())) for description, make in inputs]


def runs(*sides):
    return made(sl.a_star, mazes(*sides))


def answered(algorithm, inputs, ask=None, spoil=str):
    def question_and_answer(problem):
        question = sl.question(algorithm, problem, ask=ask)
        return question, spoil(question.answer)

    return made(question_and_answer, inputs)


def after_drills(*counts):
    """The record holds so many wrong answers."""

    def write_record(count):
        Path(".searchlab-progress").write_text("")
        drill = sl.drill("uniform_cost", 0)
        drill.check(drill.run.path)
        line = Path(".searchlab-progress").read_text()
        Path(".searchlab-progress").write_text("".join(line.replace(": 0,", f": {i},") for i in range(count)))

    return made(write_record, each("record of {:,} lines", *counts))


def classes(stage, *sizes):
    return made(stage, each("{} students", *sizes))


# What a user does


def asking(algorithm, ask):
    def set_and_check(problem):
        question = sl.question(algorithm, problem, ask=ask, **({"node": "n3"} if ask == "range" else {}))
        assert question.check(question.answer)

    return set_and_check


def check(question_and_answer):
    question, answer = question_and_answer
    assert question.check(answer).outcome == "not yet right"


def rules_giving(question_and_answer):
    question, answer = question_and_answer
    assert not question.rules_giving(answer)


def saving(ending, **keywords):
    return lambda what: sl.save(what, new_path(ending), **keywords)


def a_drill(_record):
    drill = sl.drill("uniform_cost", 2031)
    return drill, wrong(drill.answer)


def check_model_answer(id):
    assert sl.check(id, find(id).answer)


def students_search(problem):
    paths, seen = deque([[problem.start]]), {problem.start}
    while paths:
        path = paths.popleft()
        if problem.is_goal(path[-1]):
            return path
        for _action, child, _cost in problem.successors(path[-1]):
            if child not in seen:
                seen.add(child)
                paths.append([*path, child])
    return None


def set_homework(students):
    return sl.Homework.create(new_path(), range(students), QUESTIONS)


@cache
def hand_in(students):
    """About half of the answers show a slip."""
    week, chance, path = set_homework(students), random.Random(students), new_path(".xlsx")

    def answer(question):
        slip = chance.choice(question.algorithm.slips).name
        return next(answers_with(slip, question), question.answer) if chance.random() < 0.6 else question.answer

    rows = [[id, *map(answer, week.questions(id))] for id in week.roster]
    pd.DataFrame(rows, columns=["id", *week.points]).to_excel(path, index=False)
    return week, path


def mark(week_and_path):
    week, path = week_and_path
    return week.mark(path)


@cache
def marks(students):
    return mark(hand_in(students))


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(Path(sl.__file__).parent.parent)}
    subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)


def start(options):
    python("-m", "searchlab", "start", new_path(), "--no-launch", *options)


def export(lessons):
    python("-m", "searchlab", "export", new_path(), *lessons.split(", "))


FIRST_PLAYER = "import searchlab as sl; sl.play(sl.a_star(sl.examples.romania()))"
SEARCH_ASKS = "order", "expanded", "count", "path", "cost"
GAME_ASKS = "value", "move", "leaves", "cuts", "pruned"
FEATURES = [  # its name, the call, and two inputs
    ("`import searchlab`, in a new process", partial(python, "-c"),
     [("alone", lambda: "import searchlab"), ("with a first player", lambda: FIRST_PLAYER)]),
    ("Reading a graph", lambda text: sl.GraphProblem(text, "n0", "n9"), made(graph_text, each("{:,} nodes", 10, 3000))),
    ("Reading a maze", sl.Maze, made(maze_text, each("{0}×{0}", 6, 200))),
    ("Reading a game tree", sl.GameTree, [(f"{4**d:,} leaves", partial(game_text, 4, d)) for d in (2, 7)]),
    ("`breadth_first`", sl.breadth_first, boards(8, 31)),
    ("`depth_first`", sl.depth_first, mazes(6, 200)),
    ("`backtrack`", sl.backtrack, mazes(6, 200)),
    ("`iterative_deepening`", sl.iterative_deepening, boards(8, 18)),
    ("`bidirectional`", sl.bidirectional, boards(8, 31)),
    ("`uniform_cost`", sl.uniform_cost, mazes(6, 200)),
    ("`a_star`", sl.a_star, boards(8, 31)),
    ("`ida_star`", sl.ida_star, boards(8, 31)),
    ("`beam_search`, 50 wide", partial(sl.beam_search, width=50), mazes(6, 200)),
    ("`and_or_breadth_first`", sl.and_or_breadth_first, and_or_trees(3, 9)),
    ("`ao_star`", sl.ao_star, and_or_trees(3, 9)),
    ("`minimax`", sl.minimax, games(2, 7)),
    ("`alpha_beta`", sl.alpha_beta, games(2, 7)),
    ("`watch`", partial(sl.watch, students_search), boards(8, 18)),
    ("`audit`", lambda problem: display(sl.audit(problem)), [*graphs(10), *boards(31)]),
    ("`state_space`", sl.state_space, [*mazes(6), *boards(31)]),
    ("`run.table`, of A*", lambda run: display(run.table()), runs(6, 200)),
    ("`play`", lambda run: display(sl.play(run)), runs(6, 60)),
    ("`play`, of a game", lambda run: display(sl.play(run)), made(sl.alpha_beta, games(2, 7))),
    ("`compare`, of three", lambda three: display(sl.compare(three)),
     made(lambda problem: [search(problem) for search in (sl.uniform_cost, sl.greedy, sl.a_star)], mazes(6, 60))),
    ("`draw`, a problem", lambda problem: display(sl.draw(problem)), graphs(10, 100)),
    ("`draw`, a run", lambda run: display(sl.draw(run)), runs(6, 60)),
    *[(f"`save`, as {ending}", saving(ending), runs(6, 60)) for ending in (".html", ".svg", ".png", ".pdf")],
    ("`save`, as .pdf in pages", saving(".pdf", pages=True), runs(4, 8)),
    ("`save`, as .gif", saving(".gif"), runs(4, 8)),
    ("`workbench`", lambda problem: display(sl.workbench(problem, sl.a_star)), graphs(10, 40)),
    ("Showing a question", display, made(partial(sl.question, sl.a_star), [*graphs(10), *mazes(20)])),
    *[(f"`question` and `check`: {ask}", asking(sl.a_star, ask), [*graphs(10), *mazes(20)]) for ask in SEARCH_ASKS],
    ("`question` and `check`: open", asking(sl.a_star, "open"), [*graphs(10), *mazes(12)]),
    *[(f"`question` and `check`: {ask}", asking(sl.alpha_beta, ask), games(2, 5)) for ask in GAME_ASKS],
    ("`question` and `check`: AO*", asking(sl.ao_star, "order"), and_or_trees(3, 5)),
    ("`question` and `check`: admissible", asking("admissible", None), graphs(10, 900)),
    ("`question` and `check`: range", asking("monotone", "range"), graphs(10, 900)),
    ("A wrong order, with its player", check, answered(sl.a_star, [*graphs(10), *mazes(20)], "order", wrong)),
    ("Wrong rows of OPEN", check, answered(sl.uniform_cost, [*graphs(10), *mazes(12)], "open", wrong)),
    ("Wrong leaves", check, answered(sl.alpha_beta, games(2, 5), "leaves", wrong)),
    ("`rules_giving`, when none does", rules_giving, answered(sl.a_star, [*graphs(10), *mazes(20)], "order", wrong)),
    ("`solution`, of a question", lambda question: question.solution(),
     made(partial(sl.question, sl.a_star), [*graphs(10), *mazes(20)])),
    ("`drill`, of A*", lambda level: sl.drill("a_star", 2031, level=level), each("{}", "easy", "hard")),
    ("A drill's `check`, if wrong", check, made(a_drill, after_drills(10, 2000))),
    ("`revise`", lambda _record: display(sl.revise()), after_drills(10, 2000)),
    ("`progress`", lambda _record: sl.progress(), after_drills(10, 2000)),
    ("`check`, of a student's function", check_model_answer, each("`{}`", "bfs.write", "astar.write")),
    ("Homework: `create`", set_homework, classes(int, 5, 60)),
    ("Homework: `mark`, of a workbook", mark, classes(hand_in, 5, 60)),
    ("Homework: `save`", lambda marks: marks.save(new_path(".xlsx")), classes(marks, 5, 60)),
    ("Homework: `save_feedback`", lambda marks: marks.save_feedback(new_path()), classes(marks, 5, 60)),
    ("Homework: `save_slips`", lambda marks: marks.save_slips(new_path(".html")), classes(marks, 5, 60)),
    ("`searchlab start --no-launch`", start, [("English", list), ("Chinese", lambda: ["--lang", "zh"])]),
    ("`searchlab export`", export, [("lesson 7", lambda: "7"), ("lessons 10 to 13", lambda: "10, 11, 12, 13")]),
]  # fmt: skip


def best_time(call, make):
    times = []
    with capture_output():
        while len(times) < TRIES and sum(times) < PATIENCE:
            times.append(seconds(partial(call, make()), 1))
    best = min(times)
    if best < 0.001:
        return "<1 ms"
    return f"{1000 * best:.0f} ms" if best < 1 else f"{best:.1f} s"


def main(words=()):
    print("| Feature | Small input | Time | Large input | Time |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        # With a shell, what is shown is formatted as in a notebook.
        InteractiveShell.instance(ipython_dir=folder, config=Config({"HistoryManager": {"enabled": False}}))
        for name, call, inputs in FEATURES:
            if not words or any(word in name for word in words):
                cells = [f"{description} | {best_time(call, make)}" for description, make in inputs]
                print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
