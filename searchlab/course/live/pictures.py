"""`draw` and `play` where there is no matplotlib and no widget: they give data for the pad to show."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from ...record import Run, check_run
from ...views.figures.draw_problem import draw_problem
from ...views.figures.svg import elements
from ...views.pad import payload
from ...views.player.payload import as_text, film_of
from ...views.scene import MAX_NODES, Scene

Data = dict[str, Any]


class Canvas:
    """It holds the last thing that was drawn or played."""

    def __init__(self) -> None:
        self.shown: Data = {}

    def draw(self, what: Any, step: int | None = None, **_layout: Any) -> None:
        if isinstance(what, Run):
            self.play(what, -1 if step is None else step)
        else:
            self.shown = {"picture": payload.picture(draw_problem(what), {})}

    def play(self, run: Run, step: int = 0, *, max_nodes: int = MAX_NODES, predict: bool = False, **more: Any) -> None:
        check_run(run)
        scene = Scene(run, max_nodes, **more)
        last = len(scene.shots) - 1
        film = as_text(film_of(scene, elements) | {"predict": bool(predict)}, last)
        self.shown = {"film": film, "step": last + 1 + step if step < 0 else step}


@contextmanager
def drawing_on(canvas: Canvas) -> Iterator[None]:
    """The judges and `sl` import those two functions only when they are called, and meanwhile get the canvas's."""
    stand_ins: Data = {
        "searchlab.views.figures.draw_run": SimpleNamespace(draw=canvas.draw),
        "searchlab.views.player.player": SimpleNamespace(play=canvas.play),
    }
    real = {name: sys.modules[name] for name in stand_ins if name in sys.modules}
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
        sys.modules.update(real)
