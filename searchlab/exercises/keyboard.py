"""Checked code must not wait for the keyboard, or close the kernel. While it runs, the calls that would are refused."""

import builtins
import getpass
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from types import BuiltinMethodType
from typing import Any

from ..language import N_, _
from .deadline import Deadline, Runaway

WAITS = N_(
    "Do not use {call} in code that is checked: it would wait for you to type. "
    "The check passes your function all that it needs as arguments."
)
PAUSES = N_("Do not use {call} in code that is checked. To step through your function, call it yourself.")
EXITS = N_("Do not use {call} in code that is checked: it would close Python. To leave a function, use return.")
CALLS = (
    (builtins, "input", "input()", WAITS),
    (getpass, "getpass", "getpass()", WAITS),
    (sys, "breakpointhook", "breakpoint()", PAUSES),
    (builtins, "exit", "exit()", EXITS),
    (builtins, "quit", "quit()", EXITS),
)

_running: ContextVar[Deadline | None] = ContextVar("running", default=None)  # other threads may ask as usual


class Forbidden(Runaway):
    """Its message names the call, and says what to do instead."""


@contextmanager
def no_keyboard(deadline: Deadline) -> Iterator[None]:
    with ExitStack() as undo:
        undo.callback(_running.reset, _running.set(deadline))
        if not isinstance(sys.stdin, _Stdin):  # or another check has seen to it
            for names, name, stand_in in list(_stand_ins()):
                undo.enter_context(_replaced(names, name, stand_in))
        yield


def _stand_ins() -> Iterator[tuple[dict[str, Any], str, Any]]:
    """Each with the namespace and the name that it takes."""
    notebook = vars(sys.modules["__main__"])
    for names in vars(sys), notebook:
        if "stdin" in names and names["stdin"] is sys.stdin:
            yield names, "stdin", _Stdin(sys.stdin)
    for module, name, call, advice in CALLS:
        if hasattr(module, name):
            yield vars(module), name, partial(_refuse, call, advice, getattr(module, name))
        if name in notebook and _is_the_real_thing(notebook[name]):
            yield notebook, name, partial(_refuse, call, advice, notebook[name])


def _is_the_real_thing(value: Any) -> bool:
    """A notebook has IPython's own exit and quit, and may import getpass. But its `exit` may be a maze's."""
    if isinstance(value, BuiltinMethodType):  # input = sys.stdin.readline
        return value.__self__ is sys.stdin
    package = str(getattr(value, "__module__", "")).partition(".")[0]
    return package in ("IPython", "ipykernel", "getpass")


@contextmanager
def _replaced(names: dict[str, Any], name: str, stand_in: Any) -> Iterator[None]:
    real, names[name] = names[name], stand_in
    try:
        yield
    finally:
        if names.get(name) is stand_in:  # or the student's code has given the name a meaning of its own
            names[name] = real


def _refuse(call: str, advice: str, real: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> Any:
    """Whatever still holds a stand-in after the check gets the real thing."""
    if deadline := _running.get():
        deadline.halt(Forbidden(_(advice, call=call)))
    return real(*arguments, **keywords)


class _Stdin:
    """The real one in all but reading."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._real, name)
        if name in ("read", "readline", "readlines"):
            return partial(_refuse, f"sys.stdin.{name}()", WAITS, value)
        return _Stdin(value) if name == "buffer" else value

    def __iter__(self) -> "_Stdin":
        return self

    def __next__(self) -> Any:
        return _refuse("sys.stdin", WAITS, next, self._real)
