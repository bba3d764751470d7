"""searchlab: search algorithms that record what they do, and ways to look at the record."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import library
from .library import *  # noqa: F403
from .tracebacks import public

if TYPE_CHECKING:
    from .bench.widget import workbench
    from .course.homework.homework import Homework
    from .exercises.checking import check, given, hint, solution
    from .exercises.opponent import play_tic_tac_toe
    from .exercises.practice import drill, revise
    from .exercises.progress import progress
    from .exercises.watching import watch
    from .tutor.question import question
    from .views.figures.draw_audit import audit
    from .views.figures.draw_contours import contours
    from .views.figures.draw_run import draw
    from .views.figures.plot import plot
    from .views.player.compare import compare
    from .views.player.player import play
    from .views.save import save
    from .views.source import source

# These need matplotlib, pandas or ipywidgets, so they load when first used.
_LAZY = {
    "bench.widget": ["workbench"],
    "course.homework.homework": ["Homework"],
    "exercises.checking": ["check", "given", "hint", "solution"],
    "exercises.progress": ["progress"],
    "tutor.question": ["question"],
    "exercises.practice": ["drill", "revise"],
    "exercises.watching": ["watch"],
    "exercises.opponent": ["play_tic_tac_toe"],
    "views.figures.draw_audit": ["audit"],
    "views.figures.draw_contours": ["contours"],
    "views.figures.plot": ["plot"],
    "views.player.compare": ["compare"],
    "views.player.player": ["play"],
    "views.save": ["save"],
    "views.source": ["source"],
    "views.figures.draw_run": ["draw"],
}

__all__ = [
    # Looking at a run
    "play", "compare", "draw", "save", "plot", "contours", "audit", "source", "workbench",
    # Practice
    "check", "given", "hint", "solution", "progress", "revise", "question", "drill",
    "watch", "play_tic_tac_toe", "Homework",
]  # fmt: skip
__all__ += library.__all__

if "BINDER_REPO_URL" in os.environ:
    import_module(".course.binder", __name__).warn_of_lost_work()


@public
def __getattr__(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f".{module}", __name__), name)
    raise AttributeError(f"module 'searchlab' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
