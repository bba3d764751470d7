"""Several runs on one slider."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...language import _, number
from ...record import GameRun, Run, check_run, titled
from ...record.table import Table
from ...tracebacks import public
from ..figures import paint
from ..scene import MAX_NODES, Scene
from .payload import reel
from .player import Player

MOST_RUNS = 6


class Comparison(Player):
    """What `compare` returns. `.table` is its summary, as a DataFrame."""

    table: Table


@public
def compare(*runs: Any, names: Sequence[str] | None = None, step: int = 0, max_nodes: int = MAX_NODES) -> Comparison:
    """Play runs side by side. At position k, each has just taken its k-th node."""
    if len(runs) == 1 and isinstance(runs[0], list | tuple):
        runs = tuple(runs[0])
    for run in runs:
        check_run(run)
    if len({isinstance(run, GameRun) for run in runs}) > 1:
        raise ValueError(_("A search of a game can be compared only with another search of a game."))
    if not 2 <= len(runs) <= MOST_RUNS:
        raise ValueError(_("compare takes from 2 to {most} runs, not {count}.", most=MOST_RUNS, count=len(runs)))
    names = _names(runs) if names is None else [str(name) for name in names]
    if len(names) != len(runs):
        raise ValueError(_("Give one name for each of the {count} runs.", count=len(runs)))
    scenes = [Scene(run, max_nodes, brief=True) for run in runs]
    last = max(map(_last_position, scenes))
    plain = [reel(scene, paint.svg) for scene in scenes]
    reels = [
        each | {"title": name, "track": _track(scene, last)}
        for each, scene, name in zip(plain, scenes, names, strict=True)
    ]
    rows = [_summary(run) for run in runs]
    film = {
        "reels": reels,
        "stops": list(range(last + 1)),
        "legend": list({entry[1]: entry for each in plain for entry in each["legend"]}.values()),
        "table": [["", *rows[0]], *([name, *map(_cell, row.values())] for name, row in zip(names, rows, strict=True))],
    }
    player = Comparison(film, last, step, _("Comparison: {names}", names=_("; ").join(names)))
    player.table = Table(rows, index=names)
    return player


def _last_position(scene: Scene) -> int:
    if scene.left_out:
        return len(scene.takes) + 1  # one more, for the jump to the end
    return max(1, len(scene.takes))


def _track(scene: Scene, last: int) -> list[int]:
    """The shot for each position. A run that is too long to show waits, so as not to seem to finish early."""
    end = len(scene.shots) - 1
    if scene.left_out:
        shown = [0, *scene.takes]
        return shown + shown[-1:] * (last - len(shown)) + [end]
    shown = [0, *scene.takes[:-1]]
    return shown + [end] * (last + 1 - len(shown))


def _names(runs: Sequence[Run]) -> list[str]:
    """Each algorithm's name, with the conventions that tell its runs apart."""
    names = []
    for run in runs:
        twins = [other.rules() for other in runs if other.name == run.name]
        telling = [rule for rule in run.rules() if any(rule not in twin for twin in twins)]
        names.append(titled(run.name, telling))
    repeated = {name for name, count in Counter(names).items() if count > 1}
    return [f"{i}. {name}" if name in repeated else name for i, name in enumerate(names, 1)]


def _summary(run: Run) -> dict[str, Any]:
    if isinstance(run, GameRun):
        counts = {_("leaves read"): len(run.leaves), _("nodes visited"): run.visited, _("cuts"): len(run.cuts)}
        return {_("status"): _(run.status), _("value"): run.value, **counts}
    return {
        _("status"): _(run.status),
        _("cost"): run.cost,
        _("length"): run.length,
        _("expanded"): run.expanded,
        _("generated"): run.generated,
        _("peak OPEN"): run.peak_open,
    }


def _cell(value: Any) -> str:
    if isinstance(value, int):
        return f"{value:,}"
    return number(value) or "–"
