"""A Jupyter server extension that keeps saved notebooks small.

To reopen its players, a notebook stores its widgets. JupyterLab stores every widget that it has ever seen there,
even those of outputs that were replaced days ago.
"""

import json
import re
from typing import Any

STATE = "application/vnd.jupyter.widget-state+json"


def drop_unshown_widgets(model: dict[str, Any], **_details: Any) -> None:
    if model.get("type") != "notebook" or not model.get("content"):
        return
    notebook = model["content"]
    widgets = notebook["metadata"].get("widgets", {}).get(STATE, {}).get("state", {})

    def named_in(part: Any) -> set[str]:
        return {id for id in re.findall(r'(?:"IPY_MODEL_|"model_id": ")([^"]+)', json.dumps(part)) if id in widgets}

    kept, found = set[str](), named_in(notebook["cells"]) if widgets else set()
    while found:
        kept |= found
        found = named_in([widgets[id] for id in found]) - kept
    for id, widget in list(widgets.items()):  # nothing names a link, which names its two ends
        if id not in kept and not (widget["model_name"].endswith("LinkModel") and set() < named_in(widget) <= kept):
            del widgets[id]


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(drop_unshown_widgets)
