"""The player, against `interact` with `nx.draw` at each step, and against itself on a larger run."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import searchlab as sl
from tests.benchmarks.searching import EVERYTHING, peak_megabytes, row, seconds
from tests.browser.jupyter import chromium_path, laptop_page, start_lab

SETUP = """
import ipywidgets, matplotlib.pyplot as plt, networkx as nx
tree = nx.full_rary_tree(3, 300)
pos = nx.bfs_layout(tree, 0)
run = sl.breadth_first(sl.Problem(0, lambda n: [(m, m, 1) for m in tree[n] if m > n], 299))

def frame(step):
    nx.draw(tree, pos, with_labels=True, node_color=["grey" if n < step else "skyblue" for n in tree])
    plt.show()

def usual():
    ipywidgets.interact(frame, step=ipywidgets.IntSlider(0, 0, 299))

def ours():
    display(sl.play(run))
"""
# Resolves when `selector` matches something new and the browser has painted it.
PAINTED = """([selector, attribute]) => {
  const now = () => [...document.querySelectorAll(selector)].map((e) => e.getAttribute(attribute)).join();
  const before = now();
  window.painted = new Promise((done) => addEventListener("keydown", ({ timeStamp }) => {
    const look = () => requestAnimationFrame(() =>
      now() && now() !== before ? setTimeout(() => done(performance.now() - timeStamp)) : look());
    look();
  }, { once: true, capture: true }));
}"""


def growth():
    goals = {n: node.parent.state for n, node in enumerate(sl.breadth_first(EVERYTHING).history.nodes) if n}

    def first(nodes):
        return sl.breadth_first(sl.Problem(EVERYTHING.start, EVERYTHING.successors, goals[nodes]))

    small, large = (lambda nodes=nodes: first(nodes) for nodes in (10_000, 100_000))
    nodes = f"{large().generated / small().generated:.1f}× the nodes"
    yield row(f"Search time, {nodes}", seconds(large), seconds(small), "about 12×")
    a, b = peak_megabytes(large), peak_megabytes(small)
    yield f"Search memory, {nodes}", f"{a:.0f} MB", f"{b:.0f} MB", f"{a / b:.2f}×", "about 12×"
    small, large = (lambda n=n: sl.play(first(n), max_nodes=5000) for n in (300, 3000))
    nodes = f"{first(3000).generated / first(300).generated:.1f}× the nodes"
    yield row(f"Making a player, {nodes}", seconds(large), seconds(small), "about 12×")
    a, b = (len(player().screen.film) / 1e6 for player in (large, small))
    yield f"Player payload, {nodes}", f"{a:.1f} MB", f"{b:.2f} MB", f"{a / b:.2f}×", "about 12×"


def in_jupyterlab():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright, start_lab(Path(home)) as lab:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--no-proxy-server"])
        ours = _times(lab, laptop_page(browser), "ours()", ".searchlab-player[data-step]", "data-step")
        usual = _times(lab, laptop_page(browser), "usual()", ".jp-OutputArea img", "src")
    yield row("One player step, 300 nodes", ours[1], usual[1], "0.1×")
    yield row("First paint, 300 nodes", ours[0], usual[0], "1×")


def _times(lab, page, call, selector, attribute):
    """Median seconds from key press to picture: for running the cell, and for one step of the slider."""

    def press(key):
        time.sleep(0.4)
        page.evaluate(PAINTED, [selector, attribute])
        page.keyboard.press(key)
        return page.evaluate("window.painted") / 1000

    lab.run(page, SETUP, call)
    expect(page.locator(selector)).to_be_visible()
    paints = []
    for _ in range(7):
        page.locator(".jp-CodeCell .cm-content").last.click()
        page.locator(selector).evaluate("(element, name) => element.setAttribute(name, '')", attribute)
        paints.append(press("Control+Enter"))
    page.locator(".noUi-handle").focus()
    return statistics.median(paints), statistics.median(press("ArrowRight") for _ in range(15))
