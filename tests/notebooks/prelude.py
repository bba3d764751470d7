"""The first cell of each solved copy.

nbval moves no slider, and ipywidgets swallows an error in an observer. So `interact` is replaced here
by a version that turns each control through its values and lets errors out.
"""

import ipywidgets


def _values(control):
    if hasattr(control, "options"):
        return list(control._options_values)
    if isinstance(control.value, bool):
        return [False, True]
    if hasattr(control, "max"):
        return [control.min, control.max]
    return []


def _interact(**abbreviations):
    def turn_everything(function):
        controls = ipywidgets.interactive(function, **abbreviations).kwargs_widgets
        settings = {control._kwarg: control.value for control in controls}
        for control in controls:
            for value in _values(control):
                function(**{**settings, control._kwarg: value})
        return function

    return turn_everything


ipywidgets.interact = _interact


def at(run, position):
    """The player's sentence at a position of its slider."""
    return run.history[position].sentence
