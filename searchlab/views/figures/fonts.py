"""Finds fonts on this computer for whatever a picture's labels hold."""

import sys
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from matplotlib import font_manager
from matplotlib.font_manager import FontProperties

from ...language import _

USUAL = "DejaVu Sans"  # it comes with matplotlib, and has no Chinese
FAVOURED = ("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans", "Microsoft YaHei", "PingFang", "Noto Sans CJK")
NORMAL, BOLD = 400, 700
EM = 2048


def fit_fonts(texts: list[tuple[str, FontProperties]]) -> None:
    """Change each text's font, if need be, to one that has all of its characters."""
    texts = [(text, font) for text, font in texts if _unusual(text)]
    if not texts:
        return
    families = (USUAL, *_families_for(_unusual("".join(text for text, _font in texts))))
    for weight in (NORMAL, BOLD):
        fonts = [font for _text, font in texts if _weight(font) == weight]
        if fonts and any("fvar" in _opened(family, weight) for family in families):
            characters = frozenset(c for text, font in texts if _weight(font) == weight for c in text)
            for font in fonts:
                font.set_file(_fixed_font(characters, families, weight))
        else:
            for font in fonts:
                font.set_family(list(families))


def _unusual(text: str) -> set[int]:
    return {ord(c) for c in text if not c.isspace()} - _glyphs(USUAL)


def _weight(font: FontProperties) -> int:
    return BOLD if font.get_weight() in ("bold", BOLD) else NORMAL


def _file(family: str, weight: int) -> str:
    """We pick the nearest weight, since matplotlib complains when it has to."""
    weights = [font.weight for font in font_manager.fontManager.ttflist if font.name == family]
    nearest = min(weights, key=lambda each: abs(int(each) - weight))
    return font_manager.findfont(FontProperties(family=[family], weight=nearest))


@cache
def _glyphs(family: str) -> frozenset[int]:
    return frozenset(font_manager.get_font(_file(family, NORMAL)).get_charmap())


@cache
def _opened(family: str, weight: int) -> Any:
    file = _file(family, weight)
    return TTFont(str(file), fontNumber=getattr(file, "face_index", 0), lazy=True)


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(ignore_cleanup_errors=True)  # it goes when Python ends


@lru_cache
def _fixed_font(characters: frozenset[str], families: tuple[str, ...], weight: int) -> str:
    """The file of a small font of just these characters, each from the first family that has it.

    matplotlib cannot choose the weight of a variable font, and the default of Noto's is a hairline.
    """
    from fontTools.fontBuilder import FontBuilder  # slow to load, and seldom needed

    glyphs, widths, names = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}, {}
    missing = set(map(ord, characters))
    for family in families:
        font = _opened(family, weight)
        outlines = font.getGlyphSet(location={"wght": weight} if "fvar" in font else None)
        scale = EM / font["head"].unitsPerEm
        for code in sorted(missing & _glyphs(family)):
            name = names[code] = f"u{code:05X}"
            glyph, traced, pen = outlines[font.getBestCmap()[code]], DecomposingRecordingPen(outlines), TTGlyphPen(None)
            glyph.draw(traced)
            traced.replay(TransformPen(Cu2QuPen(pen, 1), (scale, 0, 0, scale, 0, 0)))
            glyphs[name], widths[name] = pen.glyph(), round(scale * glyph.width)
        missing -= _glyphs(family)
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (widths[name], getattr(glyphs[name], "xMin", 0)) for name in glyphs})
    builder.setupHorizontalHeader(ascent=1901, descent=-483)  # as in the usual font
    builder.setupNameTable({"familyName": "Labels", "styleName": "Regular", "psName": f"Labels-{weight}"})
    builder.setupOS2(usWeightClass=weight, sTypoAscender=1556, sTypoDescender=-492)
    builder.setupPost()
    file = str(Path(mkdtemp(dir=_scratch().name), "labels.ttf"))
    builder.save(file)
    return file


def _families_for(characters: set[int]) -> list[str]:
    families, missing = [], set(characters)
    for family in installed_families():
        if missing & _glyphs(family):
            families.append(family)
            missing -= _glyphs(family)
        if not missing:
            return families
    installed_families.cache_clear()  # so that a font installed now is found next time
    message = _(
        "No font on this computer has the characters {characters}. For Chinese, install Noto Sans CJK: "
        "apt install fonts-noto-cjk, or conda install -c conda-forge font-ttf-noto-cjk. "
        "Or save as .svg or .html, which use the browser's fonts."
    )
    raise ValueError(message.format(characters="".join(map(chr, sorted(missing)[:8]))))


@cache
def installed_families() -> list[str]:
    """The families of the system's and conda's fonts, even those newer than matplotlib's list. The best are first."""
    manager = font_manager.fontManager
    files = font_manager.findSystemFonts() + font_manager.findSystemFonts([str(Path(sys.prefix, "fonts"))])
    for file in set(files) - {font.fname for font in manager.ttflist}:
        try:
            manager.addfont(file)
        except (OSError, RuntimeError):  # a kind of font that matplotlib cannot read
            continue

    def rank(name: str) -> tuple[int, str]:
        return next((i for i, start in enumerate(FAVOURED) if name.startswith(start)), len(FAVOURED)), name

    # A "last resort" font has a box for every character.
    names = {font.name for font in manager.ttflist if "lastresort" not in font.name.lower().replace(" ", "")}
    return sorted(names, key=rank)
