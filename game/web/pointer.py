"""Pointer events on the field, turned into plain values for the gesture machine."""

from contextlib import suppress

from pyodide.ffi import JsException

from game.app.input.gestures import MIDDLE, Gesture, Kind, Pointer, Press, step
from game.web.board import cell_of
from game.web.dom import Js, document, element, guarded, listen, saper, window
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
        self._landing: tuple[float, float, int | None] = 0, 0, None
        self._ring = element("div", class_="hold", data_phase="")
        document.body.append(self._ring)
        self._on_hold = guarded(lambda: self._feed(Pointer("hold")))
        self._follow = guarded(lambda event: self._on_pointer(_WHILE_PRESSED[event.type], event))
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
        if kind == "down":
            event.saperSeen = True
            self._landing = x, y, cell_of(saper.cellAt(x, y, event.target))
        elif kind == "up":
            self._released_at = event.timeStamp
        # A touch is captured by its first target, so only the coordinates say where it has gone.
        # A screen reader's press does not move, and its coordinates may lie outside the pane.
        cell = self._landing[2] if (x, y) == self._landing[:2] else cell_of(saper.cellAt(x, y))
        modified = _modified(event)
        # A pen's side button is its right button; its tip alone is a finger.
        touch = event.pointerType != "mouse" and (event.buttons < 2 or event.buttons > MIDDLE)
        if self._press and kind != "down" and event.pointerType == "pen":
            touch = bool(self._press.fingers)
        stray = kind == "down" and saper.isStray()
        number, buttons, first = event.pointerId, event.buttons, event.isPrimary
        self._feed(Pointer(kind, cell, touch, number, buttons, modified, x, y, first, stray))

    def _on_menu(self, event: Js) -> None:
        buttons = getattr(event, "buttons", 0)
        x, y = getattr(event, "clientX", 0), getattr(event, "clientY", 0)
        cell = cell_of(saper.cellAt(x, y, event.target))
        self._feed(Pointer("menu", cell, buttons=buttons, modified=_modified(event)))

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
        self._time_hold(press, event, gesture)
        self._page.board.hold(self._pressed_cells(press))
        if gesture:
            self._carry_out(gesture)

    def _pressed_cells(self, press: Press | None) -> int:
        if press is None or press.intent == "spent" or press.cell is None:
            return 0
        return self._page.app.pressed(press.intent, press.cell)

    def _time_hold(self, press: Press | None, event: Pointer, gesture: Gesture | None) -> None:
        settings, ring = self._page.app.context.settings, self._ring
        timed = press is not None and (bool(press.fingers) or settings.flag_mode)
        if not (timed or self._hold_timer):
            return
        window.clearTimeout(self._hold_timer)
        self._hold_timer = 0
        ring.toggleAttribute("data-down", press is not None)
        if timed and press and press.intent == "tap" and press.cell is not None:
            self._hold_timer = window.setTimeout(self._on_hold, settings.hold)
            ring.style.cssText = f"left:{event.x}px;top:{event.y}px;--hold:{settings.hold}ms"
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
