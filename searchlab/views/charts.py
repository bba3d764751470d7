"""Line charts: a small one for the player, and a plain one for lessons."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..language import _
from ..pen import Point
from ..run import Run
from .picture import Picture
from .shapes import Label, Panel, Shape
from .styles import light

WIDTH, HEIGHT, POINTS = 200, 150, 100


def sizes_panel(run: Run) -> Panel:
    """How long each list was over the whole run."""
    panel = Panel(_("The lists over time"))
    lines = {name: run.sizes(look) for name, look in run.history.method.lists}
    steps, top = len(run.history), max(1, *map(max, lines.values()))
    panel.shapes.append(Shape("", "line-grey", [[(0, 0), (0, HEIGHT), (WIDTH, HEIGHT)]], closed=False))
    at = sorted({round(i * (steps - 1) / POINTS) for i in range(POINTS + 1)})
    for row, ((name, sizes), colour) in enumerate(zip(lines.items(), ("blue", "ink", "purple"), strict=False)):
        points = [(WIDTH * i / steps, HEIGHT * (1 - sizes[i] / top)) for i in at]
        y = HEIGHT + 34 + 17 * row
        line: list[list[Point]] = [points, [(-40, y), (-36, y), (-32, y), (-28, y), (-24, y), (-20, y), (-16, y)]]
        dashed = [piece[i : i + 3] for piece in line for i in range(0, len(piece) - 1, 4)]
        panel.shapes.append(Shape("", f"line-{colour}", dashed if row == 0 else line, closed=False))
        text = _("{name}: at most {count:,}", name=_(name), count=max(sizes))
        panel.labels.append(Label("", "text", (-8, y), text, align="left"))
    panel.labels += [
        Label("", "text", (-5, 0), f"{top:,}", align="right"),
        Label("", "text", (-5, HEIGHT), "0", align="right"),
        Label("", "text", (WIDTH, HEIGHT + 11), _("step {count:,}", count=steps), align="right"),
    ]
    return panel


def plot(lines: Any, *, x: str = "", y: str = "", log: bool = False) -> Figure:
    """A line chart. `lines` maps each line's name to {x: y}, or to a list of the values at 1, 2, 3, ...

    A DataFrame works too: a line for each column, along its index.
    """
    figure = Picture(figsize=(7.5, 3.6), layout="constrained", facecolor="white")
    axes = figure.subplots()
    colours = cycle(["blue", "orange", "green", "purple", "red", "soft"])
    series = {name: _points(values) for name, values in lines.items()}
    few = all(len(points) <= 40 for points in series.values())
    for (name, points), marker, dashes, colour in zip(
        series.items(), cycle("os^Dvx"), cycle(["-", "--", ":"]), colours
    ):
        axes.plot(
            list(points), list(points.values()), marker=marker * few, ls=dashes, color=light(colour), label=str(name)
        )
    axes.set(xlabel=x, ylabel=y, yscale="log" if log else "linear")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(alpha=0.3)
    key = axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    for text in (axes.xaxis.label, axes.yaxis.label, *key.get_texts()):
        text.set_parse_math(False)
    return figure


def _points(values: Mapping[Any, float] | Iterable[float]) -> dict[Any, float]:
    return dict(values.items() if hasattr(values, "items") else enumerate(values, 1))
