"""Keys, which count only while the focus is on something of the game's."""

from game.app.input.keys import Key, letter_command, moved_cursor
from game.web.board import cell_of
from game.web.dom import Js, document, listen, open_dialog
from game.web.page import Page

_REVIEW_KEYS = {
    "ArrowLeft": ("step", "-1"),
    "ArrowRight": ("step", "1"),
}


def listen_to_keys(page: Page) -> None:
    def on_key(event: Js) -> None:
        target = event.target
        if target == document.body or open_dialog():
            return
        key = Key(event.key, event.code, event.ctrlKey or event.metaKey, event.altKey)
        cell = cell_of(target)
        on_cell = cell is not None and _on_cell(page, key, cell, event.repeat)
        if on_cell or _anywhere(page, key, target, event.repeat):
            event.preventDefault()

    listen(document.body, "keydown", on_key)


def _on_cell(page: Page, key: Key, cell: int, repeat: bool) -> bool:
    app = page.app
    cursor = moved_cursor(app.scene.board().grid, cell, key)
    if cursor is not None:
        page.board.focus(cursor)
        page.board.reveal(cursor)
        return True
    command = (
        "open" if key.key in ("Enter", " ") and not (key.ctrl or key.alt) else letter_command(key)
    )
    if command not in ("open", "flag", "around"):
        return False
    if command == "around":
        app.read_neighbours(cell)
    elif not repeat:
        app.move("flag" if command == "flag" else "open", cell)
        page.board.reveal(cell)
    page.update()
    return True


def _anywhere(page: Page, key: Key, target: Js, repeat: bool) -> bool:
    if page.app.scene.badge == "review" and not (key.ctrl or key.alt):
        if key.key in _REVIEW_KEYS:
            page.command(*_REVIEW_KEYS[key.key])
            return True
        if key.key == " " and target.id == "seek":
            page.command("watch")
            return True
        if key.key == "Escape" and not page.app.context.coach.explaining:
            if not repeat:
                page.command("leave")
            return True
    command = "dismiss" if key.key == "Escape" else letter_command(key)
    if command not in ("new", "hint", "pause", "chances", "dismiss"):
        return False
    if not repeat:
        page.command(command)
    return True
