"""A student is shown their own frames. A fault in the library keeps all of its."""

import inspect
import pickle
import sysconfig
import traceback
from pathlib import Path

import pytest

import searchlab as sl
from searchlab.record import Tree

PACKAGE = Path(sl.__file__).parent


def names_shown(kind, call):
    """The functions in the traceback, after the call itself."""
    with pytest.raises(kind) as caught:
        call()
    assert "another exception" not in "".join(traceback.format_exception(caught.value))
    return [frame.name for frame in traceback.extract_tb(caught.tb)[2:]]


def stop(*_arguments):
    raise KeyboardInterrupt


ENDLESS = sl.Problem(0, stop, 1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: sl.iterative_deepening(ENDLESS),
        lambda: sl.minimax(sl.Game(0, stop)),
        lambda: sl.audit(ENDLESS),
        lambda: sl.state_space(ENDLESS),
        lambda: sl.question("a_star", ENDLESS),
        lambda: sl.check("graph.path", stop),
        lambda: sl.watch(stop, ENDLESS),
        lambda: sl.play(sl.breadth_first(sl.Problem(0, list, 0, draw=stop))),
        lambda: sl.save(sl.breadth_first(sl.Problem(0, list, 0, draw=stop)), "a.html"),
    ],
)
def test_stop_shows_only_the_students_function(call):
    assert names_shown(KeyboardInterrupt, call) == ["stop"]


def test_every_public_name_refuses_without_a_frame_of_ours():
    takes_anything = {"Run", "examples", "in_words", "progress_bar"}
    for name in set(sl.__all__) - takes_anything:
        function = getattr(sl, name)
        assert hasattr(function.__init__ if inspect.isclass(function) else function, "__wrapped__"), name
        assert names_shown(TypeError, lambda function=function: function(*[None] * 20, no_such=1)) == [], name


@pytest.mark.parametrize(
    "call",
    [
        lambda: sl.GraphProblem("S -> -> 3", "S", "G"),
        lambda: sl.examples.romania("Paris"),
        lambda: sl.a_star(sl.Hanoi(1), ties="x"),
        lambda: sl.a_star(sl.Hanoi(1), lambda state: "far"),
        lambda: sl.breadth_first(sl.Problem(0, lambda n: [("go", [n], 1)], 1)),
        lambda: sl.question("a_star", sl.Hanoi(1), ask="x"),
        lambda: sl.question("a_star", sl.Hanoi(1)).pad(tell="x"),
        lambda: sl.drill("no such"),
        lambda: sl.Homework("nowhere"),
    ],
)
def test_a_refusal_shows_only_the_call(call):
    assert names_shown((ValueError, TypeError), call) == []


def test_a_search_inside_a_heuristic_keeps_each_frame_of_the_students():
    def inner(state):
        return inspect.signature(state)

    def outer(state):
        return sl.a_star(sl.Hanoi(1), inner).cost

    assert names_shown(TypeError, lambda: sl.a_star(sl.Hanoi(1), outer))[:3] == ["outer", "inner", "signature"]


@pytest.mark.parametrize("broken", [int, Path.read_text, None])
def test_a_fault_in_the_library_keeps_its_frames(broken, monkeypatch):
    monkeypatch.setattr(Tree, "score", staticmethod(broken))
    assert "plant" in names_shown((TypeError, AttributeError), lambda: sl.a_star(sl.Hanoi(1)))


def test_a_function_keeps_its_signature_and_source():
    assert list(inspect.signature(sl.a_star).parameters)[:3] == ["problem", "h", "skip"]
    assert inspect.getsource(sl.a_star).startswith("def best_first_search(")
    assert pickle.loads(pickle.dumps(sl.a_star)) is sl.a_star  # homework sends it to other processes
    assert "def state_space(" in inspect.getsource(sl.state_space)
    assert list(inspect.signature(sl.Hanoi).parameters) == ["discs", "start", "goal"]


@pytest.mark.parametrize("folder", [PACKAGE, sysconfig.get_path("stdlib"), "/site-packages"])
def test_a_folder_that_only_begins_like_ours_is_the_students(folder):
    file = Path(f"{folder}-course", "mine.py")
    names = {}
    exec(compile("def mine(*arguments):\n    1 / 0", file, "exec"), names)
    assert "It was at line 2, in mine" in sl.check("graph.path", names["mine"]).message


def test_so_is_a_module():
    thing = type("Thing", (), {"__module__": "searchlab_notes", "__repr__": lambda self: "my thing"})()
    with pytest.raises(TypeError, match="my thing"):
        sl.a_star(thing)
