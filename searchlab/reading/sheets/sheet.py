"""A problem's text as tokens, and the grammar of its names and costs.

Each token has a kind of one character, and the kinds in a row are the text's *shape*. "New York -> B' 2.5 km" has the
shape `ww>s9`. A form is a pattern of shapes, so it sees no spaces, spellings or units.

    s  a short name: A, n1, 北京     w  a longer word    q  a name in quotes, or a known one    9  a number
    c  "cost"    0  "none"    &  "and"    /  "or"        h  a hyphen       -  any other dash     > < ~  arrows
"""

import json
import re
from typing import Any, NamedTuple

from ...language import N_
from ..arithmetic import signed
from ..names import Names
from ..numbers import UNIT
from ..tokens import Cursor, Unreadable, ordinary
from .lines import HEADINGS, Line

WORD = re.compile(r"\w(?:[\w']|(?<=\d)\.\d|(?<=[^\W\d]{2})\.(?=[ \w]))*")  # n1, B', St.
SHORT = re.compile(r"[A-Za-z]\d*'*|[\u4e00-\u9fff]+")
PLAIN = re.compile(
    r"(?!(?i:inf|start$|goal$|initial$|vertices$))[A-Za-z]+[0-9]*'?|(?!.*[从到价离值用])[\u4e00-\u9fff]+"
)
IN_QUOTES = re.compile(r""""(?:[^"\\]|\\.)+"|'[^']+'""")
LINK = re.compile(r"(?P<both><[-=]+>|[↔⟷⇔⇄])|(?P<hyphen>(?<=[\w'\"])-(?=[\w'\"]))|-+(?P<arrow>>)?")
KEYWORDS = {
    **dict.fromkeys(["cost", "costs", "weight", "distance"], "c"),
    **dict.fromkeys(["none", "null", "无", "∅"], "0"),
    **dict.fromkeys(["and", "&", "+", "与", "和"], "&"),
    **dict.fromkeys(["or", "或"], "/"),
    **{sign: sign for sign in ",;:=()[]|?>"},
    **{"{": "[", "}": "]"},
}

NAME = r"(?>(?:s?w[&/]?)*s?ws?|[sq9c])"  # two short names in a row are two, but New York is one
LONG_NAME = r"(?>(?:s?w[&/]?|s?wh|sh(?=w))*s?w(?:h?s)?|[sq9c])"  # also Cluj-Napoca, but never A-B
COST = r"[:=]?(?:[(\[]c?[:=]?9[)\]]|c?[:=]?9)"  # 2, : 2, (2) or [cost = 2]


class Exact(str):
    """A name that was written in quotes, and so is no slip."""


class Piece(NamedTuple):
    kind: str
    value: Any  # a number, or the name that a q stands for
    line: Line
    start: int
    end: int


