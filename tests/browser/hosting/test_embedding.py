"""<saper-game> and the bare frame."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.server import Server
from tests.browser.hosting.visitor import (
    CELL,
    begin,
    faces,
    game_frame,
    lose,
    wait_for,
    win,
)
from tests.fields import CASES
from tests.support.browser import INSECURE_HOST
from tests.support.seeing import cells_in_sight, overflow, unseen

HOST = """<!doctype html><meta name="viewport" content="width=device-width">
<body style="margin: 0"><script src="{game}/saper/embed.js" defer></script>
<script>
window.results = [];
document.addEventListener("saper-result", (event) => results.push([event.target.id, event.detail]));
</script>{body}"""
PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
FITS = """Math.abs(innerHeight - document.body.getBoundingClientRect().height) <= 1
  && document.documentElement.scrollWidth <= innerWidth"""
# Resolves to the number of times the frame changed its size over twenty of its paints.
RESIZES = """async () => {
  let count = 0;
  addEventListener("resize", () => (count += 1));
  for (let paint = 0; paint < 20; paint += 1) await new Promise(requestAnimationFrame);
  return count;
}"""


@pytest.fixture
def host(server):
    """Puts a page on a second origin. As "localhost" it is another site too, and so the game's
    frame runs in its own process."""
    with Server() as other:

        def put(body, name="localhost"):
            other.add_page(HOST.format(game=server.url, body=body))
            return f"http://{name}:{other.port}/host.html"

        yield put


def pixels(name):
    return f"parseInt(document.documentElement.style.getPropertyValue('--{name}'))"


def cell_size(frame):
    return frame.locator(CELL).first.bounding_box()["width"]


def test_two_games_on_a_second_origin_each_report_once_and_keep_their_fields(host, new_page):
    page = new_page(viewport={"width": 900, "height": 1400})
    games = '<saper-game id="a"></saper-game><saper-game id="b" lang="en"></saper-game>'
    page.goto(host(games, name="127.0.0.1"))
    first, second = (game_frame(page, f"#{name} iframe") for name in "ab")
    expect(second.locator("html")).to_have_attribute("lang", "en")

    win(first, begin(first))
    mines = begin(second)
    shown = faces(second)
    [[target, detail]] = page.wait_for_function("results.length && results").json_value()
    assert target == "a"
    assert isinstance(detail.pop("id"), str)
    assert detail.pop("seconds") > 0
    assert detail == {
        "winner": "player",
        "level": "beginner",
        "width": 9,
        "height": 9,
        "mines": 10,
        "assisted": False,
        "noGuess": False,
        "grade": None,
    }

    page.reload()
    first, second = (game_frame(page, f"#{name} iframe") for name in "ab")
    if second.locator("#board[data-state=paused]").count():
        second.click("#resume")
    assert faces(second) == shown
    assert first.get_attribute("#board", "data-state") in ("ready", "won")
    lose(second, mines)
    results = page.wait_for_function("results.length && results").json_value()
    assert [(target, detail["winner"]) for target, detail in results] == [("b", "computer")]


def test_it_follows_the_width_fits_the_height_and_leaves_focus_and_scroll_alone(host, new_page):
    page = new_page(viewport={"width": 1100, "height": 700})
    body = '<input autofocus><p style="height: 1500px"></p><saper-game level="expert"></saper-game>'
    page.goto(host(body))
    frame = game_frame(page)
    assert page.evaluate("[document.activeElement.tagName, scrollY]") == ["INPUT", 0]
    expect(frame.locator("h1")).to_be_hidden()

    page.locator("saper-game").scroll_into_view_if_needed()
    sizes = {}
    for width, height in [(1100, 700), (1100, 400), (1400, 700), (601, 700), (320, 700)]:
        page.set_viewport_size({"width": width, "height": height})
        page.locator("saper-game").scroll_into_view_if_needed()
        frame.wait_for_function(
            f"innerWidth === {width} && {pixels('host-height')} === {height} && {FITS}"
        )
        assert frame.evaluate(RESIZES) <= 1
        assert frame.locator("#pane").bounding_box()["height"] < height
        sizes[width, height] = cell_size(frame)
    assert sizes[1100, 400] <= sizes[1100, 700] < sizes[1400, 700]

    # A key only shows a ring that the host page has scrolled away.
    cell = frame.locator(CELL).first
    cell.focus()
    page.evaluate("scrollTo(0, 0)")
    expect(cell).not_to_be_in_viewport()
    page.keyboard.press("Space")
    expect(cell).to_be_in_viewport()
    expect(cell).to_have_attribute("data-cell", "closed")


def test_on_a_phone_the_counter_stays_in_sight_and_dialogs_open_in_view(host, new_page):
    page = new_page(**PHONE)
    spacer = '<p style="height: 900px; margin: 0"></p>'
    page.goto(host(f'{spacer}<saper-game level="expert"></saper-game>{spacer}'))
    frame = game_frame(page)
    page.evaluate("scrollTo(0, 900)")
    frame.wait_for_function(FITS)
    counter, pane = (frame.locator(name).bounding_box() for name in ("#mines-left", "#pane"))
    assert pane["y"] + pane["height"] - counter["y"] <= 560
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    height = frame.evaluate("innerHeight")
    for scroll, top, seen in [(700, 0, 360), (1150, 250, height - 250)]:
        page.evaluate(f"scrollTo(0, {scroll})")
        frame.wait_for_function(f"{pixels('visible-top')} === {top}")
        frame.wait_for_function(f"{pixels('visible-height')} === {seen}")
        frame.dispatch_event("#open-help", "click")
        expect(frame.locator("dialog[open]")).to_be_in_viewport(ratio=0.99)
        assert frame.locator("dialog[open]").bounding_box()["height"] > 200
        page.wait_for_function("history.state?.saper.levels === 1")
        moved = page.evaluate("scrollBy(0, 30), scrollY")
        page.keyboard.press("Escape")
        page.wait_for_function("!history.state && history.scrollRestoration === 'auto'")
        assert page.evaluate("scrollY") == moved


def test_a_bare_frame_posts_the_result(server, new_page):
    listen = "<script>window.heard = []; onmessage = ({data}) => heard.push(data)</script>"
    page = new_page()
    page.goto(server.add_page(f'{listen}<iframe src="/saper/" width=700 height=600></iframe>'))
    frame = game_frame(page, "iframe")
    lose(frame, begin(frame))
    start, message, score = page.wait_for_function("heard.length > 2 && heard").json_value()
    assert start == {"type": "saper-score", "player": 0, "computer": 0}
    assert score == start | {"computer": 1}
    assert (message["type"], message["winner"]) == ("saper-result", "computer")
    assert len(message) == 11


@pytest.fixture
def element(server, host, new_page):
    """The element with a blank page in the game's place, to send it any message from there."""
    server.files["/saper/index.html"] = server.files["/blank.html"] = b"<!doctype html>"
    page = new_page()
    page.goto(host(f'<saper-game id="a"></saper-game><iframe src="{server.url}/blank.html">'))
    return page


