import warnings
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import searchlab as sl
from searchlab.views.figures import picture
from tests.runs import RUNS


def chinese():
    return sl.breadth_first(sl.GraphProblem({"北京": ["上海"]}, "北京", "上海"))


@pytest.mark.parametrize(
    ("ending", "magic"), [("svg", b"<?xml"), ("PNG", b"\x89PNG"), ("pdf", b"%PDF"), ("html", b"<!doctype")]
)
def test_each_kind_of_file(ending, magic):
    run = RUNS["uniform cost"]()
    first, last = sl.save(run, f"first.{ending}", step=0), sl.save(run, f"last.{ending}", step=-1)
    assert first.read_bytes().startswith(magic) and first.read_bytes() != last.read_bytes()


def test_a_gif_has_a_frame_for_each_step():
    run = RUNS["g falls"]()
    with Image.open(sl.save(run, "run.gif")) as animation:
        first = animation.convert("RGB")
        animation.seek(len(run.history) - 1)
        assert (
            animation.n_frames == len(run.history) and ImageChops.difference(first, animation.convert("RGB")).getbbox()
        )


def test_no_file_is_overwritten_unasked():
    Path("mine.html").write_text("mine")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        sl.save(RUNS["g falls"](), "mine.html")
    with pytest.raises(ValueError, match="'.ipynb'"):
        sl.save(RUNS["g falls"](), "lesson.ipynb")
    assert Path("mine.html").read_text() == "mine"
    assert sl.save(RUNS["g falls"](), "mine.html", overwrite=True).stat().st_size > 1000


def test_chinese_in_the_browser_needs_no_font_here(monkeypatch):
    monkeypatch.setattr(picture, "installed_families", picture.cache(list))
    with warnings.catch_warnings(action="error"):
        assert "北京" in sl.save(chinese(), "a.svg").read_text(encoding="utf-8")
        sl.play(chinese())
    for name in ("a.png", "a.gif", "a.pdf"):
        with pytest.raises(ValueError, match="fonts-noto-cjk"):
            sl.save(chinese(), name)
        assert not Path(name).exists()


def test_chinese_in_a_png_uses_a_system_font():
    if not any(ord("京") in picture._glyphs(family) for family in picture.installed_families()):
        pytest.skip("no Chinese font is installed")
    with warnings.catch_warnings(action="error"):  # matplotlib warns of each box that it draws
        assert sl.save(chinese(), "a.png").stat().st_size and sl.save(chinese(), "a.pdf").stat().st_size
