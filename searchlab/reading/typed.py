"""From whatever was handed in to text that is ready for the tokenizer."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from ..language import _, listing
from ..language.values import as_written
from .tokens import Unreadable, normalise

LONGEST = 20_000  # characters in an answer
DEEPEST = 20  # brackets within brackets
QUOTES = re.compile(r"""(?<![A-Za-z\d])"([^"]*)"|(?:(?<![\w')\]}])|(?<=[和与到后再是为]))'([^']*'{0,3})'""")
LOOSE_SPACE = re.compile(r"(?<=[,(\[{]) | (?=[,)\]}])")
COUNT = re.compile(r"(?i)(step ?|row ?|第|\()?(?<![\d.])(\d{1,5})(步:?|行:?|\)|[.:、](?!\d))")


def as_list(value: Any) -> Any:
    """A deque, a generator, a dict's keys or an array as a list. Anything else stays as it is."""
    if isinstance(value, list | tuple | str | set | frozenset | Mapping):
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(islice(value, LONGEST)) if isinstance(value, Iterable) else value


def too_long() -> Unreadable:
    return Unreadable(_("This answer is longer than {count:,} characters. No question needs that.", count=LONGEST))


def _parts(value: Any, depth: int) -> Iterator[str]:
    value = as_list(value.items() if isinstance(value, Mapping) else value)
    if depth > DEEPEST or (isinstance(value, int) and value.bit_length() > 10_000):
        raise too_long()
    is_a_state = depth > 0 and isinstance(value, frozenset)
    if is_a_state or isinstance(value, str) or not isinstance(value, Iterable):
        yield as_written(value)
        return
    if depth:
        yield "("
    for i, item in enumerate(value):
        if i:
            yield ", "
        yield from _parts(item, depth + 1)
    if depth:
        yield ")"


def text_of(typed: Any) -> str:
    """Text as it is, or a Python value as one would type it."""
    text = ""
    for part in _parts(typed, 0):
        text += part
        if len(text) > LONGEST:
            raise too_long()
    return text


def plain(typed: Any) -> str:
    """An answer as one line of text, with full-width characters made ordinary.

    >>> plain("Ａ，\\n Ｂ"), plain({"A": 7, "B": 8})
    ('A, B', '(A, 7), (B, 8)')
    """
    return " ".join(normalise(text_of(typed)).split())


def tight(text: str) -> str:
    """Normalised text with no pairs of quotes, and no spaces round commas or inside brackets. Primes stay.

    >>> tight('''[ 'A', "B'" ]''')
    "[A,B']"
    """
    text = normalise(text)
    if "'" in text or '"' in text:
        text = normalise(QUOTES.sub(r"\1\2", text))
    return LOOSE_SPACE.sub("", text)


def in_order(typed: Any) -> Any:
    """Refuse a set, where the order matters."""
    if isinstance(typed, set | frozenset) and len(typed) > 1:
        raise Unreadable(_("A set has no order. Write a list, in square brackets."))
    return as_list(typed)


def in_any_order(typed: Any) -> Any:
    return sorted(typed, key=text_of) if isinstance(typed, set | frozenset) else as_list(typed)


def _counts(text: str, first: re.Match[str], numeric: bool) -> list[re.Match[str]]:
    """The counts that are written in the style of the first. The 1) of A(3, 1) is none, nor is the 2. of "is 2."."""
    counts = [first]
    run_together = not numeric and not first[1] and not text.startswith(" ", first.end())  # 1.A2.B
    depth = 0
    at = first.end()
    for count in COUNT.finditer(text, at):
        depth += text.count("(", at, count.start()) - text.count(")", at, count.start())
        at = count.start()
        same_style = (count[1] or "").lower() == (first[1] or "").lower() and count[3] == first[3]
        last_on_line = text[count.end() : count.end() + 1] in ("", "\n", ";")
        apart = text[at - 1] in " \n,;>→。、" and text[at - 1] != count[3]
        expected = run_together and int(count[2]) == int(counts[-1][2]) + 1
        if same_style and depth <= 0 and not last_on_line and (apart or expected):
            counts.append(count)
            depth = 0
            at = count.end()
    return counts


def without_numbering(text: str, numeric: bool) -> str:
    """Put line ends in place of 1. 2. 3., (1) (2) (3) or Step 1: Step 2:. `numeric` entries may look like those."""
    starts = [0] if numeric else [0, *(end.end() for end in re.finditer("\n|; ?", text))]
    first = next(filter(None, (COUNT.match(text, start) for start in starts)), None)
    if not first or int(first[2]) > 1:
        return text
    counts = _counts(text, first, numeric)
    ends = [count.start() for count in counts[1:]] + [len(text)]
    items = [text[count.end() : end].strip() for count, end in zip(counts, ends, strict=True)]
    could_be_entries = numeric and (first[1] or "(") == "("
    if not all(item.strip(",;") for item in items) or (could_be_entries and len(items) == 1):
        return text
    numbers = [int(count[2]) for count in counts]
    if numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return "\n".join([text[: first.start()], *items]).strip()
    if could_be_entries and first[3] in ":、":
        return text
    raise miscounted(numbers)


def miscounted(numbers: Iterable[float | str]) -> Unreadable:
    message = _("The entries are numbered {counts}. Count 1, 2, 3, or not at all.")
    return Unreadable(message.format(counts=listing(map(str, numbers))))