def send(frame, kind, **fields):
    frame.evaluate("(data) => parent.postMessage(data, '*')", {"type": f"saper-{kind}", **fields})


def test_the_element_believes_only_its_own_frame_and_each_game_once(server, element):
    own = element.wait_for_selector("saper-game iframe").content_frame()
    stranger = element.wait_for_selector("body > iframe").content_frame()
    element.evaluate("window.heard = 0; addEventListener('message', () => (heard += 1))")
    send(element.main_frame, "result", id="from the page")
    send(stranger, "result", id="from a neighbour")
    send(stranger, "height", height=5)
    send(own, "result", id="one")
    send(own, "result", id="one")
    own.goto(f"http://{INSECURE_HOST}:{server.port}/blank.html")
    send(own, "result", id="from another origin")
    element.wait_for_function("heard === 6")
    assert element.evaluate("results.map(([, detail]) => detail.id)") == ["one"]
    assert element.locator("saper-game").bounding_box()["height"] > 400


def test_attributes_reach_the_frame_and_a_move_keeps_the_seat(server, element):
    frame = element.locator("saper-game iframe")
    seat, steps = frame.get_attribute("name"), element.evaluate("history.length")
    element.evaluate(
        """() => {
          const game = document.getElementById("a");
          const settings = {level: "expert", lang: "en", theme: "dark&b=1", assist: "off"};
          for (const pair of Object.entries(settings)) game.setAttribute(...pair);
          document.body.append(game);
        }"""
    )
    query = "level=expert&lang=en&theme=dark%26b%3D1&assist=off"
    expect(frame).to_have_attribute("src", f"{server.url}/saper/index.html?{query}")
    expect(frame).to_have_attribute("name", seat)
    assert element.evaluate("history.length") == steps
    element.add_script_tag(url=f"{server.url}/saper/embed.js")
    expect(frame).to_have_count(1)


