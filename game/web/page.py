"""The loop: after each event, draw the view, carry out the effects, and set the next wake-up."""

from collections.abc import Callable
from math import ceil

import js

from game.app.app import App
from game.app.platform import Effect
from game.app.screen import view_of
from game.app.store.settings import Settings
from game.web.board import BoardPainter, cell_of
from game.web.dom import Js, by_id, document, guarded, open_dialog, options, root, saper, window
from game.web.guard import guard
from game.web.panel import PanelPainter
from game.web.platform import drop_field_from_address
from game.web.status import StatusPainter
from game.web.timeline import TimelinePainter


class Page:
    def __init__(self, app: App) -> None:
        self.app = app
        self.board = BoardPainter()
        self._panel = PanelPainter()
        self._status = StatusPainter()
        self._timeline = TimelinePainter()
        self._spoken = by_id("spoken")
        self._settings: Settings | None = None
        self._totals = app.context.scores.totals
        self.on_totals: Callable[[], None] = lambda: None  # for the statistics, while they are open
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
        app, context = self.app, self.app.context
        app.settle()
        view, words, focus = view_of(app), context.words, document.activeElement
        if context.settings != self._settings:
            self._apply(context.settings)
        self.board.draw(view.board, words)
        self._panel.draw(view, words)
        self._timeline.draw(view.timeline, words)
        self._status.draw(view, words)
        if context.scores.totals != self._totals:
            self._totals = context.scores.totals
            self.on_totals()
        if view.controls.paused and cell_of(focus) is not None:
            by_id("resume").focus(options(preventScroll=True))
        self._keep_focus(focus, view.timeline is not None)
        while context.effects:
            self._perform(context.effects.pop(0))
        self._schedule(app.wake_in())

    def _apply(self, settings: Settings) -> None:
        self._settings = settings
        if root.lang != settings.lang:
            saper.setLanguage(settings.lang)
        saper.setTheme(settings.theme)
        root.dataset.cellSize = settings.cell
        root.toggleAttribute("data-no-stopwatch", not settings.stopwatch)

    def _keep_focus(self, before: Js, reviewing: bool) -> None:
        """A button that has gone or been disabled must not take the focus out of the game."""
        if before.isConnected and not before.matches(":disabled, #game [hidden], #game [hidden] *"):
            return
        if document.activeElement in (before, document.body) and not open_dialog():
            self._perform(Effect("focus", "seek" if reviewing else "board"))

    def _perform(self, effect: Effect) -> None:
        if effect.name == "speak":
            # The same words twice running are still news.
            repeated = self._spoken.textContent == effect.text
            self._spoken.textContent = effect.text + "\u00a0" * repeated
        elif effect.name == "report":
            saper.postResult(effect.text)
        elif effect.name == "reveal":
            self.board.reveal(effect.cell)
        elif effect.name == "unlink":
            drop_field_from_address()
        elif effect.name == "focus" and effect.text == "board":
            self.board.focus(self.board.cursor)
        elif effect.name == "focus":
            by_id(effect.text).focus()
        elif effect.name == "opened":
            if dialog := open_dialog():
                dialog.close()
        else:
            from game.web import sending

            if effect.name == "share":
                sending.share(self, effect.text)
            else:
                sending.download(effect.text, effect.data)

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
        self.update()

    def _on_slice(self, _event: Js) -> None:
        self._slice_due = False
        self.app.context.jobs.run_slice()
        self.update()

    def _recover(self) -> None:
        """After an error the DOM may be half drawn, so nothing that was drawn is trusted."""
        self.app.recover()
        self.board.forget()
        self._panel, self._status = PanelPainter(), StatusPainter()
        self._timeline, self._settings = TimelinePainter(), None
        self.update()
