"""Every word that the library shows passes through here, so that it can be translated."""

import gettext
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ..tracebacks import public

LOCALES = Path(__file__).with_name("locales")
_catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    return ["en", *sorted({path.parent.name for path in LOCALES.glob("*/library.[pm]o")})]


@public
def set_language(code: str) -> None:
    """Show all text from now on in this language: "en" or "zh"."""
    global _catalogue
    _catalogue = _load(check_language(code))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use a language until the end of a `with` block."""
    before = current_language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def check_language(code: str) -> str:
    """A region or script after the language, as in zh-CN, is dropped."""
    language = str(code).strip().lower().replace("_", "-").split("-")[0]
    if language not in languages():
        raise ValueError(_("There is no language {code!r}. Choose from: {all}.", code=code, all=", ".join(languages())))
    return language


def current_language() -> str:
    return _catalogue.info().get("language", "en").split("_")[0]


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(compiled_catalogue(language)))


def compiled_catalogue(language: str) -> bytes:
    """A live page has no babel, and is given this in place of the .po file."""
    source = LOCALES / language / "library.po"
    if not source.exists():
        return source.with_suffix(".mo").read_bytes()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(source.read_bytes())))
    return compiled.getvalue()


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
        exact = f"{value:.12g}"  # a number that goes on for ever is cut to six digits
        return (exact if len(exact) <= 11 or value.is_integer() else f"{value:g}").replace("inf", "∞")
    if isinstance(value, tuple):
        return "(" + ", ".join(map(number, value)) + ")"
    return "" if value is None else str(value)


def in_words(value: Any) -> str:
    """A status, a ready-made puzzle's action, a truth value or a list of them, in the reader's language.

    >>> in_words(["up", "left"]), in_words(False)
    ('up, left', 'no')
    """
    if isinstance(value, list):
        return _(", ").join(map(in_words, value))
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return _(value) if isinstance(value, str) and value else number(value)


def closed_up(text: str) -> str:
    """Sentences are joined with a space, which Chinese does not want after its own full stop.

    >>> closed_up("A is a goal. Stop."), closed_up("A 是目标。 停止。")
    ('A is a goal. Stop.', 'A 是目标。停止。')
    """
    return re.sub("(?<=[。！？；：]) (?! )", "", text)


def alphabetical(label: str) -> tuple[Any, ...]:
    """A key that puts labels in a person's order: a before B, and S2 before S10."""
    pieces = re.split(r"(\d+)", label.casefold())
    return tuple(int(piece) if i % 2 else piece for i, piece in enumerate(pieces))


def listing(words: Iterable[str], joint: str = ", ", most: int = 8) -> str:
    """Join words, leaving out the middle of a long list.

    >>> listing("ABCDEFG", " ", most=4)
    'A B C … G'
    """
    shown = list(words)
    if len(shown) > most:
        shown[most - 1 : -1] = ["…"]
    return joint.join(shown)


# Names that the history uses as keys, and that the views show.
_SHOWN = N_("depth"), N_("cost"), N_("value")
