"""Settings that a player would want and might never find. Each is offered once."""

from game.app.context import Context
from game.app.store.json_store import TOLD, Mark
from game.app.view.nodes import Node
from game.app.view.values import Action
from game.app.view.widgets import links
from game.app.wording import say

OFFERS: dict[str, dict[str, object]] = {
    "thumb": {"flag_digits": True, "dim_done": True},
    "classic": {"skin": "classic"},
}
# The applet left no trace to know its regulars by, but it was played with a mouse.
_FOR_DEVICE = {"touch": "thumb", "mouse": "classic"}
_GAMES_BEFORE = 3


class SettingOffer:
    """It stands by one fresh field, until the first press on it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._name = self._made_in = ""  # the offer, and the id of that game

    def refresh(self) -> None:
        context, match = self._context, self._context.session.match
        name = _FOR_DEVICE.get(context.platform.input_device())
        is_fresh = match.origin == "dealt" and not match.record.log and context.is_field_in_sight
        if not (name and is_fresh) or context.store.read(TOLD, name) is not None:
            return
        if self._is_found(name) or sum(context.session.scores.score) >= _GAMES_BEFORE:
            context.store.write(TOLD, name, Mark())
            self._name, self._made_in = name, match.id

    def line(self) -> Node:
        match, name = self._context.session.match, self._name
        if self._made_in != match.id or match.record.log or self._is_found(name):
            return None
        accept = Action("accept-offer", say("offer.accept"), name)
        return [say(f"offer.{name}"), *links(accept)]

    def accept(self, name: str) -> None:
        for setting, value in OFFERS[name].items():
            self._context.preferences.choose(setting, value)
        self._context.outbox.tell(say("offer.accepted"))

    def _is_found(self, name: str) -> bool:
        """The player or the address has set one of its settings, either way."""
        return bool(self._context.settings.chosen.keys() & OFFERS[name])
