"""Files and text that arrive by a file picker, a drop or a paste."""

from game.app.api import MAX_REPLAY_BYTES
from game.web.dom import Js, call_then, document, listen
from game.web.page import Page


def listen_to_files(page: Page) -> None:
    def on_picked(event: Js) -> None:
        target = event.target
        if target.type == "file" and target.files.length:
            _read(page, target.files.item(0), as_results=target.id == "import-file")
            target.value = ""  # so that the same file can be picked again

    def on_carried(event: Js) -> None:
        carried = event.dataTransfer if event.type == "drop" else event.clipboardData
        text = carried.getData("text/plain") or carried.getData("text/uri-list")
        file = carried.files.item(0) if carried.files.length else None
        # A spreadsheet copies a picture of its cells along with their text.
        if file is not None and not (text and file.type.startswith("image/")):
            event.preventDefault()
            _read(page, file, as_results=False)
        elif getattr(event.target, "type", "") not in ("text", "textarea"):
            event.preventDefault()
            page.app.open(text[: MAX_REPLAY_BYTES + 1])
            page.update()

    listen(document, "change", on_picked)
    listen(document, "dragover", lambda event: event.preventDefault())
    listen(document, "drop", on_carried)
    listen(document, "paste", on_carried)


def _read(page: Page, file: Js, as_results: bool) -> None:
    def take(data: bytes | None) -> None:
        page.app.open(data, as_results)
        page.update()

    # One byte over the limit is enough to refuse a file of any size.
    start = file.slice(0, MAX_REPLAY_BYTES + 1)
    call_then(start, "arrayBuffer", None, lambda read: take(read.to_bytes()), lambda _: take(None))
