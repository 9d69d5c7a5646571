"""Files and links on their way out."""

from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable, to_js

from game.web.dom import Js, call_then, document, options, window
from game.web.platform import page_link

_DOWNLOAD_MS = 60_000


def download(name: str, data: bytes) -> None:
    address = js.URL.createObjectURL(
        js.Blob.new(to_js([data]), options(type="application/octet-stream"))
    )
    link = document.createElement("a")
    link.href, link.download = address, name
    link.click()
    window.setTimeout(create_once_callable(lambda: js.URL.revokeObjectURL(address)), _DOWNLOAD_MS)


def share(query: str, line: str, run: Callable[[str, str], None]) -> None:
    """The share sheet, else the clipboard, else the link itself, as on plain http."""
    link, navigator = page_link(query), window.navigator
    message, words = f"{line} {link}".lstrip(), {"text": line} if line else {}

    def show(_error: Js = None) -> None:
        run("show-link", message)

    def copied(_result: Js) -> None:
        run("tell", "share.copied")

    def copy(error: Js = None) -> None:
        if error and error.name == "AbortError":  # the player closed the sheet
            return
        if hasattr(navigator, "clipboard") and _allowed("clipboard-write"):
            call_then(navigator.clipboard, "writeText", message, copied, show)
        else:
            show()

    if hasattr(navigator, "share") and _allowed("web-share"):
        shared = options(title=document.title, url=link, **words)
        call_then(navigator, "share", shared, lambda _: None, copy)
    else:
        copy()


def copy_box(name: str) -> bool:
    """Unlike navigator.clipboard, this works on plain http and in any frame."""
    document.getElementById(name).select()
    return bool(document.execCommand("copy"))


def _allowed(feature: str) -> bool:
    """Asking a frame for what it is denied logs an error, even when that is caught."""
    policy = getattr(document, "featurePolicy", None)
    return not policy or not policy.features().includes(feature) or policy.allowsFeature(feature)
