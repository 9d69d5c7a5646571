"""The servers and pages of 2005."""

import gzip
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.visitor import (
    CELL,
    KNOWN_FIELD,
    KNOWN_MINES,
    PATIENCE,
    ROOT,
    begin,
    game_frame,
    guide_blocks,
    lose,
    wait_for,
    win,
)
from tests.support.browser import INSECURE_HOST

OLD_PAGE = """<html><head><title>Игры</title><style>
* {{ font: 22px Courier !important; color: green !important; line-height: 3 !important }}
div, span, button, iframe {{ margin: 9px !important; border: 7px solid red !important }}
iframe {{ width: 50px !important; height: 50px !important; display: none !important }}
</style></head><body bgcolor=yellow><center>
<table border=1><tr><td width=150>Меню<td>{game}<tr><td colspan=2>Счёт: {score}</table>
</center></body></html>"""
OLD_TYPES = {
    ".html": "text/html; charset=windows-1251",
    ".css": "text/css; charset=windows-1251",
    ".js": "application/x-javascript; charset=windows-1251",
}
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, {get() { throw new DOMException("No", "SecurityError") }});
}"""


def test_the_guides_snippets_on_a_windows_1251_page_over_plain_http(server, new_page):
    game, _preview, score, total, send = guide_blocks("html")
    server.types = OLD_TYPES
    server.add_page(OLD_PAGE.format(game=game, score=score + total + send), encoding="cp1251")
    server.add_page(total, "/chess.html")
    page = new_page()
    page.goto(f"http://{INSECURE_HOST}:{server.port}/host.html")
    frame = game_frame(page)
    facts = "[document.compatMode, document.characterSet, isSecureContext]"
    assert page.evaluate(facts) == ["BackCompat", "windows-1251", False]
    assert frame.evaluate(facts) == ["CSS1Compat", "UTF-8", False]

    expect(page.locator("saper-game iframe")).to_have_attribute("title", "Сапёр")
    expect(frame.locator("#new-game")).to_have_text("Новая игра")
    expect(frame.locator(CELL)).to_have_count(16 * 16)
    assert frame.evaluate("innerWidth") > 600
    frame.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 1")

    mines = begin(frame)
    with page.expect_response("**/score.php"):
        lose(frame, mines)
    expect(page.locator("#site-score")).to_have_text("0 : 1")
    expect(page.locator("#computer")).to_have_text("1")
    assert frame.locator("html[data-offline]").count() == 0

    # Another game of the site adds to the shared total, and not to this game's score.
    page.goto(f"http://{INSECURE_HOST}:{server.port}/chess.html")
    page.evaluate("siteScore('player')")
    page.goto(f"http://{INSECURE_HOST}:{server.port}/host.html")
    expect(page.locator("#computer")).to_have_text("1", timeout=PATIENCE)
    expect(page.locator("#player")).to_have_text("0")
    expect(page.locator("#site-score")).to_have_text("1 : 1")

    [(path, kind, body)] = server.posts
    assert (path, kind) == ("/score.php", "application/x-www-form-urlencoded")
    form = dict(parse_qsl(body))
    assert (form.pop("game"), form["winner"], form["mines"]) == ("saper", "computer", "40")
    for guide in ("owner-guide.md", "owner-guide.ru.md"):
        text = (ROOT / "docs" / guide).read_text("utf-8")
        assert [field for field in form if f"`{field}`" not in text] == []


UNSENT = """() => new Promise((resolve) => {
  indexedDB.open("saper-results").onsuccess = ({target}) => {
    const reading = target.result.transaction("unsent").objectStore("unsent").getAll();
    reading.onsuccess = () => resolve(reading.result.map(({takenAt}) => takenAt));
  };
})"""
REPORT = "(id) => document.dispatchEvent(new CustomEvent('saper-result', {detail: {id}}))"


def wait_for_unsent(page, expected):
    """`wait_for_function` would take the promise itself for the answer."""
    assert any(page.evaluate(UNSENT) == expected for _ in range(2000))


@pytest.mark.parametrize("later", ["the network returns", "the next visit"])
def test_the_guides_snippet_sends_an_offline_result_later_and_once(server, new_page, later):
    server.add_page(guide_blocks("html")[-1])
    url, first = f"http://{INSECURE_HOST}:{server.port}/host.html", new_page(errors_expected=True)
    tabs = [first, first.context.new_page()]
    for tab in tabs:
        tab.goto(url)
    first.context.set_offline(True)
    for tab, game in zip(tabs, "ab", strict=True):
        with tab.expect_event("requestfailed"):
            tab.evaluate(REPORT, game)
    wait_for_unsent(first, [0, 0])
    if later == "the next visit":
        for tab in tabs:
            tab.goto("about:blank")
    first.context.set_offline(False)
    if later == "the next visit":
        for tab in tabs:
            tab.goto(url)
    wait_for_unsent(first, [])
    assert sorted(body for *_, body in server.posts) == ["game=saper&id=a", "game=saper&id=b"]


def test_the_guides_snippet_sends_at_once_with_storage_denied(server, new_page):
    page = new_page()
    page.add_init_script(DENY_STORAGE)
    page.goto(server.add_page(guide_blocks("html")[-1]))
    with page.expect_response("**/score.php"):
        page.evaluate(REPORT, "a")
    assert [body for *_, body in server.posts] == ["game=saper&id=a"]


def test_a_server_that_gzips_everything_and_labels_gzip_by_its_first_bytes(server, new_page):
    def gzipped(handler, body):
        packed = body if body.startswith(b"\x1f\x8b") else gzip.compress(body, 1)
        handler.answer(packed, 200, {"Content-Encoding": "gzip"})

    server.faults = dict.fromkeys(server.files, gzipped)
    page = new_page()
    page.goto(f"{server.url}/saper/")
    wait_for(page, "offline")


def test_with_all_storage_denied(server, new_page):
    page = new_page()
    page.add_init_script(DENY_STORAGE)
    page.goto(f"{server.url}/saper/?{KNOWN_FIELD}")
    win(wait_for(page, "ready"), KNOWN_MINES)
