"""A loopback server whose files, types and faults a test sets."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from game.host.server import CONTENT_TYPES


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {}
        self.types = CONTENT_TYPES
        # With no-store, whatever is fetched twice is seen here twice.
        self.headers = {"Cache-Control": "no-store"}
        self.faults = {}  # path: a function that answers in the server's place
        self.reachable = True
        self.requests = []
        self.posts = []
        self.closing = threading.Event()
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def upload(self, files, folder="/saper/"):
        """Replaces what the folder held, and returns its address."""
        kept = {path: body for path, body in self.files.items() if not path.startswith(folder)}
        self.files = kept | {folder + path: body for path, body in files.items()}
        return self.url + folder

    def add_page(self, html, path="/host.html", encoding="utf-8"):
        self.files[path] = html.encode(encoding)
        return self.url + path

    def path_of(self, name):
        """The full path of the largest asset whose name starts so."""
        paths = [path for path in self.files if f"/assets/{name}" in path]
        return max(paths, key=lambda path: len(self.files[path]))


class Handler(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        if not self.server.reachable:
            return
        path = self.path.partition("?")[0]
        self.file = path + "index.html" if path.endswith("/") else path
        self.server.requests.append(self.file)
        body = self.server.files.get(self.file)
        if body is None:
            self.answer(b"", 204 if path == "/favicon.ico" else 404)
        else:
            self.server.faults.get(self.file, Handler.answer)(self, body)

    def do_POST(self):
        self.file = self.path
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.posts.append((self.path, self.headers["Content-Type"], body))
        self.answer(b"")

    def answer(self, body, status=200, headers=None):
        kind = self.server.types.get(PurePosixPath(self.file).suffix, "application/octet-stream")
        usual = {"Content-Type": kind, "Content-Length": len(body), **self.server.headers}
        self.send_response(status)
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


# A bad answer is at its worst when the browser is told to keep it.
KEEP = {"Cache-Control": "max-age=31536000, immutable"}


def missing(handler, body):
    handler.answer(b"Not found", 404, KEEP)


def error_page(handler, body):
    page = b"<!doctype html><title>Oops</title><h1>Try later</h1>"
    handler.answer(page, 200, {"Content-Type": "text/html", **KEEP})


def cut_short(handler, body):
    handler.answer(body[: len(body) * 2 // 3], 200, KEEP)


def dropped(handler, body):
    handler.answer(body[: len(body) // 2], 200, {"Content-Length": len(body)})


def garbled(handler, body):
    handler.answer(body[:999] + bytes(16) + body[1015:], 200, KEEP)


def emptied(handler, body):
    handler.answer(b"", 200, KEEP)


def taken(handler, body):
    """What a page is left with when a download manager takes its request."""
    handler.answer(b"", 204)


class Drip:
    """Sends a tenth of the file for each `more()`, and the remainder at `finish()`."""

    def __init__(self):
        self._allowed = threading.Semaphore(0)

    def __call__(self, handler, body):
        handler.answer(b"", 200, {"Content-Length": len(body)})
        step = len(body) // 10 + 1
        for start in range(0, len(body), step):
            while not self._allowed.acquire(timeout=0.1):
                if handler.server.closing.is_set():
                    return
            handler.wfile.write(body[start : start + step])

    def more(self):
        self._allowed.release()

    def finish(self):
        self._allowed.release(10)
