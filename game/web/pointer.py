"""Pointer events on the field, turned into plain values for the gesture machine."""

from game.app.api import MIDDLE, Kind, Pointer
from game.web.board import cell_of
from game.web.dom import Js, document, guarded, listen, saper, window
from game.web.page import Page

_KINDS: dict[str, Kind] = {
    "pointerdown": "down",
    "pointermove": "move",
    "pointerup": "up",
    "pointercancel": "cancel",
}
_CLICK_ECHO_MS = 700


class PointerInput:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_down = False
        self._by_finger = False  # how the press under way began
        self._released_at = -_CLICK_ECHO_MS
        self._landing: tuple[float, float, int | None] = 0, 0, None
        saper.followPointer(guarded(lambda event: self._on_pointer(_KINDS[event.type], event)))
        board = page.board.element
        listen(board, "contextmenu", self._on_menu)
        listen(board, "click", self._on_click)
        listen(window, "blur", lambda _: self._feed(Pointer("cancel")))
        listen(document, "saper-hold", lambda _: self._feed(Pointer("hold")))
        listen(document, "saper-pinch", lambda _: self._feed(Pointer("cancel")))

    def _on_pointer(self, kind: Kind, event: Js) -> None:
        x, y = event.clientX, event.clientY
        if kind == "down":
            self._landing = x, y, cell_of(saper.cellAt(x, y, event.target))
        elif kind == "up":
            self._released_at = event.timeStamp
        # A touch is captured by its first target, so only the coordinates say where it has gone.
        # A screen reader's press does not move, and its coordinates may lie outside the pane.
        cell = self._landing[2] if (x, y) == self._landing[:2] else cell_of(saper.cellAt(x, y))
        modified = _modified(event)
        # A pen's side button is its right button; its tip alone is a finger.
        touch = event.pointerType != "mouse" and (event.buttons < 2 or event.buttons > MIDDLE)
        if kind == "down":
            self._by_finger = touch
        elif event.pointerType == "pen":
            touch = self._by_finger
        stray, double = (saper.isStray(), saper.isDouble()) if kind == "down" else (False, False)
        pointer = Pointer(kind, cell, touch, event.pointerId, event.buttons, modified, x, y)
        self._feed(pointer._replace(primary=event.isPrimary, stray=stray, double=double))

    def _on_menu(self, event: Js) -> None:
        buttons = getattr(event, "buttons", 0)
        x, y = getattr(event, "clientX", 0), getattr(event, "clientY", 0)
        cell = cell_of(saper.cellAt(x, y, event.target))
        self._feed(Pointer("menu", cell, buttons=buttons, modified=_modified(event)))

    def _on_click(self, event: Js) -> None:
        """A screen reader's click comes with no press before it."""
        cell = cell_of(event.target)
        echo = self._is_down or event.timeStamp - self._released_at < _CLICK_ECHO_MS
        if cell is not None and not echo and not _modified(event):
            self._feed(Pointer("down", cell, buttons=1))
            self._feed(Pointer("up", cell))

    def _feed(self, event: Pointer) -> None:
        press = self._page.app.pointer(event)
        if press is None:
            return
        self._is_down = press.is_down
        saper.setPress(press.is_down, press.hold_ms, press.hold_matters, event.x, event.y)
        self._page.board.hold(press.cells)
        if press.made:
            self._page.update()


def _modified(event: Js) -> bool:
    return getattr(event, "ctrlKey", False) or getattr(event, "metaKey", False)
