"""The loop: after each input, draw the view, carry out the effects, and set the next wake-up."""

from math import ceil
from typing import assert_never

import js

from game.app.api import NO_SHEET, App, ChangedRegions, Effect, Narrator, Settings, View
from game.web import guard
from game.web.board import BoardPainter, cell_of
from game.web.dom import (
    Js,
    after_the_next_frame,
    by_id,
    document,
    guarded,
    open_dialog,
    options,
    root,
    saper,
    window,
)
from game.web.platform import drop_field_from_address, drop_lesson_from_address
from game.web.sending import download, share

_LOOK = ("theme", "skin", "cell", "upright", "stopwatch", "sound", "vibrate")  # for the scripts
# Speech waits for the panel to stand still, and for the focus, which would cut it off.
_SETTLING_MS = 300

_UNCOVERING_MS = 150  # motion.js draws a finished field over this long, and slow work waits for it


class Page:
    def __init__(self, app: App) -> None:
        self.app = app
        self.view: View = app.view()._replace(sheet=NO_SHEET)  # as last drawn
        self.board = BoardPainter()
        self._score: tuple[int, int] | None = None  # as the host page was last told it
        self._start_afresh()
        self._wake = guarded(self._on_wake)
        self._timer = 0
        self._narrator = Narrator()
        self._narrate = guarded(self._read_the_panel)
        self._narration_timer = 0
        self._slice_due = False
        # A message comes back at once, where a chain of timeouts waits 4 ms at each link.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = guarded(self._on_slice)
        guard.recover = self._recover

    def command(self, name: str, argument: str = "") -> None:
        self.app.command(name, argument)
        self.update()

    def update(self) -> None:
        sheet_before = self.view.sheet
        view = self.view = self.app.view()
        focus = document.activeElement
        if view.settings != self._settings:
            self._apply(view.settings)
        if state := self._changed.state_as_json(view):
            saper.setState(state)
        self.board.draw(view.board, view.words)
        if regions := self._changed.as_json(view):
            saper.patch(regions)
            self._keep_focus(focus)
            if self._narrator.follow(view):
                self._narrate_soon()
        for effect in (effects := self.app.take_effects()):
            self._carry_out(effect)
        if view.controls.score != self._score:
            self._score = player, computer = view.controls.score
            saper.tellHost("saper-score", f'{{"player": {player}, "computer": {computer}}}')
        if view.sheet[-1].attributes != sheet_before[-1].attributes:
            after_the_next_frame(self._note_sheet_on_screen)
        has_ended = view.board.state in ("won", "lost") and any(e.name == "cue" for e in effects)
        self._schedule(_UNCOVERING_MS if has_ended else self.app.wake_in())

    def _note_sheet_on_screen(self) -> None:
        self.app.note_sheet_on_screen()
        self.update()

    def _narrate_soon(self) -> None:
        window.clearTimeout(self._narration_timer)
        self._narration_timer = window.setTimeout(self._narrate, _SETTLING_MS)

    def _read_the_panel(self) -> None:
        slider_says = document.activeElement.getAttribute("aria-valuetext") or ""
        if not open_dialog() and (news := self._narrator.take_news(slider_says)):
            saper.speak("spoken-panel", news)

    def _carry_out(self, effect: Effect) -> None:
        match effect.name:
            case "speak":
                saper.speak("spoken", effect.text)
            case "introduce":
                self._narrator.introduction = effect.text
                self._narrate_soon()
            case "report":
                saper.tellHost("saper-result", effect.text)
            case "reveal":
                saper.revealCell(effect.cell)
            case "start-at":
                saper.startAt(effect.cell)
            case "cue":
                saper.cue(effect.text, effect.cell, f"{effect.cells:b}")
            case "stamp":
                saper.stamp(effect.text)
            case "cursor":
                saper.moveRing(effect.cell)
            case "focus":
                self._focus(effect.text)
            case "share":
                share(effect.text, effect.line, self.command)
            case "download":
                download(effect.text, effect.data)
            case "unlink":
                drop_field_from_address()
            case "unlink-lesson":
                drop_lesson_from_address()
            case other:
                assert_never(other)

    def _start_afresh(self) -> None:
        self._settings: Settings | None = None
        self._changed = ChangedRegions()
        self.board.forget()

    def _recover(self) -> None:
        """After an error the DOM may be half drawn, so nothing that was drawn is trusted."""
        self.app.recover()
        self._start_afresh()
        self.update()

    def _apply(self, settings: Settings) -> None:
        self._settings = settings
        if root.dataset.lang != settings.lang:
            saper.setLanguage(settings.lang)
        saper.setLook(options(**{name: getattr(settings, name) for name in _LOOK}))

    def _keep_focus(self, before: Js) -> None:
        """A button that has gone or been disabled must not take the focus out of the game."""
        if cell_of(before) is not None and self.view.controls.paused:
            self._focus("resume")
        elif (before.isConnected and (cell_of(before) is not None or before == document.body)) or (
            before.isConnected
            and before.getClientRects().length
            and not before.matches(":disabled")
        ):
            return
        elif document.activeElement in (before, document.body):
            if dialog := open_dialog():
                dialog.querySelector("[data-focus], .body").focus()
            else:
                self._focus("seek" if self.view.state.takes_arrows else "board")

    def _focus(self, name: str) -> None:
        if name == "board":
            saper.refocus()
        else:
            # A small panel may have no room for it, and the game's keys need the focus somewhere.
            target = document.getElementById(name)
            target = target if target and target.getClientRects().length else by_id("game")
            target.focus(options(preventScroll=not target.closest("dialog")))

    def _schedule(self, delay: float | None) -> None:
        if self._timer:
            window.clearTimeout(self._timer)
            self._timer = 0
        if delay:
            self._timer = window.setTimeout(self._wake, ceil(delay))
        elif delay == 0 and not self._slice_due:
            self._slice_due = True
            self._channel.port2.postMessage(0)

    def _on_wake(self) -> None:
        self._timer = 0
        if time := self.app.stopwatch_alone():
            self.view = self.view._replace(state=self.view.state._replace(time=time))
            saper.setState(self._changed.state_as_json(self.view) or "{}")
            self._schedule(self.app.wake_in())
        else:
            self.app.work()
            self.update()

    def _on_slice(self, _event: Js) -> None:
        self._slice_due = False
        self.app.work()
        self.update()
