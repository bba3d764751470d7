"""Stop, refusals, the keyboard and the deadline of a check, in a real kernel."""

import pytest
from jupyter_client.manager import start_new_kernel

BODIES = {
    "spins": "while True: pass",
    "sleeps": "time.sleep(9)",
    "waits": "queue.Queue().get()",
    "swallows": "while True:\n        try: time.sleep(1)\n        except: pass",
}


@pytest.fixture
def run():
    manager, client = start_new_kernel(extra_arguments=["--log-level=ERROR"])

    def run(code, stop=False):
        """All that a cell shows. With `stop`, Stop is pressed when the cell says that it has begun."""
        shown, run.traceback = [], ""

        def note(message):
            content = message["content"]
            shown.append(content.get("text") or content.get("ename") or content.get("data", {}).get("text/plain", ""))
            run.traceback = "\n".join(content.get("traceback", [run.traceback]))
            if stop and "begun" in shown[-1]:
                manager.interrupt_kernel()

        reply = client.execute_interactive(
            code, output_hook=note, allow_stdin=True, stdin_hook=pytest.fail, timeout=120, stop_on_error=False
        )
        assert not reply["content"].get("payload")  # such as an order to close
        return "".join(shown)

    run("import queue, time, searchlab as sl")
    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


def define(name):
    return f"def mine(*arguments):\n    print('begun')\n    {BODIES[name]}\n"


def is_well(run):
    return run("print(sl.breadth_first(sl.Hanoi(3)).length)") == "7\n" and "Passed" in run(
        "sl.check('bfs.memory', 240)"
    )


@pytest.mark.parametrize("name", ["spins", "sleeps", "waits"])
def test_stop_comes_through_and_printing_goes_on(run, name):
    for call in ("sl.check('graph.path', mine)", "sl.watch(mine, sl.Hanoi(2))", "sl.a_star(sl.Hanoi(2), mine)"):
        assert run(define(name) + call, stop=True).endswith("KeyboardInterrupt")
        assert "mine" in run.traceback and "searchlab/" not in run.traceback
        assert is_well(run)


def test_a_refusal_is_short_and_checked_code_cannot_reach_the_keyboard(run):
    assert run("sl.GraphProblem('S -> -> 3', 'S', 'G')") and len(run.traceback.splitlines()) < 8
    run("import sys; from getpass import getpass; kept = exit, quit, getpass, sys.stdin")
    for call in "input()", "getpass()", "sys.stdin.readline()", "breakpoint()", "exit()", "quit()":
        code = f"def mine(*arguments):\n    try: {call}\n    except: pass\n"
        assert run(code + "sl.check('graph.path', mine); sl.watch(mine, sl.Hanoi(2))").count(f"Do not use {call}") == 2
    assert run("kept == (exit, quit, getpass, sys.stdin)") == "True" and is_well(run)


@pytest.mark.parametrize("name", BODIES)
def test_the_deadline_gives_feedback_and_leaves_nothing_running(run, name):
    threads = "import threading; threading.active_count()"
    before = run(threads)
    assert "Your code was stopped" in run(define(name) + "sl.check('graph.path', mine)")
    assert is_well(run) and run(threads) == before
    assert run("print('begun'); time.sleep(60)", stop=True).endswith("KeyboardInterrupt")
