"""Turns a panel into a matplotlib figure, or into an SVG whose parts the player can restyle."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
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
from .draw_problem import Sheet
from .lettering import Lettering, Word
from .picture import Picture, as_svg
from .svg import BASELINE, LAYERS, text_element

Size = float | tuple[float, float]  # in inches: a width, or a width and a height
Layer = tuple[Collection, list[Shape]]


def figure(panel: Panel, looks: Mapping[str, str], window: Box | None = None, size: Size | None = None) -> Figure:
    """Paint every part of a panel, each in its key's look. With a `size`, it is scaled to fit that, and centred."""
    if window is None:
        window = panel.bounds().grown(10)
    window, unit = _fitted(window, size)
    picture, axes = _canvas(window, 72 / unit)
    _paint_shapes(axes, panel.shapes, looks, unit)
    for label in panel.labels:
        axes.text(
            label.at[0],
            label.at[1] + BASELINE * label.size,
            label.text,
            ha=label.align,
            fontsize=label.size * unit,
            fontweight="bold" if label.ink in BOLD else "normal",
            color=_colours(label.ink, looks.get(label.key, ""))[0],
            bbox={"boxstyle": "round,pad=0.05", "fc": "white", "ec": "none"} if label.ink in HALO - {"sign"} else None,
            parse_math=False,
            usetex=False,
            clip_on=True,
        )
    return picture


def frames(sheets: list[Sheet], window: Box, size: Size | None) -> Iterator[Figure]:
    """As `figure`, but for many pages. It is one figure, painted over each time, so each is to be used at once."""
    window, unit = _fitted(window, size)
    picture, axes = _canvas(window, 72 / unit)
    lettering = Lettering({Word.of(label) for panel, _looks in sheets for label in panel.labels}, unit)
    axes.add_artist(lettering)
    for panel, looks in sheets:
        for collection in list(axes.collections):
            collection.remove()
        _paint_shapes(axes, _joined(panel.shapes, looks), looks, unit)
        lettering.show(
            [(label, _colours(label.ink, looks.get(label.key, ""))[0]) for label in panel.labels if label.text.strip()]
        )
        yield picture


def _joined(shapes: list[Shape], looks: Mapping[str, str]) -> list[Shape]:
    """Shapes that look alike become one. Those of one key still lie over each other in their order."""
    groups: dict[tuple[int, str, str, bool], Shape] = {}
    depths: Counter[str] = Counter()
    for shape in shapes:
        depths[shape.key] += 1
        kind = depths[shape.key], shape.ink, looks.get(shape.key, ""), shape.closed
        groups.setdefault(kind, shape._replace(outlines=[])).outlines.extend(shape.outlines)
    return [groups[kind] for kind in sorted(groups)]


def inches(size: Size) -> tuple[float, ...]:
    sides = tuple(size) if isinstance(size, tuple | list) else (size,)
    if len(sides) not in (1, 2) or not all(isinstance(side, int | float) and 1 <= side <= 60 for side in sides):
        message = _("size is a width, or (width, height), in inches from 1 to 60, not {value}.", value=short(size))
        raise ValueError(message)
    return sides


def _fitted(window: Box, size: Size | None) -> tuple[Box, float]:
    """The window, widened to the shape of the page, and how many points there are to its pixel."""
    if size is None:
        return window, 0.75
    width, *given = inches(size)
    height = given[0] if given else width * window.height / window.width
    per_pixel = min(width / window.width, height / window.height)
    return Box.around(window.centre, width / per_pixel, height / per_pixel), 72 * per_pixel


def _paint_shapes(axes: Axes, shapes: list[Shape], looks: Mapping[str, str], unit: float) -> None:
    for collection, layer in _add_shapes(axes, shapes):
        kinds = [(shape.ink, looks.get(shape.key, "")) for shape in layer]
        styles = [style(*kind) for kind in kinds]
        collection.set(
            facecolor=[_colours(*kind)[0] for kind in kinds],
            edgecolor=[_colours(*kind)[1] for kind in kinds],
            linewidth=[s.width * unit for s in styles],
            linestyle=[(0, [d / s.width for d in s.dash]) if s.dash else "solid" for s in styles],
        )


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


@cache
def _colours(ink: str, look: str) -> list[Any]:
    """The fill and the stroke."""
    alpha = OPACITY if look in FADED else 1
    return [mpl.colors.to_rgba(light(colour), alpha) for colour in style(ink, look)[:2]]


def _compact(outline: str) -> str:
    """Drop line breaks and all but one decimal place."""
    return re.sub(r"(?<=\.\d)\d+", "", outline).replace(" \n", "").replace("L ", "L")
