"""A position with no mines behind it: nothing to play, but hints and chances work."""

from typing import Annotated, NamedTuple

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.store.codec import Codec
from game.app.store.validate import text
from game.app.view.faces import faces_of
from game.app.view.header import Header
from game.app.view.values import Board, Panel, offers
from game.app.wording import say
from game.engine.formats.mine import read_mine, write_mine
from game.engine.record import Act
from game.engine.sight import Sight


class Studied(NamedTuple):
    position: Annotated[Sight, Codec(write_mine, lambda value: read_mine(text(value)).sight)]


class PositionStudy(Scene):
    name = "analysis"
    saved_as = Studied

    def __init__(self, context: Context, studied: Studied) -> None:
        super().__init__(context)
        self._sight = studied.position

    def saved(self) -> object:
        return Studied(self._sight)

    def header(self) -> Header:
        return Header(
            say("badge.analysis"),
            ("counter", "new-game", "flag-mode", "hint", "chances", "files", "menu"),
        )

    def board(self) -> Board:
        sight = self._sight
        left = sight.mine_count - sight.flags.bit_count()
        return Board(sight.grid, "playing", faces_of(sight), left)

    def panel(self) -> Panel:
        coach = self.context.coach
        if coach.explaining:
            return coach.panel()
        about = None if coach.chances_note else say("analysis.about")
        return Panel(about, note=coach.chances_note, actions=offers("edit"))

    def sight(self) -> Sight | None:
        return self._sight

    def act(self, act: Act, cell: int) -> None:
        if act == "flag" and not self._sight.opened >> cell & 1:
            self._sight = self._sight._replace(flags=self._sight.flags ^ 1 << cell)
        else:
            self.context.speak(say("analysis.about"))
