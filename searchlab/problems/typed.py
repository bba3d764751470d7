"""Names, goals and tables of estimates, in the forms that people give them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from numbers import Integral, Real
from typing import Any

from ..language import _
from ..language.values import as_written
from ..reading.sheets import as_number, cleaned, lines_of, read_literal, read_pairs
from .validation import check_state, short, suggestion

COMMA = re.compile(r"[,;，；、]")
NAME_AMONG_COMMAS = re.compile(r"(?:\([^()]*\)|[^,;，；、\n])+")


def plain(table: Any) -> Any:
    """What numpy or pandas holds, as lists of Python's own values. A gap in a pandas table is None."""
    if hasattr(table, "notna"):
        table = table.astype(object).where(table.notna(), None).to_numpy()
    return table.tolist() if hasattr(table, "tolist") else table


def words(text: str) -> list[str]:
    """Commas part the names if there are any outside brackets, and otherwise spaces do.

    >>> words("A B"), words("Arad，Rimnicu Vilcea")
    (['A', 'B'], ['Arad', 'Rimnicu Vilcea'])
    """
    has_commas = COMMA.search(re.sub(r"\([^()]*\)", "", text))
    parts = NAME_AMONG_COMMAS.findall(text) if has_commas else text.split()
    return [part.strip() for part in parts if part.strip()]


def find_each(names: Iterable[Any], known: Collection[Any]) -> list[Any]:
    """The nodes that are written like these, so that 1 finds "1"."""
    names = list(map(check_state, names))
    if all(name in known for name in names):
        return names
    by_text = {cleaned(as_written(node)): node for node in reversed(list(known))}
    nodes = []
    for name in names:
        text = cleaned(as_written(name)).strip()
        if name not in known and text not in by_text:
            raise ValueError(_("There is no node {node}.", node=short(name)) + " " + suggestion(name, known))
        nodes.append(name if name in known else by_text[text])
    return nodes


def find_nodes(given: Any, known: Collection[Any]) -> set[Any]:
    """One of the known nodes, or any collection of them, or their names in a text."""
    if isinstance(given, str) and given not in known:
        names = {cleaned(as_written(node)) for node in known}
        are_several = cleaned(given).strip() not in names and not names.isdisjoint(map(cleaned, words(given)))
        given = words(given) if are_several else [given]
    elif isinstance(given, str) or not isinstance(given, Iterable) or _is_among(given, known):
        given = [given]
    elif isinstance(given, tuple) and given and not set(map(str, given)) & set(map(str, known)):
        given = [given]  # one node, mistyped
    return set(find_each(plain(given), known))


def _is_among(value: Any, known: Collection[Any]) -> bool:
    try:
        return not isinstance(value, set) and value in known
    except TypeError:
        return False


def read_goals(given: Any, start: Any) -> set[Any]:
    """One state or a collection, where the states are not listed. A tuple may be either: the start shows which.

    >>> read_goals((5, 7), start=1), read_goals((5, 7), start=(0, 0))
    ({5, 7}, {(5, 7)})
    """
    if type(given) in (tuple, frozenset, list) and isinstance(start, frozenset if type(given) is frozenset else tuple):
        kind = frozenset if isinstance(start, frozenset) else tuple
        flat = start and not any(isinstance(part, kind) for part in start)
        many = all(isinstance(part, kind) for part in given) and (isinstance(given, list) or (flat and given))
    elif type(given) is tuple:
        many = start is not None and len(set(map(type, given))) == 1
    else:
        many = isinstance(given, set | list | range | type({}.keys())) or hasattr(given, "__array__")
        many = (many and not isinstance(given, Real | str)) or (type(given) is frozenset and start is not None)
    return set(map(check_state, plain(given) if many else [given]))


def read_estimates(h: Any, known: Collection[Any] | None) -> Any:
    """A table from a dict, a pandas column, pairs, a list for numbered nodes, or a text such as "S=7, A=3"."""
    h = read_literal(h)
    if hasattr(h, "columns"):  # a DataFrame of values, or of names and values
        h = h.squeeze("columns") if len(h.columns) == 1 else plain(h)
    if hasattr(h, "keys"):
        return h.to_dict() if hasattr(h, "to_dict") else h
    rows: Any = read_pairs(lines_of(h), map(str, known or ())) if isinstance(h, str) else plain(h)
    if isinstance(rows, list | tuple) and rows and all(isinstance(value, Real) for value in rows):
        numbers = [as_number(node) for node in known or range(len(rows))]
        if not all(isinstance(node, Integral) for node in numbers):
            raise TypeError(_("A list of estimates needs numbered nodes. Name each one, as in 'S=7, A=3'."))
        if len(numbers) != len(rows) and (max(numbers) != len(rows) - 1 or min(numbers) < 0):
            raise ValueError(_("h has {count} values for {nodes} nodes.", count=len(rows), nodes=len(numbers)))
        return dict(zip(sorted(numbers), rows, strict=True) if len(numbers) == len(rows) else enumerate(rows))
    if not isinstance(rows, list | tuple) or not all(isinstance(row, list | tuple) and len(row) == 2 for row in rows):
        raise TypeError(_("h is a function, a dict or a text such as 'S=7, A=3', not {value}.", value=short(h)))
    names = [name for name, _value in rows]
    table: dict[Any, Any] = {}
    for node, (_name, value) in zip(find_each(names, known) if known else names, rows, strict=True):
        if table.setdefault(node, value) != value:
            raise ValueError(_("h has two values for {node}.", node=short(node)))
    return table


def look_up(table: Mapping[Any, Any], otherwise: Callable[[Any], float]) -> Callable[[Any], float]:
    """A table as a function, in which 1 finds "1". A node that is left out gets `otherwise(node)`."""
    by_name = {str(key): key for key in table.keys() if isinstance(key, str | Integral)}  # noqa: SIM118

    def h(state: Any) -> Any:
        try:
            return table[state]
        except KeyError:
            if isinstance(state, str | Integral) and str(state) in by_name:
                return table[by_name[str(state)]]
        return otherwise(state)

    return h
