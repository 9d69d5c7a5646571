"""Larger text and a browser's zoom give a larger game, and nothing leaves the window for it."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from game.app.sheets.sheet import Sheet
from game.engine.grid import indices
from game.features import FEATURES
from tests.support.seeing import box, cells_in_sight, jumbled, overflow, resize, spilling, unseen

# The commands that open a sheet, where its name alone does not.
WAYS_IN = {
    "confirm": ["retry"],
    "share": ["show-link https://example.org/?b=1&m=00000000010000g80"],
    "spent": ["review", "spent"],
    "position-size": ["edit", "size"],
}
AFTER_THE_GAME = ("more", "stats", "spent", "position-size")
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


def test_with_large_text_a_result_grows_and_stays_in_the_window(large_text):
    phone, page = large_text, large_text.page
    phone.click(40)
    phone.lose()
    page.wait_for_selector("#status[data-verdict]")
    page.wait_for_selector("#open-day")  # it waits for the finger that lost the game to pass
    assert unseen(page, "#actions > :not([hidden])", "#open-more", "#open-day", "#open-menu") == []
    assert spilling(page, "#panel") == []
    assert page.evaluate(SMALLEST_TEXT, "#panel") >= 22


def sheet_names(base=Sheet):
    """Of every sheet in the game and its features."""
    for feature in FEATURES.each:
        feature.load()
    for each in base.__subclasses__():
        if each.__module__.startswith("game.") and "name" in vars(each):
            yield each.name
        yield from sheet_names(each)


@pytest.mark.parametrize(
    ("size", "lang", "skin"),
    [((320, 520), "ru", "modern"), ((568, 280), "ru", "classic"), ((1366, 657), "en", "modern")],
)
def test_with_large_text_every_sheet_can_be_read_and_used(large_text, size, lang, skin):
    phone, page, faults = large_text, large_text.page, {}
    phone.choose(lang=lang, skin=skin)
    resize(page, *size)
    phone.run("level", "expert")
    phone.cell(40).press("Enter")
    for name in sorted(sheet_names(), key=lambda name: name in AFTER_THE_GAME):
        if name in AFTER_THE_GAME and phone.board.get_attribute("data-state") == "playing":
            phone.cell(indices(phone.game().mines)[0]).press("Enter")
            phone.expect_state("lost")
        for command in WAYS_IN.get(name, [name]):
            if command == "spent":
                page.wait_for_selector("#open-spent:enabled", state="attached")
            phone.run(*command.split())
        page.wait_for_selector(f"#{name}[open]")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        for tab in page.locator(f"#{name} [role=tab]").all() or [None]:
            if tab:
                tab.dispatch_event("click")
            if found := spilling(page, f"#{name}") + jumbled(page, f"#{name}"):
                faults.setdefault(name, []).extend(found)
        assert page.evaluate(SMALLEST_TEXT, f"#{name}") >= 20, name
        page.evaluate("while (saper.state.depth) document.dispatchEvent(new Event('saper-back'))")
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = false)")
    assert faults == {}


@pytest.mark.parametrize("size", [(320, 520), (568, 280)])
def test_with_large_text_the_custom_forms_fault_is_seen_with_its_box(large_text, size):
    page = large_text.page
    resize(page, *size)
    large_text.run("custom")
    for field, label in (("#custom-mines", "Мины"), ("#custom-width", "Ширина")):
        page.fill(field, "9999")
        page.click("#custom-play")
        expect(page.locator(".fault")).to_contain_text(f"{label}: нужно целое число")
        assert unseen(page, field, ".fault") == []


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


def test_with_large_text_neither_the_first_card_nor_a_loss_hides_the_field(newcomer):
    newcomer.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page = newcomer.visit().page
    resize(page, 640, 360)
    assert unseen(page, "#first-steps", "#close-welcome") == []
    assert len(cells_in_sight(page)) >= 63
    newcomer.click(40)
    newcomer.lose()
    page.wait_for_selector("#status[data-verdict]")
    assert unseen(page, "#title", "#actions .primary", "[data-cell=exploded]") == []
    assert len(cells_in_sight(page)) == 81


# Of `expert`, 13 columns fit. Scrolling to the mine may cut one at each side, and leave 12 whole.
@pytest.mark.parametrize(("level", "least"), [("intermediate", 256), ("expert", 12 * 16)])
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
    resize(page, 740, 304)
    phone.run("edit")
    assert box(page, "#counter")["width"] > 40


def test_the_wheel_moves_a_field_that_scrolls_only_sideways(desktop):
    page = desktop.page
    desktop.custom(100, 10, 100)
    page.wait_for_function("saper.cells.length === 1000")
    assert overflow(page, "#pane") == [True, False]
    page.mouse.move(*desktop.centre(305))
    before = page.evaluate("pane.scrollLeft")
    page.mouse.wheel(0, 120)
    page.wait_for_function(f"pane.scrollLeft === {before + 120}")
