"""Cures for phones' browsers that are not to be had here, as far as Chromium can imitate them."""

import base64

import pytest
from playwright.sync_api import expect

from game.engine.grid import indices
from tests.support.seeing import with_contrast

# Between a picture's commonest colour and the one that stands out from it most.
INK_CONTRAST = """async (contrast) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(
        atob("%s"), (letter) => letter.charCodeAt(0))]));
    const drawing = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    drawing.drawImage(picture, 0, 0);
    const {data} = drawing.getImageData(4, 4, picture.width - 8, picture.height - 8);
    const counts = new Map();
    for (let at = 0; at < data.length; at += 4) {
        const colour = data.slice(at, at + 3).join();
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    const [[paper]] = [...counts].sort((one, other) => other[1] - one[1]);
    return Math.max(...[...counts.keys()].map((ink) => contrast(ink, paper)));
}"""


@pytest.fixture
def darkened(phone):
    """As in Samsung Internet, which darkens a page that has asked it not to."""
    phone.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    phone.page.evaluate("document.documentElement.style.colorScheme = 'light'")
    yield phone
    phone.devtools.send("Emulation.setAutoDarkModeOverride", {})
    phone.page.evaluate("document.documentElement.style.colorScheme = ''")


@pytest.mark.parametrize("skin", ["modern", "classic"])
def test_digits_and_mines_stay_legible_when_the_browser_darkens_the_page(darkened, skin):
    phone, page = darkened, darkened.page
    phone.choose(skin=skin, theme="light")
    phone.click(40)
    phone.click(indices(phone.game().mines)[-1], "right")
    phone.lose()
    page.wait_for_selector("#status[data-verdict]")
    for kind in (
        "[data-cell='1']:not([data-dimmed])",
        "[data-dimmed]:not([data-cell='0'])",
        "[data-cell=mine]",
        "[data-cell=flag]",
    ):
        assert with_contrast(page, INK_CONTRAST % picture(page, kind)) >= 3, kind


def picture(page, kind):
    cell = page.locator(f"#board {kind}:not(:focus)").first
    return base64.b64encode(cell.screenshot(animations="disabled")).decode()


def test_a_hold_finds_no_text_to_magnify_and_a_taps_end_is_cancelled(phone):
    page = phone.page
    for part in ("#status", "#timer", "#flag-mode"):
        expect(page.locator(part)).to_have_css("user-select", "none")
    page.evaluate(
        """addEventListener("touchend", (event) => {
            window.wasCancelled = event.defaultPrevented;
        }, {once: true})"""
    )
    phone.tap(40)
    page.wait_for_function("window.wasCancelled")


def test_the_long_press_and_vibration_are_offered_only_to_a_finger(phone, desktop):
    for player, offered in ((phone, True), (desktop, False)):
        player.press("#open-settings")
        for name in ("hold", "vibrate"):
            expect(player.page.locator(f"#settings [name={name}]")).to_be_visible(visible=offered)
