"""Letting a student read the loop that an algorithm runs."""

import ast
import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from ..tracebacks import public

F = TypeVar("F", bound=Callable[..., Any])


def runs(loop: Callable[..., Any]) -> Callable[[F], F]:
    """Make an algorithm public. `sl.a_star??` shows the loop, under a_star's own keywords and docstring."""

    def point_to_loop(algorithm: F) -> F:
        offered = public(algorithm)
        vars(offered).update(__signature__=inspect.signature(algorithm), __wrapped__=loop)
        return cast(F, offered)

    return point_to_loop


def plain_source(function: Callable[..., Any], conventions: Mapping[str, Any]) -> str:
    """A function's code as a student would write it: with no type annotations, and for just these conventions."""
    return _without_other_rules(_without_annotations(inspect.getsource(function)), conventions)


def _without_annotations(source: str) -> str:
    cuts = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg | ast.AnnAssign) and node.annotation:
            cuts.append((node.annotation, ":"))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            cuts.append((node.returns, " ->"))
    lines = source.splitlines()
    for part, sign in sorted(cuts, key=lambda cut: (cut[0].lineno, cut[0].col_offset), reverse=True):
        line = lines[part.lineno - 1]
        lines[part.lineno - 1] = line[: line.rindex(sign, 0, part.col_offset)] + line[part.end_col_offset :]
    header = r"(?m)^( *def \w+\()\s*([^()]*?),?\s*\):"  # it now fits one line, and its defaults need no spaces
    return re.sub(header, lambda found: found[1] + found[2].replace(" = ", "=") + "):", "\n".join(lines))


def _without_other_rules(source: str, conventions: Mapping[str, Any]) -> str:
    """An `if` on a convention, such as `tree.closed == "reopen"`, gives way to the branch that this run takes."""
    lines = dict(enumerate(source.splitlines(), 1))
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.If):
            continue
        test = re.fullmatch(r"(?:self\.)?tree\.(\w+) == '(\w+)'( and .*)?", ast.unparse(node.test))
        if not test:
            continue
        keyword, value, more = test.groups()
        holds = conventions.get(keyword) == value
        if holds and more:
            continue
        branch = node.body if holds else node.orelse
        kept = {number for statement in branch for number in _lines_of(statement)}
        for number in lines.keys() & _lines_of(node):
            if number in kept:
                lines[number] = lines[number][branch[0].col_offset - node.col_offset :]
            else:
                del lines[number]
    return "\n".join(lines.values())


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)
