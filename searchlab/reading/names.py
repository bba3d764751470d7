"""The names in a question, and the ways in which each may be typed."""

import re
from collections.abc import Iterable, Mapping

from ..language import N_, _, alphabetical, listing
from .tokens import NUMBER, Unreadable, quoted
from .typed import tight

ALSO = {  # other ways to write the words that the lessons ask for
    "left": "l,左,向左,左移,west,w,西",
    "up": "u,上,向上,上移,north,n,北",
    "right": "r,右,向右,右移,east,e,东",
    "down": "d,下,向下,下移,south,s,南",
    "Rimnicu Vilcea": "rimnicu",
    "alone": "独自",
    "wolf": "狼",
    "goat": "羊",
    "cabbage": "白菜",
    "Climbbox": "爬上箱子",
    "Grasp": "摘香蕉",
    **{f"Goto({place})": f"走到{place},走到 {place}" for place in "abc"},
    **{f"Pushbox({place})": f"推箱子到{place},推箱子到 {place}" for place in "abc"},
    N_("new"): "新,新节点",
    N_("open"): "open表,在open表中",
    N_("closed"): "close,closed表,在closed表中",
}
ALGORITHMS = {
    N_("depth-first"): "dfs,深度优先",
    N_("iterative deepening"): "ids,iddfs,dfid,iterative deepening depth first,迭代加深",
    N_("uniform-cost"): "ucs,dijkstra,一致代价,等代价,统一代价,代价树的广度优先",
    "A*": "a star,a *,a星",
    "IDA*": "ida star,ida *,iterative deepening a*,迭代加深a*",
}
DIGITS = "0123456789"
A_NUMBER = re.compile(f"-?(?:{NUMBER})")
GOES_ON = re.compile(r"\d\.?\d")


def _spellings(label: str, typed: str) -> list[str]:
    """Ways to type a label, whose tight form is `typed`."""
    ways = [typed]
    if label in ALSO:
        ways += ALSO[label].split(",")
    elif typed.isalnum():
        return ways
    if label in ALGORITHMS:
        words = [typed.replace("-", " "), *ALGORITHMS[label].split(",")]
        ways += [word + ending for word in words for ending in ("", " search", "搜索", "算法", " 算法")]
        ways += [way.replace(" ", "") for way in ways] + [way.replace(" ", "-", 1) for way in ways]
    ways += [way.replace(" ", joint) for way in ways if " " in way for joint in "_-"]
    if "→" in typed:
        ways += [typed.replace("→", arrow) for arrow in ("->", " -> ", " → ")]
    if typed.startswith("("):
        ways += [typed.replace(",", " "), f"[{typed[1:-1]}]"]
    if "/" in typed and "_" in typed:  # a board
        ways += [typed.replace("_", blank).replace("/", joint) for blank in "_0" for joint in ("/", " ", "")]
    return ways


def as_typed_here(word: str) -> str:
    """A word that the lessons ask for, in the reader's language, provided that it can be typed so."""
    return _(word) if tight(_(word)).lower() in _spellings(word, word) else word