def test_seats_differ_between_frames_and_pages_and_outlast_a_reload(server, new_page):
    games = '<saper-game></saper-game><iframe src="/saper/"></iframe>' * 2
    page = new_page()
    # Seats are there before Python, which need not start.
    page.add_init_script("delete window.WebAssembly")

    def seats(path):
        page.goto(server.add_page(HOST.format(game="", body=games), path))
        frames = [each.content_frame() for each in page.query_selector_all("iframe")]
        return [wait_for(frame, "embedded").evaluate("saper.seat") for frame in frames]

    first = seats("/one.html")
    assert len({*first, *seats("/two.html"), "top"}) == 9
    assert seats("/one.html") == first


@pytest.mark.parametrize("column", [500, 760])
def test_in_a_column_the_field_is_whole_and_a_proof_is_seen_with_its_cells(
    server, new_page, column
):
    page = new_page(viewport={"width": 1366, "height": 657})
    game = f'<div style="width: {column}px"><saper-game level="intermediate"></saper-game></div>'
    page.goto(server.add_page(HOST.format(game="", body=game)))
    frame = game_frame(page)
    frame.wait_for_function(FITS)
    assert (len(cells_in_sight(frame)), overflow(frame, "#pane")) == (256, [False, False])
    frame.set_input_files("#open-file", {"name": "a", "mimeType": "a/b", "buffer": CASES.encode()})
    expect(frame.locator(CELL)).to_have_count(30)
    frame.click("#hint")
    frame.click("#actions [data-do=hint]")
    for _ in range(frame.locator("#proof li").count()):
        assert unseen(frame, "[aria-current=step]", "#board [data-mark]", "#step-forward") == []
        expect(frame.locator("#panel")).to_be_in_viewport(ratio=0.99)
        frame.click("#step-forward")


def test_src_finds_the_game_when_an_optimiser_has_moved_the_script(server, new_page):
    server.files["/saper/index.html"] = b"<!doctype html>"
    server.files["/cache/all.js"] = script = server.files["/saper/embed.js"]
    folders = ("/saper/", "/saper", "saper/index.html", f"{server.url}/saper/")
    games = "".join(f'<saper-game src="{folder}"></saper-game>' for folder in folders)
    page = new_page()
    for tag in ('<script src="/cache/all.js"></script>', f"<script>{script.decode()}</script>"):
        page.goto(server.add_page(f"<!doctype html>{games}{tag}"))
        frames = page.locator("iframe").evaluate_all("(all) => all.map(({src}) => src)")
        assert frames == [f"{server.url}/saper/index.html"] * len(folders)


def test_a_tip_opens_its_lesson_each_time_and_a_reload_brings_back_none(server, new_page):
    body = """<a href="?lesson=subset">tip</a>
        <saper-game lesson="first-steps" page-url="/host.html"></saper-game>"""
    url, page = server.add_page(HOST.format(game="", body=body)), new_page()
    page.goto(url)
    expect(game_frame(page).locator("#status")).to_contain_text("Что значит цифра")
    for _ in range(2):
        with page.expect_navigation():
            page.click("a")
        frame = game_frame(page)
        expect(frame.locator("#status [data-conclusion]")).to_be_attached()
        frame.click("#leave")
        page.wait_for_url(url)
    page.reload()
    expect(game_frame(page).locator("#board")).to_have_attribute("data-state", "ready")


def test_on_a_phone_each_day_link_opens_its_day_and_back_closes_a_sheet(server, new_page):
    game = '<saper-game day="today" page-url="/host.html"></saper-game>'
    url, page = server.add_page(HOST.format(game="", body=game)), new_page(**PHONE)
    for day, time in (("01", "11"), ("02", "22")):
        page.goto(f"{url}?day=2026-09-{day}&amp;time={time}&amp;pace=0000306090c0i0o0u0")
        frame = game_frame(page)
        expect(frame.locator("#level-name")).to_contain_text(f"{int(day)} сентября")
        expect(frame.locator("#status")).to_contain_text(f"за {time},0 с")
        expect(frame.locator("#race")).to_be_visible()
    length = page.evaluate("history.length")
    for _ in range(2):
        frame.click("#open-menu")
        page.wait_for_function("history.state?.saper?.levels === 1")
        page.evaluate("history.back()")
        expect(frame.locator("#menu")).to_be_hidden()
    assert page.evaluate("history.length") == length + 1
    page.go_back()
    assert "09-01" in page.url
