"""A load that cannot finish ends in a message, and in a retry that works."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import server as faults
from tests.browser.hosting.visitor import PATIENCE, begin, wait_for
from tests.support.browser import INSECURE_HOST
from tests.support.seeing import unseen

STALL_MS = 15_000


def expect_failure(page, cause):
    expect(page.locator("#load-error")).to_be_visible(timeout=PATIENCE)
    assert page.evaluate("saper.load.cause") == cause
    assert page.locator("html[data-ready]").count() == 0


def retry(page):
    page.click("#load-error button")


def expect_recovery(page):
    wait_for(page, "ready")
    expect(page.locator("#load-error")).to_be_hidden()


@pytest.fixture
def page(new_page):
    return new_page(errors_expected=True, service_workers="block")


@pytest.mark.parametrize("part", ["decoder", "wasm", "scripts", "library", "game"])
def test_each_bad_answer_is_named_and_a_retry_asks_the_server_again(server, page, part):
    path = server.path_of(part)
    causes = {
        faults.missing: "network",
        faults.error_page: "damaged",
        faults.dropped: "network",
        faults.emptied: "damaged",
        faults.taken: "taken",
        faults.garbled: "damaged",
        faults.cut_short: "damaged",
    }
    for number, (fault, cause) in enumerate(causes.items()):
        server.faults[path] = fault
        if number:
            retry(page)
        else:
            page.goto(f"{server.url}/saper/")
        expect_failure(page, cause)
        expect(page.locator("#load-error")).to_contain_text(path.rpartition("/")[2])
    assert server.requests.count(path) == len(causes)


def test_damage_that_still_unpacks_is_named_on_plain_http(server, page):
    path = server.path_of("game")
    # The first byte holds the size of Brotli's window, and a larger one gives the same content.
    server.faults[path] = lambda handler, body: handler.answer(bytes([body[0] | 15]) + body[1:])
    page.goto(f"http://{INSECURE_HOST}:{server.port}/saper/")
    expect_failure(page, "damaged")
    expect(page.locator("#load-error")).to_contain_text(path.rpartition("/")[2])


def test_a_download_manager_finds_nothing_to_take_and_is_named_if_it_does(server, page):
    wanted = (".gz", ".gzip", ".zip", ".bin", ".z", ".tar")
    server.faults = {path: faults.taken for path in server.files if path.endswith(wanted)}
    page.goto(f"{server.url}/saper/")
    wait_for(page, "ready")
    server.faults[server.path_of("wasm")] = faults.taken
    page.reload()
    expect_failure(page, "taken")
    expect(page.locator("#load-cause")).to_contain_text("менеджер загрузок")


def test_a_retry_gets_past_bad_answers_that_the_browser_has_kept(server, page):
    bad = {"wasm": faults.cut_short, "scripts": faults.error_page, "library": faults.missing}
    server.faults = {server.path_of(part): fault for part, fault in bad.items()}
    page.goto(f"{server.url}/saper/")
    expect(page.locator("#load-error")).to_be_visible()
    server.faults.clear()
    page.reload()
    expect(page.locator("#load-error")).to_be_visible()
    retry(page)
    expect_recovery(page)


def test_the_games_part_comes_last_and_its_retry_keeps_the_python_that_has_started(server, page):
    game = server.path_of("game")
    server.faults[game] = faults.dropped
    page.goto(f"{server.url}/saper/")
    expect_failure(page, "network")
    assert [path for path in server.requests if path.endswith(".deploy")][4:] == [game]
    server.faults.clear()
    retry(page)
    expect_recovery(page)
    assert (len(begin(page)), server.requests.count(server.path_of("wasm"))) == (10, 1)


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [("interpreter", faults.error_page, "damaged"), ("page", faults.missing, "network")],
)
def test_a_small_file_fails_in_the_same_way(server, page, name, fault, cause):
    styles = [path for path in server.files if "/assets/page" in path and path.endswith(".css")]
    server.faults[styles[0] if name == "page" else server.path_of(name)] = fault
    page.goto(f"{server.url}/saper/")
    expect_failure(page, cause)
    server.faults.clear()
    retry(page)
    expect_recovery(page)


@pytest.mark.parametrize("lost", [(".js",), (".js", ".css")], ids=["scripts", "styles too"])
def test_a_page_left_without_its_scripts_says_to_reload(server, page, lost):
    server.faults = {path: faults.dropped for path in server.files if path.endswith(lost)}
    page.goto(f"{server.url}/saper/")
    expect(page.get_by_text("обновите страницу").first).to_be_visible(timeout=PATIENCE)
    assert unseen(page, "#not-loaded") == []
    server.faults.clear()
    page.add_init_script("delete window.WebAssembly")  # Python need not start
    page.reload()
    expect(page.locator("#not-loaded")).to_have_css("display", "none")


def test_a_retry_with_the_network_still_gone_keeps_the_message(server, page):
    server.faults[server.path_of("wasm")] = faults.dropped
    page.goto(f"{server.url}/saper/")
    expect_failure(page, "network")
    server.reachable = False
    retry(page)
    expect_failure(page, "network")


def test_a_slow_load_is_not_failed_and_a_stalled_one_can_move_again(server, page, files):
    drip = server.faults[server.path_of("wasm")] = faults.Drip()
    page.clock.install()
    page.goto(f"{server.url}/saper/", wait_until="domcontentloaded")

    def let_more_come():
        before = page.evaluate("saper.load.share")
        drip.more()
        page.wait_for_function("(before) => saper.load.share > before + 0.04", arg=before)

    def wait_until_come(share_of_wasm):
        size = {
            path.removeprefix("assets/").partition("-")[0]: len(content)
            for path, content in files.items()
            if path.endswith(".deploy")
        }
        come = size["decoder"] + size["scripts"] + size["library"] + share_of_wasm * size["wasm"]
        # The download is 0.95 of the progress.
        page.wait_for_function(f"saper.load.share > {0.94 * come / sum(size.values())}")

    wait_until_come(share_of_wasm=0)
    page.evaluate(
        "document.addEventListener('saper-load', () => (window.wasFailed ||= saper.load.cause))"
    )
    for _ in range(5):
        let_more_come()
        page.clock.fast_forward(STALL_MS // 2)
    assert not page.evaluate("window.wasFailed")

    wait_until_come(share_of_wasm=0.5)
    while not page.locator("#load-error").is_visible():
        page.clock.fast_forward(STALL_MS)
    expect_failure(page, "stalled")
    let_more_come()
    expect(page.locator("#load-error")).to_be_hidden()

    while not page.locator("#load-error").is_visible():
        page.clock.fast_forward(STALL_MS)
    server.faults.clear()
    retry(page)
    expect_recovery(page)
    assert server.requests.count(server.path_of("library")) == 1


def test_a_crash_is_shown_and_a_retry_finds_the_mended_release(server, page, files, second):
    crashing = second["index.html"].replace(b"<html", b"<html data-crash", 1)
    url = server.upload(second | {"index.html": crashing})
    page.goto(url)
    expect_failure(page, "crash")
    expect(page.locator("#load-error")).to_contain_text("ValueError: no luck")
    server.upload(files)
    retry(page)
    expect_recovery(page)
    assert len(begin(page)) == 10


@pytest.mark.parametrize(
    ("removed", "cause"), [("WebAssembly", "wasm"), ("DecompressionStream", "browser")]
)
def test_a_browser_that_cannot_run_it_downloads_nothing(server, page, removed, cause):
    page.add_init_script(f"delete window.{removed}")
    page.goto(f"{server.url}/saper/")
    expect_failure(page, cause)
    assert server.path_of("wasm") not in server.requests


@pytest.mark.parametrize(
    "policy", ["script-src 'self' 'wasm-unsafe-eval'", "connect-src 'none'"], ids=["eval", "fetch"]
)
def test_a_policy_that_forbids_the_runtime(server, page, policy):
    server.headers["Content-Security-Policy"] = policy
    page.goto(f"{server.url}/saper/")
    expect_failure(page, "policy")


def test_opened_as_a_file(site, page):
    page.goto((site / "index.html").as_uri())
    expect_failure(page, "file")
