"""The servers and pages of 2005."""

import gzip
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting.visitor import (
    CELL,
    KNOWN_FIELD,
    KNOWN_MINES,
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
NGINX_CONFIG = """
daemon off; master_process off; pid {home}/pid; events {{}}
http {{
  include /etc/nginx/mime.types; default_type application/octet-stream; access_log off; gzip on;
  client_body_temp_path {home}; proxy_temp_path {home}; fastcgi_temp_path {home};
  uwsgi_temp_path {home}; scgi_temp_path {home};
  server {{ listen 127.0.0.1:{port}; root {home}/www; {guide} }}
}}"""


def test_the_guides_snippet_on_a_windows_1251_page_over_plain_http(server, new_page):
    game, score = guide_blocks("html")
    server.types = OLD_TYPES
    server.add_page(OLD_PAGE.format(game=game, score=score), encoding="cp1251")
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

    lose(frame, begin(frame))
    expect(page.locator("#computer")).to_have_text("1")
    expect(page.locator("#player")).to_have_text("0")
    assert frame.locator("html[data-offline]").count() == 0


def test_a_server_that_unpacks_the_parts(server, new_page):
    server.faults = {
        server.path_of("wasm"): lambda h, body: h.answer(body, 200, {"Content-Encoding": "gzip"}),
        server.path_of("library"): lambda h, body: h.answer(gzip.decompress(body)),
    }
    page = new_page()
    page.goto(f"{server.url}/saper/")
    wait_for(page, "offline")


def test_with_all_storage_denied(server, new_page):
    page = new_page()
    page.add_init_script(DENY_STORAGE)
    page.goto(f"{server.url}/saper/?{KNOWN_FIELD}")
    win(wait_for(page, "ready"), KNOWN_MINES)


@pytest.fixture
def nginx(site, tmp_path):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (program and Path("/etc/nginx/mime.types").exists()):
        pytest.skip("Debian's nginx is not installed")
    for folder in ("saper", "stock/games"):
        shutil.copytree(site, tmp_path / "www" / folder)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config = tmp_path / "nginx.conf"
    config.write_text(NGINX_CONFIG.format(home=tmp_path, port=port, guide=guide_blocks("nginx")[0]))
    with subprocess.Popen([program, "-e", "stderr", "-c", config]) as process:
        while not (tmp_path / "pid").exists():
            assert process.poll() is None
            time.sleep(0.02)
        yield f"http://127.0.0.1:{port}"
        process.terminate()


def test_nginx_with_its_stock_types(nginx, new_page):
    page = new_page()
    page.goto(f"{nginx}/stock/games/?{KNOWN_FIELD}")
    lose(wait_for(page, "offline"), KNOWN_MINES)


def test_the_demo_page_under_the_guides_nginx_settings(nginx, new_page):
    page = new_page()
    assert "content-security-policy" in page.goto(f"{nginx}/saper/demo.html").headers
    frame = wait_for(game_frame(page), "offline")
    win(frame, begin(frame))
    expect(page.locator("#player")).to_have_text("1")
    expect(page.locator("saper-game")).to_have_css("display", "block")
    for dialog in ("help", "stats"):
        frame.click(f"#open-{dialog}")
        expect(frame.locator("dialog[open]")).to_be_visible()
        page.keyboard.press("Escape")
