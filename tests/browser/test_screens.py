"""A laptop, a phone and a lecture hall."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import searchlab as sl
from searchlab.views.save import document
from tests.browser.jupyter import laptop_page, many_players, start_lab
from tests.runs import RUNS

PUZZLE = sl.examples.eight_puzzle()
# Whether the first element lies within the second, as they are painted.
WITHIN = """const within = (a, b) => {
  const [inner, outer] = [a, b].map((element) => element.getBoundingClientRect());
  const gaps = [inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom];
  return inner.height > 0 && Math.min(...gaps) > -1.5;
};"""


def within(inner, outer):
    return inner.evaluate(f"(a, b) => {{ {WITHIN} return within(a, b); }}", outer.element_handle())


def show(page, *players):
    Path("page.html").write_text(document("", many_players(players), "body{max-width:934px}"), "utf-8")
    page.goto(Path("page.html").resolve().as_uri())
    page.wait_for_timeout(500)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_step_of_every_example_fits_a_laptop(page, language):
    sl.set_language(language)
    names = [name for name in RUNS if name != "hostile labels"]
    show(page, *(sl.play(RUNS[name]()) for name in names))
    fits = page.evaluate(
        f"""async () => {{ {WITHIN}
          const players = [...document.querySelectorAll(".searchlab-player")];
          const fits = players.map(() => true);
          for (let step = 0; step < 16; step++) {{
            players.forEach((player) => Object.assign(player.querySelector("input"), {{ value: step }}).oninput());
            for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
            players.forEach((player, i) => {{
              const lit = player.querySelector('[aria-current="step"]');
              const seen = within(lit, lit.parentNode) && within(player.querySelector(".sl-below"), player);
              fits[i] &&= seen && player.offsetHeight <= 504 && player.querySelector(".sl-view").offsetHeight >= 130;
            }});
          }}
          return fits;
        }}"""
    )
    assert [name for name, fit in zip(names, fits, strict=True) if not fit] == []


def test_the_first_player_comes_into_view_with_its_slider(page, tmp_path):
    with start_lab(tmp_path, every_cell=False) as lab:
        lab.open(page, "00_start_here.ipynb")
        page.locator("p", has_text="Click the cell below").click()
        for _cell in range(4):
            page.keyboard.press("Shift+Enter")
            page.wait_for_timeout(500)
        for part in (".noUi-handle", ".sl-view", '[aria-current="step"]', ".sl-lists"):
            expect(page.locator(".searchlab-box").locator(part)).to_be_in_viewport(ratio=0.99)


def test_children_join_the_queue_in_sight(page):
    run = sl.breadth_first(PUZZLE)
    show(page, sl.play(run))
    for frame in run.history:
        page.get_by_role("slider").fill(str(frame.index))
        if added := frame.changed("OPEN"):
            for node in added:
                assert within(
                    page.locator(f'.sl-open td[title="{PUZZLE.label(node.state)}"]'), page.locator(".sl-open")
                )
        elif frame.open and frame.event == "not goal":
            assert within(page.locator(".sl-open td[data-node]").first, page.locator(".sl-open"))


def test_a_comparison_shows_its_scores_and_keeps_its_roots(page):
    show(page, sl.compare(sl.breadth_first(PUZZLE), sl.a_star(PUZZLE, PUZZLE.misplaced)))
    for position in (6, 14, 26):
        page.get_by_role("slider").fill(str(position))
        page.wait_for_timeout(400)
        for view in page.locator(".sl-view").all():
            assert within(view.locator('.frame[data-key="n0"]'), view)
    trap = sl.examples.must_reopen()
    show(page, sl.compare(sl.uniform_cost(trap), sl.a_star(trap), step=2))
    assert page.locator(".sl-view .note").all_text_contents() == [
        "g=0", "g=1", "g=3", "", "0+0=0", "1+4=5", "3+0=3", "h=0",
    ]  # fmt: skip


def test_a_phone(browser):
    page = laptop_page(browser, 360, 640, has_touch=True, is_mobile=True)
    roads = sl.examples.five_cities()
    large = sl.play(sl.breadth_first(PUZZLE), -1)
    show(page, large, sl.play(sl.a_star(roads)), sl.compare(sl.a_star(roads), sl.greedy(roads)))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert min(slider.bounding_box()["width"] for slider in page.get_by_role("slider").all()) > 200
    assert min(panel.bounding_box()["width"] for panel in page.locator(".sl-panel").all()) > 300
    place = page.locator(".sl-view.sl-pans").first.bounding_box()
    finger, y = page.context.new_cdp_session(page), place["y"] + place["height"] - 10
    for i, kind in enumerate(["touchStart", *["touchMove"] * 12, "touchEnd"]):
        points = [] if kind == "touchEnd" else [{"x": 180, "y": y - 10 * i}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_timeout(300)
    assert page.evaluate("scrollY") > 60
    page.context.close()


def text_size(page):
    return page.locator(".sl-caption").evaluate("caption => parseFloat(getComputedStyle(caption).fontSize)")


def test_a_saved_page_fills_the_hall_and_obeys_a_clicker(browser):
    page = laptop_page(browser, 1920, 1080)
    page.goto(sl.save(sl.a_star(sl.examples.must_reopen()), "talk.html").resolve().as_uri())
    for key in ("PageDown", "PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    player = page.locator(".searchlab-player")
    expect(player).to_have_attribute("data-step", "2")
    page.wait_for_timeout(500)
    size = player.bounding_box()
    assert size["width"] > 1880 and 1040 < size["height"] <= 1080 and text_size(page) > 24
    assert page.locator('.sl-view .frame[data-key="n0"]').bounding_box()["width"] > 90
    page.context.close()


def test_full_screen_in_a_notebook(lab, lab_page):
    lab_page.set_viewport_size({"width": 1920, "height": 1080})
    lab.run(lab_page, "sl.play(sl.a_star(sl.examples.must_reopen()))")
    for _time in range(2):
        lab_page.get_by_role("button", name="Full screen").click()
        expect(lab_page.locator(".searchlab-box:fullscreen.sl-fill .noUi-handle")).to_be_in_viewport()
        lab_page.keyboard.press("PageDown")
        assert text_size(lab_page) > 24
        lab_page.get_by_role("button", name="Full screen").click()
        expect(lab_page.locator(".sl-fill")).to_have_count(0)
        assert text_size(lab_page) < 15
    expect(lab_page.locator(".widget-readout")).to_have_text("2")


def test_every_choice_is_in_sight(page):
    show(page, sl.play(sl.breadth_first(PUZZLE), 69, predict=True))
    choices = page.locator(".sl-choices button").all()
    assert len(choices) == 18 and all(within(choice, page.locator(".sl-choices")) for choice in choices)


def test_a_player_leaves_room_for_its_try_it_slider(lab, lab_page):
    lab.run(
        lab_page, "from ipywidgets import interact", "interact(lambda w: sl.play(sl.a_star(sl.examples.marsh())), w=3);"
    )
    expect(lab_page.locator(".searchlab-player")).to_be_visible()
    lab_page.wait_for_timeout(500)
    assert lab_page.locator(".widget-interact").bounding_box()["height"] <= 504
    assert lab_page.locator(".sl-panel").first.bounding_box()["width"] > 330


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_steps_beside_the_code_need_no_sideways_scrolling(page, language):
    sl.set_language(language)
    listings = "".join(sl.source(make())._repr_html_() for make in RUNS.values())
    page.set_content(document("", listings, "body{max-width:800px}"))
    assert page.locator(".mathjax_ignore").evaluate_all("all => all.map(e => e.scrollWidth - e.clientWidth)") == [
        0
    ] * len(RUNS)


@pytest.mark.parametrize(("width", "step", "nodes"), [(390, 4, "S0 A B C D E F"), (330, 16, "S0 A B C")])
def test_a_phone_shows_all_of_an_and_or_tree_so_far_or_else_its_hope_tree(browser, width, step, nodes):
    page = laptop_page(browser, width, 844, has_touch=True, is_mobile=True)
    show(page, sl.play(sl.ao_star(sl.examples.hope_tree(), levels=2), step))
    view = page.locator(".sl-view")
    assert [name for name in nodes.split() if not within(view.get_by_text(name, exact=True), view)] == []
    page.context.close()


def test_a_tap_leaves_no_choice_of_the_next_question_ringed(browser):
    page = laptop_page(browser, 390, 844, has_touch=True, is_mobile=True)
    show(page, sl.play(sl.breadth_first(PUZZLE), predict=True))
    first = page.locator(".sl-choices button").first
    first.tap()
    expect(first).to_be_focused()
    expect(first).to_have_css("outline-style", "none")
    page.context.close()
