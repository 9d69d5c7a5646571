import re

import pytest
from playwright.sync_api import expect

from tests.fields import WALL


def box(player, selector):
    found = player.page.locator(selector).first.bounding_box()
    return found | {"right": found["x"] + found["width"], "bottom": found["y"] + found["height"]}


def overflow(player, selector):
    return player.page.eval_on_selector(
        selector, "(e) => [e.scrollWidth > e.clientWidth, e.scrollHeight > e.clientHeight]"
    )


def test_expert_fits_a_laptop_with_the_counter_on_its_left(desktop):
    desktop.level("expert")
    counter, timer, board = (box(desktop, f"#{name}") for name in ("mines-left", "timer", "board"))
    assert max(counter["right"], timer["right"]) <= board["x"]
    assert counter["bottom"] <= timer["y"]
    assert (board["right"] <= 1280, board["bottom"] <= 720) == (True, True)
    assert overflow(desktop, "#pane") == overflow(desktop, "html") == [False, False]


def test_cells_are_square_whole_pixels_and_grow_with_the_window(desktop):
    desktop.level("expert")
    small = box(desktop, "#board .cell")
    desktop.page.set_viewport_size({"width": 2560, "height": 1440})
    large = box(desktop, "#board .cell")
    assert small["width"] == small["height"] == int(small["width"]) < large["width"]


@pytest.mark.parametrize("width", [320, 360])
def test_beginner_fits_a_phone_under_the_counter(phone, width):
    phone.page.set_viewport_size({"width": width, "height": 568})
    board = box(phone, "#board")
    assert max(box(phone, "#mines-left")["bottom"], box(phone, "#timer")["bottom"]) <= board["y"]
    assert board["bottom"] <= box(phone, "#flag-mode")["y"] <= 568 - 44
    assert box(phone, "#board .cell")["width"] >= 28
    assert overflow(phone, "#pane") == [False, False]
    for lang in ("ru", "en"):
        phone.choose(lang=lang)
        assert not any(overflow(phone, part)[0] for part in ("html", "#levels", ".bar", ".tools"))


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_no_width_makes_the_page_scroll_sideways(desktop, lang):
    desktop.choose(lang=lang, no_guess=True)
    desktop.level("expert")
    for width in (335, 359, 360, 599, 600, 779, 780, 860, 861, 1024):
        desktop.page.set_viewport_size({"width": width, "height": 700})
        assert not overflow(desktop, "html")[0], width


def test_a_wide_field_scrolls_in_its_pane_and_shows_where_it_goes_on(phone):
    phone.level("expert")
    frame = phone.page.locator("#frame")
    assert box(phone, "#board .cell")["width"] == 28
    assert not overflow(phone, "html")[0]
    expect(frame).to_have_attribute("data-more", "right down")
    phone.cell(0).press("Control+End")
    expect(frame).to_have_attribute("data-more", "left up")
    expect(phone.cell(479)).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("#mines-left")).to_be_in_viewport()
    phone.choose(cell="fit")
    expect(frame).to_have_attribute("data-more", "")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_no_message_moves_or_covers_the_field(request, device):
    player = request.getfixturevalue(device)
    player.practise(WALL, None)

    def place():
        return player.page.evaluate(
            "() => { const b = board.getBoundingClientRect(); return [b.x, b.y + scrollY] }"
        )

    before = place()
    player.page.click("#hint")
    expect(player.status).to_contain_text("придётся гадать")
    assert place() == before
    player.lose()
    expect(player.status).to_have_attribute("data-verdict", re.compile("."))
    assert place() == before
    assert box(player, "#status")["y"] >= box(player, "#board")["bottom"]


@pytest.mark.parametrize("size", [(640, 360), (320, 256)], ids=["200%", "400%"])
def test_zoomed_in_nothing_scrolls_sideways_and_dialogs_fit(desktop, size):
    desktop.page.set_viewport_size({"width": size[0], "height": size[1]})
    desktop.level("expert")
    assert not overflow(desktop, "html")[0]
    for name in ("help", "stats", "files", "settings", "custom"):
        desktop.page.click(f"#open-{name}")
        expect(desktop.page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
        assert not overflow(desktop, f"#{name} .body")[0], name
        desktop.page.keyboard.press("Escape")
        expect(desktop.page.locator(f"#open-{name}")).to_be_focused()
