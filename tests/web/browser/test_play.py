"""The playable page, used as a player uses it."""

import json
import re

import pytest
from playwright.sync_api import expect

from caravan_rules.formats.levels.filled import filled
from caravan_rules.formats.levels.level_file import read_level
from caravan_rules.formats.resources import find_level
from tests.render.boards import ODD, crowded
from tests.web.browser.playing import expect_game, node, part, settle
from tests.web.serving import YARD


@pytest.mark.shows("display.tray")
def test_level_1_1_is_won_by_clicking(serve, page):
    path = find_level("1-1")
    page.goto(serve(path.read_text(encoding="utf-8")))
    solution = read_level(path).solution
    for word in solution:
        node(page, word).click()
    expect(page.locator("#turn")).to_have_text(f"Won in turn {len(solution)}")
    expect(page.locator("#stars .earned").nth(1)).to_contain_text("Win by turn")
    expect(page.locator("#tray h2")).to_have_text(re.compile("Taken down [1-4]"))
    expect(page.locator("#tray li").first).to_contain_text("sentry")
    with page.expect_popup() as opened:
        page.locator("#happened").get_by_role("link", name="caravan.win").click()
    expect(opened.value.locator(":target h2")).to_have_text(
        "The level is won when all have arrived"
    )


@pytest.mark.shows("display.preview")
def test_pointing_shows_the_hand_and_changes_nothing(serve, page):
    page.goto(serve(YARD) + "#b1")
    node(page, "c1").hover()
    expect(part(page, "hand")).to_have_attribute("data-id", "sentry-1")
    expect(page.locator("#foretold")).to_contain_text("sentry-1 is taken down.")
    expect(page.locator("#tray .count")).to_have_text("0")
    page.locator("#title").hover()
    expect(part(page, "hand")).to_have_count(0)
    expect_game(page, "b1")


@pytest.mark.shows("display.preview")
def test_a_capture_is_foretold_taken_and_undone(serve, page):
    page.goto(serve(YARD) + "#b1")
    node(page, "b2").hover()
    expect(page.locator("#foretold")).to_contain_text("Captured: sentry-2 saw leader.")
    expect(part(page, "capture-foretold")).to_have_text("Captured!")
    node(page, "b2").click()
    expect(page.locator("#turn")).to_have_text("Captured in turn 2")
    expect(page.locator("#happened")).to_contain_text("Captured: sentry-2 saw leader.")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#turn")).to_have_text("Turn 1")
    expect(part(page, "capture")).to_have_count(0)


@pytest.mark.shows("display.preview_toggle")
def test_the_toggle_turns_previews_off_and_is_remembered(serve, page):
    page.goto(serve(YARD) + "#b1")
    page.get_by_label("Move preview").uncheck()
    page.reload()
    settle(page)
    expect(page.get_by_label("Move preview")).not_to_be_checked()
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    node(page, "c1").click()  # which points at it first
    expect_game(page, "b1,c1")
    assert "game" in asked and "preview" not in asked
    page.get_by_label("Move preview").check()
    node(page, "b1").hover()
    expect(page.locator("#foretold")).to_contain_text("leader moves to b1.")


def test_a_throw(serve, page):
    page.goto(serve(YARD))
    expect(page.locator("#inventory")).to_contain_text("1 bell stone")
    page.get_by_role("button", name="Throw").click()
    expect(page.locator("#targets .legal")).to_have_count(4)
    node(page, "b2").click()
    expect_game(page, "throw@b2")
    expect(part(page, "sound")).to_have_attribute("data-id", "b2")
    expect(page.locator("#inventory")).to_contain_text("0 bell stones")
    expect(page.locator("#throw")).to_be_disabled()


def test_a_member_is_chosen_by_its_button_or_on_the_board(serve, page):
    page.goto(serve(YARD))
    page.get_by_role("button", name="member").click()
    node(page, "a1").click()
    expect_game(page, "member:a1")
    node(page, "a1").click()  # where both stand now
    node(page, "b1").click()
    expect_game(page, "member:a1,b1")


