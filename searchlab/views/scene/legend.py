"""The key to a picture: a sample of each look that the run uses."""

from ...language import _
from ...problems import Point
from ...record import AndOrGraphRun, Family
from .scene import Scene
from .shapes import Box, Label, Panel, Shape
from .styles import LEGEND, SIGNS

SAMPLE = Box(-13, -9, 13, 9)


def legend(scene: Scene) -> list[tuple[Panel, str]]:
    """Each sample, whose parts have their look as their key, and its meaning."""
    used = scene.looks_used
    method = scene.history.method
    lists = {look: _("on {name}", name=_(name)) for name, look in reversed(method.lists) if look != "cut"}
    if method.family == Family.GAMES:
        lists |= {"closed": _("valued"), "path": _("best play")}
    if method.family == Family.WATCHED:
        lists |= {"open": _("seen, not yet expanded"), "closed": _("already expanded")}
    if isinstance(scene.run, AndOrGraphRun):
        lists |= {"hope": _("marked, from the start"), "used": _("marked elsewhere")}
    entries = []
    for look, (ink, meaning) in LEGEND.items():
        if look in used:
            sample = Panel()
            if ink == "link":
                sample.arrow(look, [(-12, 0), (12, 0)], head=look == "pointer")
            else:
                sample.shapes.append(Shape(look, ink, [SAMPLE.grown(-2).rounded(4)]))
                sample.labels += [Label(look, "text", (0, 0), SIGNS[look], 11)] if look in SIGNS else []
            entries.append((sample, lists.get(look, _(meaning))))
    if method.family == Family.AND_OR:
        arc: list[Point] = [(-7, 2), (-4, 4), (0, 5), (4, 4), (7, 2)]
        lines: list[list[Point]] = [[(0, -8), (-11, 8)], [(0, -8), (11, 8)], arc]
        entries.append((Panel(shapes=[Shape("", "arc", lines, closed=False)]), _("AND: all are needed")))
    if method.family == Family.GAMES:
        for name, radius in (("MAX", 0), ("MIN", 7)):
            entries.append((Panel(shapes=[Shape("", "frame", [SAMPLE.grown(-2).rounded(radius)])]), name))
    if any(scene.tree.numbers.values()) and (scene.tree_shown or scene.merged):
        entries.append((Panel(labels=[Label("", "turn", (0, 0), "1 2", 11)]), _("order taken")))
    if getattr(scene.tree, "cut", None):
        entries.append((Panel(labels=[Label("", "cutter", (0, 0), "α β", 12)]), _("kind of cut")))
    if scene.fold.hidden and scene.tree_shown:
        entries.append((Panel(labels=[Label("", "more", (0, 0), "+9", 11)]), _("nodes below that are not drawn")))
    if "+" in method.note and (scene.tree_shown or scene.states and scene.states.note):
        entries.append((Panel(), _("on a node: {note}", note=method.note.replace("{", "").replace("}", ""))))
    return entries
