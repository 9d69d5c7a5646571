"""The page before Python has loaded."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from game.app.store.settings import SETTINGS
from game.engine.formats.link import write_link
from tests.fields import COIN, YARD


@contextmanager
def loading(player, query=""):
    """Holds the runtime back until the block ends."""
    held = []
    runtime = lambda url: "wasm" in url  # noqa: E731
    player.page.route(runtime, lambda route: held.append(route))
    with player.page.expect_request(lambda request: runtime(request.url)):
        player.page.goto(f"{player.site_url}?{query}", wait_until="domcontentloaded")
    yield player.page
    assert not player.page.query_selector("html[data-ready]")
    for route in held:
        route.continue_()
    player.page.unroute(runtime)
    player.ready()


def test_a_level_and_a_click_are_taken_while_loading_but_not_over_a_saved_game(newcomer):
    with loading(newcomer, "lang=en&theme=dark") as page:
        assert newcomer.faces() == ["closed"] * 81
        expect(page.locator("#loading-bar")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        page.click("#open-help")
        expect(page.locator("#help h3:visible")).to_have_count(5)
        expect(page.locator("#help h3:visible").first).to_have_text("What the game is")
        page.keyboard.press("Escape")
        newcomer.click(3)
        newcomer.level("expert")
        expect(page.locator("#mines-left")).to_have_text("99")
        newcomer.click(250)
        assert list(newcomer.marked("data-pressed")) == [250]
        expect(page.locator("#loading")).to_contain_text("Got it")
    newcomer.expect_face(250, "0")
    assert newcomer.marked("data-pressed") == {}

    faces = newcomer.faces()
    with loading(newcomer, "level=beginner") as page:
        expect(page.locator("#loading")).to_contain_text("сохранённая партия")
        newcomer.click(faces.index("closed"))
        assert newcomer.marked("data-pressed") == {}
    assert newcomer.faces() == faces

    with loading(newcomer, write_link(YARD)) as page:
        expect(page.locator("#loading")).to_contain_text("из ссылки")
        newcomer.click(1)
    assert newcomer.faces() == ["closed"] * 25
    expect(page.locator("#badges")).to_have_text("Тренировка")
    newcomer.do("back")
    assert (newcomer.faces(), "m=" in page.url) == (faces, False)


def test_a_click_made_while_python_starts_is_not_played_on_the_linked_field(newcomer):
    def click(index, **when):
        x, y = newcomer.centre(index)
        for kind, buttons in (("mousePressed", 1), ("mouseReleased", 0)):
            event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": buttons}
            newcomer.devtools.send("Input.dispatchMouseEvent", event | {"clickCount": 1} | when)

    newcomer.visit(write_link(YARD))
    click(1, timestamp=newcomer.page.evaluate("performance.timeOrigin + 1") / 1000)
    click(24)
    newcomer.expect_state("playing")

    newcomer.page.evaluate("(link) => { location.hash = '?' + link }", write_link(COIN))
    expect(newcomer.page.locator("#board [role=gridcell]")).to_have_count(6)


def test_the_field_is_the_first_tab_stop_and_takes_keys_while_loading(newcomer):
    with loading(newcomer, "level=expert") as page:
        for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
            page.keyboard.press(key)
    newcomer.expect_face(31, "0")
    expect(newcomer.cell(31)).to_be_focused()


def test_without_javascript_the_page_says_so_and_the_help_reads(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site_url)
        expect(page.locator("noscript p")).to_be_visible()
        expect(page.locator("#help h3:visible")).to_have_count(5)
        expect(page.locator("#new-game")).to_be_hidden()


def test_a_bad_address_gets_a_message_as_text_and_a_playable_game(newcomer):
    newcomer.visit("level=<b>x</b>&b=1&m=0$0<img>")
    expect(newcomer.status).to_contain_text("«level»")
    expect(newcomer.status).to_contain_text("недопустимый символ «$»")
    newcomer.click(40)
    newcomer.expect_face(40, "0")


@pytest.mark.parametrize(
    "raw",
    [
        '{"v":1,"id":{"toString":1}}',
        '{"v":1,"id":"a","field":[{"toString":1},{},[],null],"link":1,"before":7}',
        '{"v":1,"value":{"toString":1},"name":{"toString":1}}',
    ],
)
def test_nothing_in_storage_keeps_the_page_from_starting(newcomer, raw):
    newcomer.page.add_init_script(
        f"""for (const key of ["last", "seat:top", "scene:top", "device"].concat(
                {json.dumps(list(SETTINGS))}.map((name) => "setting:" + name))) {{
            for (const area of [localStorage, sessionStorage]) area["saper:" + key] = {raw!r};
        }}"""
    )
    newcomer.visit().reload().click(40)
    newcomer.expect_face(40, "0")


def test_back_from_a_link_after_the_hash_shows_the_players_own_game(newcomer):
    newcomer.visit("level=expert").click(0)
    faces = newcomer.faces()
    newcomer.page.evaluate("(link) => { location.hash = '?' + link }", write_link(COIN))
    expect(newcomer.page.locator("#board [role=gridcell]")).to_have_count(6)
    newcomer.page.go_back()
    expect(newcomer.page.locator("#board [role=gridcell]")).to_have_count(480)
    assert newcomer.faces() == faces