def test_the_keyboard(serve, page):
    page.goto(serve(YARD))
    settle(page)
    for key in ["ArrowRight", "w", "w", "u", "f", "ArrowUp", "f", "Shift+ArrowRight"]:
        page.keyboard.press(key)
    expect(part(page, "hand")).to_have_count(1)
    page.keyboard.press("Enter")
    expect_game(page, "b1,wait,member:a1,c1")
    page.keyboard.press("t")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#foretold")).to_contain_text("throws a stone at b1")
    page.keyboard.press("Enter")
    expect_game(page, "b1,wait,member:a1,c1,throw@b1")


def test_a_game_survives_a_reload_and_a_restart(serve, page):
    page.goto(serve(YARD))
    node(page, "b1").click()
    page.get_by_role("button", name="Wait").click()
    expect_game(page, "b1,wait")
    page.reload()
    expect(page.locator("#turn")).to_have_text("Turn 2")
    page.get_by_role("button", name="Restart").click()
    expect(page.locator("#turn")).to_have_text("Turn 0")
    page.go_back()
    expect(page.locator("#turn")).to_have_text("Turn 2")


def test_a_hint_marks_its_node(serve, page):
    page.goto(serve(YARD) + "#b1,c1,d1")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#advice")).to_have_text("Hint: member moves to a1. That wins in 4 turns.")
    page.locator("#targets .hinted").click()
    expect_game(page, "b1,c1,d1,member:a1")


def test_saving_the_file_updates_the_page_and_loses_no_command(serve, page, tmp_path):
    page.goto(serve(YARD) + "#b1,c1")
    expect(page.locator("#turn")).to_have_text("Turn 2")
    file = tmp_path / "level.yaml"
    file.write_text(YARD.replace("par:", "<b>parr</b>:"))
    expect(page.locator("#faults li")).to_contain_text(re.compile(r"level\.yaml:8: .*<b>parr</b>"))
    file.write_text(YARD.replace(". -- s>", ". <- s>"))
    expect(page.locator("#dropped")).to_contain_text("Command 2, 'c1', cannot be played")
    expect(page.locator("#faults")).to_be_hidden()
    file.write_text(YARD.replace("The yard", "Mended"))
    expect(page.locator("#title")).to_have_text("Mended")
    expect(page.locator("#turn")).to_have_text("Turn 2")
    expect(page.locator("#dropped")).to_be_hidden()


def test_copy_as_scenario(serve, new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(serve(YARD) + "#b1,c1")
    page.get_by_role("button", name="Copy as scenario").click()
    expect(page.locator("#copied")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "And the leader moves to c1" in copied and "the tray holds sentry-1" in copied
    expect(page.get_by_label("The scenario", exact=True)).to_have_value(copied)


@pytest.mark.shows("display.preview")
def test_on_a_phone_one_tap_previews_and_a_second_plays(serve, phone):
    phone.goto(serve(YARD) + "#b1")
    node(phone, "c1").tap()
    expect(part(phone, "hand")).to_have_count(1)
    expect_game(phone, "b1")
    node(phone, "c1").tap()
    expect_game(phone, "b1,c1")
    assert phone.evaluate("document.documentElement.scrollWidth") == 375


def test_ids_and_titles_stay_text(serve, page):
    level, title = crowded(names=ODD), " ".join(ODD[:6])
    page.goto(serve(json.dumps(filled(level) | {"title": title})))
    expect(page.locator("#title")).to_have_text(title)
    expect(page).to_have_title(f"{title} · Caravan")
    page.locator("#figures button").nth(1).click()
    expect(page.locator("#figures button").nth(1)).to_have_attribute("aria-pressed", "true")
    page.locator("#targets button").nth(1).hover()
    said = f"{level.caravan[1].id} moves to {level.nodes[1].id}."
    expect(page.locator("#foretold")).to_contain_text(said)
    page.locator("#targets button").nth(1).click()
    expect(page.locator("#turn")).to_contain_text("1")
    page.reload()
    expect(page.locator("#happened")).to_contain_text(said)
    expect(page.locator("body script, body img")).to_have_count(0)
