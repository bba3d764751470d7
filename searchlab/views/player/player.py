"""The player in a notebook: player.js in a widget, linked in the browser to a slider and a play button."""

from collections.abc import Sequence
from traceback import walk_stack
from typing import Any
from uuid import uuid4
from weakref import WeakKeyDictionary

import anywidget
import ipywidgets
import traitlets

from ...language import _
from ...problems import check_count
from ...record import Run
from ...tracebacks import public
from ..figures import paint
from ..scene import MAX_NODES, Scene, Spotlight
from .payload import INTERVAL, as_text, film_of
from .sources import inside_a_script, script, stylesheet


class Screen(anywidget.AnyWidget):
    _esm = script() + "\nexport default { render: renderWidget };"
    _css = stylesheet()
    film = traitlets.Unicode().tag(sync=True)
    step = traitlets.Int().tag(sync=True)
    interval = traitlets.Int(INTERVAL).tag(sync=True)
    name = traitlets.Unicode().tag(sync=True)  # under which the browser remembers the step


class Player(ipywidgets.VBox):
    """What `play` returns. `.slider` is its IntSlider."""

    _parts: Sequence[Any] = ()  # until it is built

    def __init__(self, film: dict[str, Any], last: int, step: int, summary: str) -> None:
        self.summary = summary
        step = _position(step, last)
        self.screen = Screen(film=as_text(film, last), step=step, name=uuid4().hex)
        self.slider = ipywidgets.IntSlider(step, 0, last, layout={"flex": "1", "width": "auto"})
        self.button = ipywidgets.Play(value=step, min=0, max=last, interval=INTERVAL, show_repeat=False)
        # These links live in the browser, so stepping goes on while the kernel is busy.
        links = [
            ipywidgets.jslink((self.slider, "value"), (self.button, "value")),
            ipywidgets.jslink((self.slider, "value"), (self.screen, "step")),
            ipywidgets.jsdlink((self.screen, "interval"), (self.button, "interval")),
        ]
        controls = ipywidgets.HBox([self.button, self.slider]).add_class("searchlab-controls")
        super().__init__([controls, self.screen])
        self.add_class("searchlab-box")
        self._parts = [*links, self.screen, self.slider, self.button, controls]
        _close_replaced(self)

    def close(self) -> None:
        """A widget does not close its parts by itself."""
        for part in self._parts:
            for widget in (getattr(part, "layout", None), getattr(part, "style", None), part):
                if widget is not None:
                    widget.close()
        super().close()

    def html(self, fill: bool = False, step: int | None = None, note: str = "") -> str:
        """The same player with a plain slider. It needs no kernel and no network. It may `fill` the window.

        The `note` is HTML that stands there until the script runs.
        """
        film = inside_a_script(self.screen.film)
        start = self.slider.value if step is None else _position(step, self.slider.max)
        classes = "searchlab-page sl-fill" if fill else "searchlab-page"
        return (
            f'<div class="{classes}" data-start="{start}">'
            f"<style>{stylesheet()}</style>{note}"
            f'<script type="application/json">{film}</script>'
            f"<script>(() => {{\n{script()}\nrenderPages();\n}})()</script></div>"
        )

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        untrusted = _(
            "To see this player, choose Run ▸ Run All Cells, or run this cell and those above it. "
            "Or choose Trust Notebook in the command palette."
        )
        html = self.html(note=f'<p class="sl-asleep">{untrusted}</p>')
        bundle = {**super()._repr_mimebundle_(**kwargs), "text/html": html, "text/plain": repr(self)}
        _screen, metadata = self.screen._repr_mimebundle_(**kwargs) or ({}, {})  # it tells Colab how to load anywidget
        return (bundle, metadata) if metadata else bundle

    def __repr__(self) -> str:
        return f"<{self.summary}>"


def _position(step: int, last: int) -> int:
    """A negative step counts from the end."""
    return range(last + 1)[check_count("step", step, -last - 1, last)]


def _close_replaced(player: Player) -> None:
    """Each move of an `interact` slider makes a new player, and every one that is left open is kept and saved."""
    callers = (frame.f_locals.get("self") for frame, _line in walk_stack(None) if frame.f_code.co_name == "update")
    owner = next((caller for caller in callers if isinstance(caller, ipywidgets.interactive)), None)
    if owner is None or not owner.clear_output:
        return
    moves = _made_by.setdefault(owner, [])
    if not moves or moves[-1][0] is not owner.kwargs:  # which are new at each move
        moves.append((owner.kwargs, []))
    moves[-1][1].append(player)
    if len(moves) > 2:  # the last move's are still on the screen
        _settings, replaced = moves.pop(0)
        for old in replaced:
            old.close()


_made_by: WeakKeyDictionary[Any, list[tuple[Any, list[Player]]]] = WeakKeyDictionary()


@public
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
    film = film_of(scene, paint.svg) | {"predict": bool(predict)}
    if predict and not film["quiz"]:
        raise ValueError(_("There is nothing to predict here. It needs a choice of nodes on OPEN, or a GameTree."))
    return Player(film, len(scene.shots) - 1, step, _("Player: {title}", title=run.title))
