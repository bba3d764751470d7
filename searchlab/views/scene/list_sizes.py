"""A small chart that stands in for the part of a long run that is not shown."""

from ...language import _
from ...problems import Point
from ...record import Run
from .shapes import Label, Panel, Shape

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
