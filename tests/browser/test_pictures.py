import io

import nbformat
from PIL import Image
from playwright.sync_api import expect

STILLS = (
    "sl.draw(sl.a_star(sl.examples.must_reopen()))",
    'sl.plot({"a": [1, 4, 9], "b": [2, 3, 4]})',
    "sl.audit(sl.examples.must_reopen())",
)
ALL_IN_VIEW = """view => [...view.querySelectorAll(".frame")].every((node) => {
  const [a, b] = [node.getBoundingClientRect(), view.getBoundingClientRect()];
  return a.width && a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
})"""


def paper(image):
    """How light most of a picture is on the screen."""
    shades = Image.open(io.BytesIO(image.screenshot())).convert("L").histogram()
    return shades.index(max(shades))


def test_stills_follow_the_theme_and_need_no_trust(lab, lab_page):
    page = lab_page

    def switch(theme):
        page.evaluate("theme => jupyterapp.commands.execute('apputils:change-theme', { theme })", f"JupyterLab {theme}")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)

    name = lab.run(page, *STILLS)
    images = page.locator(".jp-OutputArea img")
    expect(images).to_have_count(3)
    try:
        switch("Dark")
        assert all(paper(image) < 30 for image in images.all())
    finally:
        switch("Light")
    assert all(paper(image) == 255 for image in images.all())

    notebook = lab.save(page, name)
    notebook.cells[0].source += "  # changed elsewhere, so no longer trusted"
    nbformat.write(notebook, lab.folder / f"foreign-{name}")
    lab.close_all(page)
    lab.open(page, f"foreign-{name}")
    expect(images).to_have_count(3)
    assert page.locator(".jp-OutputArea style").count() == 0 and "invert" not in page.inner_text(".jp-Notebook")
    assert all(image.evaluate("image => image.naturalWidth") > 100 for image in images.all())


def test_a_map_is_whole_on_a_laptop(lab, lab_page):
    runs = "runs = [search(sl.examples.romania()) for search in (sl.a_star, sl.greedy)]"
    lab.run(lab_page, runs, "sl.play(runs[0], -1)", "sl.compare(runs)")
    maps = lab_page.locator('.sl-view:has([data-key="s0"])')
    expect(maps).to_have_count(3)
    for view in maps.all():
        view.scroll_into_view_if_needed()
        lab_page.wait_for_function(ALL_IN_VIEW, arg=view.element_handle(), timeout=5000)
