"""A web server behind a link of a set speed, which counts the bytes that it sends."""

import gzip
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from game.host.server import CONTENT_TYPES

_TYPES = {**CONTENT_TYPES, ".mjs": "text/javascript", ".wasm": "application/wasm"}
_CHUNK = 16_384


def compressed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """What a server that compresses would send, for each file where that is a gain."""
    packed = {path: gzip.compress(content, 6) for path, content in files.items()}
    return {path: body for path, body in packed.items() if len(body) < 0.95 * len(files[path])}


class Link(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self,
        files: Mapping[str, bytes],
        gzipped: Mapping[str, bytes],
        bits_per_second: float | None,
        round_trip: float,
    ) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.gzipped = gzipped
        self.round_trip = round_trip
        self.sent = 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}/"
        self._bits_per_second = bits_per_second
        self._free_at = 0.0
        self._lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def wait_turn(self, size: int) -> None:
        """All connections share the one link, a service worker's too."""
        with self._lock:
            self.sent += size
            if self._bits_per_second is None:
                return
            # A sender that woke late may catch up a little, as a router's buffer would let it.
            start = max(self._free_at, time.monotonic() - 0.05)
            self._free_at = done = start + size * 8 / self._bits_per_second
        time.sleep(max(0, done - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    server: Link
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        link = self.server
        time.sleep(link.round_trip)
        path = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if path not in link.files:
            self.send_error(404)
            return
        body = link.gzipped.get(path, link.files[path])
        self.send_response(200)
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(path).suffix, "application/zip"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=31536000" if "/" in path else "no-cache")
        if path in link.gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        step = _CHUNK if link.round_trip else len(body) + 1
        for start in range(0, len(body), step):
            chunk = body[start : start + step]
            link.wait_turn(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        pass