def _unambiguous(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The label for each spelling. A spelling that could mean two labels is left out."""
    meanings: dict[str, str] = {}
    shared = {""}
    for way, label in pairs:
        if meanings.setdefault(way, label) != label:
            shared.add(way)
    return {way: label for way, label in meanings.items() if way not in shared}


def _initials(labels: list[str]) -> dict[str, str]:
    towns = {label[0]: label for label in labels if re.fullmatch(r"[A-Z][a-z]+( [A-Z][a-z]+)*", label)}
    return towns if len(towns) == len(labels) else {}


class Names:
    """With `copies`, D2 and D#2 are the second copy of D. With `initials`, towns may go by those, if they differ.

    `also` lists other ways to write each label.

    >>> Names(["York", "New York"]).at("to new york", 3)
    ('New York', 11)
    """

    def __init__(
        self, labels: Iterable[str], *, copies: bool = False, initials: bool = False,
        also: Mapping[str, Iterable[str]] | None = None,
    ) -> None:  # fmt: skip
        self.labels = list(dict.fromkeys(map(str, labels)))
        self.copies = copies
        self.initials = _initials(self.labels) if initials else {}
        typed = [(label if label.isascii() and label.isalnum() else tight(label), label) for label in self.labels]
        self.exact = _unambiguous(typed)
        self.loose = _unambiguous((way.lower(), label) for form, label in typed for way in _spellings(label, form))
        others = ((tight(way).lower(), label) for label, ways in (also or {}).items() for way in ways)
        self.loose = _unambiguous(others) | self.loose
        self.sizes = sorted(set(map(len, [*self.exact, *self.loose])), reverse=True)
        self.firsts = {way[0].lower() for way in [*self.exact, *self.loose]}
        self.signs = set("".join(self.exact))
        self.stems = {way.rstrip(DIGITS) for way in self.loose if way[-1] in DIGITS}  # the t of t1
        self.are_numbers = any(map(A_NUMBER.fullmatch, self.exact))
        self.begin_with_digits = self.are_numbers or not self.firsts.isdisjoint(DIGITS)

    def at(self, text: str, start: int) -> tuple[str, int] | None:
        """The longest name that starts here in tight text, and its end. A name never ends inside a number."""
        first = text[start : start + 1]
        if first.lower() not in self.firsts:
            return None
        if first == "-" and text[start - 1 : start].isalnum():  # 2-1 is not 2 and -1
            return None
        for size in self.sizes:
            typed = text[start : start + size]
            label = self.exact.get(typed) or self.loose.get(typed.lower())
            end = start + len(typed)
            if label and not GOES_ON.match(text, end - 1):
                return label, end
        in_a_word = text[start - 1 : start].islower() or text[start + 1 : start + 2].islower()
        if first.upper() in self.initials and not in_a_word:
            return self.initials[first.upper()], start + 1
        return None

    def whole(self, text: str) -> str | None:
        """The name that all of a tight text spells."""
        found = self.at(text, 0)
        return found[0] if found and found[1] == len(text) else None

    def refusal(self, word: str) -> Unreadable:
        message = _("{word} is not one of the names here: {names}.")
        labels = sorted(self.labels, key=alphabetical)  # as they were found, they would give the search's order away
        return Unreadable(message.format(word=quoted(word), names=listing(labels, most=25)))


class Words(Names):
    """Words to choose from, such as left and up. Unlike the names of nodes, they are shown in the reader's language."""

    def refusal(self, word: str) -> Unreadable:
        return Names(map(as_typed_here, self.labels)).refusal(word)


class Boards(Names):
    """Every board of a sliding puzzle of this size.

    >>> Boards(2, 3).whole("((1,2,3),(4,0,5))")
    '123/4_5'
    """

    def __init__(self, rows: int, columns: int, *, copies: bool = False) -> None:
        super().__init__([], copies=copies)
        self.columns = columns
        self.squares = rows * columns
        self.signs = set("/_")
        self.begin_with_digits = True
        self.tile = r"[0-9_]" if self.squares <= 10 else r"(?:[0-9]{1,2}(?!\d)|_)"
        row = rf"{self.tile}(?:[ ,]?{self.tile}){{{columns - 1}}}"
        row = rf"(?:{row}|[(\[]{row}[)\]])"
        board = rf"{row}(?:(?: ?/ ?|[ ,])?{row}){{{rows - 1}}}"
        self.board = re.compile(rf"[(\[]{board}[)\]]|{board}(?!\.?\d|_)")

    def label(self, tiles: list[int]) -> str:
        words = [str(tile or "_") for tile in tiles]
        gap = "" if self.squares <= 10 else " "
        return "/".join(gap.join(words[i : i + self.columns]) for i in range(0, self.squares, self.columns))

    def at(self, text: str, start: int) -> tuple[str, int] | None:
        match = self.board.match(text, start)
        if not match:
            return None
        tiles = [int(tile.replace("_", "0")) for tile in re.findall(self.tile, match[0])]
        if sorted(tiles) != list(range(self.squares)):
            return None
        return self.label(tiles), match.end()

    def refusal(self, word: str) -> Unreadable:
        message = _("{word} is not a board of this puzzle. Write each tile once, row by row, like {example}.")
        return Unreadable(message.format(word=quoted(word), example=self.label([*range(1, self.squares), 0])))


def as_names(names: Names | Iterable[str]) -> Names:
    return names if isinstance(names, Names) else Names(names)
