"""Python's side of a workbench. Each message is plain data, so a widget or a web worker can carry it."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from ..domains.game_trees import GameTree
from ..language import _, closed_up, current_language, speaking
from ..tutor.posing import with_moves
from ..tutor.question import Question
from .draft import Draft, Message
from .kinds import KINDS, WAYS, Way, draft_of, example, read, ways_to_read
from .search import FOR_GAMES, Search

MOST_UNDONE = 200


class Session:
    """A draft with its past, the search that is chosen, and what the student is busy with."""

    def __init__(self, draft: Draft, search: Search | None = None, earlier: Sequence[Draft] = ()) -> None:
        self.draft, self.language = draft, current_language()
        self.searches = {False: Search("a_star"), True: Search("alpha_beta")}  # by whether it is a game
        if search:
            self.searches[search.name in FOR_GAMES] = search
        self.earlier = list(earlier)  # drawings that can be brought back, newest first
        self.brought_back = 0  # how many of them have been
        self.past: list[Draft] = []
        self.stroke = None  # messages of one stroke, such as the keys of one word, are undone together
        self.typed_over: list[Draft] = []  # the drafts that the text has replaced, newest first
        self.selected, self.chosen_tool = "", ""
        self.remark = ""  # on the last message
        self.typed, self.refusal = "", ""  # the text, and why it was not read
        self.offers: list[Way] = []  # other ways to read it
        self.tracing, self.ask = False, ""

    @classmethod
    def opening(cls, problem: Any, algorithm: Any, rules: dict[str, Any]) -> "Session":
        """From the arguments of `workbench`."""
        rules = dict(rules)
        if problem is None:
            problem = example("tree" if Search.is_for_games(algorithm) else "graph").problem()
        if "moves" in rules:
            problem = with_moves(problem, rules.pop("moves"))
        draft = draft_of(problem, rules.pop("h", None))
        is_a_game = isinstance(problem, GameTree)
        if algorithm is None:
            algorithm = "alpha_beta" if is_a_game else usual_search(draft)
        return cls(draft, Search.given(algorithm, rules, is_a_game))

    @property
    def search(self) -> Search:
        return self.searches[self.draft.kind == "tree"]

    @property
    def tool(self) -> str:
        return self.chosen_tool if self.chosen_tool in self.draft.tools else next(iter(self.draft.tools))

    def receive(self, message: Message) -> None:
        """What cannot be done changes nothing, and leaves a remark."""
        if message["do"] == "wake":
            return
        self.remark = ""
        with speaking(self.language):
            try:
                self.act(message)
            except (ValueError, TypeError) as refusal:
                self.remark = closed_up(str(refusal))

    def act(self, message: Message) -> None:
        match message:
            case {"do": "tool", "of": tool}:
                self.chosen_tool = tool
                if self.draft.kind == "graph":  # or the next tap would end an arc that was never begun
                    self.selected = ""
            case {"do": "undo"}:
                self.undo()
            case {"do": "new", "value": kind}:
                self.replace(example(kind) if kind in KINDS else KINDS["graph"]())
            case {"do": "bring back"}:
                self.bring_back()
            case {"do": "text", "value": text}:
                self.read_text(text, message.get("stroke"), message.get("pasted", False))
            case {"do": "read as", "of": i}:
                self.take_text(WAYS[i], None)
            case {"do": "algorithm", "value": name}:
                self.search.switch(name)
            case {"do": "rule", "of": keyword, "value": text}:
                self.search.choose(keyword, text)
            case {"do": "trace"}:
                if not self.refusal:  # or the question would be about the last text that could be read
                    self.tracing = not self.tracing
            case {"do": "ask", "value": ask}:
                self.ask = ask
            case _:
                self.edit(message)

    # Changing the draft

    def edit(self, message: Message) -> None:
        if message.get("on", self.selected) != self.selected:
            return  # it comes from the controls of something that is no longer selected
        stroke = message.get("stroke")
        draft = deepcopy(self.before(stroke))
        selected = draft.edit(message, self.selected, self.tool)
        draft.check()
        self.selected = selected
        if draft != self.draft:
            self.commit(draft, stroke)
            self.forget_text()

    def before(self, stroke: Any) -> Draft:
        """Each message holds the whole of its stroke so far, so it applies to the draft as the stroke found it."""
        return self.past[-1] if stroke is not None and stroke == self.stroke else self.draft

    def commit(self, draft: Draft, stroke: Any = None) -> None:
        if stroke is None or stroke != self.stroke:
            self.past = [*self.past[1 - MOST_UNDONE :], self.draft]
        self.draft, self.stroke = draft, stroke

    def replace(self, draft: Draft) -> None:
        if draft != self.draft:
            self.commit(draft)
        self.selected = ""
        self.forget_text()

    def undo(self) -> None:
        """A text that could not be read is the first thing to go."""
        if self.past and not self.refusal:
            self.draft, self.stroke, self.selected = self.past[-1], None, ""
            self.past = self.past[:-1]
        self.forget_text()

    def bring_back(self) -> None:
        if not self.earlier:
            return
        place = self.brought_back % len(self.earlier)
        self.replace(self.earlier[place])
        self.brought_back += 1
        if len(self.earlier) > 1:
            message = _("This is drawing {i} of {count}. Press again for the one before it.")
            self.remark = message.format(i=place + 1, count=len(self.earlier))

    # The text

    def read_text(self, text: str, stroke: Any, pasted: bool) -> None:
        """A pasted sheet may be of another kind. While one is typed, the kind stays."""
        self.typed = text
        way = next(way for way in WAYS if way.kind == self.draft.kind)
        ways = ways_to_read(text) if pasted else []
        way = next((way for way in ways if not way.how), way)
        self.take_text(way, stroke)
        if self.refusal and not pasted:
            ways = ways_to_read(text)
        self.offers = [other for other in ways if other != way and (self.refusal or not other.how)]

    def take_text(self, way: Way, stroke: Any) -> None:
        before = self.before(stroke)
        earlier = [before, *(draft for draft in self.typed_over[:MOST_UNDONE] if draft is not before)]
        self.offers = []
        try:
            draft, self.remark = read(self.typed, way, earlier)
        except (ValueError, TypeError) as refusal:
            message = _("The picture has not changed, for this could not be read as a {kind}.")
            self.refusal = closed_up(f"{message.format(kind=_(KINDS[way.kind].title))} {refusal}")
            return
        self.refusal = ""
        if draft != self.draft:
            self.commit(draft, stroke)
            self.selected, self.typed_over = "", earlier

    def forget_text(self) -> None:
        self.refusal, self.offers, self.typed_over = "", [], []

    # Tracing

    def asks(self) -> list[str]:
        return list(self.search.algorithm.asks)

    def asked(self) -> str:
        return self.ask if self.ask in self.asks() else self.asks()[0]

    def question(self) -> Question:
        return Question(self.search.algorithm, self.draft.problem(), self.asked(), self.search.rules())


def usual_search(draft: Any) -> str:
    """The one that uses all that a problem gives."""
    if draft.kind == "maze" or draft.has_h:
        return "a_star"
    return "uniform_cost" if any(arc.cost != 1 for arc in draft.arcs) else "breadth_first"
