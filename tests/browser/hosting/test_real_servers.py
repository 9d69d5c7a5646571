"""The guide's settings on real nginx and Apache: a host page plays offline, and updates arrive."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import visitor
from tests.browser.hosting.real_servers import RealServer, apache, nginx
from tests.browser.hosting.visitor import begin, game_frame, lose, wait_for, win

HOST = """<!doctype html><link rel="icon" href="data:,">{}<script>
document.addEventListener("saper-result", (event) => (window.winner = event.detail.winner));
</script>"""
RENEWED = "performance.getEntriesByName(new URL('embed.js', location).href).length"
# Resolves once the release on the server has taken over.
TAKEN_OVER = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing || registration.waiting) await new Promise(requestAnimationFrame);
}"""


@pytest.fixture(params=[nginx, apache])
def real(request, files):
    # Not tmp_path, which Apache's own user may not enter.
    with TemporaryDirectory() as home:
        Path(home).chmod(0o755)
        server = RealServer(request.param, Path(home))
        server.upload(files)
        server.upload({"host.html": HOST.format(visitor.guide_blocks("html")[0]).encode()}, "")
        server.start()
        yield server
        server.stop()


def come_back(page, url):
    """In a new tab, which has nothing of the last visit in memory."""
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(url)
    return page, game_frame(page)


def test_with_stock_settings(real, files, new_page):
    real.upload(files, "stock/games")
    page = new_page()
    page.goto(f"{real.url}/stock/games/?{visitor.KNOWN_FIELD}")
    lose(wait_for(page, "offline"), visitor.KNOWN_MINES)


def test_the_demo_plays_under_the_policy_and_then_offline(real, files, new_page):
    page = new_page()
    assert "content-security-policy" in page.goto(f"{real.url}/saper/demo.html").headers
    for path in files:
        kept = page.request.head(f"{real.url}/saper/{path}").headers["cache-control"]
        assert ("immutable" in kept) == path.startswith("assets/")
    frame = wait_for(game_frame(page), "offline")
    win(frame, begin(frame))
    expect(page.locator("#player")).to_have_text("1")
    for dialog in ("help", "stats"):
        frame.click(f"#open-{dialog}")
        expect(frame.locator("dialog[open]")).to_be_visible()
        page.keyboard.press("Escape")

    real.stop()
    page, _ = come_back(page, page.url)
    page.reload()
    frame = game_frame(page)
    expect(page.locator("#player")).to_have_text("1")
    expect(page.locator(".score")).to_have_css("text-align", "center")
    lose(frame, begin(frame))
    expect(page.locator("#computer")).to_have_text("1")


def test_a_host_page_plays_offline_and_updates(real, second, new_page):
    page, frame = come_back(new_page(), f"{real.url}/host.html")
    wait_for(frame, "offline").wait_for_function(RENEWED)

    real.stop()
    page, frame = come_back(page, page.url)
    frame.wait_for_function("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    lose(frame, begin(frame))
    page.wait_for_function("window.winner === 'computer'")

    real.upload(second | {"embed.js": second["embed.js"] + b"window.embedRelease = 'second';"})
    real.start()
    page, frame = come_back(page, page.url)
    assert page.evaluate("window.embedRelease") is None
    wait_for(frame, "offline").wait_for_function(RENEWED)
    frame.evaluate(TAKEN_OVER)

    real.stop()
    page, frame = come_back(page, page.url)
    assert page.evaluate("window.embedRelease") == "second"
    expect(frame.locator("html")).to_have_css("--style", "second")
