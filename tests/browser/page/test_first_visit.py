"""The card of a first visit, and the way from it into the first steps."""

import pytest
from playwright.sync_api import expect

from tests.browser.page.conftest import leave, seat
from tests.browser.page.test_access import violations
from tests.support.player import PHONE
from tests.support.seeing import box, overflow, resize, unseen

SIZES = [(320, 520), (390, 664), (500, 657), (568, 280), (740, 304), (768, 950), (1280, 620)]
CARD = "#first-steps", "#close-welcome", "#welcome p"


@pytest.fixture
def visitor(browser, site_url):
    player = seat(browser, site_url, PHONE)
    yield player
    leave(player)
    assert player.errors == []


def test_the_card_cuts_no_cell_and_goes_for_good_with_the_first_move(visitor):
    page = visitor.page
    page.goto(visitor.site_url)
    painted = box(page, "#pane"), box(page, "#panel")
    visitor.ready()
    assert (box(page, "#pane"), box(page, "#panel")) == painted
    assert violations(page) == []
    for size in [*SIZES, (360, 640)]:
        resize(page, *size)
        assert (unseen(page, *CARD), overflow(page, "#pane")) == ([], [False, False]), size
    spot = visitor.centre(76)
    visitor.tap(76)
    expect(page.locator("#first-steps")).to_be_hidden()
    assert visitor.centre(76) == spot
    # A game in storage is enough, with no word of the card.
    page.evaluate("localStorage.removeItem('saper:told:welcome')")
    visitor.press("#new-game")
    expect(visitor.reload().page.locator("#first-steps")).to_be_hidden()


def test_the_keys_alone_lead_from_the_card_to_the_real_field(newcomer):
    page = newcomer.visit().page
    page.press("#first-steps", "Enter")
    expect(newcomer.status).to_contain_text("Что значит цифра")
    page.keyboard.press("Escape")  # one look at the first step leaves the card
    expect(page.locator("#first-steps")).to_be_visible()
    page.press("#first-steps", "Enter")
    steps = {
        "Что значит цифра": "ArrowRight Enter ArrowLeft ArrowLeft ArrowUp Enter",
        "Где мина?": "ArrowRight ArrowDown Enter",
        "Поставьте флажок": "ArrowRight ArrowDown f",
        "Где мины нет?": "ArrowRight ArrowDown Enter",
        "Одним нажатием": "Enter",
    }
    for title, keys in steps.items():
        expect(newcomer.status).to_contain_text(title)
        if keys == "Enter":
            newcomer.wait_on_the_pages_clock(500)  # past a double press on «Дальше»
        for key in keys.split():
            page.keyboard.press(key)
        expect(newcomer.status).to_contain_text("Верно!")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    expect(newcomer.status).to_contain_text("Теперь сами")
    assert violations(page) == []
    page.keyboard.press("Escape")
    newcomer.expect_state("ready")
    expect(page.locator("#first-steps")).to_be_hidden()
