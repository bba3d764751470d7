"""The player, against `interact` with `nx.draw` at each step."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.searching import row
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


def in_jupyterlab():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright, start_lab(Path(home)) as lab:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=["--no-proxy-server"])
        ours = _times(lab, laptop_page(browser), "ours()", ".searchlab-player[data-step]", "data-step")
        usual = _times(lab, laptop_page(browser), "usual()", ".jp-OutputArea img", "src")
    yield row("One player step, 300 nodes", ours[1], usual[1], "0.1×")
    yield row("First paint, 300 nodes", ours[0], usual[0], "0.5×")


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
