"""A scene as plain data for player.js. All that the browser does is apply these changes."""

import json
from collections.abc import Callable
from typing import Any

from ...language import _
from ...record import Node
from ..scene import LIST_ENTRIES, SAMPLE, Box, Panel, Scene, clipped, legend
from .quiz import quiz

INTERVAL = 900  # milliseconds a step at normal speed
Painter = Callable[[Panel, Box], str]  # gives a panel's parts as SVG elements, placed from a window's corner


def film_of(scene: Scene, painter: Painter) -> dict[str, Any]:
    return {"reels": [reel(scene, painter)], "stops": scene.stops, "quiz": quiz(scene)}


def as_text(film: dict[str, Any], last: int) -> str:
    """All that `mount` needs, as JSON."""
    return json.dumps({**film, "last": last, "interval": INTERVAL, "words": words()}, separators=(",", ":"))


def reel(scene: Scene, painter: Painter) -> dict[str, Any]:
    history, method = scene.history, scene.history.method
    ranks = _plain_ranks(scene)
    ids: dict[Node, str] = dict(scene.keys)
    shots = []
    for shot in scene.shots:
        rows: dict[str, list[Any] | None] = {}
        for (name, node), row in shot.rows.items():
            key = ids.setdefault(node, f"x{len(ids)}")
            entry = f"{scene.lists.index(name)}:{key}"
            if row is None:  # the node has left the list
                rows[entry] = None
            else:
                rank, facts = row
                rows[entry] = [ranks[name][rank], *facts]
        shots.append(
            {
                "step": shot.frame.step,
                "say": shot.sentence,
                "aside": shot.aside,
                "set": shot.cue | rows,
                "sizes": shot.sizes,
                "focus": shot.focus[:120],
            }
        )
    return {
        "title": scene.run.title,
        "steps": [step.wording for step in method.steps],
        "lists": [{"name": _(name), "look": look} for name, look in method.lists],
        "facts": [_(fact) for fact in method.shows],
        "entries": LIST_ENTRIES,
        "names": {key: clipped(history.name(node)) for node, key in ids.items()},
        "panels": [_panel(panel, painter) for panel in scene.panels],
        "legend": [[sample_svg(sample, painter), meaning] for sample, meaning in legend(scene)],
        "leftOut": scene.left_out,
        "shots": shots,
    }


def _plain_ranks(scene: Scene) -> dict[str, dict[Any, int]]:
    """For each list, whole numbers that sort as its ranks do."""
    used: dict[str, set[Any]] = {name: set() for name in scene.lists}
    for shot in scene.shots:
        for (name, _node), row in shot.rows.items():
            if row:
                used[name].add(row[0])
    return {name: {rank: i for i, rank in enumerate(sorted(ranks))} for name, ranks in used.items()}


def _panel(panel: Panel, painter: Painter) -> dict[str, Any]:
    window = panel.bounds().grown(6)
    corner = (window.left, window.top) * 2
    return {
        "title": panel.title,
        "readable": panel.readable,
        "svg": painter(panel, window),
        "size": [round(window.width), round(window.height)],
        "boxes": {key: [round(a - b) for a, b in zip(box, corner, strict=True)] for key, box in panel.boxes.items()},
        "faces": {
            key: [round(n, 1) for n in (box.left - window.left, box.top - window.top, box.width, box.height)]
            for key, box in panel.faces.items()
        },
    }


_samples: dict[tuple[str, Painter], str] = {}


def sample_svg(sample: Panel, painter: Painter) -> str:
    """Legends repeat, so each sample is drawn only once."""
    key = repr(sample), painter
    if key not in _samples:
        _samples[key] = painter(sample, SAMPLE)
    return _samples[key]


def words() -> dict[str, str]:
    """The player's own labels."""
    return {
        "player": _("Search player. Left and right arrow keys move one step; with Shift, a whole expansion."),
        "backTurn": _("Back one expansion (Shift+←)"),
        "back": _("Back one step (←)"),
        "forward": _("Forward one step (→)"),
        "forwardTurn": _("Forward one expansion (Shift+→)"),
        "play": _("Play or pause"),
        "slider": _("Step"),
        "position": _("Position. Type a number to go there."),
        "backToText": _("Back to the text"),
        "speed": _("Speed"),
        "zoomIn": _("Zoom in"),
        "zoomOut": _("Zoom out"),
        "fit": _("All"),
        "fitHelp": _("Show the whole picture"),
        "follow": _("Follow"),
        "followHelp": _("Keep the current node in sight"),
        "empty": _("empty"),
        "step": _("Step {number}"),
        "fullScreen": _("Full screen"),
        "sorted": _("The waiting nodes are shown in alphabetical order, not in their true one."),
        "predict": _("Predict"),
        "predictHelp": _("Say what happens next, and be scored"),
        "right": _("✓ Right."),
        "tie": _("✓ {name} ties for first place, so that counts."),
        "wrong": _("✗ Not {name}."),
        "mistaken": _("✗ Not quite."),
        "some": _("Only some have a button. The right one is among them."),
        "reveal": _("Show now"),
        "score": _("Score: {right} of {asked}"),
        "over": _("That was the last choice."),
        "again": _("Start again"),
    }
