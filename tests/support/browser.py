"""The built site, served on loopback, and a Chromium to open it in: for benchmarks and tests."""

import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from game.host.folder import write_site
from game.host.server import SiteServer
from game.host.site import build_site
from game.host.sources import find_sources

# A name that is loopback and yet no secure context, as a site on plain http is.
INSECURE_HOST = "old-site.test"
CHROMIUM_FLAGS = [f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"]


class Stage(NamedTuple):
    site: Path
    site_url: str
    browser: Browser


@contextmanager
def stage() -> Iterator[Stage]:
    with TemporaryDirectory() as scratch:
        site = build(Path(scratch))
        with served(site) as site_url, chromium() as browser:
            yield Stage(site, site_url, browser)


def build(folder: Path) -> Path:
    write_site(build_site(find_sources(), quick=True), folder)
    return folder


def read_site(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Yields the folder's address, which ends in a slash."""
    with SiteServer("127.0.0.1", 0, read_site(folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def chromium_path() -> str | None:
    """None leaves it to Playwright's own."""
    return os.environ.get("SAPER_CHROMIUM") or shutil.which("chromium")


@contextmanager
def chromium(lean: bool = False) -> Iterator[Browser]:
    """A lean one takes half the processor time, and so is for tests and not for benchmarks.

    It is the headless shell where there is one, which draws no window around each page. Nor does
    it optimise Python's wasm: a test ends before that would pay.
    """
    path, flags = chromium_path(), CHROMIUM_FLAGS
    if lean:
        flags = [*flags, "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"]
        path = os.environ.get("SAPER_CHROMIUM") or shutil.which("chromium-headless-shell") or path
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()
