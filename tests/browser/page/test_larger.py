"""Larger text and a browser's zoom give a larger game, and nothing leaves the window for it."""

from itertools import pairwise

import pytest

from tests.support.seeing import box, cells_in_sight, overflow, resize, spilling, unseen

SHEETS = ("menu", "chooser", "help", "stats", "settings", "custom", "files", "tasks", "calendar")
SMALLEST_TEXT = """(within) => Math.min(...[...document.querySelectorAll(`${within} *`)]
    .filter((each) => each.checkVisibility() && !each.closest("svg, .diagram, .unseen"))
    .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""


@pytest.fixture
def large_text(phone):
    """The phone, with the system's text at 200%."""

    def set_text(size):
        phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        phone.page.evaluate("dispatchEvent(new Event('resize'))")

    set_text(32)
    yield phone
    set_text(16)


def test_with_large_text_a_result_and_every_sheet_grow_and_stay_in_the_window(large_text):
    phone, page = large_text, large_text.page
    phone.click(40)
    phone.lose()
    page.wait_for_selector("#status[data-verdict]")
    page.wait_for_selector("#open-day")  # it waits for the finger that lost the game to pass
    assert unseen(page, "#actions > :not([hidden])", "#open-more", "#open-day", "#open-menu") == []
    assert spilling(page, "#panel") == []
    assert page.evaluate(SMALLEST_TEXT, "#panel") >= 22
    for name in SHEETS:
        phone.press(f"#open-{name}")
        page.wait_for_selector("dialog[open]")
        assert spilling(page, "dialog[open]") == [], name
        assert page.evaluate(SMALLEST_TEXT, "dialog[open]") >= 22, name
        page.keyboard.press("Escape")


def test_zooming_the_browser_in_never_makes_the_cells_smaller(desktop):
    page, on_screen = desktop.page, []
    resize(page, 1920, 950)
    desktop.level("expert")
    for zoom in (1, 1.1, 1.25, 1.5, 1.75, 2, 3, 1):
        width, height = int(1920 / zoom), int(950 / zoom)
        metrics = {"width": width, "height": height, "deviceScaleFactor": zoom, "mobile": False}
        desktop.devtools.send("Emulation.setDeviceMetricsOverride", metrics)
        page.wait_for_function(f"saper.sizes.lengths.height === {height}")
        on_screen.append(box(page, "#board .cell")["width"] * zoom)
    desktop.devtools.send("Emulation.clearDeviceMetricsOverride")
    assert all(before <= after for before, after in pairwise(on_screen[:-1])), on_screen
    assert on_screen[-1] == on_screen[0]


@pytest.mark.parametrize(("level", "least"), [("intermediate", 256), ("expert", 200)])
def test_on_a_phones_side_a_result_is_seen_with_the_field(phone, level, least):
    page = phone.page
    resize(page, 640, 360)
    phone.level(level)
    phone.click(40)
    phone.lose()
    page.wait_for_selector("#status[data-verdict]")
    assert (
        unseen(page, "#title", "#headline", "#actions > :not([hidden])", "[data-cell=exploded]")
        == []
    )
    assert len(cells_in_sight(page)) >= least


def test_in_the_classic_skin_the_face_keeps_off_the_counter(phone):
    page = phone.page
    phone.choose(skin="classic")
    for size in ((740, 304), (740, 700)):
        resize(page, *size)
        assert unseen(page, "#counter", "#stopwatch", "#new-game", "#open-menu") == [], size
        assert box(page, "#counter")["right"] <= box(page, "#new-game")["x"], size


def test_the_wheel_moves_a_field_that_scrolls_only_sideways(desktop):
    page = desktop.page
    desktop.custom(100, 10, 100)
    page.wait_for_function("saper.cells.length === 1000")
    assert overflow(page, "#pane") == [True, False]
    page.mouse.move(*desktop.centre(305))
    before = page.evaluate("pane.scrollLeft")
    page.mouse.wheel(0, 120)
    page.wait_for_function(f"pane.scrollLeft === {before + 120}")
