"""A graph's text, where it has links between the ends of its arcs."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from ...language import N_, _
from ..tokens import Unreadable
from .lines import Line, cleaned, h_apart, lines_of, without_headings
from .sheet import COST, LONG_NAME, NAME, WORD, Exact, Sheet

ONE_WAY, BOTH_WAYS, DASH = ">", "~", "-"
AS_WRITTEN, UNSAID = "as written", "unsaid"  # with no link: one way, or whichever the caller says
ADVICE = N_(
    "Write 'S->A 2' for one way, 'S-A 2' for both ways, or 'S: A 2, B 3', with a comma or a new line between arcs. "
    "Put # before a remark."
)
NUMBERED = N_("Is it a child or a cost? Write '1: 2(5)' for an arc that costs 5, or '1: 2, 5' for two children.")
H_OR_ARC = N_("Write 'h(S)=9' for a value of h, on a line with no arcs, or 'S->A 2' for an arc.")

APART = r"(?:^|(?<=[,;9)\]]))"  # a new source comes after a separator or a cost
SOURCE, TARGET = rf"{APART}(?P<source>{LONG_NAME})", rf"(?P<target>{LONG_NAME})"
PRICE = rf"(?P<cost>(?:(?<!9),)?{COST})?"
ARCS = [
    rf"{SOURCE}(?P<link>[-h](?P<cost>{COST})[->]){TARGET}",  # S -2-> A
    rf"{SOURCE}(?P<link>[->]\|(?P<cost>9)\|){TARGET}",  # S -->|2| A
    rf"{SOURCE}(?P<link>[-><~]){TARGET}{PRICE}",  # S->A 2
    rf"{APART}(?P<source>{NAME})(?P<link>h)(?P<target>{NAME})(?!>|:[^9c]){PRICE}",  # S-A 2
    rf"{APART}(?P<function>[swc])?\((?P<source>{LONG_NAME}),{TARGET}(?P<cost>,9\)|\){COST})",  # c(S,A)=2
]
HEAD = rf"{SOURCE}(?::|>(?=[(\[]))\[?(?:[-0](?=[,;]))?"  # S:
CHILDREN = [
    rf"\({TARGET}(?P<cost>,9)\)",  # (A, 2)
    rf"(?:(?<=[:,\[])|(?!9)){TARGET}{PRICE}",  # A 2
]
ONWARD = rf"(?<=[swq])(?P<link>[-h><~])(?P<target>[sq]|w(?!w)){PRICE}"  # the ->G of S->A->G
ROAD = rf"(?P<ends>w)(?P<cost>{COST})(?=[,;w])[,;]*"  # AB=100
IS_LINKED = r"[><~:]|[swq][-h][swq]|9h[9swq]|[swq]h9|\)=|-\|9\||(?:^|;)[swc]\([swq9]+,"
IS_UNCLEAR = r"(?:[^:;]*:\[?(?:99+|0)?\]?;)+"  # each list is like "2 5": two children, or one with its cost?
PAIRS = re.compile(r"[^:]*:[ \[]*(?:\d+,\d+[ ,\]]*)*")  # so is "2,5"
TO = re.compile(r"(?i)(^|[,;] ?)(?:from |从)?([^,;:]{1,60}?)(?: to | ?到 ?)")
COST_OF = r"(?i:[cw]|\w{0,20}(?:cost|weight)s?)"  # a function whose arc goes one way
SYNONYMS = {
    r"\b([^\W\d]\w{0,60})[(\[]{1,2}\1[)\]]{1,2}": r"\1",  # Mermaid's S((S))
    r'(?<=[->])\|"([^"|]{1,20})"\|': r"|\1|",  # and its |"2"|
    r"<(\w{1,60}), ?(\w{1,60})>": r"\1→\2",  # <S,A>
    rf"\b{COST_OF}\((\w{{1,60}})(?: ?-> ?| ?→ ?| to )(\w{{1,60}})\)": r"c(\1,\2)",  # cost(S to A)
    r"(?i) (?:with|at)(?: a)? (?:cost|weight)(?: of)? ?[:=]?(?= ?\d)": "=",
    r"的?(?:代价|距离|权值|费用)[为是:=]?(?= ?\d)": "=",
    r"(?i)^\s*(?:edges|arcs|roads|graph|边|弧) ?:(?=.*[-→>])": "",
}
NODES = re.compile(r"(?i)\s*(?:nodes|states|vertices|节点|结点|顶点) ?[:=] ?[\[{]?([^\]}]*)[\]}]?$")
END = re.compile(
    r"(?i)\s*(?:(start|initial|起点|初始)|goal|终点|目标)(?: state| node|状态|节点)? ?[:=] ?(?!none$|无$)(\w+)$"
)
COLUMNS = re.compile(r"(?i)\W*(?:from|source|起点) ?[,;\t|] ?(?:to|target|终点)\b")
VALUE = re.compile(r"([\w']{1,60}) ?= ?(?:[\d.]+|∞|inf)[,;\s]*")  # S=9
DOT = re.compile(r"(?i)\s*(strict )?(digraph\b|graph( \w+)? ?\{)")


class Arc(NamedTuple):
    source: Any
    link: str
    target: Any  # None if the source is only named
    cost: float | None = None


def read_arcs(lines: list[Line]) -> list[Arc] | None:
    """The arcs in the order written, or None if the lines are a table.

    >>> read_arcs([Line(1, "S: A 2; A - Rimnicu Vilcea = 4")])[-1]
    Arc(source='A', link='-', target='Rimnicu Vilcea', cost=4)
    """
    if lines and COLUMNS.match(lines[0].text) and not any(re.search("[→>]", line.text) for line in lines):
        return None  # a hyphen here is part of a name
    lines = without_headings(lines)
    if lines and DOT.match(lines[0].text):
        raise Unreadable(_("This is DOT. Save it, and pass networkx.nx_pydot.read_dot('graph.dot') as the graph."))
    lines = [_plainly(line) for line in lines]
    if all(TO.match(line.text) and not re.search("[→<>]", line.text) for line in lines):
        lines = [Line(row, TO.sub(r"\1\2→", text)) for row, text in lines]
    sheet = Sheet(lines, ADVICE)
    if all(re.match(r"\s*[A-Za-z]{2}[\s=:]+[\d.∞]+(?![\d.]|\s\d)", line.text) for line in lines):
        return _roads(sheet)
    if not re.search(IS_LINKED, sheet.shape) and not re.fullmatch(r"(?:[swq9]-[swq9][^;]*;+)+", sheet.shape):
        return None
    _check_numbered_lists(sheet, lines)
    arcs = []
    while not sheet.ended():
        arcs += _statement(sheet)
    _check_names(sheet, arcs)
    return arcs


def graph_and_h(text: str) -> tuple[str, str]:
    """A graph's own text, and that of its h. Its last lines may be like "S=9, A=8", if that can mean nothing else."""
    own, of_h = h_apart(text)
    if of_h or "=" not in text:
        return own, of_h
    lines = lines_of(text)
    names: list[str] = []
    while lines and (found := _names_with_values(lines[-1])):
        names += found
        row = lines.pop().row
    may_be_children = any(_names_with_values(line) or "=" in line.text.partition(":")[2] for line in lines)
    if not names or may_be_children or not _nodes_of(lines).issuperset(names):
        return text, ""
    rows = cleaned(text).split("\n")
    return "\n".join(rows[: row - 1]), "\n" * (row - 1) + "\n".join(rows[row - 1 :])


