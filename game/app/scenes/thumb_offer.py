"""The one offer of the two settings that spare a thumb."""

from game.app.context import Context
from game.app.store.json_store import TOLD, Mark
from game.app.view.nodes import Node
from game.app.view.values import Action
from game.app.view.widgets import links
from game.app.wording import say

_SETTINGS = ("flag_digits", "dim_done")
_GAMES_BEFORE = 3


class ThumbOffer:
    """It stands by one fresh field, until the first press on it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._made_in = ""  # the id of that game

    def refresh(self) -> None:
        context = self._context
        if (
            self._is_welcome()
            and context.is_field_in_sight
            and context.platform.input_device() == "touch"
            and sum(context.session.scores.score) >= _GAMES_BEFORE
            and context.store.read(TOLD, "thumb") is None
        ):
            context.store.write(TOLD, "thumb", Mark())
            self._made_in = context.session.match.id

    def line(self) -> Node:
        if self._made_in != self._context.session.match.id or not self._is_welcome():
            return None
        return [say("thumb.offer"), *links(Action("thumb", say("thumb.accept")))]

    def accept(self) -> None:
        for name in _SETTINGS:
            self._context.preferences.choose(name, True)
        self._context.outbox.tell(say("thumb.accepted"))

    def _is_welcome(self) -> bool:
        """Not to a player who has found either setting already."""
        match, chosen = self._context.session.match, self._context.settings.chosen
        return match.origin == "dealt" and not match.record.log and not chosen.keys() & _SETTINGS
