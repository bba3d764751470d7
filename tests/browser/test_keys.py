"""Click first, and then press keys."""

import pytest
from playwright.sync_api import expect

A_TO_U = "sl.play(sl.breadth_first(sl.examples.a_to_u()), 20)"
QUIZ = "sl.play(sl.uniform_cost(sl.examples.five_cities()), predict=True)"


def test_the_keys_work_after_every_control(lab, page):
    lab.run(page, A_TO_U)
    box, player = page.locator(".searchlab-box"), page.locator(".searchlab-player")
    play = box.locator(".widget-play button").first
    uses = [
        lambda: box.locator(".noUi-base").click(),
        lambda: box.locator(".noUi-handle").click(),
        lambda: (play.click(), play.click()),
        lambda: box.locator("select").select_option("2×") and box.locator("select").focus(),
        lambda: box.get_by_role("button", name="Zoom in").first.click(),
        lambda: box.get_by_role("button", name="Forward one step").click(),
        lambda: box.locator(".sl-legend").click(),
        lambda: box.locator(".widget-readout").click(),
    ]
    for use in uses:
        page.locator(".cm-content").first.click()
        use()
        page.wait_for_timeout(400)
        step = int(player.get_attribute("data-step"))
        for key in ("ArrowLeft", "ArrowLeft", "x", "PageDown"):
            page.keyboard.press(key)
        expect(player).to_have_attribute("data-step", str(step - 1))
        expect(box.locator(".widget-readout")).to_have_text(str(step - 1))
    expect(box.locator("select")).to_have_value("2")


def test_jupyterlabs_own_keys_still_reach_it(lab, page):
    name = lab.run(page, A_TO_U)
    page.locator(".sl-view").first.click()
    assert lab.save(page, name).cells[1].outputs
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-InputPrompt").nth(1)).to_have_text("[3]:")


def test_in_predict_mode_the_arrows_choose_and_give_nothing_away(lab, page):
    lab.run(page, QUIZ)
    player = page.locator(".searchlab-player")
    expect(player.locator(".sl-quiz")).to_contain_text("alphabetical order")
    expect(player.locator(".sl-open th").first).to_contain_text("A–Z")
    player.locator(".sl-legend").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(player).to_have_attribute("data-step", "3")
    page.keyboard.press("Enter")
    expect(player.locator(".sl-verdict")).to_contain_text("Right. C leaves OPEN")
    player.get_by_role("button", name="Back one step").click()
    expect(player.locator(".sl-verdict")).to_have_text("C is not a goal, so the search goes on.")


@pytest.mark.parametrize("where", [".sl-choices button", ".sl-open td[data-node]"])
def test_a_double_click_is_one_answer(lab, page, where):
    lab.run(page, QUIZ)
    page.locator(where).first.dblclick()
    expect(page.locator(".sl-score")).to_have_text("Score: 0 of 1")
    expect(page.locator(".sl-verdict")).to_contain_text("Not B")


def test_a_new_game_has_an_empty_board(lab, page):
    lab.run(page, "sl.play_tic_tac_toe(depth=2)")
    squares = page.locator(".searchlab-match .widget-gridbox button")
    for _game in range(2):
        squares.first.click()
        expect(squares).to_have_text(["X", "", "", "", "O", "", "", "", ""])
        expect(page.locator(".searchlab-match")).to_contain_text("worth to X at depth 2")
        page.get_by_role("button", name="New: I begin").click()
        expect(squares).to_have_text([""] * 9)
