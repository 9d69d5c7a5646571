"""Wires the parts together in the browser."""

from game.app.app import App
from game.web.controls import Controls, is_field_seen
from game.web.dom import document, root, saper, window
from game.web.keyboard import listen_to_keys
from game.web.page import Page
from game.web.platform import address_parameters, browser_platform
from game.web.pointer import PointerInput


def main() -> None:
    early = saper.early
    app = App(browser_platform(), address_parameters(), early.returning)
    app.take_early(early.level, (early.width, early.height, early.mines), early.cell)
    if not is_field_seen():
        app.set_visible(False)
    page = Page(app)
    PointerInput(page)
    Controls(page)
    listen_to_keys(page)
    page.update()
    for button in document.querySelectorAll("[data-late]"):
        button.disabled = False
    page.board.element.removeAttribute("aria-busy")
    early.readyAt = window.performance.now()
    root.toggleAttribute("data-ready", True)
