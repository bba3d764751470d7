import warnings
from pathlib import Path

import matplotlib as mpl
import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from matplotlib.font_manager import fontManager
from PIL import Image, ImageChops

import searchlab as sl
from searchlab.views.figures import fonts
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
    monkeypatch.setattr(fonts, "installed_families", fonts.cache(list))
    with warnings.catch_warnings(action="error"):
        assert "北京" in sl.save(chinese(), "a.svg").read_text(encoding="utf-8")
        sl.play(chinese())
    for name in ("a.png", "a.gif", "a.pdf"):
        with pytest.raises(ValueError, match="fonts-noto-cjk"):
            sl.save(chinese(), name)
        assert not Path(name).exists()


def test_chinese_in_a_png_uses_a_system_font():
    if not any(ord("京") in fonts._glyphs(family) for family in fonts.installed_families()):
        pytest.skip("no Chinese font is installed")
    with warnings.catch_warnings(action="error"):  # matplotlib warns of each box that it draws
        assert sl.save(chinese(), "a.png").stat().st_size and sl.save(chinese(), "a.pdf").stat().st_size


def hairline_font(file):
    """Its one character, 丨, is a bar of a fiftieth of an em by default, and of half an em at the normal weight."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, 800), (20, 800), (20, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "bar"])
    font.setupCharacterMap({ord("丨"): "bar"})
    font.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    font.setupHorizontalMetrics({".notdef": (0, 0), "bar": (1000, 0)})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bars", "styleName": "Thin"})
    font.setupOS2(usWeightClass=100)
    font.setupPost()
    font.setupFvar([("wght", 100, 100, 700, "Weight")], [])
    font.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0)] * 2 + [(960, 0)] * 2 + [(0, 0)] * 4)]})
    font.save(file)


def test_a_variable_font_is_not_drawn_as_hairlines(monkeypatch, caplog, tmp_path):
    hairline_font(tmp_path / "bars.ttf")
    monkeypatch.setattr(fontManager, "ttflist", list(fontManager.ttflist))
    fontManager.addfont(tmp_path / "bars.ttf")
    monkeypatch.setattr(fonts, "installed_families", lambda: ["Bars"])
    before = dict(mpl.rcParams), list(fontManager.ttflist)

    def ink(what, name, **options):
        with Image.open(sl.save(what, name, overwrite=True, **options)) as picture:
            return (np.asarray(picture.convert("L")) < 64).sum()

    run = sl.breadth_first(sl.Problem("丨", lambda state: [], "丨"))
    with warnings.catch_warnings(action="error"):
        assert ink(run, "a.png", parts="tree") > 0.9 * (0.98 * 0.8 * 21**2)  # a name is bold, and 21 pixels to the em
        assert ink(run, "a.gif", parts="tree") > 0.8 * (0.98 * 0.8 * 14**2)
        bars, spaces = (ink(sl.plot({"a": {10 * tick + "x": 1}}), "b.png") for tick in "丨 ")
        assert bars - spaces > 10 * 0.7 * (0.5 * 0.8 * 13.9**2)
        assert sl.save(run, "a.pdf", pages=True).stat().st_size
    assert not caplog.records and before == (dict(mpl.rcParams), fontManager.ttflist)
