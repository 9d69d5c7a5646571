"""A link to be copied by hand, where the page may neither share it nor reach the clipboard."""

from game.app.context import Context
from game.app.sheets.sheet import Sheet, body
from game.app.view.nodes import Node
from game.app.view.values import Action
from game.app.view.widgets import button, text_box
from game.app.wording import say


class Share(Sheet):
    name = "share"

    def __init__(self, context: Context, message: str) -> None:
        super().__init__(context)
        self._message = message

    def content(self) -> Node:
        label = say("share.about")
        copy = Action("copy", say("share.copy"), "share-link", is_main=True)
        box = text_box("share-link", label, self._message, rows=3, readonly=True, data_focus=True)
        return body(box, button(copy, id="share-copy"))
