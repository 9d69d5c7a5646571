"""Buttons, keys and the browser's own news. A button names its command in `data-do`,
and a form's control in `data-input`."""

import json
from collections.abc import Callable

from game.app.api import PREFIX, Key
from game.web.board import cell_of
from game.web.dom import Js, by_id, document, listen, root, saper, window
from game.web.page import Page
from game.web.platform import own_parameters
from game.web.sending import copy_box


def listen_to_events(page: Page) -> None:
    app = page.app

    def listen_and_draw(target: Js, kind: str, tell_app: Callable[[Js], None]) -> None:
        def handle(event: Js) -> None:
            tell_app(event)
            page.update()

        listen(target, kind, handle)

    def on_click(event: Js) -> None:
        if not (button := event.target.closest("[data-do]")):
            return
        name, argument = button.getAttribute("data-do"), button.getAttribute("data-arg") or ""
        if name == "copy":
            page.command(
                "tell", "share.text-copied" if copy_box(argument) else "share.copy-by-hand"
            )
        elif name == "pick":
            by_id(argument).click()
        else:
            page.command(name, argument)

    def on_input(event: Js) -> None:
        control = event.target
        if name := control.getAttribute("data-input"):
            value = json.dumps(control.checked) if control.type == "checkbox" else control.value
            which = control.getAttribute("data-arg")
            page.command(name, f"{which} {value}" if which else value)

    def on_key(event: Js) -> None:
        # A dialog's key is the dialog's, even when it has just closed that dialog.
        if event.target.closest("dialog") or _is_left_to_the_browser(event):
            return
        ctrl, cell = event.ctrlKey or event.metaKey, cell_of(event.target)
        key = Key(event.key, event.code, ctrl, event.altKey, event.repeat, cell, event.shiftKey)
        if app.key(key._replace(double=saper.isDouble())):
            event.preventDefault()
            page.update()

    def on_offline(_event: Js) -> None:
        if saper.isWelcoming() and root.dataset.layout != "wide":  # the card has all the room
            return
        if not root.hasAttribute("data-embedded"):  # whether a host page opens offline is unknown
            app.tell_of_offline_play()
            page.update()

    def on_visibility(event: Js) -> None:
        app.set_visible(not document.hidden and event.type != "pagehide")

    def on_storage(event: Js) -> None:
        # A hidden tab catches up when it is seen again.
        if not document.hidden and (not event.key or event.key.startswith(PREFIX)):
            app.sync_from_storage()
            page.update()

    listen(document, "click", on_click)
    listen(document.body, "keydown", on_key)
    listen(document, "input", on_input)
    listen(document, "saper-back", lambda _: page.command("escape"))
    listen(document, "saper-offline", on_offline)
    listen(window, "storage", on_storage)
    listen_and_draw(document, "saper-turned", lambda _: app.set_turned(saper.sizes.turned))
    listen_and_draw(document, "visibilitychange", on_visibility)
    listen_and_draw(window, "pagehide", on_visibility)
    listen_and_draw(window, "pageshow", on_visibility)
    listen_and_draw(window, "hashchange", lambda _: app.follow_address(own_parameters()))


def _is_left_to_the_browser(event: Js) -> bool:
    """Letters count only while the focus is on something of the game's."""
    if event.target == document.body:
        return event.key not in ("F2", "F3", "Escape")
    # keys.js has cancelled a Space on a button that showed no focus.
    presses = event.key == " " and not event.defaultPrevented
    return bool(presses and event.target.matches("button, [type=checkbox]"))
