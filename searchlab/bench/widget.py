"""The workbench in a notebook: bench.js in a widget, which passes its messages to Python and back."""

import json
from typing import Any

import anywidget
import traitlets

from ..language import _
from ..tracebacks import public
from ..tutor.feedback import Note, needs_a_kernel
from ..views.figures.svg import as_image, still_svg
from .screen import Screen, filled, script, stylesheet
from .session import Session
from .shelf import Shelf


class Workbench(anywidget.AnyWidget):
    """What `workbench` returns. `.problem` is the one on screen."""

    _esm = script() + "\nexport default { render: renderBenchWidget };"
    _css = stylesheet()
    view = traitlets.Unicode().tag(sync=True)  # what a reopened notebook shows
    drawing = traitlets.Unicode().tag(sync=True)  # and what can be brought back from it

    def __init__(self, session: Session) -> None:
        self.shelf = Shelf(session.draft)
        session.earlier = self.shelf.earlier()
        self.session, self.screen = session, Screen(session)
        super().__init__(view=json.dumps(self.screen.view()))
        self.on_msg(self._reply)

    @property
    def problem(self) -> Any:
        """A new object each time, which later changes leave alone."""
        return self.session.draft.problem()

    def _reply(self, _widget: Any, message: dict[str, Any], _buffers: Any) -> None:
        reply = self.screen.reply(message)
        if message["do"] in ("new", "bring back") or message.get("pasted"):
            self.shelf.begin_another()
        is_a_view = message["do"] != "pad"
        if is_a_view and not self.shelf.keep(self.session.draft):
            reply["remark"] = _("This folder cannot be written to. Save the notebook, or copy your drawing as Python.")
        self.send(reply | {"id": message["id"]})
        if is_a_view and message["do"] != "wake":
            with self.hold_sync():
                self.view = json.dumps(reply)
                self.drawing = json.dumps(self.shelf.kept) if self.shelf.kept else ""

    def still(self) -> str:
        """For a page with no widgets."""
        session = self.session
        picture = session.draft.picture("", session.search.uses_h)
        panel = filled(picture)
        window = panel.bounds().grown(8)
        image = as_image(still_svg(panel, picture.looks, window))
        image = f'<div style="max-width:{window.width:.0f}px;background:white">{image}</div>'
        view = json.loads(self.view)
        title = json.loads(view["film"])["reels"][0]["title"] if view["film"] else _("Workbench")
        note = Note(title, "\n".join(["", *view["result"], *view["findings"]]), session.draft.text)
        return image + note._repr_html_() + needs_a_kernel()._repr_html_()

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return bundle | {"text/html": self.still(), "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{_('Workbench')}>"


@public
def workbench(problem: Any = None, algorithm: Any = None, **rules: Any) -> Workbench:
    """Draw and change a graph, a maze or a game tree, and see it searched. The problem that is given stays as it is.

    It opens with this algorithm and its rules, as in `workbench(problem, sl.a_star, closed="ignore")`.
    """
    return Workbench(Session.opening(problem, algorithm, rules))
