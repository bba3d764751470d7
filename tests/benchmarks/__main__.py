"""The speed targets, each as a ratio to a baseline measured in the same process. Then every feature's wait.

Run with: python -m tests.benchmarks
"""

import platform

from tests.benchmarks import growth, reader, searching, tutor


def with_a_browser():
    from tests.benchmarks import live, player, workbench  # only now: Playwright is work for the garbage collector

    yield from searching.a_star_among_other_objects()
    yield from player.in_jupyterlab()
    yield from workbench.in_jupyterlab()
    yield from live.on_a_page()


def for_a_class():
    from tests.benchmarks import homework

    yield from homework.setting_and_marking()


def every_feature():
    from tests.benchmarks import features

    print()
    features.main()


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    searches = (searching.a_star, searching.whole_space, growth.growth, reader.growth)
    questions = (tutor.first_question, tutor.slowest_verdict, tutor.drills)
    for part in (*searches, *questions, with_a_browser, for_a_class):
        for row in part():
            print("| " + " | ".join(row) + " |", flush=True)
    every_feature()
