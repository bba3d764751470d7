"""An audit as it appears in a notebook: each verdict, and a picture of what shows it."""

from html import escape
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

from ..problem import Heuristic, Move, Problem
from .graph import estimates
from .picture import as_image, as_svg
from .whole import draw_space

LONGEST = 6  # states drawn of a path


def findings_html(problem: Problem, h: Heuristic, findings: list[tuple[str, list[Move] | None]]) -> str:
    parts = []
    for text, path in findings:
        parts.append(f'<p class="tex2jax_ignore mathjax_ignore" style="margin:4px 0">{escape(text)}</p>')
        if path:
            parts.append(as_image(as_svg(_draw_path(problem, h, path[:LONGEST]))))
    return "".join(parts)


def _draw_path(problem: Problem, h: Heuristic, path: list[Move]) -> Any:
    space = {before[1]: [move] for before, move in pairwise(path)}
    space[path[-1][1]] = []
    row: Any = SimpleNamespace(
        starts=(),
        is_goal=problem.is_goal,
        label=problem.label,
        draw=problem.draw,
        pos={s: (i, 0) for i, s in enumerate(space)},
    )
    return draw_space(row, space, estimates(space, h), costly=True)
