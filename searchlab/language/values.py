"""A state or a move as a person would write it. The text is the same on every run, whatever order a set is held in."""

import dataclasses
from enum import Enum
from numbers import Number, Real
from typing import Any

from . import alphabetical

NOT_NAMES = "None", "True", "False", "inf", "nan"


def as_written(value: Any) -> str:
    """As `str` gives it, but with sets in braces and in order, however deep they lie.

    >>> as_written(frozenset({10, 9})), as_written((frozenset({"wolf", "goat"}), frozenset(), "left"))
    ('{9, 10}', "({goat, wolf}, {}, 'left')")
    """
    if type(value) in (str, int):
        return str(value)
    return _with_parts(value) or str(value)


def as_a_part(value: Any) -> str:
    """Inside another value a text has quotes, so that "1" and 1 stay apart. It is also a key to sort states by."""
    if type(value) in (str, int):
        return repr(value)
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name or value.value}"
    if type(value).__module__ == "numpy":
        return repr(str(value)) if isinstance(value, str) else str(value)
    if isinstance(value, Number):
        return str(value)
    return _with_parts(value) or repr(value)


def in_order(group: Any) -> Any:
    """A set as a list whose order is the same on every run. Anything else stays as it is."""
    return sorted(group, key=as_a_part) if isinstance(group, set | frozenset) else group


def _with_parts(value: Any) -> str | None:
    if type(value) is frozenset:
        return "{" + ", ".join(members_written(value)) + "}"
    if type(value) is tuple:
        parts = ", ".join(map(as_a_part, value))
        return f"({parts},)" if len(value) == 1 else f"({parts})"
    fields = _fields(value)
    if not fields:
        return None
    usual = ", ".join(f"{name}={part!r}" for name, part in fields.items())
    if str(value).partition("(")[2] != f"{usual})":  # its class has its own way to write it
        return None
    parts = ", ".join(f"{name}={as_a_part(part)}" for name, part in fields.items())
    return f"{type(value).__name__}({parts})"


def _fields(value: Any) -> dict[str, Any]:
    """Those of a named tuple or a dataclass."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return dict(zip(value._fields, value, strict=True))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value) if field.repr}
    return {}


def members_written(members: frozenset[Any]) -> list[str]:
    """Numbers come first, by size, and then the rest as in a dictionary. A plain word needs no quotes."""
    numbers = sorted(member for member in members if isinstance(member, Real))
    others = [_member(member) for member in members if not isinstance(member, Real)]
    return [*map(as_a_part, numbers), *sorted(others, key=lambda text: (alphabetical(text), text))]


def _member(member: Any) -> str:
    if isinstance(member, str) and not isinstance(member, Enum) and member.isidentifier() and member not in NOT_NAMES:
        return str(member)
    return as_a_part(member)
