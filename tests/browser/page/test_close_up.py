"""The view closes in on a proof, holds still, and gives the player's own place back."""

import pytest
from playwright.sync_api import expect

from tests.fields import CASES, as_text, drawn, played
from tests.support.seeing import box, cells_in_sight, resize, unseen

CELL, ANSWER = "#board .cell", "#board [data-answer]"


def open_hint(player, position):
    player.open_and_wait(position)
    show_hint(player.page)


def show_hint(page):
    page.click("#hint")
    page.wait_for_selector("#actions [data-do=hint]")
    unseen(page)


def open_proof(page):
    page.click("#hint")
    page.wait_for_function("saper.state.proof === 'steps'")
    unseen(page)


@pytest.mark.parametrize("way_out", ["cross", "Escape", "Back"])
def test_it_closes_in_holds_still_and_comes_back(phone, way_out):
    page = phone.page
    phone.open_and_wait(played("needs-0"))
    page.evaluate("pane.scrollTo(0, 40)")  # far from the proof's place
    unseen(page)
    own = box(page, "#board")
    show_hint(page)
    open_proof(page)
    close = box(page, "#board")
    assert 34 <= box(page, CELL)["width"] <= 44
    for _ in range(2):
        page.click("#step-forward")
        assert (unseen(page, ANSWER), box(page, "#board")) == ([], close)
    if way_out == "cross":
        page.dispatch_event("#zoom-in", "click")  # which lasts only as long as the proof
        assert box(page, "#board")["width"] > close["width"]
        page.click("#close-panel")
    elif way_out == "Escape":
        page.keyboard.press("Escape")
    else:
        page.go_back()
    page.wait_for_function("!saper.state.proof")
    unseen(page)
    assert box(page, "#board") == own


def test_cells_too_small_for_a_finger_grow_however_little_room_there_is(phone):
    page = phone.page
    resize(page, 568, 280)
    phone.choose(cell="fit")
    open_hint(phone, played("needs-0"))
    assert box(page, CELL)["width"] < 22
    open_proof(page)
    assert box(page, CELL)["width"] >= 22


def test_a_place_too_large_for_the_pane_is_followed_and_not_shrunk(phone):
    page = phone.page
    resize(page, 320, 520)
    # The only mine is by the digits, so the count clears the cells at the far end.
    open_hint(phone, as_text(drawn(*[".."] * 40, "*.", "oo")))
    page.click("#hint")
    page.wait_for_function("saper.state.proof")
    unseen(page)
    assert box(page, CELL)["width"] >= 22
    first = page.evaluate("Number(saper.state.framePlace.split(',')[0])")
    assert first in cells_in_sight(page)


def test_large_cells_do_not_move(desktop):
    page = desktop.page
    open_hint(desktop, CASES)
    before = box(page, "#board")
    open_proof(page)
    assert box(page, "#board") == before


def test_the_panel_under_a_field_stays_where_it_is(desktop):
    page = desktop.page
    resize(page, 900, 900)
    open_hint(desktop, played("needs-0"))
    top = box(page, "#panel")["y"]
    open_proof(page)
    assert (box(page, CELL)["width"], box(page, "#panel")["y"]) == (44, top)


def test_a_second_tap_on_the_answer_opens_no_other_cell(phone):
    page = phone.page
    open_hint(phone, played("no-ring"))
    open_proof(page)
    answer = next(iter(phone.marked("data-answer")))
    spot = phone.centre(answer)
    phone.double_press(spot)
    expect(phone.cell(answer)).not_to_have_attribute("data-cell", "closed")
    assert (box(page, CELL)["width"], page.evaluate("saper.isStray()")) == (22, True)
    assert answer in cells_in_sight(page)
