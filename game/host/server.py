"""A small web server for a built site. It can give out nothing but that site's files."""

import errno
import socket
import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import unquote

from game.host.assets import FOLDER
from game.host.errors import HostError

CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".deploy": "application/octet-stream",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class SiteServer(ThreadingHTTPServer):
    # On Windows this option would let two servers take one port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, host: str, port: int, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, UnicodeError, TypeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise HostError(f"Port {port} is taken. Choose another with --port.") from error
            raise HostError(f"Cannot listen on {host}, port {port}: {error}") from error
        shown = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.url = f"http://{f'[{shown}]' if ':' in shown else shown}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        # HTTPServer's own looks the host's name up, which can take many seconds.
        TCPServer.server_bind(self)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        content = self.server.files.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        kind = CONTENT_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        hashed = path.startswith(f"{FOLDER}/")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if hashed else "no-cache")
        self.end_headers()
        return content

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for an access log."""
