"""A tab that still runs the first release, built from git, on the same storage as this one."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import visitor
from tests.support.browser import read_site

RELEASE = "6c7a489"
STORAGE = "Object.keys(localStorage)"


@pytest.fixture(scope="module")
def old_files(tmp_path_factory):
    archive = subprocess.run(["git", "archive", RELEASE], cwd=visitor.ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this copy has no git history back to {RELEASE}")
    folder = tmp_path_factory.mktemp("version-1")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as sources:
        sources.extractall(folder, filter="data")
    if os.name != "nt":  # so that it need not install and compile the runtime at every run
        (cache := visitor.ROOT / ".cache" / RELEASE).mkdir(exist_ok=True)
        (folder / ".cache").symlink_to(cache)
    subprocess.run([sys.executable, "serve.py", "build", "site"], cwd=folder, check=True)
    return read_site(folder / "site")


def score(page):
    return page.inner_text("#score-player"), page.inner_text("#score-computer")


def export(page):
    page.evaluate("document.getElementById('open-stats').click()")
    with page.expect_download() as download:
        page.click("#export")
    return Path(download.value.path())


def test_the_two_releases_play_side_by_side_and_lose_nothing(server, old_files, new_page):
    server.upload(old_files, "/old/")
    old = new_page(service_workers="block")
    old.goto(f"{server.url}/old/")
    visitor.wait_for(old, "ready")
    visitor.win(old, visitor.begin(old))
    mines = visitor.begin(old)

    new = old.context.new_page()
    new.goto(f"{server.url}/saper/")
    visitor.wait_for(new, "ready")
    assert (visitor.faces(new), score(new)) == (visitor.faces(old), ("1", "0"))
    for _ in range(2):
        new.click("#flag-mode")
    new.locator(visitor.CELL).nth(max(mines)).click(button="right")
    expect(old.locator(visitor.CELL).nth(max(mines))).to_have_attribute("data-cell", "flag")
    visitor.lose(old, mines)
    visitor.expect_state(new, "lost")

    # Enough games for each release to fold the other's results, and to prune its games.
    for page in (new, old) * 5:
        visitor.lose(page, visitor.begin(page))
    visitor.begin(new)
    going = visitor.faces(new)
    visitor.lose(old, visitor.begin(old))

    for page in (old, new):
        page.reload()
        visitor.wait_for(page, "ready")
        assert (score(page), page.text_content("#notice")) == (("1", "12"), "")
    assert visitor.faces(new) == going
    assert not [key for key in new.evaluate(STORAGE) if ":damaged:" in key]

    files = {old: export(new), new: export(old)}
    for page, others in files.items():
        page.set_input_files("#import-file", others)
        expect(page.locator("#stats [data-notice]")).to_contain_text("нет ничего нового")


def test_the_first_release_leaves_days_grades_and_past_games_alone(server, old_files, new_page):
    server.upload(old_files, "/old/")
    new = new_page(service_workers="block")
    new.goto(f"{server.url}/saper/?day=today&no-guess=easy")
    visitor.wait_for(new, "ready").click("#board [data-mark]")
    visitor.lose(new, visitor.saved_mines(new))
    visitor.lose(new, visitor.begin(new))

    old = new.context.new_page()
    old.goto(f"{server.url}/old/")
    visitor.wait_for(old, "ready")
    for _ in range(9):
        visitor.lose(old, visitor.begin(old))
    new.reload()
    visitor.wait_for(new, "ready").click("#open-stats")
    expect(new.locator("#history [data-game]")).to_have_count(2)
    kinds = {key.split(":")[1] for key in new.evaluate(STORAGE)}
    assert (score(new), "day" in kinds, "damaged" in kinds) == (("0", "10"), True, False)
