"""Turns a panel into a matplotlib figure, or into an SVG whose parts the player can restyle."""

import re
from collections.abc import Mapping
from itertools import islice
from typing import Any

import matplotlib as mpl
import networkx as nx
from matplotlib.axes import Axes
from matplotlib.collections import Collection, PathCollection
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from ...language import _
from ...problems import short
from ..scene import BOLD, FADED, HALO, OPACITY, Box, Panel, Shape, light, style
from .picture import Picture, as_svg
from .svg import BASELINE, LAYERS, text_element

Size = float | tuple[float, float]  # in inches: a width, or a width and a height
Layer = tuple[Collection, list[Shape]]


def figure(panel: Panel, looks: Mapping[str, str], window: Box | None = None, size: Size | None = None) -> Figure:
    """Paint every part of a panel, each in its key's look. With a `size`, it is scaled to fit that, and centred."""
    if window is None:
        window = panel.bounds().grown(10)
    unit = 0.75  # points to a pixel
    if size is not None:
        width, height = _points(size, window)
        unit = min(width / window.width, height / window.height)
        window = Box.around(window.centre, width / unit, height / unit)
    picture, axes = _canvas(window, 72 / unit)
    for collection, shapes in _add_shapes(axes, panel.shapes):
        styles = [style(shape.ink, looks.get(shape.key, "")) for shape in shapes]
        alphas = [OPACITY if looks.get(shape.key) in FADED else 1 for shape in shapes]
        collection.set(
            facecolor=[_rgba(s.fill, alpha) for s, alpha in zip(styles, alphas, strict=True)],
            edgecolor=[_rgba(s.stroke, alpha) for s, alpha in zip(styles, alphas, strict=True)],
            linewidth=[s.width * unit for s in styles],
            linestyle=[(0, [d / s.width for d in s.dash]) if s.dash else "solid" for s in styles],
        )
    for label in panel.labels:
        look = looks.get(label.key, "")
        axes.text(
            label.at[0],
            label.at[1] + BASELINE * label.size,
            label.text,
            ha=label.align,
            fontsize=label.size * unit,
            fontweight="bold" if label.ink in BOLD else "normal",
            color=_rgba(style(label.ink, look).fill, OPACITY if look in FADED else 1),
            bbox={"boxstyle": "round,pad=0.05", "fc": "white", "ec": "none"} if label.ink in HALO - {"sign"} else None,
            parse_math=False,
            usetex=False,
            clip_on=True,
        )
    return picture


def _points(size: Size, window: Box) -> tuple[float, float]:
    sides = tuple(size) if isinstance(size, tuple | list) else (size,)
    if len(sides) not in (1, 2) or not all(isinstance(side, int | float) and 1 <= side <= 60 for side in sides):
        message = _("size is a width, or (width, height), in inches from 1 to 60, not {value}.", value=short(size))
        raise ValueError(message)
    width = sides[0]
    height = sides[1] if len(sides) == 2 else width * window.height / window.width
    return 72 * width, 72 * height


def svg(panel: Panel, window: Box) -> str:
    """The parts of a panel as SVG elements, placed from the window's corner, each tagged with its key and ink."""
    picture, axes = _canvas(window, 72)
    layers = _add_shapes(axes, panel.shapes)
    # matplotlib spends far longer on a path's style than on its outline. So it writes one path, which is then cut up.
    whole = Path.make_compound_path(*(path for collection, _shapes in layers for path in collection.get_paths()))
    whole.should_simplify = False
    axes.add_artist(PathPatch(whole, gid="whole", clip_on=False, snap=False))
    for collection, _shapes in layers:
        collection.remove()
    written = "".join(re.findall(r'id="whole">\s*<path d="([^"]*)"', as_svg(picture)))
    outlines = iter(re.findall("M[^M]*", _compact(written)))
    paths = [
        f'<path class="{shape.ink}" data-key="{shape.key}" d="{"".join(islice(outlines, len(shape.outlines)))}"/>'
        for _collection, shapes in layers
        for shape in shapes
    ]
    # The browser sets the text. That is far quicker than a Text artist each, and needs no font in the kernel.
    return "".join(paths + [text_element(label, window) for label in panel.labels])


def _canvas(window: Box, per_inch: float) -> tuple[Picture, Axes]:
    picture = Picture(figsize=(window.width / per_inch, window.height / per_inch), dpi=144, facecolor="white")
    axes = picture.add_axes((0, 0, 1, 1), xlim=(window.left, window.right), ylim=(window.bottom, window.top))
    axes.set_axis_off()
    return picture, axes


def _add_shapes(axes: Axes, shapes: list[Shape]) -> list[Layer]:
    """networkx draws the straight arcs. Curves, arrowheads and nodes go on top of them."""
    limits = axes.get_xlim(), axes.get_ylim()
    straight = [shape for shape in shapes if _is_straight(shape)]
    rest = sorted((shape for shape in shapes if not _is_straight(shape)), key=lambda shape: LAYERS.get(shape.ink, 0))
    layers: list[Layer] = []
    if straight:
        ends = {(i, end): shape.outlines[0][end] for i, shape in enumerate(straight) for end in (0, 1)}
        arcs = [((i, 0), (i, 1)) for i in range(len(straight))]
        layers.append((nx.draw_networkx_edges(nx.Graph(arcs), ends, arcs, ax=axes), straight))
    if rest:
        collection = PathCollection([_path(shape) for shape in rest], zorder=2, transform=axes.transData)
        layers.append((axes.add_collection(collection, autolim=False), rest))
    axes.set(xlim=limits[0], ylim=limits[1])
    return layers


def _is_straight(shape: Shape) -> bool:
    return shape.ink == "link" and len(shape.outlines) == 1 and len(shape.outlines[0]) == 2


def _path(shape: Shape) -> Path:
    points, codes = [], []
    for outline in shape.outlines:
        points += outline
        codes += [Path.MOVETO] + [Path.LINETO] * (len(outline) - 1)
        if shape.closed:
            points.append(outline[0])
            codes.append(Path.CLOSEPOLY)
    return Path(points, codes)


def _rgba(colour: str | None, alpha: float) -> Any:
    return mpl.colors.to_rgba(light(colour), alpha)


def _compact(outline: str) -> str:
    """Drop line breaks and all but one decimal place."""
    return re.sub(r"(?<=\.\d)\d+", "", outline).replace(" \n", "").replace("L ", "L")
