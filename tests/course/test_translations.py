import json
import re
import shutil
import warnings
from pathlib import Path

import pytest

import searchlab as sl
from searchlab.course import translating
from searchlab.course.cli import main
from searchlab.course.lessons import lessons
from searchlab.exercises.checking import by_lesson
from searchlab.language import LOCALES, languages
from tests.runs import RUNS

every_translation = pytest.mark.parametrize("language", languages()[1:])


def test_there_is_a_chinese_edition():
    assert "zh" in languages() and len(lessons("zh")) == len(lessons())


@every_translation
def test_the_catalogues_are_complete_and_current(language):
    assert translating.faults(language) == [], f"run: searchlab translate {language}"


@every_translation
def test_the_built_notebooks_are_current(language):
    for path, text in translating.build(language).items():
        assert path.read_text(encoding="utf-8") == text, f"run: searchlab translate {language}"


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda message: setattr(message, "string", ""), "missing"),
        (lambda message: message.flags.add("fuzzy"), "stale"),
        (lambda message: setattr(message, "string", "{m} 是目标。"), "differ"),
    ],
)
def test_a_spoilt_translation_is_noticed(spoil, fault, monkeypatch):
    monkeypatch.setattr(translating, "LOCALES", Path(shutil.copytree(LOCALES, "locales")))
    catalogue = translating.read("zh", "library")
    spoil(catalogue["{n} is a goal."])
    translating.write("zh", "library", catalogue)
    [found] = translating.faults("zh")
    assert fault in found


@pytest.mark.parametrize("name", [name for name in RUNS if name != "hostile labels"])
def test_no_english_sentence_is_left_in_a_chinese_player(name):
    sl.set_language("zh-CN")
    run = RUNS[name]()
    with warnings.catch_warnings(action="error"):
        film = json.loads(sl.play(run).screen.film)
    [reel] = film["reels"]
    texts = [*reel["steps"], *(shot["say"] for shot in reel["shots"]), *(entry[1] for entry in reel["legend"])]
    texts += [*film["words"].values(), *run.table().columns, *reel["facts"], repr(run).split("\n", 1)[1]]
    assert [text for text in texts if re.search("[a-z]{2,} [a-z]{2,}|OPEN|CLOSED|depth", text)] == []


def test_exercises_drills_and_errors_in_chinese(capsys):
    sl.set_language("zh")
    for exercise in (exercise for exercises in by_lesson().values() for exercise in exercises):
        assert sl.check(exercise.id, exercise.answer).passed
        assert re.search("[\u4e00-\u9fff]", sl.check(exercise.id, "?").message)
    assert "Open表" in repr(sl.drill("breadth_first", 1))
    with pytest.raises(ValueError, match="奇偶"):
        sl.SlidingPuzzle("213804765", "123804765")
    assert sl.breadth_first(sl.Hanoi(1)).status == "solved"  # programs test this, so it is never translated


def test_starting_in_chinese_keeps_the_english_work(capsys):
    assert main(["start", "both", "--no-launch"]) == main(["start", "both", "--lang", "zh", "--no-launch"]) == 0
    assert (
        main(["start", "one", "--lang", "zh", "--no-launch"]) == main(["start", "one", "--lang=ZH", "--no-launch"]) == 0
    )
    english, chinese = lessons()[7], lessons("zh")[7]
    assert Path("both", english.name).read_bytes() == english.read_bytes()
    assert Path("both/zh", english.name).read_bytes() == Path("one", english.name).read_bytes() == chinese.read_bytes()
    assert not Path("one/zh").exists()
    assert main(["links", "https://github.com/owner/name"]) == 0
    assert "notebooks%2Fzh%2F07_breadth_first.ipynb" in capsys.readouterr().out
