import re

import pytest
from playwright.sync_api import expect

A_TO_U = "sl.play(sl.breadth_first(sl.examples.a_to_u()))"


def drag_slider(page, box, share):
    handle, track = box.locator(".noUi-handle"), box.locator(".noUi-base")
    handle.hover()
    page.mouse.down()
    place = track.bounding_box()
    page.mouse.move(place["x"] + share * place["width"], place["y"] + place["height"] / 2, steps=8)
    page.mouse.up()


def entries(player, look):
    return player.locator(f".sl-{look} td[data-node]").all_inner_texts()


def test_start_opens_the_first_lesson_behind_a_token(lab, page):
    assert page.request.get(f"{lab.address}/api/contents").status == 403
    page.goto(f"{lab.address}/?token={lab.token}")
    expect(page.get_by_role("heading", name="Start here")).to_be_visible()


def test_the_breadth_first_lesson_from_slider_to_checked_exercise(lab, lab_page):
    lab.open(lab_page, "07_breadth_first.ipynb")
    lab.run_all(lab_page)
    expect(lab_page.get_by_text("Not attempted.")).to_have_count(4)
    box = lab_page.locator(".searchlab-box").nth(2)
    player = box.locator(".searchlab-player")
    boards = player.locator('.sl-view .frame:not([data-look="hidden"])')
    expect(boards).to_have_count(1)
    expect(player.locator(".sl-open th").first).to_have_text("OPEN (1)")
    drag_slider(lab_page, box, 1.05)
    expect(player).to_have_attribute("data-step", "77")
    expect(boards).to_have_count(45)
    expect(player.locator(".sl-open th").first).to_have_text("OPEN (19)")
    numbers = player.locator('[data-slot$=".turn"][data-look="path"]').all_text_contents()
    assert numbers == ["1", "3", "8", "16", "26"]

    cell = lab_page.locator(".jp-CodeCell").filter(has_text='sl.check("bfs.order"')
    cell.locator(".cm-content").fill('sl.check("bfs.order", "a, c, f, b, e, h, d, g")')
    lab_page.keyboard.press("Control+Enter")
    expect(cell.locator(".searchlab-note")).to_contain_text("Passed")
    assert lab_page.outside == []


