"""The archive and the single file, as the command writes them and a browser opens them."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from game.host import cli
from tests.browser.hosting import visitor
from tests.browser.hosting.visitor import begin, faces, lose, wait_for, win
from tests.support.other_browsers import SeleniumPlayer, firefox

GUIDES = ["owner-guide.ru.html", "owner-guide.html"]


@pytest.fixture(scope="module")
def single(tmp_path_factory):
    path = tmp_path_factory.mktemp("single") / "Мои игры #1 (100%)" / "Сапёр.html"
    assert cli.main(["build", str(path), "--format", "html", "--quick"]) == 0
    return path


def test_the_archive_is_the_site_and_two_guides_that_open(files, tmp_path, new_page):
    for _ in range(2):
        assert cli.main(["build", str(tmp_path / "saper.zip"), "--format", "zip", "--quick"]) == 0
    with zipfile.ZipFile(tmp_path / "saper.zip") as archive:
        assert archive.comment.startswith(b"<!-- saper build")
        site = {name: archive.read(name) for name in archive.namelist() if name not in GUIDES}
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {0o644}
        archive.extractall(tmp_path)
    assert site == {path: content for path, content in files.items() if path != ".saper-files"}

    page = new_page()
    page.goto((tmp_path / GUIDES[0]).as_uri())
    for name, title in zip(GUIDES, ["«Сапёр» на вашем сайте", "Сапёр on your site"], strict=True):
        expect(page).to_have_title(title)
        blocks = visitor.guide_blocks(r"\w+", name.replace(".html", ".md"))
        assert page.locator("pre").all_text_contents() == blocks
        assert not re.search(r"`|\*\*|\]\(|\|-|^#", page.inner_text("body"), re.MULTILINE)
        page.click("a", strict=True)  # the only link, to the other guide


def test_the_single_file_plays_and_saves_with_no_network(single, new_page):
    page = new_page(offline=True)
    asked = set()
    page.context.on("request", lambda request: asked.add(request.url))
    page.goto(single.as_uri())
    win(wait_for(page, "ready"), begin(page))
    mines = begin(page)
    shown = faces(page)

    page.reload()
    wait_for(page, "ready")
    if page.locator("#board[data-state=paused]").count():
        page.click("#resume")
    assert (faces(page), page.inner_text("#score-player")) == (shown, "1")
    lose(page, mines)
    expect(page.locator("[data-do=share]")).to_have_count(0)
    page.click("#open-more")
    with page.expect_download():
        page.click("#more [data-do=save-field]")
    assert {url for url in asked if not url.startswith(("data:", "blob:"))} == {page.url}
    expect(page.locator("html[data-single-file]:not([data-offline])")).to_be_attached()
    assert "Mozilla Public License" in page.inner_html("#third-party-notices")

    # Leaving a linked field rewrites the address, which browsers restrict for a file.
    page.goto(f"{single.as_uri()}?{visitor.KNOWN_FIELD}")
    lose(wait_for(page, "ready"), visitor.KNOWN_MINES)
    page.click("#new-game")
    expect(page).to_have_url(single.as_uri())


def test_on_a_server_it_plays_under_its_policy_and_asks_for_no_more(single, server, new_page):
    server.files["/one.html"] = single.read_bytes()
    server.headers["Content-Security-Policy"] = visitor.guide_blocks("csp")[0].strip()
    page = new_page()
    page.goto(f"{server.url}/one.html?{visitor.KNOWN_FIELD}")
    lose(wait_for(page, "ready"), visitor.KNOWN_MINES)
    with page.expect_download():
        page.click("#open-stats")
        page.click("#export")
    assert b"preview.png" not in server.files["/one.html"]
    assert (server.requests, page.evaluate("caches.keys()")) == (["/one.html"], [])


def test_a_single_file_cut_short_says_that_it_is_damaged(single, tmp_path, new_page):
    (tmp_path / "cut.html").write_bytes(single.read_bytes()[:2_000_000])
    page = new_page()
    page.goto((tmp_path / "cut.html").as_uri())
    expect(page.locator("#load-cause")).to_contain_text("повреждён")


def test_the_single_file_plays_and_saves_in_firefox(single):
    with firefox() as driver:
        player = SeleniumPlayer(driver, single.as_uri()).visit("level=expert")
        player.click(0)
        player.see("#board[data-state=playing]")
        shown = player.faces()
        if player.reload().see("#board").get_attribute("data-state") == "paused":
            player.press("#resume")
        player.until(lambda: player.faces() == shown)
