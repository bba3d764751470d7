"""Every word that the library shows passes through here, so that it can be translated."""

import gettext
from collections.abc import Iterable
from typing import Any

_catalogue = gettext.NullTranslations()


def _(message: str, /, **values: Any) -> str:
    """Translate a message and fill in its {placeholders}."""
    text = _catalogue.gettext(message)
    return text.format(**values) if values else text


def N_(message: str) -> str:
    """Mark a message that is stored now and translated when it is shown."""
    return message


def plural(one: str, many: str, count: int, /, **values: Any) -> str:
    """Translate the form of a message that suits {count}."""
    return _catalogue.ngettext(one, many, count).format(count=f"{count:,}", **values)


def number(value: Any) -> str:
    """Write a number as one would by hand.

    >>> number(3.0), number(0.1 + 0.2), number(-float("inf"))
    ('3', '0.3', '-∞')
    """
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() and abs(value) < 1e15 else f"{value:g}".replace("inf", "∞")
    if isinstance(value, tuple):
        return "(" + ", ".join(map(number, value)) + ")"
    return "" if value is None else str(value)


def listing(words: Iterable[str], joint: str = ", ", most: int = 8) -> str:
    """Join words, leaving out the middle of a long list.

    >>> listing("ABCDEFG", " ", most=4)
    'A B C … G'
    """
    shown = list(words)
    if len(shown) > most:
        shown[most - 1 : -1] = ["…"]
    return joint.join(shown)
