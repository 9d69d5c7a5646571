"""A key acts on what wears the ring, and on nothing else."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from game.engine.grid import indices
from tests.fields import YARD, drawn

RINGED_CELL = """() => {
    const focus = document.activeElement;
    const {outlineStyle, outlineWidth} = getComputedStyle(focus);
    return outlineStyle !== "none" && parseFloat(outlineWidth) ? focus.cellNumber ?? null : null;
}"""
# No move but the last ends a game on it: each safe cell touches a mine.
LATTICE = drawn(*["." * 24, ".*." * 8, "." * 24] * 5)


def ring(player):
    return player.page.evaluate(RINGED_CELL)


def test_the_mouse_carries_the_ring_over_the_field_and_the_arrows_go_on_from_there(desktop):
    desktop.practise(YARD, 24)
    page = desktop.page
    for index, key, face in ((1, "f", "flag"), (2, "Space", "1")):
        page.mouse.move(*desktop.centre(index))
        assert ring(desktop) == index
        page.keyboard.press(key)
        desktop.expect_face(index, face)
    page.mouse.move(1, 1)
    assert ring(desktop) is None
    for key in ("ArrowRight", "ArrowRight", "f"):  # the first brings the ring back
        page.keyboard.press(key)
    desktop.expect_face(3, "flag")
    desktop.cell(3).blur()
    page.keyboard.press("F2")
    desktop.expect_state("ready")


def test_a_resting_mouse_that_drifts_over_a_border_does_not_take_the_ring(desktop):
    desktop.practise(YARD, 24)
    page, box = desktop.page, desktop.cell(2).bounding_box()
    page.mouse.move(box["x"] + 0.5, box["y"] + 9)
    page.keyboard.press("ArrowRight")
    page.mouse.move(box["x"] - 1.5, box["y"] + 9)  # on to the mine
    page.keyboard.press("Enter")
    desktop.expect_face(3, "1")
    desktop.expect_state("playing")


def test_enter_goes_to_the_button_that_has_the_ring_wherever_the_mouse_is(desktop):
    desktop.practise(YARD, 24)
    page, faces = desktop.page, desktop.faces()
    page.mouse.move(*desktop.centre(1))
    for key in ("p", "Enter"):
        page.keyboard.press(key)
    desktop.expect_state("playing")
    page.click("#open-help")
    page.keyboard.press("Escape")
    page.mouse.move(*desktop.centre(5))
    page.keyboard.press("Enter")
    expect(page.locator("#help")).to_be_visible()
    page.keyboard.press("Escape")
    desktop.expect_state("playing")
    assert desktop.faces() == faces


def test_the_second_half_of_a_double_enter_on_a_button_opens_no_cell(desktop):
    desktop.practise(YARD, 24)
    desktop.page.mouse.move(*desktop.centre(1))
    desktop.page.keyboard.press("p")
    now = time.time()
    for step, kind in enumerate(("keyDown", "keyUp") * 2):
        key = {"key": "Enter", "code": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
        event = {"type": kind, "timestamp": now + step / 20, **key}
        desktop.devtools.send("Input.dispatchKeyEvent", event)
    assert ring(desktop) == 1
    desktop.expect_state("playing")


def test_a_key_that_comes_before_a_dialogs_close_event_is_the_games(desktop):
    desktop.practise(YARD, 24)
    desktop.page.click("#open-help")
    desktop.page.evaluate(
        """async () => {
            await document.getElementById("help").requestClose();
            const key = new KeyboardEvent("keydown", {key: "n", code: "KeyN", bubbles: true});
            document.activeElement.dispatchEvent(key);
        }"""
    )
    assert set(desktop.faces()) == {"closed"}


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_button_that_shows_no_focus_shows_it_before_a_key_presses_it(desktop, key):
    page = desktop.page
    page.click("#open-help")
    page.click("#help [data-close]")
    expect(page.locator("#open-help:focus:not(:focus-visible)")).to_be_attached()
    page.keyboard.press(key)
    assert page.locator("#open-help:focus-visible").count() == 1
    expect(page.locator("#help")).to_be_hidden()
    page.keyboard.press(key)
    expect(page.locator("#help")).to_be_visible()


def test_enter_in_a_form_is_the_forms_alone(desktop):
    desktop.practise(YARD, 24)
    desktop.click(5, "right")
    desktop.press("#open-custom")
    desktop.page.mouse.move(*desktop.centre(12))
    desktop.page.press("#custom-mines", "Enter")
    expect(desktop.page.locator("#actions [data-do=back]")).to_be_visible()
    assert set(desktop.faces()) == {"closed"}


def test_a_fresh_page_takes_the_arrows_and_a_long_dialog_scrolls_by_them(newcomer):
    page = newcomer.visit().page
    for key in ("ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    assert ring(newcomer) == 9
    page.set_viewport_size({"width": 1280, "height": 440})
    for dialog in ("help", "settings"):
        page.click(f"#open-{dialog}")
        page.keyboard.press("PageDown")
        page.wait_for_function(f"document.querySelector('#{dialog} .body').scrollTop > 0")
        page.keyboard.press("Escape")


def test_a_ring_that_is_out_of_sight_is_shown_before_a_key_acts(desktop):
    desktop.practise(drawn(*[".*." * 33] * 3))
    desktop.cell(0).focus()
    desktop.page.evaluate("pane.scrollLeft = 1000")
    desktop.page.keyboard.press("Enter")
    expect(desktop.cell(0)).to_be_in_viewport()
    desktop.expect_face(0, "closed")
    desktop.page.keyboard.press("Enter")
    desktop.expect_face(0, "2")


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_with_a_resting_mouse_and_every_dialog(desktop, seed):
    page, rng = desktop.page, Random(seed)
    desktop.practise(LATTICE)
    dialogs = ["menu", "chooser", "help", "settings", "custom", "more", "show-link"]
    dialogs += ["stats", "as-text", "files", "days", "tasks"]
    keys = ["Enter", "Enter", "Space", "f", "f", "p", "Escape", "ArrowRight", "ArrowDown"]
    x, y, game, acted = *desktop.centre(0), desktop.saved(), 0
    for dialog in rng.sample(dialogs, len(dialogs)):
        desktop.run(dialog)
        for step, key in enumerate([rng.choice(keys), "Escape", *rng.choices(keys, k=4)]):
            x, y = desktop.centre(rng.randrange(360)) if step == 2 else (x + 1, y - 1)
            page.mouse.move(x, y)
            expect(page.locator(".unseen:focus")).to_have_count(0)  # see restFocus in speech.js
            ringed = ring(desktop)
            page.keyboard.press(key)
            before, game = game, desktop.saved_if_any()
            if (
                game
                and game["id"] == before["id"]
                and game["record"].get("moves") != before["record"].get("moves")
            ):
                assert desktop.match().record.moves()[-1].at == ringed
                acted += 1
            elif not game or game["id"] != before["id"]:
                assert game is None, "a key made a move in a game that it had only just begun"
            if not game or page.get_attribute("#board", "data-state") in ("lost", "won"):
                page.evaluate("document.querySelector('dialog[open] [data-close]')?.click()")
                desktop.practise(LATTICE)
                game = desktop.saved()
    assert acted


def test_a_key_straight_after_a_question_is_closed_by_keys_acts_on_the_ringed_cell(desktop):
    page = desktop.page
    desktop.click(40)
    mine = indices(desktop.game().mines)[0]
    page.keyboard.press("ArrowRight")
    desktop.cell(mine).focus()
    page.keyboard.press("F3")
    expect(page.locator("#confirm [data-focus]")).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("f")
    desktop.expect_face(mine, "flag")
