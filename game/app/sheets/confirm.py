"""The question before a command that costs something, such as the game's record or its point."""

from game.app.context import Context
from game.app.sheets.sheet import Sheet, body
from game.app.view.nodes import Node, element
from game.app.view.values import Action
from game.app.view.widgets import button
from game.app.wording import Phrase, say

CONFIRMED = "confirmed"  # the argument of a command that the player has been asked about


class Confirm(Sheet):
    name = "confirm"
    kind = "menu"
    role = "alertdialog"
    closes_on_choice = True
    refusal = say("confirm.no")

    def __init__(self, context: Context, cost: Phrase, *actions: Action) -> None:
        super().__init__(context)
        self._cost, self._actions = cost, actions

    def content(self) -> Node:
        decline = Action("escape", self.refusal, is_main=True)
        return body(
            element("p", self._cost, id="confirm-cost"),
            *map(button, self._actions),
            button(decline, data_focus=True, aria_describedby="confirm-cost confirm-title"),
        )
