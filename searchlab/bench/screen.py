"""All that a workbench shows, as plain data for bench.js."""

import json
from copy import copy, deepcopy
from functools import cache
from importlib.resources import files
from typing import Any

from ..language import N_, _, closed_up, speaking
from ..record import OUT_OF_BUDGET
from ..tutor.sitting import Sitting
from ..views.figures.svg import elements
from ..views.pad import page
from ..views.player import sources
from ..views.player.payload import as_text, film_of
from ..views.scene import Box, Panel, Scene, styles
from .draft import Control, Message, Picture, control
from .kinds import KINDS, WAYS, to_data
from .search import result
from .session import Session

Data = dict[str, Any]
MOST_DRAWN = {"graph": 80, "maze": 300, "tree": 150}  # nodes in the player, which is made again at each change
MOST_DRAWN_OF_ENDLESS = 30
ASKS = {
    "order": N_("the order of the nodes"),
    "expanded": N_("the nodes that are expanded"),
    "count": N_("how many"),
    "path": N_("the path"),
    "cost": N_("the cost"),
    "open": N_("OPEN after each expansion"),
    "value": N_("the value"),
    "move": N_("the best move"),
    "leaves": N_("the leaves that are read"),
    "cuts": N_("the cuts"),
    "pruned": N_("the leaves that are never read"),
}


@cache
def script() -> str:
    """It defines mountBench."""
    return sources.script() + page.script() + _source("bench.js")


@cache
def stylesheet() -> str:
    return sources.stylesheet() + page.stylesheet() + styles.css(".sl-editor") + _source("bench.css")


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")


class Screen:
    """Give `reply` each message from the script, and give the script what comes back."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.serial = 0  # of the last view
        self.searched_for = ""  # what `outcome` was worked out from
        self.outcome: Data = {}
        self.looks: dict[str, str] = {}  # that it gives to the picture
        self.sitting: Sitting | None = None

    def reply(self, message: Message) -> Data:
        if message["do"] == "pad":
            return self.sitting.reply(message["message"]) if self.sitting else {}
        before = copy(self.session)
        before.searches = deepcopy(before.searches)
        try:
            self.session.receive(message)
            return self.view()
        except Exception as fault:  # nothing else would show it, and the script would wait for ever
            vars(self.session).update(vars(before))
            self.session.remark = _("The workbench could not do that.") + f" ({type(fault).__name__}: {fault})"
            return self.view()

    def view(self) -> Data:
        session, draft = self.session, self.session.draft
        self.serial += 1
        with speaking(session.language):
            picture = draft.picture(session.selected, session.search.uses_h)
            outcome = self.searched()
            picture.looks = self.looks | picture.looks
            return outcome | {
                "serial": self.serial,
                "words": words(),
                "kind": draft.kind,
                "tracing": session.tracing,
                "tool": session.tool,
                "selected": session.selected,
                "bar": self.bar(),
                "how": _(draft.tools[session.tool][1]),
                "picture": drawn(picture, draft.kind),
                "form": draft.form(session.selected),
                "text": session.typed if session.refusal else draft.text,
                "refusal": session.refusal,
                "offers": [control("button", "read as", _(way.offer), of=WAYS.index(way)) for way in session.offers],
                "remark": session.remark,
                "findings": [] if session.tracing else picture.findings,  # they give true costs away
                "choices": self.choices(),
                "python": "" if draft.kind == "maze" and draft.missing() else draft.python(),
            }

    def bar(self) -> list[Control]:
        session, tools = self.session, self.session.draft.tools
        controls = []
        if len(tools) > 1:
            for tool, (name, _how) in tools.items():
                controls.append(control("button", "tool", _(name), of=tool, pressed=tool == session.tool))
        new = [("", _("Begin again with…")), ("empty", _("no nodes"))]
        new += [(name, _(kind.title)) for name, kind in KINDS.items()]
        controls.append(control("button", "undo", _("Undo"), disabled=not (session.past or session.refusal)))
        controls.append(control("select", "new", _("Begin again with…"), "", options=new, unlabelled=True))
        if session.earlier:
            controls.append(control("button", "bring back", _("Bring back what I drew")))
        return controls

    def choices(self) -> list[Control]:
        session = self.session
        controls = session.search.form()
        if session.tracing:
            asks = [(ask, _(ASKS[ask])) for ask in session.asks()]
            controls.append(control("select", "ask", _("Ask for"), session.asked(), options=asks))
        label = _("Show the run") if session.tracing else _("Trace it myself")
        return [*controls, control("button", "trace", label, disabled=bool(session.refusal))]

    def searched(self) -> Data:
        """The result with its film, or else the pad. They are made again only after a change that bears on them."""
        session = self.session
        setting = [
            to_data(session.draft),
            session.search.name,
            session.search.rules(),
            session.tracing,
            session.asked(),
        ]
        if json.dumps(setting) != self.searched_for:
            self.searched_for, self.looks, self.sitting = "", {}, None
            self.outcome = {"result": [], "film": "", "pad": ""} | self.work_out()
            self.searched_for = json.dumps(setting)
        return self.outcome

    def work_out(self) -> Data:
        session = self.session
        if missing := session.draft.missing():
            return {"result": [missing]}
        try:
            if session.tracing:
                self.sitting = Sitting(session.question())
                return {"pad": json.dumps(self.sitting.data())}
            run = session.search.run(session.draft.problem())
        except (ValueError, TypeError) as refusal:
            return {"result": [closed_up(session.draft.explained(refusal))]}
        self.looks = session.draft.looks(run)
        most = MOST_DRAWN_OF_ENDLESS if run.status == OUT_OF_BUDGET else MOST_DRAWN[session.draft.kind]
        scene = Scene(run, most, brief=session.draft.kind == "maze")
        return {"result": result(run), "film": as_text(film_of(scene, elements), len(scene.shots) - 1)}


def filled(picture: Picture) -> Panel:
    """Without the player's rings and slots."""
    shapes = [shape for shape in picture.panel.shapes if shape.ink != "ring"]
    return Panel(shapes=shapes, labels=[label._replace(slot="") for label in picture.panel.labels])


def drawn(picture: Picture, kind: str) -> Data:
    panel = filled(picture)
    window = panel.bounds().grown(8)
    if kind == "graph":  # its corner stays put while nodes are moved
        window = Box(min(0, window.left), min(0, window.top), max(window.right, 100), max(window.bottom, 100))
    boxes = picture.panel.boxes
    return {
        "svg": elements(panel, window),
        "looks": picture.looks,
        "window": [window.left, window.top, window.width, window.height],
        "spots": [
            [key, name, *boxes[key][:2], boxes[key].width, boxes[key].height] for key, name in picture.spots.items()
        ],
    }


def words() -> dict[str, str]:
    return {
        "bench": _("Workbench"),
        "text": _("The problem as text. Type here, or paste a sheet."),
        "copy": _("Copy as Python"),
        "copied": _("Copied."),
        "byHand": _("This browser would not copy. Select the text below, and copy it."),
        "asleep": _(
            "Python is not answering, and may be busy. If this notebook has been reopened or restarted, choose "
            "Run ▸ Run All Cells, or run this cell and those above it. It will then offer to bring back what you drew."
        ),
    }