class Sheet:
    """The tokens of some lines, and a place among them. A line ends with a semicolon.

    >>> sheet = Sheet([Line(1, "New York -> B' 2.5 km")], "")
    >>> sheet.shape, sheet.take(f"(?P<source>{NAME})>s(?P<cost>{COST})")
    ('ww>s9;', {'source': 'New York', 'cost': 2.5})
    """

    def __init__(self, lines: list[Line], advice: str, known: Names | None = None) -> None:
        self.advice, self.known = advice, known
        self.unit = ""
        self.pieces: list[Piece] = []
        for line in lines:
            cursor = Cursor(line.text.replace("\t", " "))
            while cursor.token.kind != "end":
                start = cursor.token.start
                if not cursor.take(" "):
                    kind, value = self._read(cursor, line)
                    self.pieces.append(Piece(kind, value, line, start, cursor.at))
            self.pieces.append(Piece(";", None, line, cursor.at, cursor.at))
        self.shape = "".join(piece.kind for piece in self.pieces)
        self.at = 0

    def _read(self, cursor: Cursor, line: Line) -> tuple[str, Any]:
        text, token = cursor.text, cursor.token
        if (number := self._number(cursor, line)) is not None:
            return "9", number
        name = self.known.at(text, token.start) if self.known else None
        if name and not WORD.match(text, name[1]):
            cursor.move_to(name[1])
            return "q", name[0]
        if word := WORD.match(text, token.start):
            cursor.move_to(word.end())
            return KEYWORDS.get(word[0].lower(), "s" if SHORT.fullmatch(word[0]) else "w"), None
        if exact := IN_QUOTES.match(text, token.start):
            cursor.move_to(exact.end())
            return "q", _unquoted(exact[0])
        if link := LINK.match(text, token.start):
            cursor.move_to(link.end())
            return {"both": "~", "hyphen": "h", "arrow": ">", None: "-"}[link.lastgroup], None
        cursor.next()
        return {"arrow": ">", "back": "<"}.get(token.kind) or KEYWORDS.get(token.text, "!"), None

    def _number(self, cursor: Cursor, line: Line) -> float | None:
        """A number with its sign and its unit, unless it begins a name, as in 2nd, or lies on an arrow, as in -2->."""
        text, start = cursor.text, cursor.token.start
        if cursor.token.kind != "number" and not re.compile(r"(?<![\w')])[-+](?![\d.]+-)[\d.∞iI]").match(text, start):
            return None
        number = signed(cursor)
        unit = UNIT.at(text, cursor.token.start) if cursor.token.kind == "word" else None
        if self.known and self.known.whole(cursor.token.text):
            unit = None
        if unit and (cursor.glued() or re.compile(r" ?(?:[,;|)\]]|$)").match(text, unit[1])):  # else m is a node
            written = text[cursor.token.start : unit[1]].lower().rstrip("s")
            self.unit = self.unit or written
            if written != self.unit:
                raise line.refusal(N_("Give every number in the same unit."), text[start : unit[1]], start)
            cursor.move_to(unit[1])
        if number is None or WORD.match(text, cursor.at):
            cursor.move_to(start)
            return None
        return number

    def ended(self) -> bool:
        return self.at == len(self.shape)

    def take_first(self, forms: list[str]) -> dict[str, Any] | None:
        """Pass the first of these forms that comes next."""
        return next(filter(None, map(self.take, forms)), None)

    def take(self, form: str) -> dict[str, Any] | None:
        """Pass a form if it comes next. Its group "cost" gives a number, "link" a shape, and any other its text."""
        match = re.compile(form).match(self.shape, self.at)
        if not match:
            return None
        self.at = match.end()
        found = {}
        for group, shape in match.groupdict().items():
            pieces = self.pieces[match.start(group) : match.end(group)]
            if not pieces:
                continue
            if group == "cost":
                found[group] = pieces[shape.index("9")].value
            elif group == "link":
                found[group] = shape
            elif shape == "q":
                found[group] = pieces[0].value
            else:
                found[group] = " ".join(pieces[0].line.text[pieces[0].start : pieces[-1].end].split())
        return found

    def skip(self, form: str) -> bool:
        return self.take(form) is not None

    def refusal(self, advice: str = "", at: int | None = None) -> Unreadable:
        """Quote the next token, or the one at a place. At the end of a line, it is the last one."""
        at = min(self.at if at is None else at, len(self.shape) - 1)
        piece = self.pieces[at - 1 if self.shape[at] == ";" else at]
        return piece.line.refusal(advice or self.advice, piece.line.text[piece.start : piece.end], piece.start)


def _unquoted(text: str) -> Exact:
    try:
        return Exact(json.loads(text))
    except ValueError:
        return Exact(text[1:-1])


def as_number(value: Any) -> Any:
    """The number that a text spells. Anything else is given back as it is."""
    if not isinstance(value, str):
        return value
    cursor = Cursor(ordinary(value).strip())
    number = signed(cursor)
    return number if number is not None and cursor.token.kind == "end" else value


def written(name: str) -> str:
    """A name as every form reads it back: in quotes, if it could be taken for anything else."""
    has_meaning = name.lower() in KEYWORDS or name.lower() in HEADINGS
    if PLAIN.fullmatch(name) and not has_meaning and not isinstance(name, Exact):
        return name
    is_safe = re.fullmatch(r"\w+(?: \w+)*", name) and ordinary(name) == name
    return '"' + (name if is_safe else re.sub(r"[^A-Za-z0-9_()]", _escaped, name)) + '"'


def _escaped(sign: re.Match[str]) -> str:
    return f"\\u{ord(sign[0]):04x}" if sign[0].isascii() else json.dumps(sign[0])[1:-1]
