"""Buttons, files and the browser's own news. A button names its command in `data-do`."""

from game.app.store.vault import PREFIX
from game.web.dom import Js, by_id, document, listen, open_dialog, window
from game.web.page import Page


class Controls:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialogs: Js = None
        listen(document, "click", self._on_click)
        listen(by_id("seek"), "input", lambda event: page.command("seek", event.target.value))
        listen(document, "dragover", _allow_drop)
        for kind in ("change", "drop", "paste"):
            listen(document, kind, self._on_data)
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(window, "pagehide", lambda _: self._set_visible(False))
        listen(window, "pageshow", lambda _: self._set_visible(not document.hidden))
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

    def _loaded_dialogs(self) -> Js:
        """Nothing in a dialog is needed for the first move."""
        if self._dialogs is None:
            from game.web.dialogs import Dialogs

            self._dialogs = Dialogs(self._page)
        return self._dialogs

    def _on_data(self, event: Js) -> None:
        from game.web.receiving import receive

        receive(self._page, event)

    def _set_visible(self, visible: bool) -> None:
        self._page.app.set_visible(visible)
        self._page.update()

    def _on_storage(self, event: Js) -> None:
        # A hidden tab catches up when it is seen again.
        if not document.hidden and (not event.key or event.key.startswith(PREFIX)):
            self._page.app.catch_up()
            self._page.update()


def _allow_drop(event: Js) -> None:
    event.preventDefault()
