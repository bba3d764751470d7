"""The speed targets, each as a ratio to a baseline measured in the same process.

Run with: python -m tests.benchmarks
"""

import platform

from tests.benchmarks import player, searching

if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}\n")
    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for part in (searching.a_star, searching.whole_space, player.growth, player.in_jupyterlab):
        for row in part():
            print("| " + " | ".join(row) + " |", flush=True)
