import threading
from http.client import HTTPConnection

import pytest

from game.host.server import SiteServer


@pytest.fixture
def ask():
    with SiteServer("127.0.0.1", 0, {"index.html": b"page", "assets/a.js": b"code"}) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        connection = HTTPConnection(*server.server_address)

        def request(path, method="GET"):
            connection.request(method, path)
            response = connection.getresponse()
            return response.status, response.read(), response.getheader("Cache-Control")

        yield request
        connection.close()
        server.shutdown()


def test_the_page_is_always_checked_and_assets_are_kept(ask):
    assert ask("/?level=expert") == (200, b"page", "no-cache")
    assert ask("/index.html", "HEAD") == (200, b"", "no-cache")
    assert ask("/assets/a.js") == (200, b"code", "max-age=31536000, immutable")


@pytest.mark.parametrize("path", ["/serve.py", "/../serve.py", "/assets/", "/%00"])
def test_nothing_else_is_served(ask, path):
    assert ask(path)[0] == 404
