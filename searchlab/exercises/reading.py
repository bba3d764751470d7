"""Reading answers as students really type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from ..language import _, listing
from ..problems import short
from .exercise import NotYet

GAP = r"[\s,;:、。.→⟶⇒➔➡➜·•\ufe0f>=|/'\"“”‘’\[\]{}()【】—–-]"
NUMBER = r"[-+]?(?:inf(?:inity)?|∞|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+|\s*/\s*\d+)?)"
LONGEST = 20_000  # characters in a typed answer


def plain(answer: Any) -> str:
    """An answer as one line of text, with full-width characters made ordinary."""
    if isinstance(answer, Iterable) and not isinstance(answer, str):
        answer = ", ".join(map(str, answer))
    text = str(answer)
    if len(text) > LONGEST:
        raise NotYet(_("This answer is longer than {count:,} characters. No question needs that.", count=LONGEST))
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")  # invisible marks that come with pasting
    return " ".join(unicodedata.normalize("NFKC", text).replace("−", "-").split())


def read_names(answer: Any, names: Iterable[str]) -> list[str]:
    """Read a sequence of known names. Separators and letter case do not matter.

    A copy's number (D2) and a value in brackets (D(5)) are allowed, and dropped.

    >>> read_names("a→B，c", "ABC") == read_names("ABC", "ABC") == read_names(["A", "B2", "C(5)"], "ABC")
    True
    """
    known = {plain(name): name for name in names}
    text = re.sub(
        r"(?<!\S)(and|then|on|和)(?= )",
        lambda word: word[0] if any(word[0] in name.split() for name in known) else "",
        plain(answer),
    )
    text = re.sub(r"\s*,\s*", ",", text)
    known = {re.sub(r"\s*,\s*", ",", typed): name for typed, name in known.items()}
    any_case = {typed.casefold(): name for typed, name in known.items()}
    if len(any_case) < len(known):  # some names differ only in case
        any_case = {}
    choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    extras = "" if any(typed[:1] in "(0123456789" for typed in known) else r"(?:(?<!\d)\d+|#\d+)?(?:\s?\([^()]*\d\))?"
    if extras:  # no name begins with a digit, so "2." can only be the numbering of a list
        text = re.sub(r"(?<![\w(#])\d+[.)、](?!\d)", " ", text)
    token = re.compile(rf"({choices}){extras}|{GAP}", re.IGNORECASE if any_case else 0)
    found, at = [], 0
    while at < len(text):
        match = token.match(text, at)
        if not match:
            word = re.split(GAP, text[:at])[-1] + re.split(GAP, text[at:])[0]
            message = _("{word} is not one of the names here: {names}.")
            raise NotYet(message.format(word=short(word), names=listing(known.values(), most=25)))
        if match[1]:
            found.append(known.get(match[1]) or any_case[match[1].casefold()])
        at = match.end()
    return found


def read_numbers(answer: Any) -> list[float]:
    """Read a sequence of numbers.

    >>> read_numbers("4，8 -> -6; 1/2")
    [4.0, 8.0, -6.0, 0.5]
    """
    text = plain(answer).replace("->", " ")
    text = re.sub(r"(?<![\w])[–—](?=\d)", "-", text)
    if re.search(r"\d-\d", text):
        raise NotYet(_("In {answer}, - could be a minus sign or a separator. Use commas.", answer=short(text)))
    if stray := re.sub(GAP, " ", re.sub(NUMBER, " ", text, flags=re.IGNORECASE)).split():
        raise NotYet(_("{word} is not a number.", word=short(stray[0])))
    try:
        words = re.findall(NUMBER, text.lower().replace("∞", "inf"))
        return [float(Fraction(word.replace(" ", "")) if "/" in word else word) for word in words]
    except (ValueError, ZeroDivisionError):
        raise NotYet(_("{word} is not a number.", word=short(text))) from None


def read_number(answer: Any) -> float:
    """Read one number. "1,024" and "1 024" are 1024."""
    text = plain(answer)
    if re.fullmatch(r"[1-9]\d{0,2}([, _]\d{3})+", text):
        text = re.sub(r"\D", "", text)
    numbers = read_numbers(text.removesuffix("%"))
    if len(numbers) != 1:
        raise NotYet(_("Give one number, with a point for decimals. {answer} is not one.", answer=short(text)))
    return numbers[0] / 100 if text.endswith("%") else numbers[0]


def read_table(answer: Any, names: Iterable[str]) -> dict[str, Any]:
    """Read a dict whose keys are exactly the given names."""
    names = list(names)
    if not isinstance(answer, Mapping):
        raise NotYet(_("Give a dict with the keys {names}.", names=", ".join(map(repr, names))))
    table = {"".join(read_names(key, names)): value for key, value in answer.items()}
    if missing := [name for name in names if table.get(name, ...) is ...]:
        raise NotYet(_("There is no value yet for {names}.", names=listing(missing)))
    return {name: table[name] for name in names}
