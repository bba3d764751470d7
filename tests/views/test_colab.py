"""Colab loads a widget that is not ipywidgets' own only if the output's metadata says how."""

import sys
from types import SimpleNamespace

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

import searchlab as sl

VIEW = "application/vnd.jupyter.widget-view+json"
HOW = {VIEW: {"colab": {"custom_widget_manager": {"url": "manager.js"}}}}
RUN = sl.breadth_first(sl.examples.five_cities())
WIDGETS = {
    "player": lambda: sl.play(RUN),
    "comparison": lambda: sl.compare(RUN, RUN),
    "pad": lambda: sl.question("breadth_first", RUN.problem).pad(),
    "workbench": sl.workbench,
    "player in interact": lambda: ipywidgets.interactive(lambda step: sl.play(RUN, step), step=(0, 2)).result,
}


@pytest.fixture(autouse=True)
def colab(monkeypatch):
    """As much of google.colab.output as anywidget uses."""
    manager = SimpleNamespace(_installed_url="manager.js")
    output = SimpleNamespace(_widgets=manager, enable_custom_widget_manager=lambda: None)
    monkeypatch.setitem(sys.modules, "google.colab.output", output)


@pytest.mark.parametrize("name", WIDGETS)
def test_colab_is_told_how_to_load_it(name):
    widget = WIDGETS[name]()
    data, metadata = DisplayFormatter().format(widget)
    assert data[VIEW]["model_id"] == widget.model_id and "text/html" in data
    assert metadata == HOW


def test_the_game_needs_only_what_colab_has():
    parts = [sl.play_tic_tac_toe()]
    for part in parts:
        parts += getattr(part, "children", ())
    assert {part.get_state()["_view_module"] for part in parts} == {"@jupyter-widgets/controls"}
