"""A matplotlib Figure that shows itself in a notebook, and finds fonts for whatever its labels hold."""

import io
import warnings
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.text import Text

from ...language import _
from .fonts import fit_fonts
from .svg import as_image


class Picture(Figure):
    def savefig(self, fname: Any, **options: Any) -> None:
        """SVG leaves its text to the browser. Every other format needs a font here that has the glyphs."""
        if (options.get("format") or Path(str(fname)).suffix[1:].lower()) == "svg":
            with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "searchlab"}), warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Glyph .* missing")
                super().savefig(fname, **{"metadata": {"Date": None}, **options})
            return
        for axes in self.axes:
            if axes.axison:  # a tick has no text until it is asked for
                axes.get_xticklabels()
                axes.get_yticklabels()
        fit_fonts([(text.get_text(), text.get_fontproperties()) for text in self.findobj(Text)])
        super().savefig(fname, **options)

    def _repr_svg_(self) -> str:
        return as_svg(self)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        svg = as_svg(self)
        display({"text/html": as_image(svg), "image/svg+xml": svg, "text/plain": _("<Picture>")}, raw=True)


def as_svg(figure: Figure) -> str:
    buffer = io.StringIO()
    figure.savefig(buffer, format="svg", bbox_inches=None)
    return buffer.getvalue()
