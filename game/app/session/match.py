"""One game as the player meets it: its record, and the terms on which it is played."""

from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.levels import CUSTOM, LEVELS, Level
from game.engine.record import Record, aim
from game.engine.rules import Game


class Match(NamedTuple):
    id: str
    level_name: str
    record: Record
    ms: int = 0  # time played when it was last saved
    practice: bool = False
    assisted: bool = False
    no_guess: bool = False
    paused: bool = False  # by the player, and so until the player says otherwise
    abandoned: bool = False
    dropped: bool = False  # no longer on offer, but kept for any tab that still shows it
    saved_at: int = 0
    start: int | None = None  # in practice that begins part open, the click that opened it

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def level(self) -> Level:
        grid = self.game.grid
        return Level(self.level_name, grid.width, grid.height, self.game.mine_count)

    @property
    def scored(self) -> bool:
        return not self.practice and self.level_name in LEVELS

    @property
    def first_click(self) -> int | None:
        """The safe cell that the game began with, if it is known."""
        if self.record.first.opened:
            return self.start
        moves = (move for game, move in self.record.history() if aim(game, move) & ~game.mines)
        return next((move.at for move in moves), None)

    @property
    def worth_keeping(self) -> bool:
        """Whether the player has put anything into it that is still to be finished."""
        return self.game.state == "playing" and bool(self.record.log)


def level_name_of(grid: Grid, mines: int) -> str:
    for level in LEVELS.values():
        if (level.grid, level.mines) == (grid, mines):
            return level.name
    return CUSTOM
