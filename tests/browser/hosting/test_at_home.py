"""The game belongs to the owner's page: its colours, its address, and a phone's whole screen."""

import re

import pytest
from playwright.sync_api import expect

from game.features import messages
from tests.browser.hosting import visitor
from tests.browser.hosting.visitor import CELL, begin, game_frame, lose
from tests.support.seeing import overflow, unseen

EMBED = '<script src="/saper/embed.js" defer></script>'
LISTEN = """<script>window.heard = [];
for (const type of ["saper-result", "saper-score"]) {
  document.addEventListener(type, (event) => heard.push([type, event.detail]));
}</script>"""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# The colours of the text and of what it stands on, as the screenshot has them.
CONTRAST = """async ([picture, x, y, text]) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(picture)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const ground = [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
    const light = (colour) => colour.map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
    const [one, other] = [light(ground), light(text.match(/\\d+/g).map(Number))];
    return [ground, Math.max(one, other) / Math.min(one, other)];
}"""


def behind_quiet_text(page, frame):
    unseen(frame)
    box = frame.locator("#open-tasks").bounding_box()
    text = frame.eval_on_selector("#open-tasks", "(tab) => getComputedStyle(tab).color")
    picture = list(page.screenshot(clip={"x": box["x"], "y": box["y"], "width": 9, "height": 2}))
    return page.evaluate(CONTRAST, [picture, 1, 0, text])


def test_it_stands_on_the_pages_own_ground_and_stays_legible_on_any(server, new_page):
    page = new_page(color_scheme="dark", viewport={"width": 1000, "height": 700})
    page.goto(server.add_page(f'{EMBED}<body bgcolor="#fff8dc"><saper-game></saper-game>'))
    frame = game_frame(page)
    for style, theme, ground in [
        ("background: #fff8dc", "light", [255, 248, 220]),
        ("background: #102030; color: white", "dark", [16, 32, 48]),
        ("background: #99ccff", "light", [153, 204, 255]),
        ("background: #777", "light", None),
        ("background: linear-gradient(black, white); color: white", "dark", None),
        ("background: #fff8dc; --saper-background: navy", "dark", [0, 0, 128]),
    ]:
        page.evaluate("(style) => { document.body.style.cssText = style }", style)
        page.evaluate("new Promise(requestAnimationFrame)")
        expect(frame.locator("html")).to_have_attribute("data-theme", theme)
        seen, contrast = behind_quiet_text(page, frame)
        assert contrast >= 4.5, style
        assert seen == (ground or seen), style
    style = "--saper-accent: gold; --saper-font: 'DejaVu Serif', serif"
    page.eval_on_selector("saper-game", "(game, style) => { game.style.cssText = style }", style)
    lose(frame, begin(frame))
    main = frame.locator("#actions .primary")
    expect(main).to_have_css("background-color", "rgb(255, 215, 0)")
    expect(main).to_have_css("color", "rgb(0, 0, 0)")
    expect(main).to_have_css("font-family", re.compile('^"DejaVu Serif"'))


def test_a_phone_fills_its_screen_on_a_page_with_no_viewport_tag_and_comes_back(server, new_page):
    page = new_page(**PHONE)
    page.add_init_script("delete Element.prototype.requestFullscreen")
    game = '<div style="transform: scale(1); width: 700px"><saper-game></saper-game></div>'
    page.goto(server.add_page(f'{EMBED}{LISTEN}<p style="height: 300px"></p>{game}'))
    frame = game_frame(page)
    before = page.locator("saper-game iframe").bounding_box()
    frame.dispatch_event("#invitation", "click")
    frame.wait_for_function("innerWidth === 360 && innerHeight === 640")
    expect(frame.locator("html")).to_have_attribute("data-layout", "narrow")
    covering = page.locator("saper-game iframe").bounding_box()
    assert (covering["x"], covering["y"], round(covering["width"])) == (0, 0, 980)
    assert unseen(frame, CELL, "#fill-screen", "#flag-mode") == []
    frame.locator(CELL).first.press("Enter")
    frame.locator(CELL).nth(min(visitor.saved_mines(frame))).press("Enter")
    page.wait_for_function("heard.some(([type]) => type === 'saper-result')")
    frame.dispatch_event("#fill-screen", "click")
    expect(frame.locator("#invitation")).to_be_visible()
    after = page.locator("saper-game iframe").bounding_box()
    assert (after["y"], after["width"]) == (before["y"], before["width"])
    page.wait_for_function("history.state === null")
    frame.dispatch_event("#invitation", "click")
    page.wait_for_function("history.state?.saper.levels === 1")
    page.go_back()
    expect(frame.locator("#invitation")).to_be_visible()


@pytest.mark.parametrize("mark", ["?", "#"])
def test_a_link_left_in_full_screen_stays_out_and_a_reload_keeps_the_game(server, new_page, mark):
    page = new_page(viewport={"width": 1280, "height": 720})
    url = server.add_page(f'{EMBED}<saper-game day="today" page-url="/host.html"></saper-game>')
    page.goto(f"{url}{mark}{visitor.KNOWN_FIELD}")
    frame = game_frame(page)
    expect(frame.locator("#badges")).to_have_text("Тренировка")
    frame.click("#fill-screen")
    visitor.wait_for(frame, "filling").click("#new-game")
    page.wait_for_url(url)
    begin(frame)
    shown = visitor.faces(frame)
    frame.click("#fill-screen")
    page.wait_for_function("history.state === null")
    assert page.evaluate("location.href") == url
    page.reload()
    assert visitor.faces(game_frame(page)) == shown


