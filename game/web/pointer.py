"""Pointer events on the field, turned into plain values for the gesture machine."""

from contextlib import suppress

from pyodide.ffi import JsException, create_proxy

from game.app.gestures import MIDDLE, Gesture, Kind, Pointer, Press, step
from game.web.board import cell_of
from game.web.dom import Js, document, element, listen, window
from game.web.page import Page

_WHILE_PRESSED: dict[str, Kind] = {
    "pointerdown": "down",
    "pointermove": "move",
    "pointerup": "up",
    "pointercancel": "cancel",
}
_CLICK_ECHO_MS = 700
_BUZZ_MS = 25


class PointerInput:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._press: Press | None = None
        self._grid = page.board.grid
        self._released_at = -_CLICK_ECHO_MS
        self._hold_timer = 0
        self._ring = element("div", class_="hold")
        document.body.append(self._ring)
        self._on_hold = create_proxy(lambda: self._feed(Pointer("hold")))
        self._follow = create_proxy(
            lambda event: self._on_pointer(_WHILE_PRESSED[event.type], event)
        )
        board = page.board.element
        listen(board, "pointerdown", self._on_down)
        listen(board, "contextmenu", self._on_menu)
        listen(board, "click", self._on_click)
        listen(window, "blur", lambda _: self._feed(Pointer("cancel")))

    def _on_down(self, event: Js) -> None:
        # During a press the window's listener has seen it first, and marked it.
        if not hasattr(event, "saperSeen"):
            self._on_pointer("down", event)

    def _on_pointer(self, kind: Kind, event: Js) -> None:
        x, y = event.clientX, event.clientY
        # A touch is captured by its first target, so only the coordinates say where it is.
        cell = cell_of(event.target if kind == "down" else document.elementFromPoint(x, y))
        if kind == "down":
            event.saperSeen = True
        elif kind == "up":
            self._released_at = event.timeStamp
        modified = _modified(event)
        # A pen's side button is its right button; its tip alone is a finger.
        touch = event.pointerType != "mouse" and (event.buttons < 2 or event.buttons > MIDDLE)
        if self._press and kind != "down" and event.pointerType == "pen":
            touch = bool(self._press.fingers)
        self._feed(
            Pointer(
                kind, cell, touch, event.pointerId, event.buttons, modified, x, y, event.isPrimary
            )
        )

    def _on_menu(self, event: Js) -> None:
        buttons = getattr(event, "buttons", 0)
        self._feed(
            Pointer("menu", cell_of(event.target), buttons=buttons, modified=_modified(event))
        )

    def _on_click(self, event: Js) -> None:
        """A screen reader's click comes with no press before it."""
        cell = cell_of(event.target)
        echo = self._press or event.timeStamp - self._released_at < _CLICK_ECHO_MS
        if cell is not None and not echo and not _modified(event):
            self._carry_out(Gesture("tap", cell))

    def _feed(self, event: Pointer) -> None:
        before, grid = self._press, self._page.board.grid
        if before and grid is not self._grid:  # the cell that was pressed is gone
            event = Pointer("cancel")
        self._grid = grid
        self._press, gesture = step(before, event)
        press = self._press
        if press == before and not gesture:
            return
        # No listener is left to run at every movement of an idle mouse.
        if (press is None) != (before is None):
            change = window.addEventListener if press else window.removeEventListener
            for name in _WHILE_PRESSED:
                change(name, self._follow, True)
        self._time_hold(before, press, gesture)
        self._page.board.hold(self._pressed_cells(press))
        if gesture:
            self._carry_out(gesture)

    def _pressed_cells(self, press: Press | None) -> int:
        if press is None or press.intent == "spent" or press.cell is None:
            return 0
        return self._page.app.pressed(press.intent, press.cell)

    def _time_hold(
        self, before: Press | None, press: Press | None, gesture: Gesture | None
    ) -> None:
        if not (before and before.fingers) and not (press and press.fingers):
            return
        settings, ring = self._page.app.desk.settings, self._ring
        window.clearTimeout(self._hold_timer)
        ring.toggleAttribute("data-down", press is not None)
        if press and press.holding and press.cell is not None:
            self._hold_timer = window.setTimeout(self._on_hold, settings.hold)
            ring.style.cssText = f"left:{press.x}px;top:{press.y}px;--hold:{settings.hold}ms"
            ring.dataset.phase = "filling" if self._page.app.can_hold(press.cell) else ""
        elif gesture and gesture.name == "hold" and ring.dataset.phase:
            ring.dataset.phase = "done"
            if settings.vibrate:
                _buzz()
        elif ring.dataset.phase == "filling":
            ring.dataset.phase = ""

    def _carry_out(self, gesture: Gesture) -> None:
        self._page.app.gesture(*gesture)
        self._page.update()


def _modified(event: Js) -> bool:
    return getattr(event, "ctrlKey", False) or getattr(event, "metaKey", False)


def _buzz() -> None:
    navigator = window.navigator
    # Before the first tap on a page the browser refuses, and logs an error.
    with suppress(AttributeError, JsException):
        if not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive:
            navigator.vibrate(_BUZZ_MS)
