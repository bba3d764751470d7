"""Checks on what a student passes in. Each refusal names the value and says how to mend it."""

import difflib
import reprlib
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from math import inf
from numbers import Integral, Real
from typing import Any, TypeVar

from ..language import _, listing
from ..language.values import members_written

T = TypeVar("T")


class _Short(reprlib.Repr):
    def repr_frozenset(self, members: frozenset[Any], level: int) -> str:
        """As a state's label has it."""
        return "{" + listing((text[: self.maxstring] for text in members_written(members)), most=self.maxtuple) + "}"


_short = _Short()
_short.maxtuple = _short.maxlist = 16
_short.maxstring = _short.maxother = 60
short = _short.repr


def check_state(state: T) -> T:
    try:
        hash(state)
    except TypeError:
        message = _(
            "{state} cannot be a state, because it can be changed in place. "
            "Use a tuple in place of each list, and a frozenset in place of each set or dict."
        )
        raise TypeError(message.format(state=short(state))) from None
    return state


def check_function(name: str, function: T) -> T:
    if not callable(function):
        message = _("{name} must be a function, not {value}. Pass the function's name, with no brackets.")
        raise TypeError(message.format(name=name, value=short(function)))
    return function


def check_amount(value: Any, what: str, *, endless: bool = False) -> Any:
    """A cost or an estimate is a number that is not negative. `what` says whose it is."""
    try:
        if value >= 0 and (endless or value < inf):
            return value
    except TypeError:
        message = _("{what} is {value}, which is not a number. Give a number such as 1 or 2.5.")
        raise TypeError(message.format(what=what, value=short(value))) from None
    raise ValueError(_("{what} is {value}. It must be a finite number, 0 or more.", what=what, value=value)) from None


def check_estimate(value: Any, state: Any) -> Any:
    if type(value) in (int, float) and value >= 0:  # the usual case, with no message to prepare
        return value
    return check_amount(value, f"h({short(state)})", endless=True)


def not_moves(value: Any, state: Any) -> TypeError:
    message = _(
        "successors({state}) gave {value}. It must return a list of (action, next state, cost) "
        "triples: an empty list [] if there is no move."
    )
    return TypeError(message.format(state=short(state), value=short(value)))


def check_moves(moves: list[Any], state: Any) -> list[Any]:
    """Refuse the first move that is badly formed."""
    for move in moves:
        if isinstance(move, str) or not hasattr(move, "__len__") or len(move) != 3:
            message = _(
                "successors({state}) gave the move {move}. Each move must be a triple "
                "(action, next state, cost), such as ('left', next_state, 1)."
            )
            raise TypeError(message.format(state=short(state), move=short(move))) from None
        _action, child, cost = move
        check_cost(cost, state, check_state(child))
    return moves


def check_cost(cost: Any, source: Any, target: Any) -> Any:
    if isinstance(cost, (int, float)) and 0 <= cost < inf:  # the usual case, with no message to prepare
        return cost
    return check_amount(cost, _("The cost from {a} to {b}", a=short(source), b=short(target)))


def check_count(name: str, value: Any, least: int = 0, most: float = inf) -> int:
    """A whole number in a range. 1e6 counts as whole."""
    if isinstance(value, Integral) or (isinstance(value, float) and value.is_integer()):
        if least <= int(value) <= most:
            return int(value)
        error: type[Exception] = ValueError
    else:
        error = TypeError
    if most == inf:
        message = _("{name} must be a whole number, {least} or more, not {value}.")
    else:
        message = _("{name} must be a whole number from {least} to {most}, not {value}.")
    raise error(message.format(name=name, least=least, most=most, value=short(value)))


def check_choice(name: str, value: Any, choices: Collection[str]) -> str:
    choice = " ".join(unicodedata.normalize("NFKC", str(value)).lower().replace("_", " ").replace("-", " ").split())
    if choice not in choices:
        message = _("{name} cannot be {value}. Choose from: {choices}.")
        raise ValueError(message.format(name=name, value=short(value), choices=", ".join(map(repr, choices))))
    return choice


def suggestion(value: Any, known: Iterable[Any]) -> str:
    """A sentence that offers the nearest known value, or else some of them."""
    names = {str(item).casefold(): item for item in known}
    near = difflib.get_close_matches(str(value).casefold(), names, n=1)
    if near:
        return _("Did you mean {value}?", value=short(names[near[0]]))
    return _("The choices are {values}.", values=short(list(names.values())))


def check_problem(problem: Any, kind: type) -> None:
    if not isinstance(problem, kind):
        message = _(
            "This needs a problem of the kind sl.{kind}, not {value}.", kind=kind.__name__, value=described(problem)
        )
        advice = a_part(problem)
        if kind.__name__ == "Problem" and (isinstance(problem, Mapping) or hasattr(problem, "adjacency")):
            advice = _("To search a graph, wrap it: sl.GraphProblem(graph, start, goal).")
        raise TypeError(f"{message} {advice}".strip())


def described(value: Any) -> str:
    """One of our own objects by the name of its class, and anything else as it was typed."""
    package = type(value).__module__.partition(".")[0]
    return f"<{type(value).__name__}>" if package == "searchlab" else short(value)


def a_part(value: Any) -> str:
    """Advice for someone who has passed a whole drill or run, where a part of it is needed."""
    if hasattr(value, "problem") and hasattr(value, "run"):
        return _("A drill's question is its .problem, and the search that answers it is its .run.")
    return _("The problem that a run searched is its .problem.") if hasattr(value, "history") else ""


def check_key(name: str, key: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Wrap a student's key so that a value by which OPEN cannot be sorted is refused by name."""
    check_function(name, key)

    def checked(node: Any) -> Any:
        value = key(node)
        if not isinstance(value, int | float | tuple | str | Real) or value != value:  # NaN differs from itself
            message = _("{name} gave {value} for the node {state}. It must return a number, such as node.g.")
            raise TypeError(message.format(name=name, value=short(value), state=short(node.state)))
        return value

    return checked


def check_value(value: T, name: str, state: Any) -> T:
    """A position's value is any number, but not NaN, which differs even from itself."""
    if (type(value) is int or isinstance(value, Real)) and value == value:
        return value
    message = _("{name}({state}) gave {value}. It must return a number: the higher, the better for MAX.")
    raise TypeError(message.format(name=name, state=short(state), value=short(value)))
