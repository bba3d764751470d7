"""All the labels of a page as one artist, for files of many pages.

Setting text is most of the work of a page. So each label is traced once, and stamped wherever it stands.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextToPath
from matplotlib.transforms import Affine2D

from ...problems import Point
from ..scene import BOLD, HALO, Label
from .fonts import fit_fonts
from .svg import BASELINE

SHIFT = {"left": 0, "center": 0.5, "right": 1}  # of its width, from where a label is to where it begins
FEW = 4  # in a PDF, a word that stands no more often on a page stays text, which can be searched
WHITE = 1, 1, 1, 1


class Word(NamedTuple):
    """A label, wherever it stands."""

    text: str
    size: float
    ink: str
    align: str

    @classmethod
    def of(cls, label: Label) -> "Word":
        return cls(label.text, label.size, label.ink, label.align)


class Lettering(Artist):
    zorder = 3  # over the shapes

    def __init__(self, words: set[Word], unit: float) -> None:
        """`words` are all that it will be asked to show, and `unit` is the points to a pixel."""
        super().__init__()
        self.fonts = {
            word: FontProperties(size=word.size * unit, weight="bold" if word.ink in BOLD else "normal")
            for word in words
        }
        fit_fonts([(word.text, font) for word, font in self.fonts.items()])
        self.tracer = TextToPath()
        self.extents: dict[Word, tuple[float, float, float]] = {}  # in points
        self.outlines: dict[Word, Path] = {}
        self.places: dict[tuple[Word, Any], list[Point]] = {}

    def show(self, labels: list[tuple[Label, Any]]) -> None:
        """Each comes with its colour."""
        self.places = defaultdict(list)
        for label, colour in labels:
            self.places[Word.of(label), colour].append((label.at[0], label.at[1] + BASELINE * label.size))

    def draw(self, renderer: Any) -> None:
        pen, per_point = renderer.new_gc(), renderer.points_to_pixels(1)
        pen.set_linewidth(0)
        pen.set_snap(False)
        for (word, colour), places in self.places.items():
            width, height, descent = (per_point * length for length in self._extent(word))
            starts = self.get_transform().transform(places) - (SHIFT[word.align] * width, 0)
            pen.set_foreground(colour, isRGBA=True)
            if word.ink in HALO - {"sign"}:
                behind = Affine2D().scale(width + 1, height + 1).translate(-0.5, -0.5 - descent)
                renderer.draw_markers(pen, Path.unit_rectangle(), behind, Path(starts), Affine2D(), WHITE)
            if len(places) <= FEW and not isinstance(renderer, RendererAgg):
                for x, y in starts:
                    renderer.draw_text(pen, x, y, word.text, self.fonts[word], 0)
            else:
                scale = Affine2D().scale(per_point * self.fonts[word].get_size() / self.tracer.FONT_SCALE)
                renderer.draw_markers(pen, self._outline(word), scale, Path(starts), Affine2D(), colour)
        pen.restore()

    def _extent(self, word: Word) -> tuple[float, float, float]:
        if word not in self.extents:
            self.extents[word] = self.tracer.get_text_width_height_descent(word.text, self.fonts[word], False)
        return self.extents[word]

    def _outline(self, word: Word) -> Path:
        if word not in self.outlines:
            points, codes = self.tracer.get_text_path(self.fonts[word], word.text)
            self.outlines[word] = Path(points, codes)
        return self.outlines[word]
