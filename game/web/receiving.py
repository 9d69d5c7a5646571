"""Files and text that arrive by a file picker, a drop or a paste."""

from collections.abc import Callable

from game.app.wording import say
from game.engine.formats.errors import MAX_BYTES
from game.web.dom import Js, by_id, call_then
from game.web.page import Page


def receive(page: Page, event: Js) -> None:
    target, app = event.target, page.app
    if event.type == "change":
        if target.type == "file" and target.files.length:
            _read(
                page, target.files.item(0), app.restore if target.id == "import-file" else app.open
            )
            target.value = ""  # so that the same file can be picked again
        return
    carried = event.dataTransfer if event.type == "drop" else event.clipboardData
    if carried.files.length:
        event.preventDefault()
        _read(page, carried.files.item(0), app.restore if by_id("stats").open else app.open)
    elif getattr(target, "type", "") not in ("text", "textarea"):
        event.preventDefault()
        open_text(page, carried.getData("text/plain") or carried.getData("text/uri-list"))


def open_text(page: Page, text: str) -> None:
    page.app.open(text[: MAX_BYTES + 1].encode(errors="replace"))
    page.update()


def _read(page: Page, file: Js, take: Callable[[bytes], None]) -> None:
    def arrived(buffer: Js) -> None:
        take(buffer.to_bytes())
        page.update()

    def failed(_error: Js) -> None:
        page.app.context.notices[:] = [say("notice.unreadable")]
        page.update()

    # One byte over the limit is enough to refuse a file of any size.
    call_then(file.slice(0, MAX_BYTES + 1), "arrayBuffer", None, arrived, failed)
