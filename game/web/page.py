"""The loop: after each input, draw the view, carry out the effects, and set the next wake-up."""

from math import ceil
from typing import assert_never

import js

from game.app.api import App, Effect, Progress, Settings, View
from game.web import guard
from game.web.board import BoardPainter, cell_of
from game.web.dialogs import DialogPainter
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
from game.web.instruments import InstrumentPainter
from game.web.panel import PanelPainter
from game.web.platform import drop_field_from_address, drop_lesson_from_address
from game.web.sending import download, share
from game.web.timeline import TimelinePainter

_LOOK = ("theme", "skin", "cell", "upright", "stopwatch", "sound")  # look.js applies these


class Page:
    def __init__(self, app: App) -> None:
        self.app = app
        self.view: View = app.view()  # as last drawn
        self.board = BoardPainter()
        self._shows_game = True
        self._score: tuple[int, int] | None = None  # as the host page was last told it
        self._is_welcoming = bool(saper.isWelcoming())
        self._start_afresh()
        self._wake = guarded(self._on_wake)
        self._timer = 0
        self._slice_due = False
        # A message comes back at once, where a chain of timeouts waits 4 ms at each link.
        self._channel = js.MessageChannel.new()
        self._channel.port1.onmessage = guarded(self._on_slice)
        guard.recover = self._recover

    def command(self, name: str, argument: str = "") -> None:
        self.app.command(name, argument)
        self.update()

    def update(self) -> None:
        was_partial = _lacks_tabs(self.view)
        view = self.view = self.app.view()
        focus = document.activeElement
        if view.settings != self._settings:
            self._apply(view.settings)
        if view.controls.is_game != self._shows_game:
            self._shows_game = view.controls.is_game
            saper.showGameInPane(self._shows_game)
            saper.showGameInHistory(self._shows_game)
        if self._is_welcoming and not view.controls.is_fresh:
            self._is_welcoming = False
            saper.endWelcome()
        self.board.draw(view.board, view.words)
        for painter in self._painters:
            painter(view)
        if view.controls.paused and cell_of(focus) is not None:
            by_id("resume").focus(options(preventScroll=True))
        self._keep_focus(focus, view.timeline is not None)
        for effect in self.app.take_effects():
            self._carry_out(effect)
        if view.controls.score != self._score:
            self._score = player, computer = view.controls.score
            saper.tellHost("saper-score", f'{{"player": {player}, "computer": {computer}}}')
        if _lacks_tabs(view) and not was_partial:
            after_the_next_frame(self._fill_other_tabs)
        self._schedule(self.app.wake_in())

    def _fill_other_tabs(self) -> None:
        self.app.fill_other_tabs()
        self.update()

    def _carry_out(self, effect: Effect) -> None:
        match effect.name:
            case "speak":
                _speak(effect.text)
            case "report":
                saper.tellHost("saper-result", effect.text)
            case "reveal":
                saper.revealCell(effect.cell)
            case "start-at":
                saper.startAt(effect.cell)
            case "cue":
                saper.cue(effect.text)
            case "cursor":
                saper.moveRing(effect.cell)
            case "focus":
                self._focus(effect.text)
            case "share":
                share(effect.text, effect.line, lambda: self.command("copied"))
            case "download":
                download(effect.text, effect.data)
            case "backup-text":
                by_id("backup-text").value = effect.text
            case "dialog":
                saper.openDialogSoon(effect.text)
            case "close-dialog":
                if dialog := open_dialog():
                    dialog.close()
            case "unlink":
                drop_field_from_address()
            case "unlink-lesson":
                drop_lesson_from_address()
            case other:
                assert_never(other)

    def _start_afresh(self) -> None:
        self._settings: Settings | None = None
        painters = InstrumentPainter(), TimelinePainter(), PanelPainter(), DialogPainter()
        self._painters = [painter.draw for painter in painters]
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

    def _keep_focus(self, before: Js, reviewing: bool) -> None:
        """A button that has gone or been disabled must not take the focus out of the game."""
        if before.isConnected and (cell_of(before) is not None or before == document.body):
            return
        if (
            before.isConnected
            and before.getClientRects().length
            and not before.matches(":disabled")
        ):
            return
        if document.activeElement in (before, document.body) and not open_dialog():
            self._focus("seek" if reviewing else "board")

    def _focus(self, name: str) -> None:
        if name == "board":
            saper.refocus()
        else:
            # A small panel may have no room for it, and the game's keys need the focus somewhere.
            target = by_id(name) if by_id(name).getClientRects().length else by_id("game")
            target.focus(options(preventScroll=True))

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
        self.app.work()
        self.update()

    def _on_slice(self, _event: Js) -> None:
        self._slice_due = False
        self.app.work()
        self.update()


def _lacks_tabs(view: View) -> bool:
    """The statistics open with their first tab alone, which is far quicker to make."""
    return view.dialog is not None and isinstance(view.dialog.sheet, Progress)


def _speak(text: str) -> None:
    # The same words twice running are still news.
    spoken = by_id("spoken")
    spoken.textContent = text + "\u00a0" * bool(text and spoken.textContent == text)