def test_a_link_after_the_hash_reaches_the_frame_with_no_reload_and_an_anchor_does_not(
    server, new_page
):
    server.files["/saper/index.html"] = b"<!doctype html>"
    page = new_page()
    page.goto(server.add_page(f'{EMBED}<saper-game page-url="/host.html"></saper-game>') + "#rules")
    game, frame = f"{server.url}/saper/index.html", page.locator("saper-game iframe")
    expect(frame).to_have_attribute("src", game)
    for link, query in (("/play?b=43&amp;m=408", "b=43&m=408"), ("day=today", "day=today&anew=1")):
        page.evaluate("(link) => { location.hash = link }", link)
        expect(frame).to_have_attribute("src", f"{game}?{query}")


@pytest.mark.parametrize("attribute", ['level="intermediate"', 'day="today"'])
def test_a_narrow_column_has_no_scrollbar_and_no_promise_of_offline_play(
    server, new_page, attribute
):
    page = new_page(viewport={"width": 1366, "height": 657})
    game = f'<div style="width: 500px"><saper-game {attribute}></saper-game></div>'
    page.goto(server.add_page(f"<!doctype html>{EMBED}{game}"))
    frame = visitor.wait_for(game_frame(page), "offline")
    line = "#headline" if "day" in attribute else "#first-steps"
    assert (unseen(frame, CELL, line), frame.text_content("#notice")) == ([], "")
    frame.locator("#board [data-mark]" if "day" in attribute else CELL).first.click()
    frame.click("#hint")
    frame.wait_for_selector("#close-panel")
    assert (unseen(frame, CELL), overflow(frame, "#pane")) == ([], [False, False])


def test_what_the_player_opens_is_brought_into_the_window(server, new_page):
    page = new_page(viewport={"width": 1366, "height": 657})
    game = '<div style="width: 760px; margin: 590px 0"><saper-game></saper-game></div>'
    page.goto(server.add_page(f"<!doctype html>{EMBED}{game}"))
    frame = game_frame(page)
    frame.click("#open-help")
    expect(frame.locator("#help")).to_be_in_viewport(ratio=0.99)
    frame.wait_for_function("document.getElementById('help').offsetHeight > 400")


def test_a_shared_link_leads_to_the_owners_page_and_the_score_is_told(server, new_page):
    page = new_page()
    page.add_init_script("navigator.share = async ({url}) => { window.shared = url }")
    url = server.add_page(f'{EMBED}{LISTEN}<saper-game page-url="?game=7"></saper-game>')
    page.goto(url)
    frame = game_frame(page)
    lose(frame, begin(frame))
    assert page.wait_for_function("heard.length === 3 && heard[2]").json_value() == [
        "saper-score",
        {"player": 0, "computer": 1},
    ]
    frame.locator("[data-do=share]").dispatch_event("click")
    link = frame.wait_for_function("window.shared").json_value()
    assert link.startswith(f"{url}?game=7&b=1&m=")

    page.goto(link)
    frame = game_frame(page)
    expect(frame.locator("#badges")).to_have_text("Тренировка")
    assert page.wait_for_function("heard[0]").json_value()[1] == {"player": 0, "computer": 1}
    frame.click("#new-game")
    page.wait_for_url(f"{url}?game=7")


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_a_browser_too_old_is_told_so_in_the_page_and_in_the_element(server, new_page, lang):
    page, told = new_page(), messages(lang)["page.failed.browser"]
    page.add_init_script("delete Object.hasOwn")
    page.goto(f"{server.url}/saper/?lang={lang}")
    assert page.evaluate("document.body.innerText.trim()") == told
    page.goto(server.add_page(f'{EMBED}<saper-game lang="{lang}"></saper-game>'))
    assert page.evaluate("document.body.innerText.trim()") == told


def test_a_translator_that_changes_the_pages_language_breaks_nothing(server, new_page):
    page = new_page()
    page.add_init_script(
        """new MutationObserver(() => {
          if (document.documentElement?.lang === "ru") document.documentElement.lang = "uk";
        }).observe(document, {subtree: true, childList: true, attributeFilter: ["lang"]})"""
    )
    page.goto(f"{server.url}/saper/")
    begin(visitor.wait_for(page, "ready"))
    page.click("#open-help")
    expect(page.locator("#help article:visible")).to_have_count(1)


def test_a_sandbox_is_named_as_the_cause_or_else_played_in_without_forms(server, new_page):
    page = new_page(errors_expected=True)
    framed = '<iframe src="/saper/" width="1200" height="650" sandbox="allow-scripts {}"></iframe>'
    page.goto(server.add_page(framed.format("")))
    expect(page.frame_locator("iframe").locator("#load-error")).to_contain_text("allow-same-origin")
    page.goto(server.add_page(framed.format("allow-same-origin")))
    frame = game_frame(page, "iframe")
    frame.click("#open-help")
    frame.click("#help [data-close]")
    frame.click("#open-custom")
    frame.press("#custom-width", "Enter")
    expect(frame.locator(CELL)).to_have_count(240)
