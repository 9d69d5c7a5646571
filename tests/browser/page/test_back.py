"""The browser's own Back closes what is open, one level at a time, and then leaves."""

import pytest
from playwright.sync_api import expect

from game.engine.formats.link import write_link
from tests.browser.hosting.server import Server
from tests.browser.hosting.visitor import game_frame
from tests.browser.page.conftest import leave, seat
from tests.fields import WALL
from tests.support.player import DESKTOP, PHONE, Player
from tests.support.sprinting import gauges, no_answer, start_sprint

HOSTS = {
    "frame": '<iframe src="/saper/" width=900 height=640></iframe>',
    "element": '<script src="/saper/embed.js"></script><saper-game></saper-game>',
}
# Playwright's own ways to ask count as a press, which would hide a Back that skips the page.
SETTLED = """new Promise(function check(done) {
    const inner = (document.querySelector("saper-game")?.shadowRoot ?? document)
        .querySelector("iframe")?.contentWindow ?? window;
    const held = history.state?.saper?.levels ?? inner.history.state?.saperLevels ?? 0;
    const open = inner.saper?.state?.depth + inner.saper?.host?.filling;
    if (held === LEVELS && open === LEVELS) done();
    else setTimeout(check, 20, done);
})"""


class Visit:
    """The game, by itself or in a page, reached from another page."""

    def __init__(self, tab, server, place):
        self.tab, self.place = tab, place
        self.before = server.add_page("<!doctype html>", "/before.html")
        tab.page.goto(self.before)
        is_framed = place in HOSTS
        tab.page.goto(server.add_page(HOSTS[place]) if is_framed else f"{server.url}/saper/")
        self._find_the_game()

    def _find_the_game(self):
        page = self.tab.page
        self.game = Player(game_frame(page, "iframe") if self.place in HOSTS else page, "").ready()

    def reload(self):
        self.tab.page.reload()
        self._find_the_game()

    def expect_levels(self, count):
        late = "new Promise((_, fail) => setTimeout(fail, 30000))"
        script = f"Promise.race([{SETTLED.replace('LEVELS', str(count))}, {late}])"
        ask = {"expression": script, "awaitPromise": True}
        assert "exceptionDetails" not in self.tab.devtools.send("Runtime.evaluate", ask)

    def back(self):
        """Unlike `go_back`, this skips the entries that Chromium takes for a trap."""
        event = {"type": "mouseReleased", "button": "back", "x": 1, "y": 1}
        self.tab.devtools.send("Input.dispatchMouseEvent", event)

    def go_up(self, *counts):
        """From the first number of open levels through each of the others."""
        self.expect_levels(counts[0])
        for count in counts[1:]:
            self.back()
            self.expect_levels(count)

    def expect_shown(self, selector):
        expect(self.game.page.locator(selector)).to_be_visible()

    def open_review(self):
        self.game.practise(WALL)
        self.game.cell(6).click()
        self.game.page.wait_for_selector("#status[data-verdict]")
        self.game.do("review")
        self.expect_shown("#seek")


@pytest.fixture
def visit(request, browser, files):
    place = getattr(request, "param", "phone")
    with Server() as server:
        server.upload(files)
        tab = seat(browser, "", PHONE if place == "phone" else DESKTOP)
        yield Visit(tab, server, place)
        leave(tab)


@pytest.mark.parametrize("visit", ["phone", "desktop", "frame", "element"], indirect=True)
def test_back_goes_up_one_level_also_after_a_reload_and_then_leaves(visit):
    visit.open_review()
    visit.game.press("#open-editor")
    visit.go_up(2, 1, 0)
    visit.expect_shown("#result")

    visit.game.do("review")
    visit.game.press("#open-editor")
    visit.game.do("hint")
    visit.go_up(3, 2)
    visit.expect_shown("#palette")
    visit.game.press("#leave")
    visit.expect_levels(1)

    visit.game.do("play-from-here")
    visit.expect_levels(2)
    visit.reload()
    visit.back()
    visit.expect_levels(1)
    visit.expect_shown("#seek")
    visit.game.press("#open-help")
    visit.expect_levels(2)
    visit.tab.page.keyboard.press("Escape")
    visit.go_up(1, 0)
    visit.back()
    visit.tab.page.wait_for_url(visit.before)


def test_back_from_a_sprints_review_keeps_the_score_and_the_mistakes(visit):
    game = visit.game
    start_sprint(game)
    while len(gauges(game)) == 2:
        game.tap(no_answer(game))
    game.do("sprint-page")
    game.press("#technique [data-do=lesson]")
    visit.go_up(4, 3)
    visit.expect_shown("#actions [data-do=sprint-page].primary")
    visit.go_up(3, 2)
    expect(game.status).to_contain_text("Решено позиций")


def test_a_link_that_was_left_does_not_come_back_from_under_a_sheet(visit):
    page = visit.tab.page
    address = page.url
    page.goto(f"{address}?{write_link(WALL, 5)}")
    visit.game.ready().level("expert")
    visit.expect_levels(0)
    assert page.url == address


@pytest.mark.parametrize("visit", ["element"], indirect=True)
def test_the_full_screen_is_one_more_level_and_a_link_in_the_page_closes_none(visit):
    visit.game.press("#fill-screen")
    visit.game.press("#open-help")
    visit.go_up(2, 1, 0)
    visit.game.press("#fill-screen")
    visit.expect_levels(1)
    visit.tab.page.keyboard.press("Escape")
    visit.expect_levels(0)
    visit.game.press("#open-help")
    visit.expect_levels(1)
    visit.tab.page.evaluate("location.hash = 'comments'")
    visit.back()
    visit.go_up(1, 0)


@pytest.mark.parametrize("visit", ["desktop", "element"], indirect=True)
def test_a_browser_that_refuses_entries_breaks_nothing(visit):
    visit.tab.page.evaluate(
        "() => { history.pushState = history.replaceState = () => { throw new Error('no') } }"
    )
    visit.open_review()
    visit.game.press("#leave")
    visit.expect_shown("#result")
    assert visit.tab.errors == []