def test_two_players_step_apart_while_the_kernel_is_busy(lab, lab_page):
    lab.run(lab_page, A_TO_U, A_TO_U, "import time; print('asleep', flush=True); time.sleep(600)")
    expect(lab_page.locator(".jp-OutputArea-output", has_text="asleep")).to_be_visible()
    box = lab_page.locator(".searchlab-box").first
    one, two = lab_page.locator(".searchlab-player").nth(0), lab_page.locator(".searchlab-player").nth(1)
    one.locator(".sl-view").first.click()
    place = one.locator('.frame[data-key="n0"]').bounding_box()
    for key, step in [("ArrowRight", 1), ("Shift+ArrowRight", 3), ("Shift+ArrowRight", 6), ("ArrowLeft", 5)]:
        lab_page.keyboard.press(key)
        expect(one).to_have_attribute("data-step", str(step))
        expect(box.locator(".widget-readout")).to_have_text(str(step))
    assert (entries(one, "open"), entries(one, "closed")) == (["C", "D"], ["A", "B"])
    expect(one.locator('li[aria-current="step"]')).to_contain_text("If n is a goal")
    expect(one.locator(".sl-caption")).to_contain_text("B is not a goal")
    assert one.locator('.frame[data-key="n0"]').bounding_box() == pytest.approx(place, abs=1.5)  # nothing jumped

    one.locator("select").select_option("16×")
    box.locator(".widget-play button").first.click()
    expect(one).to_have_attribute("data-step", "62", timeout=30_000)  # at normal speed that would take 51 s
    drag_slider(lab_page, box, -0.05)
    expect(one).to_have_attribute("data-step", "0")
    assert entries(one, "open") == ["A"]
    expect(two).to_have_attribute("data-step", "0")
    expect(lab_page.locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute("data-status", "busy")


def test_a_large_tree_is_followed_and_zooms(lab, lab_page):
    lab.run(lab_page, "sl.play(sl.breadth_first(sl.SlidingPuzzle('140835726', '123804765')))")
    player = lab_page.locator(".searchlab-player")
    view, ring = player.locator(".sl-view"), player.locator('.sl-view .ring[data-look="current"]')
    view.click()
    lab_page.keyboard.press("End")
    lab_page.wait_for_timeout(600)
    window, node = view.bounding_box(), ring.bounding_box()
    assert window["x"] <= node["x"] <= window["x"] + window["width"] - node["width"]
    assert window["y"] <= node["y"] <= window["y"] + window["height"] - node["height"]
    assert node["width"] > 40
    player.get_by_role("button", name=re.compile("whole picture")).click()
    lab_page.wait_for_timeout(600)
    assert ring.bounding_box()["width"] < 20


def test_predict_mode_by_mouse_and_by_keyboard(lab, lab_page):
    lab.run(lab_page, "sl.play(sl.uniform_cost(sl.examples.five_cities()), predict=True)")
    player = lab_page.locator(".searchlab-player")
    verdict, score = player.locator(".sl-verdict"), player.locator(".sl-score")
    expect(player.locator(".sl-choices button")).to_have_text(["B", "C"])
    assert entries(player, "open") == ["B", "C"]  # by name: the true order, C B, would give it away
    player.locator('.sl-view .name[data-key^="n"]', has_text="B").click()
    expect(verdict).to_contain_text("Not B (g = 4). C leaves OPEN")
    expect(score).to_have_text("Score: 0 of 1")
    expect(player.locator(".sl-question")).to_contain_text("C has g = 3. An arc of cost 2 leads to its child D.")
    player.locator(".sl-choices").get_by_role("button", name="5", exact=True).click()
    expect(verdict).to_contain_text("Right. D has g = 3 + 2 = 5.")
    lab_page.keyboard.press("Enter")  # B, of B and D
    expect(verdict).to_contain_text("Right. B leaves OPEN")
    lab_page.keyboard.press("Enter")  # E's g
    lab_page.keyboard.press("ArrowRight")
    lab_page.keyboard.press("Enter")  # D's pointer stays
    expect(verdict).to_contain_text("Right. The new path costs 4 + 4 = 8.")
    lab_page.keyboard.press("ArrowRight")
    lab_page.keyboard.press("ArrowLeft")
    lab_page.keyboard.press("Space")  # D, of D and E
    expect(verdict).to_contain_text("Right. D leaves OPEN")
    lab_page.keyboard.press("Enter")  # the pointer moves
    expect(verdict).to_contain_text("Right. The new path costs 5 + 3 = 8.")
    lab_page.keyboard.press("Enter")  # B's does not
    expect(score).to_contain_text("of 8")
    expect(player.locator(".sl-question")).to_contain_text("That was the last choice")
    expect(lab_page.locator(".widget-readout")).to_have_text(player.get_attribute("data-step"))


def test_predicting_the_leaves_of_alpha_beta(lab, lab_page):
    lab.run(lab_page, "sl.play(sl.alpha_beta(sl.GameTree([[3, 5], [2, 9], [4, 6]])))")
    player = lab_page.locator(".searchlab-player")
    player.get_by_role("button", name="Say what happens next").click()
    for leaf in "FGI":  # E is read first, and H is cut
        player.locator(".sl-view .name", has_text=leaf).click()
    expect(player.locator(".sl-verdict")).to_contain_text("Right. α cut: C ≤ 2 ≤ α = 3")
    expect(player.locator(".sl-score")).to_have_text("Score: 3 of 3")


def test_a_long_search_shows_progress_and_can_be_interrupted(lab, lab_page):
    slow = "import time; sl.breadth_first(sl.Problem(0, lambda n: time.sleep(0.001) or [('+', n + 1, 1)], -1))"
    lab.run(lab_page, slow, "sl.breadth_first(sl.Hanoi(3)).length * 6")
    expect(lab_page.locator(".jp-OutputArea progress")).to_be_visible()
    lab_page.locator('[data-command="notebook:interrupt-kernel"]').click()
    expect(lab_page.locator(".jp-OutputArea-output", has_text="KeyboardInterrupt")).to_be_visible()
    lab_page.locator(".jp-CodeCell .cm-content").last.click()
    lab_page.keyboard.press("Control+Enter")
    expect(lab_page.locator(".jp-OutputArea-output").last).to_have_text("42")