def _names_with_values(line: Line) -> list[str]:
    """Those of a line such as "S=9, A=8". "SA=2" gives none, for it is an arc."""
    names = VALUE.findall(line.text)
    are_roads = all(re.fullmatch("[A-Za-z]{2}", name) for name in names)
    return [] if are_roads or VALUE.sub("", line.text).strip() else names


def _nodes_of(lines: list[Line]) -> set[str]:
    """The ends of the arcs, if they can be read."""
    with suppress(Unreadable):
        arcs = read_arcs(names_apart(lines)[1]) or []
        return {end for arc in arcs if arc.target for end in (arc.source, arc.target)}
    return set()


def _plainly(line: Line) -> Line:
    """A line without the wording that adds nothing to its arcs, or a Markdown table's bars."""
    text = line.text.strip("| ").replace("|", ",") if line.text.startswith("|") else line.text
    for other, plain in SYNONYMS.items():
        text = re.sub(other, plain, text)
    return Line(line.row, text)


def names_apart(lines: list[Line]) -> tuple[list[tuple[Line, str]], list[Line]]:
    """The nodes that are only named, and the other lines. A file may list its nodes, or name its start and its goal."""
    ends = {line: found for line in lines if (found := END.match(line.text))}
    has_both_ends = len({found[1] is None for found in ends.values()}) == 2  # else Start is a node
    named: list[tuple[Line, str]] = []
    others: list[Line] = []
    for line in lines:
        is_at_the_top = all(other.heading() for other in others[-3:])
        if listed := NODES.match(line.text):
            named += [(line, name) for name in re.split(" ?, ?" if "," in line.text else " ", listed[1]) if name]
        elif has_both_ends and line in ends:
            named.append((line, ends[line][2]))
        elif is_at_the_top and WORD.fullmatch(line.text) and not line.heading():
            named.append((line, line.text))
        else:
            others.append(line)
    return named, others


