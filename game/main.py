"""Wires the parts together in the browser."""

from game.app.api import App
from game.features import FEATURES
from game.web.dom import document, open_dialog, root, saper, window
from game.web.events import listen_to_events
from game.web.page import Page
from game.web.platform import browser_platform, own_parameters
from game.web.pointer import PointerInput
from game.web.receiving import listen_to_files


def main() -> None:
    early = saper.early
    app = App(browser_platform(), own_parameters(), early.returning, FEATURES)
    app.take_early(early.level, (early.width, early.height, early.mines), early.cell)
    if document.hidden:
        app.set_visible(False)
    if dialog := open_dialog():
        app.command(dialog.id)
    app.set_turned(saper.sizes.turned)
    page = Page(app)
    PointerInput(page)
    listen_to_events(page)
    listen_to_files(page)
    app.preload_features()
    page.update()
    for button in document.querySelectorAll("[data-late]"):
        button.disabled = False
    page.board.element.removeAttribute("aria-busy")
    early.readyAt = window.performance.now()
    root.toggleAttribute("data-ready", True)
