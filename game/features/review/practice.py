"""Playing on from a move of a review. Closing it leads back to that review."""

from typing import NamedTuple

from game.app.context import Context
from game.app.scenes.play import Play
from game.app.session.match import Match
from game.app.view.header import ALL_PARTS, Header
from game.app.view.values import Action, Panel
from game.app.wording import say


class Detour(NamedTuple):
    under: Match  # what the session showed before


class Practice(Play):
    name = "practice"
    saved_as = Detour

    def __init__(self, context: Context, detour: Detour) -> None:
        super().__init__(context)
        self._detour = detour

    def saved(self) -> Detour:
        return self._detour

    def leave(self) -> None:
        self.context.session.return_to(self._detour.under)

    def header(self) -> Header:
        parts = tuple(part for part in ALL_PARTS if part not in ("choice", "score"))
        return Header(say("badge.practice"), parts)

    def panel(self) -> Panel:
        panel = super().panel()
        if not panel.is_result:
            return panel
        back = Action("leave", say("action.back-to-review"), is_main=True)
        return panel._replace(actions=(back, *panel.actions[1:]))
