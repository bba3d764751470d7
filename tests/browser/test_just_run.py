"""Where a notebook is left once a cell has been run."""

from playwright.sync_api import expect

TALL = {  # each cell, and the top of its output
    'sl.check("astar.order", "S A G")': ".searchlab-note",
    "sl.workbench()": ".sl-editor .sl-controls",
    'sl.drill("a_star", seed=1)': ".searchlab-note",
}


def test_the_top_of_an_output_is_shown_only_if_its_cell_was_run_by_hand(lab, lab_page):
    page = lab_page
    lab.run(page, *TALL, "pass\n" * 40, "6 * 7")
    expect(page.locator(".searchlab-player")).to_have_count(2)
    expect(page.locator(".searchlab-pad")).to_be_visible()
    page.wait_for_timeout(400)
    expect(page.locator(".jp-Cell").last).to_be_in_viewport()

    for i, top in enumerate(TALL.values(), 1):
        cell = page.locator(".jp-Cell").nth(i)
        cell.locator(".cm-content").click()
        page.keyboard.press("Shift+Enter")
        expect(cell.locator(".jp-InputPrompt")).to_have_text(f"[{6 + i}]:")
        expect(cell.locator("[data-seen]")).to_be_visible()
        expect(cell.locator(top).first).to_be_in_viewport(ratio=0.9, timeout=5000)
    assert page.errors == []
