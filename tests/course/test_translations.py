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
from searchlab.views.figures.captions import wrap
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


def english_in(*shown):
    """Words, and spaces after a Chinese full stop. Symbols such as MAX, f_m and t1 are the same in each language."""
    text = re.sub(
        r"Open表|Closed表|Martelli|problem\.\w+|None|Shift|(?<![a-z])(min|max|rb)(?![a-z])", "名", "\n".join(shown)
    )
    return re.findall(r"[A-Za-z][a-z]+|OPEN|CLOSED|SEEN|TIPS|PATH|。 \S", text)


def shown_by(player):
    film = json.loads(player.screen.film)
    texts = [re.sub(r"\{\w+\}", "", text) for text in film["words"].values()]
    texts += [cell for row in film.get("table", ()) for cell in row]
    for question in (film.get("quiz") or {}).get("questions", ()):
        texts += [question.get(part, "") for part in ("why", "prompt", "note")]
        texts += [text for choice in question.get("choices", ()) for text in choice]
    for reel in film["reels"]:
        texts += [reel["title"], *reel["steps"], *reel["facts"], *(entry[1] for entry in reel["legend"])]
        texts += [shot[part] for shot in reel["shots"] for part in ("say", "aside")]
        texts += [each["name"] for each in reel["lists"]] + [panel["title"] for panel in reel["panels"]]
        texts += [text for panel in reel["panels"] for text in re.findall(">([^<>]+)</text>", panel["svg"])]
    return texts


@pytest.mark.parametrize("name", [name for name in RUNS if name != "hostile labels"])
def test_no_english_is_left_in_a_chinese_run(name):
    sl.set_language("zh-CN")
    run = RUNS[name]()
    with warnings.catch_warnings(action="error"):
        shown = [*shown_by(sl.play(run)), repr(run), *run.table().to_csv().splitlines()]
    names = english_in(*map(str, getattr(run.problem, "all_states", None) or ()))  # a map's towns
    assert set(english_in(*shown)) <= set(names)


def test_no_english_is_left_in_the_other_views(capsys):
    def 搜索(problem):
        problem.successors(problem.start)

    sl.set_language("zh")
    puzzle, match = sl.examples.eight_puzzle(), sl.play_tic_tac_toe()
    match.move(4)
    sl.progress()
    report, watched = sl.audit(sl.examples.must_reopen()), sl.watch(搜索, puzzle)
    shown = [*shown_by(sl.compare(sl.a_star(puzzle), sl.a_star(puzzle, puzzle.misplaced))), *shown_by(sl.play(watched))]
    shown += [repr(report), repr(report.table), repr(watched), repr(match), match.message.value]
    shown += [re.sub("<.*?>", "", html) for html in (match.values.value, report.table._repr_html_())]
    shown += [repr(sl.alpha_beta(sl.TicTacToe(), 2, order=sl.TicTacToe().evaluate))]
    assert english_in(*shown, capsys.readouterr().out.splitlines()[0]) == []
    assert report.table.iloc[0, -1] is True


def test_only_a_ready_made_puzzle_has_its_actions_translated():
    sl.set_language("zh")
    moves = {"start": [("left", "cost", 1)], "cost": [("no", "wolf", 1)], "wolf": []}
    own = sl.breadth_first(sl.Problem("start", moves.get, "wolf"))
    assert {"start", "cost", "wolf", "left", "no"} <= set(shown_by(sl.play(own))) and "left、no" in repr(own)
    run = sl.breadth_first(sl.examples.eight_puzzle())
    assert run.actions == ["up", "left", "down", "right"] and "上、左、下、右" in repr(run)
    assert "右、下、左、上" in repr(sl.breadth_first(sl.backward(run.problem)))


def test_a_run_lists_its_moves_only_if_the_path_does_not():
    assert "moves: up, left, down, right" in repr(sl.breadth_first(sl.examples.eight_puzzle()))
    for problem in (sl.examples.five_cities(), sl.backward(sl.examples.five_cities())):
        assert "moves" not in repr(sl.breadth_first(problem))


def test_a_cut_of_an_unknown_part_is_put_into_words():
    run = sl.alpha_beta(sl.GameTree([5, [3, 7, None], [2, None, None]]))
    unread = [frame.sentence.split("Never read: ")[1] for frame in run.history if "Never" in frame.sentence]
    assert unread == ["F, the unknown branch.", "the unknown branches."]


@pytest.mark.parametrize("text", ["扩展节点 A。代价为（f = 12）。", "“左”、“上”；好！"])
def test_no_line_of_a_still_begins_with_closing_punctuation(text):
    for width in range(20, 200, 3):
        assert not any(line[0] in "。）”、；！" or line[-1] in "（“" for line in wrap(text, width, 13))


def said_by(command, capsys):
    with pytest.raises(SystemExit):
        main(command.split())
    return "".join(capsys.readouterr())


def english_from_the_command(said):
    names = (
        r"searchlab(-course)?|--[a-z-]+|start|links|export|translate|JupyterLab|Jupyter|Binder|Pyodide|npm|git|en|zh"
    )
    return english_in(re.sub(names, "", said))


@pytest.mark.parametrize("typed", ["--help", "start --help", "export -h", "links -h", "translate -h", "", "start a b"])
@pytest.mark.parametrize("form", ["--lang zh {}", "{} --lang=zh"])
def test_the_command_speaks_chinese(typed, form, capsys):
    said = said_by(form.format(typed), capsys)
    assert "用法" in said and english_from_the_command(said) == []


@pytest.mark.parametrize(("typed", "named"), [("begin", "begin"), ("export", "文件夹"), ("links --ref", "--ref")])
def test_only_the_reason_that_argparse_gives_is_in_english(typed, named, capsys):
    ours, reason = said_by(f"--lang zh {typed}", capsys).split("错误：")
    assert "用法" in ours and english_from_the_command(ours) == []
    assert named in reason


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
