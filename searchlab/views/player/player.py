"""The player in a notebook: player.js in a widget, linked in the browser to a slider and a play button."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ...language import _
from ...problems import check_count
from ...record import Run
from ..scene import MAX_NODES, Scene, Spotlight, styles
from .payload import reel, words
from .quiz import quiz

INTERVAL = 900  # milliseconds a step at normal speed


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


@cache
def script() -> str:
    return "".join(map(_source, ["camera.js", "quiz.js", "player.js"]))


@cache
def stylesheet() -> str:
    return _source("player.css") + styles.css()


class Screen(anywidget.AnyWidget):
    _esm = script() + "\nexport default { render: renderWidget };"
    _css = stylesheet()
    film = traitlets.Unicode().tag(sync=True)
    step = traitlets.Int().tag(sync=True)
    interval = traitlets.Int(INTERVAL).tag(sync=True)


class Player(ipywidgets.VBox):
    """What `play` returns. `.slider` is its IntSlider."""

    def __init__(self, film: dict[str, Any], last: int, step: int, summary: str) -> None:
        self.summary = summary
        step = range(last + 1)[check_count("step", step, -last - 1, last)]
        text = json.dumps({**film, "last": last, "interval": INTERVAL, "words": words()}, separators=(",", ":"))
        self.screen = Screen(film=text, step=step)
        self.slider = ipywidgets.IntSlider(step, 0, last, layout={"flex": "1", "width": "auto"})
        self.button = ipywidgets.Play(value=step, min=0, max=last, interval=INTERVAL, show_repeat=False)
        # These links live in the browser, so stepping goes on while the kernel is busy.
        self.links = [
            ipywidgets.jslink((self.slider, "value"), (self.button, "value")),
            ipywidgets.jslink((self.slider, "value"), (self.screen, "step")),
            ipywidgets.jsdlink((self.screen, "interval"), (self.button, "interval")),
        ]
        controls = ipywidgets.HBox([self.button, self.slider]).add_class("searchlab-controls")
        super().__init__([controls, self.screen])
        self.add_class("searchlab-box")

    def html(self) -> str:
        """The same player with a plain slider. It needs no kernel and no network."""
        film = self.screen.film.replace("<", "\\u003c")  # so that no label can end the script
        return (
            f'<div class="searchlab-page" data-start="{self.slider.value}"><style>{stylesheet()}</style>'
            f'<script type="application/json">{film}</script>'
            f"<script>(() => {{\n{script()}\nrenderPages();\n}})()</script></div>"
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**kwargs), "text/html": self.html(), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<{self.summary}>"


def play(
    run: Run,
    step: int = 0,
    *,
    predict: bool = False,
    until: int | None = None,
    max_nodes: int = MAX_NODES,
    spotlight: Spotlight | None = None,
) -> Player:
    """Step through a run, beginning at `step`. A run of more than `max_nodes` shows its opening and its end.

    With `predict`, it begins in predict mode: it asks which node goes next, and keeps the score.
    """
    scene = Scene(run, max_nodes, spotlight=spotlight, until=until)
    last, asked = len(scene.shots) - 1, quiz(scene)
    if predict and not asked:
        raise ValueError(_("There is nothing to predict here. It needs a choice of nodes on OPEN, or a GameTree."))
    stops = sorted({0, *(i - 1 for i in scene.takes if i), last})  # where each whole expansion ends
    film = {"reels": [reel(scene)], "stops": stops, "quiz": asked, "predict": bool(predict)}
    return Player(film, last, step, _("Player: {title}", title=run.title))
