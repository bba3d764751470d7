"""What exercises and questions say in Chinese holds no English, but for code and names."""

import ast
import io
import re
import tokenize
from importlib import import_module

import pytest

import searchlab as sl
from searchlab.exercises.checking import by_lesson
from searchlab.exercises.feedback import assess
from searchlab.exercises.practice import TOPICS
from searchlab.language import _, closed_up
from tests.course.test_translations import english_in
from tests.shipped import PROBLEMS, searches_of

EXERCISES = [pytest.param(name, e, id=e.id) for name, exercises in by_lesson().items() for e in exercises]
CODE = re.compile(r"sl\.\w+(\(.*\))?|\w+='\w+'|'(and|or)'")
TOWNS = " ".join(sl.examples.romania().all_states)


@pytest.fixture(autouse=True)
def chinese():
    sl.set_language("zh")


def english(texts, names=""):
    return set(english_in(*(CODE.sub("", text) for text in texts))) - set(english_in(names))


@pytest.mark.parametrize(("lesson", "exercise"), EXERCISES)
def test_a_solution_is_in_chinese_and_passes_when_pasted(lesson, exercise):
    code, names = exercise.code(), {"sl": sl}
    tokens = tokenize.generate_tokens(io.StringIO(code).readline)
    assert not english(token.string for token in tokens if token.type == tokenize.COMMENT)
    if callable(exercise.answer):
        names |= exercise.answer.__globals__  # what the lesson has imported
    exec(code, names)
    answer = names[getattr(exercise.answer, "__name__", "answer")]
    if callable(answer):
        strings = [node.value for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Constant)]
        assert not english(map(repr, strings), "True False inf solvable unsolvable cut")  # the values that it returns
    else:
        assert not english([repr(list(answer.values()) if isinstance(answer, dict) else answer)])
    feedback = assess(exercise.judge, answer)
    assert feedback.passed and not english([closed_up(feedback.message)])


@pytest.mark.parametrize(("lesson", "exercise"), [each for each in EXERCISES if not callable(each.values[1].answer)])
def test_so_are_the_hints_and_the_feedback_on_a_typed_answer(lesson, exercise):
    wrong = [answer for answer, _words in import_module(f"tests.exercises.wrong_answers.l{lesson}").WRONG[exercise.id]]
    keys = list(exercise.answer) if isinstance(exercise.answer, dict) else []
    notes = [repr(assess(exercise.judge, answer).note()) for answer in [*wrong, "?", dict.fromkeys(keys, "?") or "!"]]
    names = f"{keys} greedy children branching"  # a refusal quotes what was typed, or shows code
    texts = [re.sub(r"sum\(.*\)", "", _(text)) for text in (*exercise.hints, exercise.why)]
    assert not english(notes + texts, names)


def said_by(question):
    said = [repr(question), question.conclusion(), question.method(), question.working().head(9).to_csv()]
    entries = question.answer.split()
    return said + [repr(question.mark(typed).note()) for typed in (" ".join(entries[:-1]), "?")]


@pytest.mark.parametrize("name", [name for name in PROBLEMS if name not in ("jugs", "forward", "backward")])
def test_a_question_on_each_ready_made_problem(name):
    """Those left out have words of their own, which a lesson translates."""
    algorithm, asks, rules = next(
        search for search in searches_of(name) if search[0] in ("breadth_first", "alpha_beta", "ao_star")
    )
    question = sl.question(algorithm, PROBLEMS[name](), ask="move" if "move" in asks else "path", **rules)
    assert not english([*said_by(question), repr(question.run)], TOWNS)


@pytest.mark.parametrize("name", TOPICS)
def test_each_drill(name):
    assert not english(said_by(sl.drill(name, 1, level="easy")))


@pytest.mark.parametrize(
    ("problem", "moves"),
    [("eight_puzzle", "上 上 上"), ("marsh", "左 左 左 左"), ("farmer", "狼 羊"), ("monkey", "摘香蕉 爬上箱子")],
)
def test_moves_that_cannot_be_made(problem, moves):
    feedback = sl.question("breadth_first", PROBLEMS[problem](), ask="path").mark(moves)
    assert feedback.outcome == "not yet right" and not english([repr(feedback.note())])
