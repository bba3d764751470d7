"""An audit as it appears in a notebook: each verdict, and a picture of what shows it."""

from html import escape
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

from ...analysis import audit as analysis
from ...problems import Estimates, Heuristic, Move, Problem
from ...record import BUDGET
from ...tracebacks import public
from ..scene import estimates
from .draw_problem import draw_space
from .paint import figure
from .picture import as_svg
from .svg import as_image

LONGEST = 6  # states drawn of a path


class DrawnAudit(analysis.Audit):
    def _repr_html_(self) -> str:
        parts = []
        for text, path in self.findings():
            parts.append(f'<p class="tex2jax_ignore mathjax_ignore" style="margin:4px 0">{escape(text)}</p>')
            if path:
                parts.append(as_image(as_svg(_draw_path(self.problem, self.h, path[:LONGEST]))))
        return "".join(parts)


@public
def audit(problem: Problem, h: Estimates | None = None, *, budget: int = BUDGET) -> DrawnAudit:
    """Test a heuristic on every state that `budget` moves reach, and draw the offenders."""
    return DrawnAudit(**vars(analysis.audit(problem, h, budget=budget)))


def _draw_path(problem: Problem, h: Heuristic, path: list[Move]) -> Any:
    space = {before[1]: [move] for before, move in pairwise(path)}
    space[path[-1][1]] = []
    row: Any = SimpleNamespace(
        starts=(),
        is_goal=problem.is_goal,
        label=problem.label,
        action_label=problem.action_label,
        draw=problem.draw,
        pos={s: (i, 0) for i, s in enumerate(space)},
    )
    return figure(*draw_space(row, space, estimates(space, h), costly=True))
