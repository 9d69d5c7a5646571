import pytest
from playwright.sync_api import expect

from tests.fields import YARD


def hold(player, index, face):
    player.touch("touchStart", player.centre(index))
    player.expect_face(index, face)


def test_a_game_by_touch(phone):
    phone.tap(40)
    phone.expect_face(40, "0")
    phone.win(phone.tap)
    expect(phone.page.locator("#mines-left")).to_have_text("0")


def test_a_chord_looks_pressed_at_once_and_the_cell_under_the_finger_after_a_moment(phone):
    phone.choose(hold=1000)
    phone.practise(YARD, 24)
    phone.page.evaluate(
        """addEventListener("pointerdown", () => {
            window.pressedAtOnce = document.querySelectorAll("[data-pressed]").length;
        })"""
    )
    for index, is_at_once in ((6, True), (0, False)):
        phone.touch("touchStart", phone.centre(index))
        expect(phone.cell(0)).to_have_attribute("data-pressed", "")
        phone.touch("touchCancel")
        assert bool(phone.page.evaluate("pressedAtOnce")) == is_at_once


@pytest.mark.parametrize("menu", [False, True])
def test_a_long_press_flags_once_and_its_release_opens_nothing(phone, menu):
    phone.practise(YARD, 24)
    for face in ("flag", "closed"):
        hold(phone, 1, face)
        expect(phone.page.locator(".hold")).to_have_attribute("data-phase", "done")
        if menu:
            phone.cell(1).dispatch_event("contextmenu")
        phone.touch("touchEnd")
        phone.tap(24)  # a later event, so that the release has been handled
        phone.expect_face(1, face)


def test_a_hold_shows_its_progress_and_a_tremor_is_still_a_tap(phone):
    phone.choose(hold=1000)
    phone.practise(YARD, 24)
    x, y = phone.centre(0)
    phone.touch("touchStart", (x, y))
    phone.touch("touchMove", (x + 4, y - 3))
    phone.touch("touchEnd")
    phone.expect_face(0, "2")
    phone.page.evaluate(
        """() => document.querySelector(".hold").addEventListener("animationstart", (event) => {
            window.ring = [event.animationName, getComputedStyle(event.target).animationDuration];
        }, {once: true})"""
    )
    hold(phone, 1, "flag")
    phone.touch("touchEnd")
    assert phone.page.evaluate("window.ring") == ["fill", "0.85s"]


def test_in_flag_mode_a_tap_flags_or_chords_and_a_hold_opens(phone):
    phone.practise(YARD, 24)
    phone.page.tap("#flag-mode")
    phone.tap(1)
    phone.expect_face(1, "flag")
    phone.touch("touchStart", phone.centre(0))
    expect(phone.page.locator(".hold")).to_have_attribute("data-phase", "done")
    phone.expect_face(0, "closed")
    phone.touch("touchEnd")
    phone.expect_face(0, "2")
    phone.tap(7)
    phone.expect_face(3, "1")


def test_panning_and_a_second_finger_change_no_cell(phone):
    phone.choose(hold=1000, upright=False)
    phone.level("expert")
    x, y = phone.centre(69)
    phone.touch("touchStart", (x, y))
    phone.touch("touchStart", (x, y), (x - 60, y + 60))
    phone.touch("touchEnd")
    phone.touch("touchStart", (x, y))
    for step in range(1, 6):
        phone.touch("touchMove", (x - 30 * step, y))
    phone.touch("touchEnd")
    phone.page.wait_for_function("document.getElementById('pane').scrollLeft > 50")
    assert (set(phone.faces()), phone.marked("data-pressed")) == ({"closed"}, {})


def test_the_field_has_no_double_tap_zoom_or_selection_and_the_page_can_be_zoomed(phone):
    expect(phone.board).to_have_css("touch-action", "pan-x pan-y")
    expect(phone.board).to_have_css("user-select", "none")
    assert "scal" not in phone.page.get_attribute("meta[name=viewport]", "content").replace(
        "initial-scale", ""
    )


def test_a_thumb_that_rests_beside_the_field_spoils_no_tap(phone):
    phone.practise(YARD, 24)
    thumb, finger = (4, 520), phone.centre(2)
    phone.touch("touchStart", thumb)
    phone.touch("touchStart", thumb, finger)
    phone.touch("touchEnd")
    phone.expect_face(2, "1")
