"""A plain line chart, for lessons."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ...tracebacks import public
from ..scene import light
from .picture import Picture


@public
def plot(lines: Any, *, x: str = "", y: str = "", log: bool = False) -> Figure:
    """A line chart. `lines` maps each line's name to {x: y}, or to a list of the values at 1, 2, 3, ...

    A DataFrame works too: a line for each column, along its index.
    """
    series = {name: _points(values) for name, values in lines.items()}
    figure = Picture(figsize=(4.6, 3.2 + 0.2 * len(series)), layout="constrained", facecolor="white")
    axes = figure.subplots()
    colours = cycle(["blue", "orange", "green", "purple", "red", "soft"])
    few = all(len(points) <= 40 for points in series.values())
    for points, marker, dashes, colour in zip(series.values(), cycle("os^Dvx"), cycle(["-", "--", ":"]), colours):
        axes.plot([*points], [*points.values()], marker=marker if few else "", ls=dashes, color=light(colour))
    axes.set(xlabel=x, ylabel=y, yscale="log" if log else "linear")
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True))
    axes.grid(alpha=0.3)
    key = figure.legend(axes.lines, ["name"] * len(series), loc="outside lower center", frameon=False)
    for text, name in zip(key.get_texts(), series, strict=True):  # a legend would drop a name that begins with _
        text.set_text(str(name))
    for text in (axes.xaxis.label, axes.yaxis.label, *key.get_texts()):
        text.set_parse_math(False)
    return figure


def _points(values: Mapping[Any, float] | Iterable[float]) -> dict[Any, float]:
    pairs = values.items() if hasattr(values, "items") else enumerate(values, 1)
    return {_as_text(x): _as_text(y) for x, y in pairs}


def _as_text(value: Any) -> Any:
    """A tick's dollar signs must not begin a formula."""
    return value.replace("$", r"\$") if isinstance(value, str) else value


def bars(counts: Mapping[str, int], x: str) -> Figure:
    """A bar for each count, from the top down."""
    figure = Picture(figsize=(7, 0.7 + 0.32 * len(counts)), dpi=144, layout="constrained", facecolor="white")
    axes = figure.add_subplot(xlabel=x)
    axes.bar_label(axes.barh(list(counts), list(counts.values()), color=light("blue")), padding=3)
    axes.invert_yaxis()
    axes.locator_params(axis="x", integer=True)
    axes.spines[["top", "right"]].set_visible(False)
    return figure
