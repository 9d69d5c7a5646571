"""Buttons, files and the browser's own news. A button names its command in `data-do`."""

from game.app.store.json_store import PREFIX
from game.engine.formats.link import link_parameters
from game.web.dom import Js, by_id, document, listen, open_dialog, window
from game.web.page import Page

_LONG_READS = ("help", "stats")  # time spent in these dialogs is not time played


class Controls:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialogs: Js = None
        listen(document, "click", self._on_click)
        listen(by_id("seek"), "input", lambda event: page.command("seek", event.target.value))
        listen(document, "dragover", _allow_drop)
        for kind in ("change", "drop", "paste"):
            listen(document, kind, self._on_data)
        listen(document, "visibilitychange", self._on_visibility)
        listen(window, "pagehide", self._on_visibility)
        listen(window, "pageshow", self._on_visibility)
        for name in _LONG_READS:
            listen(by_id(name), "close", self._on_visibility)
        listen(window, "hashchange", self._on_hash)
        listen(window, "storage", self._on_storage)

    def _on_click(self, event: Js) -> None:
        button = event.target.closest("[data-do], [data-dialog], #open-help")
        if not button:
            return
        if command := button.getAttribute("data-do"):
            if command == "lesson" and (dialog := open_dialog()):
                dialog.close()
            self._page.command(command, button.getAttribute("data-arg") or "")
        else:
            self._loaded_dialogs().open(button.getAttribute("data-dialog") or "help", button)
            self._on_visibility(event)

    def _loaded_dialogs(self) -> Js:
        """Nothing in a dialog is needed for the first move."""
        if self._dialogs is None:
            from game.web.dialogs import Dialogs

            self._dialogs = Dialogs(self._page)
        return self._dialogs

    def _on_data(self, event: Js) -> None:
        from game.web.receiving import receive

        receive(self._page, event)

    def _on_hash(self, _event: Js) -> None:
        if link_parameters(window.location.hash):
            self._page.app.open(window.location.hash.encode())
            self._page.update()

    def _on_visibility(self, event: Js) -> None:
        self._page.app.set_visible(is_field_seen() and event.type != "pagehide")
        self._page.update()

    def _on_storage(self, event: Js) -> None:
        # A hidden tab catches up when it is seen again.
        if not document.hidden and (not event.key or event.key.startswith(PREFIX)):
            self._page.app.catch_up()
            self._page.update()


def is_field_seen() -> bool:
    return not (document.hidden or any(by_id(name).open for name in _LONG_READS))


def _allow_drop(event: Js) -> None:
    event.preventDefault()
