"""One visit is enough, and a new release takes over whole."""

import json
import struct
from collections import Counter

from playwright.sync_api import expect

from game.host.parts import SUFFIX
from game.host.site import build_site
from game.host.sources import find_sources
from tests.browser.hosting import server as faults
from tests.browser.hosting.visitor import (
    KNOWN_FIELD,
    KNOWN_MINES,
    PATIENCE,
    begin,
    expect_state,
    faces,
    lose,
    wait_for,
    win,
)
from tests.support.browser import chromium_path

CACHED = """async () => (await (await caches.open("saper:/saper/")).keys()).map(({url}) => url)"""
# Resolves to the state in which the new worker's install ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker?.state ?? "redundant";
}"""
NO_UNPACKING = "window.DecompressionStream = function () { throw new Error('used') }"
IS_WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
# In braces, or Playwright would call the listener that the expression gives.
NOTE_TAKE_OVER = """() => {
  navigator.serviceWorker.oncontrollerchange = () => (window.handedOver = true);
}"""


def versions(page):
    """What the styles and the Python on show belong to."""
    wait_for(page, "ready")
    style = page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--style')")
    return {style or "first", page.get_attribute("html", "data-python") or "first"}


def first_visit(page, server):
    page.goto(f"{server.url}/saper/")
    return wait_for(page, "offline")


def test_one_visit_downloads_once_and_then_needs_no_network_or_unpacking(server, new_page):
    page = new_page()
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    first_visit(page, server)
    expect(page.locator("#status")).to_contain_text("без интернета")
    assert [url for url in asked if not url.startswith((f"{server.url}/saper/", "data:"))] == []
    runtime = Counter(path for path in server.requests if path.endswith(SUFFIX))
    assert list(runtime.values()) == [1, 1, 1, 1, 1]

    server.reachable = False
    page.add_init_script(NO_UNPACKING)
    page.goto(f"{server.url}/saper/index.html?{KNOWN_FIELD}&from=chat#top")
    wait_for(page, "offline")
    win(page, KNOWN_MINES)
    page.click("#open-help")
    expect(page.locator("#help")).to_contain_text("мин")


def test_a_release_moves_under_3_3_mb_and_the_worker_takes_the_browsers_copies(server, new_page):
    """The only test of a build that is not `--quick`."""
    server.upload(build_site(find_sources()))
    server.headers = {"Cache-Control": "max-age=600"}
    first_visit(new_page(), server)
    assert server.requests.count("/saper/index.html") == 1
    assert sum(len(server.files[path]) for path in server.requests) <= 3.3e6


def test_it_can_be_installed(browser, site_url, files):
    """Not in the headless shell, which finds no obstacle on any page."""
    manifest = json.loads(files["manifest.json"])
    for icon in manifest["icons"]:
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", files[icon["src"]][16:24]))
    with browser.browser_type.launch(executable_path=chromium_path()) as whole_browser:
        page = whole_browser.new_page()
        page.add_init_script("delete window.WebAssembly")  # Python need not start
        page.goto(site_url)
        devtools = page.context.new_cdp_session(page)
        seen = devtools.send("Page.getAppManifest")
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert (seen["errors"], json.loads(seen["data"])) == ([], manifest)
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}


def test_a_release_waits_for_the_game_and_then_takes_over_whole(server, new_page, files, second):
    page = first_visit(new_page(), server)
    others = ["chess", "saper:/other/"]
    page.evaluate(
        """(names) => Promise.all(names.map(async (name) =>
             (await caches.open(name)).put("/kept", new Response(name))))""",
        others,
    )
    mines = begin(page)
    shown = faces(page)
    server.upload(second)
    server.requests.clear()
    assert page.evaluate(UPDATE) == "installed"
    fetched = {path.removeprefix("/saper/") for path in server.requests if "/assets/" in path}
    assert fetched == second.keys() - files.keys()
    assert [path[:11] for path in fetched if path.endswith(SUFFIX)] == ["assets/game"]

    page.reload()
    assert versions(wait_for(page, "offline")) == {"first"}
    if page.locator("#board[data-state=paused]").count():
        page.click("#resume")
    assert faces(page) == shown
    idle = page.context.new_page()
    idle.goto(f"{server.url}/saper/?{KNOWN_FIELD}")
    assert versions(wait_for(idle, "offline")) == {"first"}
    idle.close()
    assert page.evaluate(IS_WAITING)
    page.evaluate(NOTE_TAKE_OVER)
    lose(page, mines)
    page.wait_for_function("window.handedOver")
    expect_state(page, "lost")

    server.reachable = False
    page.reload()
    assert versions(wait_for(page, "offline")) == {"second"}
    cached = {url.partition("/saper/")[2].partition("?")[0] for url in page.evaluate(CACHED)}
    assert cached <= {*second, "python-wasm", "python-scripts", "python-snapshot"}
    for name in others:
        kept = "async (name) => (await caches.match('/kept', {cacheName: name})).text()"
        assert page.evaluate(kept, name) == name


def test_a_failed_update_leaves_the_old_release_working(server, new_page, files, second):
    page = first_visit(new_page(errors_expected=True), server)
    server.upload(second)
    for fault in (faults.dropped, faults.cut_short, faults.error_page, faults.missing):
        server.faults = {server.path_of("game"): fault}
        assert page.evaluate(UPDATE) == "redundant"

    # An upload that is half done: the new worker, and the old page.
    server.faults = {"/saper/index.html": lambda handler, _: handler.answer(files["index.html"])}
    assert page.evaluate(UPDATE) == "redundant"

    server.faults = {}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 1})
    assert page.evaluate(UPDATE) == "redundant"

    server.reachable = False
    page.reload()
    assert versions(wait_for(page, "offline")) == {"first"}


def test_with_no_room_the_game_plays_and_promises_nothing(server, new_page):
    page = new_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": 1e6})
    with page.expect_console_message(lambda note: "Offline play" in note.text, timeout=PATIENCE):
        page.goto(f"{server.url}/saper/?{KNOWN_FIELD}")
    lose(page, KNOWN_MINES)
    expect(page.locator("#status")).not_to_contain_text("без интернета")


def test_a_retry_mends_a_cache_gone_bad(server, new_page, second):
    page = first_visit(new_page(errors_expected=True), server)
    spoil = "async (path) => (await caches.open('saper:/saper/')).put(path, new Response('junk'))"

    def spoil_and_retry():
        wait_for(page, "offline")  # or a write still under way would mend it
        for path in (game, "python-snapshot"):  # a sound snapshot would need no such part
            page.evaluate(spoil, path)
        page.reload()
        page.click("#load-error button")
        return versions(page)

    game = server.path_of("game")
    assert spoil_and_retry() == {"first"}
    wait_for(page, "offline").evaluate(UPDATE)  # or a check still under way finds the upload
    # By now the server has moved on, and no longer has that file.
    server.upload(second)
    assert spoil_and_retry() == {"second"}


def test_an_unpacked_part_that_has_gone_bad_is_made_anew_with_no_network(server, new_page):
    page = first_visit(new_page(errors_expected=True), server)
    page.evaluate("""async () => {
      const cache = await caches.open("saper:/saper/");
      const {headers} = await cache.match("python-wasm");
      await cache.put("python-wasm", new Response("junk", {headers}));
    }""")
    server.reachable = False
    page.reload()
    wait_for(page, "offline")
    page.add_init_script(NO_UNPACKING)
    page.reload()
    wait_for(page, "ready")