def _check_numbered_lists(sheet: Sheet, lines: list[Line]) -> None:
    """In "1: 2 5", is 5 a child or a cost? Only a list that is not made of pairs can show."""
    lists = [part for line in lines for part in line.text.split(";") if part.strip()]
    first_pair = re.search(r":\[?9,?9", sheet.shape)
    if first_pair and (re.fullmatch(IS_UNCLEAR, sheet.shape) or all(map(PAIRS.fullmatch, lists))):
        raise sheet.refusal(NUMBERED, first_pair.end() - 1)


def _check_names(sheet: Sheet, arcs: list[Arc]) -> None:
    """Refuse a cost that was taken for a child, and two children that were taken for one long name."""
    sources = {arc.source for arc in arcs}
    lone_number = re.search("(?:^|;)[sw]+:9;", sheet.shape)
    if lone_number and not any(source.isdigit() for source in sources):
        raise sheet.refusal(at=lone_number.end() - 2)
    for _source, link, target, cost in arcs:
        is_bare_leaf = target and link == ONE_WAY and cost is None and target not in sources
        if is_bare_leaf and not isinstance(target, Exact) and sources.intersection(re.split("[ -]", target)):
            line = next((piece.line for piece in sheet.pieces if target in piece.line.text), sheet.pieces[0].line)
            raise line.refusal(ADVICE, target, line.text.find(target))


def _roads(sheet: Sheet) -> list[Arc]:
    arcs = []
    while not sheet.ended():
        start = sheet.at
        road = sheet.take(ROAD)
        if not road or len(road["ends"]) != 2:
            raise sheet.refusal(at=start if road else None)
        arcs.append(Arc(road["ends"][0], UNSAID, road["ends"][1], road["cost"]))
    return arcs


def _link(found: dict[str, Any]) -> str:
    if "link" not in found:  # only a cost function says that its arc goes one way
        return AS_WRITTEN if re.fullmatch(COST_OF, found.get("function", "")) else UNSAID
    return next((sign for sign in "><~" if sign in found["link"]), DASH)


def _statement(sheet: Sheet) -> list[Arc]:
    """All up to a semicolon or the end of the line. More children may follow any arc."""
    arcs: list[Arc] = []
    listing = False
    chain_end = None  # where the last arc with a link ended
    while not sheet.skip(r"\]?,*;" if listing else ",*;"):
        sheet.skip(r"\]?,*" if listing else ",*")
        start = sheet.at
        last = arcs[-1] if arcs else None
        is_priced_child = last and re.compile(rf"(?!9){LONG_NAME}:9").match(sheet.shape, start)  # B: 3
        if found := sheet.take_first(ARCS[:3] if listing else ARCS):
            listing = False
            chain_end = sheet.at
            arcs.append(Arc(found["source"], _link(found), found["target"], found.get("cost")))
        elif not is_priced_child and (found := sheet.take(HEAD)):
            listing = True
            arcs.append(Arc(found["source"], ONE_WAY, None))
        elif last and start == chain_end and " " not in last.target and (found := sheet.take(ONWARD)):
            if (_link(found) == DASH) != (last.link == DASH):
                raise sheet.refusal(at=start)
            chain_end = sheet.at
            arcs.append(Arc(last.target, _link(found), found["target"], found.get("cost")))
        elif last and (found := sheet.take_first(CHILDREN)):
            is_stray_number = sheet.shape[start : sheet.at] == "9"
            is_in_a_list = listing and last.cost is None and sheet.shape[start - 1] in ":,["
            if is_stray_number and ("." in found["target"] or not is_in_a_list):
                raise sheet.refusal(NUMBERED if last.source.isdigit() else ADVICE, start)
            arcs.append(Arc(last.source, last.link, found["target"], found.get("cost")))
        else:
            sheet.skip(rf"{NAME}(?=[^;])" if not last else "")
            is_a_value = not last and sheet.shape.startswith("=9", sheet.at)
            raise sheet.refusal(H_OR_ARC if is_a_value else ADVICE)
    return [Arc(arc.target, ONE_WAY, arc.source, arc.cost) if arc.link == "<" else arc for arc in arcs]
