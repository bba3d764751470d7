"""A Jupyter server extension that saves, with a notebook, just the widgets that its outputs show.

JupyterLab sends every widget that the kernel has made, even those of outputs that have been replaced. And it sends none
of those that it reopened from the file, which would then be lost at the next save. Controls that need Python are saved
with a note, which is seen only when they are reopened without it.
"""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..language import _, languages, speaking
from ..tutor.feedback import GREY, Note

STATE, VIEW = (f"application/vnd.jupyter.widget-{kind}+json" for kind in ("state", "view"))
NEED_PYTHON = {"widget-interact", "searchlab-match"}  # the classes of such controls' boxes
NOTE = "searchlab-run-again"  # the note's id, and its class
# In place of a broken link on each, the controls are dimmed. What they last showed is left as it is.
NOTE_STYLE = """<style>
.searchlab-run-again.searchlab-run-again { height: auto; }
.searchlab-run-again .searchlab-note { line-height: 1.4; }
.widget-box:has(> .searchlab-run-again) {
  &::before, .jupyter-widgets-disconnected::before { content: none !important; }
  > :not(.searchlab-run-again, .widget-output) { opacity: 0.6; pointer-events: none; }
}
</style>"""


def save_shown_widgets(model: dict[str, Any], path: str, contents_manager: Any) -> None:
    notebook = model.get("content") if model.get("type") == "notebook" else None
    if not notebook or STATE not in notebook["metadata"].get("widgets", {}):
        return
    saved = notebook["metadata"]["widgets"][STATE]
    widgets = saved["state"]
    with suppress(OSError, ValueError, KeyError):  # there may be no such file yet, or no widgets in it
        before = json.loads(Path(contents_manager.root_dir, path.strip("/")).read_bytes())
        widgets = before["metadata"]["widgets"][STATE]["state"] | widgets
    _add_notes(widgets, notebook["metadata"].get("lesson_language", "en"))
    saved["state"] = _needed(notebook["cells"], widgets)
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            if VIEW in data and data[VIEW]["model_id"] not in widgets:
                del data[VIEW]  # as after Save As. A player then shows the plain copy that it carries


def _add_notes(widgets: dict[str, Any], language: str) -> None:
    for widget in widgets.values():
        state = widget["state"]
        if NEED_PYTHON & set(state.get("_dom_classes", ())) and f"IPY_MODEL_{NOTE}" not in state.get("children", ()):
            state["children"] = [f"IPY_MODEL_{NOTE}", *state.get("children", ())]
    with speaking(language if language in languages() else "en"):
        advice = _("To use these controls, choose Run ▸ Run All Cells, or run this cell and those above it.")
        note = Note(_("As you left it."), advice, colour=GREY)._repr_html_()
    widgets[NOTE] = {
        "model_name": "HTMLModel",
        "model_module": "@jupyter-widgets/controls",
        "model_module_version": "2.0.0",
        "state": {"_dom_classes": [NOTE], "value": NOTE_STYLE + note},
    }


def _needed(cells: list[Any], widgets: dict[str, Any]) -> dict[str, Any]:
    def named_in(part: Any) -> set[str]:
        return {id for id in re.findall(r'(?:"IPY_MODEL_|"model_id": ")([^"]+)', json.dumps(part)) if id in widgets}

    kept, found = set[str](), named_in(cells)
    while found:
        kept |= found
        found = named_in([widgets[id] for id in found]) - kept
    links = (id for id in widgets if widgets[id]["model_name"].endswith("LinkModel"))  # nothing names these
    kept.update([id for id in links if set() < named_in(widgets[id]) <= kept])
    return {id: widget for id, widget in widgets.items() if id in kept}


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(save_shown_widgets)
