"""The key to a picture: a sample of each look that the run uses."""

from ..language import _
from .scene import Scene
from .shapes import Box, Label, Panel, Shape
from .styles import LEGEND, SIGNS

SAMPLE = Box(-13, -9, 13, 9)


def legend(scene: Scene) -> list[tuple[Panel, str]]:
    """Each sample, whose parts have their look as their key, and its meaning."""
    used = {value for shot in scene.shots for key, value in shot.cue.items() if "." not in key or ".ring" in key}
    method = scene.history.method
    lists = {look: _("on {name}", name=_(name)) for name, look in reversed(method.lists)}
    entries = []
    for look, (ink, meaning) in LEGEND.items():
        if look in used:
            sample = Panel()
            if ink == "link":
                sample.arrow(look, [(-12, 0), (12, 0)], head=look == "pointer")
            else:
                sample.shapes.append(Shape(look, ink, [SAMPLE.grown(-2).rounded(4)]))
                sample.labels += [Label(look, "text", (0, 0), SIGNS[look], 11)] if look in SIGNS else []
            entries.append(
                (sample, lists[look] if look in ("open", "closed", "back") and look in lists else _(meaning))
            )
    if any(scene.tree.numbers.values()):
        entries.append((Panel(labels=[Label("", "badge", (0, 0), "1 2", 11)]), _("order taken")))
    if "+" in method.note:
        entries.append((Panel(), _("on a node: {note}", note=method.note.replace("{", "").replace("}", ""))))
    return entries
