"""The player's script and styles, as text."""

from functools import cache
from importlib.resources import files

from ..scene import styles


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


def inside_a_script(json_text: str) -> str:
    """So that no label can end the script."""
    return json_text.replace("<", "\\u003c")


@cache
def script() -> str:
    return "".join(map(_source, ["camera.js", "stage.js", "quiz.js", "keys.js", "cited.js", "fit.js", "player.js"]))


@cache
def stylesheet() -> str:
    return _source("player.css") + styles.css()
