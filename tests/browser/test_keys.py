"""Click first, and then press keys."""

import pytest
from playwright.sync_api import expect

import searchlab as sl

A_TO_U = "sl.play(sl.breadth_first(sl.examples.a_to_u()), 20)"
QUIZ = "sl.play(sl.uniform_cost(sl.examples.five_cities()), predict=True)"


def test_the_keys_work_after_every_control(lab, lab_page):
    lab.run(lab_page, A_TO_U)
    box, player = lab_page.locator(".searchlab-box"), lab_page.locator(".searchlab-player")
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
        lab_page.locator(".cm-content").first.click()
        use()
        lab_page.wait_for_timeout(400)
        step = int(player.get_attribute("data-step"))
        for key in ("ArrowLeft", "ArrowLeft", "x", "PageDown"):
            lab_page.keyboard.press(key)
        expect(player).to_have_attribute("data-step", str(step - 1))
        expect(box.locator(".widget-readout")).to_have_text(str(step - 1))
    expect(box.locator("select")).to_have_value("2")


def type_positions(page, readout):
    """The run ends at 62."""
    player = page.locator(".searchlab-player")
    for typed, position in [("12", 12), ("７", 7), ("999", 62), ("x", 62), ("0", 0)]:
        readout.click()
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        expect(player).to_have_attribute("data-step", str(position))
        assert readout.evaluate("readout => readout.value ?? readout.textContent") == str(position)
    readout.click()
    for key in ("5", "ArrowLeft", "2", "End", "9", "Backspace", "Tab"):
        page.keyboard.press(key)
    expect(player).to_have_attribute("data-step", "25")


def test_typing_in_the_readout(lab, lab_page):
    lab.run(lab_page, A_TO_U)
    type_positions(lab_page, lab_page.locator(".widget-readout"))
    expect(lab_page.locator(".noUi-handle")).to_have_attribute("aria-valuenow", "25.0")


def test_typing_in_a_pages_readout(page):
    page.set_content(sl.play(sl.breadth_first(sl.examples.a_to_u()), 20).html(fill=True))
    type_positions(page, page.get_by_role("textbox"))
    expect(page.get_by_role("slider")).to_have_value("25")


def test_jupyterlabs_own_keys_still_reach_it(lab, lab_page):
    name = lab.run(lab_page, A_TO_U)
    lab_page.locator(".sl-view").first.click()
    assert lab.save(lab_page, name).cells[1].outputs
    lab_page.keyboard.press("Shift+Enter")
    expect(lab_page.locator(".jp-InputPrompt").nth(1)).to_have_text("[3]:")


def test_in_predict_mode_the_arrows_choose_and_give_nothing_away(lab, lab_page):
    lab.run(lab_page, QUIZ)
    player = lab_page.locator(".searchlab-player")
    expect(player.locator(".sl-quiz")).to_contain_text("alphabetical order")
    expect(player.locator(".sl-open th").first).to_contain_text("A–Z")
    player.locator(".sl-legend").click()
    lab_page.keyboard.press("ArrowRight")
    lab_page.keyboard.press("ArrowRight")
    expect(player).to_have_attribute("data-step", "3")
    lab_page.keyboard.press("Enter")
    expect(player.locator(".sl-verdict")).to_contain_text("Right. C leaves OPEN")
    player.get_by_role("button", name="Back one step").click()
    expect(player.locator(".sl-verdict")).to_have_text("C leaves OPEN: no node there has a smaller g than its 3.")


@pytest.mark.parametrize("where", [".sl-choices button", ".sl-open td[data-node]"])
def test_a_double_click_is_one_answer(lab, lab_page, where):
    lab.run(lab_page, QUIZ)
    lab_page.locator(where).first.dblclick()
    expect(lab_page.locator(".sl-score")).to_have_text("Score: 0 of 1")
    expect(lab_page.locator(".sl-verdict")).to_contain_text("Not B")


def test_a_new_game_has_an_empty_board(lab, lab_page):
    lab.run(lab_page, "sl.play_tic_tac_toe(depth=2)")
    squares = lab_page.locator(".searchlab-match .widget-gridbox button")
    for _game in range(2):
        squares.first.click()
        expect(squares).to_have_text(["X", "", "", "", "O", "", "", "", ""])
        expect(lab_page.locator(".searchlab-match")).to_contain_text("worth to X at depth 2")
        lab_page.get_by_role("button", name="New: I begin").click()
        expect(squares).to_have_text([""] * 9)
