"""The times in lesson 0's course map follow the rule that it states."""

import re

import nbformat
import pytest

import searchlab as sl
from searchlab.course.lessons import lessons


def minutes(path):
    total = 0
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "markdown":
            total += len(re.findall(r"\S*\w\S*", cell.source)) / 100
        elif "sl.check(" in cell.source:
            total += 10 if "def " in cell.source else 5
        elif re.search(r"sl\.play|sl\.compare|sl\.workbench|@interact", cell.source) and "sl.drill" not in cell.source:
            total += 2
    return total


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_the_course_map_gives_each_lesson_its_time(path):
    course_map = nbformat.read(lessons()[0], 4).cells[-1].source
    [(listed, dagger)] = re.findall(rf"^\| \[?{int(path.stem[:2])} · .* \| (\d+)( †)? \|$", course_map, re.MULTILINE)
    assert int(listed) == pytest.approx(minutes(path), abs=5)
    assert bool(dagger) == ("A good place to stop" in path.read_text("utf-8"))


def test_the_three_week_route_takes_about_five_hours_a_week():
    course_map = nbformat.read(lessons()[0], 4).cells[-1].source
    weeks = re.findall(r"^\| [123] \| ([\d, ]+) \| (.*) \|$", course_map, re.MULTILINE)
    assert len(weeks) == 3
    for numbers, drills in weeks:
        assert 4.5 < sum(minutes(lessons()[int(number)]) for number in numbers.split(",")) / 60 < 5.75
        for name in re.findall(r'"(\w+)"', drills):
            assert sl.drill(name, seed=0, level="easy").answer
