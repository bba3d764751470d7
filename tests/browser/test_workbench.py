"""The workbench in JupyterLab, with real clicks, drags and keys."""

import json

from playwright.sync_api import expect

from searchlab.course.saved_widgets import STATE
from tests.browser.benches import Bench

DRAWN = "S: A 12, G 9\nA: G 1\nG:\nh(S)=0, h(A)=7, h(G)=0"


def test_a_problem_is_drawn_traced_saved_and_brought_back(lab, lab_page):
    page, keys = lab_page, lab_page.keyboard
    name = lab.run(page, "sl.workbench(sl.GraphProblem('S->G 9', 'S', 'G'))")
    bench = Bench(page)
    bench.press("Add a node")
    bench.type("h", "7")
    x, y = bench.centre("A")
    bench.drag((x, y), (x + 40, y + 60))
    assert [round(at) for at in bench.centre("A")] == [round(x + 40), round(y + 60)]
    bench.press("Arc →")
    bench.drag(bench.centre("S"), bench.centre("A"))
    bench.type("Cost of S → A", "12")
    for node in "AG":
        bench.node(node).focus()
        keys.press("Enter")
        bench.settle()
    keys.type("xdd")  # JupyterLab would cut the cell
    expect(bench.root.locator(".sl-findings")).to_contain_text("h(A) = 7 > h*(A) = 1")
    expect(page.locator(".jp-Cell")).to_have_count(2)

    bench.text.fill(DRAWN)
    bench.text.press("Control+Home")
    keys.type("(")
    expect(bench.root).to_contain_text("could not be read as a graph")
    expect(bench.text).to_have_value("(" + DRAWN)
    bench.press("Undo")
    expect(bench.text).to_have_value(DRAWN)
    expect(bench.root.locator(".sl-caption")).to_contain_text("cost 9")

    bench.press("Trace it myself")
    assert bench.root.locator(".searchlab-player").count() == 0 and bench.result.inner_text() == ""
    for node in "SG":
        bench.root.locator(f'.searchlab-pad button[data-node="{node}"]').click()
    bench.root.get_by_role("button", name="Check").click()
    expect(bench.root.locator("[data-outcome]")).to_have_attribute("data-outcome", "passed")
    [widget] = [w["state"] for w in lab.save(page, name).metadata.widgets[STATE].state.values() if "view" in w["state"]]
    assert json.loads(widget["view"])["text"] == DRAWN

    lab.run_all(page)
    bench.press("Bring back what I drew")
    expect(bench.text).to_have_value(DRAWN)

    bench.text.fill("S...\n...G")
    bench.settle()
    x, y = bench.centre("(0,0) S")
    bench.drag((x + 15, y - 15), (x + 15, y + 15))
    bench.text.blur()
    expect(bench.text).to_have_value("S.#.\n..#G")
    expect(bench.result).to_contain_text("No path leads")
    assert page.errors == page.outside == []
