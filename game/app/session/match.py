"""One game as the player meets it: its record, and the terms on which it is played."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from game.app.store.codec import Between, Cells, Identifier, Matching
from game.engine.dates import LAST_DAY
from game.engine.formats.pace import PACE_PATTERN
from game.engine.levels import CUSTOM, LEVELS, Level
from game.engine.record import Record, aim
from game.engine.rules import Game
from game.solver.dealing.grades import Grade

Dealing: TypeAlias = Literal["random", "no-guess", Grade]
# The first attempt at a field of the day is the player's own game, though it does not score.
Origin: TypeAlias = Literal["dealt", "day", "link", "file", "retry", "replay"]
# An unfinished game is being played, was left for another and is offered back, or is kept only
# for a tab that may still show it.
Shelf: TypeAlias = Literal["current", "left", "dropped"]


class Rules(NamedTuple):
    """All that is chosen before a game."""

    level: Level
    dealing: Dealing = "random"

    @property
    def grade(self) -> Grade | None:
        return None if self.dealing == "random" or self.dealing == "no-guess" else self.dealing


class Match(NamedTuple):
    id: Identifier
    rules: Rules
    record: Record
    origin: Origin = "dealt"
    shelf: Shelf = "current"
    ms: int = 0  # time played when it was last saved
    assisted: bool = False
    paused: bool = False  # by the player, and so until the player says otherwise
    played_at: int = 0  # the date of the last move, or of the player's return to it
    played_in: str = ""  # the seat where that was
    start: int | None = None  # in practice that begins part open, the click that opened it
    # The ledger that is owed its result, by the device's name. A reset changes that name, and so
    # cancels the debt.
    owed_to: str = ""
    # Whose field it is; `start` is then the cell to begin with.
    day: Annotated[int, Between(0, LAST_DAY)] | None = None
    as_today: bool = False  # it was asked for as today's field, and not by its date
    rival_ms: int = 0  # the time of the friend who sent it
    questions: Cells = 0  # the player's notes: no rule knows of them, and so no record does
    rival_pace: Annotated[str, Matching(PACE_PATTERN)] = ""  # as in the link; it makes a race

    def check(self) -> None:
        grid = self.game.grid
        level = Level(CUSTOM, grid.width, grid.height, self.game.mine_count)
        if self.level not in (level, level_of(self.game)):
            raise ValueError("the field is not of its level")
        if (self.start or 0) >= grid.size or self.questions & ~grid.full:
            raise ValueError("a cell is outside the field")

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def level(self) -> Level:
        return self.rules.level

    @property
    def practice(self) -> bool:
        return self.origin not in ("dealt", "day")

    @property
    def scored(self) -> bool:
        return self.origin == "dealt" and self.level.name in LEVELS

    @property
    def counts(self) -> bool:
        """In the score, or in the calendar."""
        return self.scored or self.origin == "day"

    @property
    def is_won_without_flags(self) -> bool:
        return self.game.state == "won" and not self.record.has_set_a_flag()

    @property
    def percent_cleared(self) -> int:
        game = self.game
        return 100 * game.opened.bit_count() // (game.grid.size - game.mine_count)

    @property
    def has_ended(self) -> bool:
        """Another program's replay takes no more moves, even if it stops in mid-game."""
        return self.game.over or self.origin == "replay"

    @property
    def is_of_a_level(self) -> bool:
        """False for a borrowed field of an odd size, which no new game can be like."""
        return self.origin == "dealt" or self.level.name != CUSTOM

    @property
    def awaits_start(self) -> bool:
        """A field of the day takes no move but the opening of its marked cell."""
        return self.day is not None and not self.game.opened

    def is_outdated(self, today: int) -> bool:
        """Whether it stands for today's field, untouched, though another day has come."""
        return self.as_today and self.awaits_start and self.day != today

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


def level_of(game: Game) -> Level:
    size = game.grid.width, game.grid.height, game.mine_count
    return next((level for level in LEVELS.values() if level[1:] == size), Level(CUSTOM, *size))
