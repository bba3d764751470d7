"""Predict mode's rounds, and what a player shows and keeps back."""

import json

import pytest
from playwright.sync_api import expect

import searchlab as sl
from tests.browser.jupyter import laptop_page
from tests.browser.test_screens import PUZZLE, WITHIN, show, within
from tests.runs import RUNS


@pytest.fixture(params=[(1366, 625), (390, 664)], ids=["laptop", "phone"])
def screen(browser, request):
    page = laptop_page(browser, *request.param, reduced_motion="reduce")
    yield page
    assert page.errors == []
    page.context.close()


def choose(page, name):
    page.locator(".sl-choices").get_by_role("button", name=name, exact=True).click()


def test_every_way_of_starting_again_starts_from_zero(page):
    show(page, sl.play(RUNS["A*, reopening"](), predict=True))
    score, slider, first = page.locator(".sl-score"), page.get_by_role("slider"), page.locator(".sl-choices > *").first
    toggle = page.locator(".sl-title button")
    ways = [
        lambda: choose(page, "Start again"),
        lambda: (toggle.click(), toggle.click()),
        lambda: (page.keyboard.press("Home"), first.click()),
        lambda: slider.fill("3"),
    ]
    for start_again in ways:
        for _question in range(5):
            first.click()
        expect(score).to_contain_text("of 5")
        start_again()
        expect(score).to_have_text("Score: 0 of 0")
    choose(page, "B")
    first.click()
    slider.fill("4")  # in the middle of a round, only the later answers are taken back
    expect(score).to_have_text("Score: 1 of 1")
    slider.fill("3")
    for _question in range(5):
        first.click()
    slider.fill("4")
    expect(score).to_have_text("Score: 0 of 0")


def test_a_slip_is_named_and_the_answer_is_not_on_show(page):
    problem = sl.GraphProblem("S: A 100; A: G 20", "S", "G", "S=0, A=7, G=3")
    show(page, sl.play(sl.a_star(problem), predict=True))
    assert page.locator(".searchlab-player").inner_text().count("123") == 1  # its own button
    page.locator(".sl-choices button").filter(has_not_text="123").first.click()
    expect(page.locator(".sl-verdict")).to_contain_text("✗ Not quite. That")
    expect(page.locator(".sl-verdict")).to_contain_text("G has f = (100 + 20) + 3 = 123.")


def test_at_a_tie_the_ages_are_shown_and_the_rule_decides(page):
    problem = sl.GraphProblem("S: A 9, C 1, B 4; C: A 3; A: G 1", "S", "G")  # A joins first, and then anew
    show(page, sl.play(sl.uniform_cost(problem), 7, predict=True))
    expect(page.locator(".sl-choices button")).to_have_text(["A2", "B1"])
    choose(page, "A")
    expect(page.locator(".sl-verdict")).to_contain_text("✗ Not A (g = 4)")
    expect(page.locator(".sl-verdict")).to_contain_text("ties go to the oldest")


def test_two_entries_of_one_state_can_be_told_apart(page):
    problem = sl.GraphProblem("S: A 1, B 5; A: B 1; B: G 1", "S", "G")
    show(page, sl.play(sl.uniform_cost(problem, waiting="copy"), 6, predict=True))
    expect(page.locator(".sl-choices button")).to_have_text(["B (g = 5)", "B (g = 2)"])


def test_every_board_that_can_be_chosen_is_in_view(screen):
    show(screen, sl.play(sl.breadth_first(PUZZLE), predict=True))
    seen = screen.evaluate(
        f"""async () => {{ {WITHIN}
          const all = (selector) => [...document.querySelectorAll(selector)];
          const [view] = all(".sl-view");
          const onTop = (button) => {{
            const {{ x, y, width, height }} = button.getBoundingClientRect();
            return button.contains(document.elementFromPoint(x + width / 2, y + height - 2));
          }};
          const seen = [];
          while (all(".sl-choices [data-node]").length) {{
            for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame);
            const boards = all('.sl-view .frame[data-look="open"]').filter((board) => within(board, view));
            const inWindow = view.getBoundingClientRect().bottom <= innerHeight;
            seen.push([all(".sl-choices button").filter(onTop).length, boards.length, inWindow]);
            all(".sl-choices button")[0].click();
          }}
          return seen;
        }}"""
    )
    sizes = [len(frame.open) for frame in sl.breadth_first(PUZZLE).history if frame.event == "expand"]
    assert seen == [[size, size, True] for size in sizes]


def test_of_very_many_nodes_some_are_offered_with_the_right_one(page):
    player = sl.play(sl.breadth_first(sl.SlidingPuzzle("140835726", "123804765"), budget=400), 300, predict=True)
    asked = [each for each in json.loads(player.screen.film)["quiz"]["questions"] if each["at"] >= 300]
    show(page, player)
    for question in asked[:4]:
        assert 14 <= page.locator(".sl-choices button").count() <= 28
        page.locator(f'.sl-choices [data-node="{question["right"]}"]').click()
    expect(page.locator(".sl-score")).to_have_text("Score: 4 of 4")


def test_the_end_shows_the_whole_tree(screen):
    show(screen, sl.play(sl.breadth_first(PUZZLE), -1))
    inside = f"(frames) => {{ {WITHIN} return frames.map((each) => within(each, each.closest('.sl-view'))); }}"
    assert screen.locator(".sl-view .frame").evaluate_all(inside) == [True] * 45


def test_no_picture_lies_under_its_buttons(screen):
    names = ["breadth-first, 8-puzzle", "greedy, maze", "alpha-beta", "AO*, on a graph", "A*, reopening"]
    show(screen, *(sl.play(RUNS[name]()) for name in names), sl.compare(sl.a_star(PUZZLE), sl.greedy(PUZZLE)))
    gaps = screen.locator(".sl-panel").evaluate_all(
        """(panels) => panels.map((panel) => {
          const [view, buttons] = [".sl-view", ".sl-zoom"].map((part) => panel.querySelector(part));
          return view.getBoundingClientRect().top - buttons.getBoundingClientRect().bottom;
        })"""
    )
    assert len(gaps) >= 7 and min(gaps) >= 0
    for root in screen.locator('.sl-view .frame[data-key="n0"]').all():
        assert within(root, root.locator("xpath=ancestor::div[1]"))


def test_a_comparison_keeps_its_figures_for_the_end(screen):
    show(screen, sl.compare(sl.breadth_first(PUZZLE), sl.a_star(PUZZLE)))
    summary = screen.locator(".sl-summary")
    expanded, size = summary.get_by_text("25", exact=True), summary.locator("table").bounding_box()
    for position, shown in [(0, False), (25, False), (26, True), (3, False)]:
        screen.get_by_role("slider").fill(str(position))
        assert expanded.is_visible() == shown
        assert summary.locator("table").bounding_box()["height"] == size["height"]
    summary.get_by_role("button").click()
    assert within(expanded, summary) and expanded.is_visible()


def test_steps_that_do_not_fit_fade_out_and_the_lit_one_is_clear(page):
    page.set_viewport_size({"width": 1366, "height": 510})
    show(page, sl.play(sl.drill("a_star", seed=5, level="easy").run, 5, predict=True))
    steps = page.locator(".sl-side .sl-steps")
    expect(steps).to_have_class("sl-steps sl-more-below")
    assert within(steps.locator('[aria-current="step"]'), steps)
    steps.hover()
    page.mouse.wheel(0, 500)
    expect(steps).to_have_class("sl-steps sl-more-above")
    assert within(steps.locator("li").last, steps)
