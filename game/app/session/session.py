"""The game on this page: its moves, its time, and its one true copy in storage."""

from collections.abc import Callable
from typing import Any

from game.app.platform import Platform
from game.app.session.match import Match, level_name_of
from game.app.session.saved_games import SavedGames
from game.app.session.scores import Scores
from game.app.session.stopwatch import Stopwatch
from game.engine.grid import Bits
from game.engine.levels import BEGINNER, Level
from game.engine.record import Act, Move, Record
from game.engine.rules import Game, click


class Session:
    def __init__(
        self,
        platform: Platform,
        games: SavedGames,
        scores: Scores,
        on_result: Callable[[Match], None],
    ) -> None:
        self.games = games
        self._platform = platform
        self._scores = scores
        self._on_result = on_result
        self._stopwatch = Stopwatch()
        self._seen = True
        self._uncounted: Match | None = None
        self.match = self._fresh(BEGINNER, no_guess=False)
        self.waiting: Match | None = None  # an unfinished game that the player can go back to

    @property
    def ms(self) -> int:
        return self._stopwatch.read(self._platform.now())

    @property
    def running(self) -> bool:
        return self._stopwatch.since is not None

    @property
    def paused(self) -> bool:
        return self.match.game.state == "playing" and (self.match.paused or not self._seen)

    def begin(self, level: Level, no_guess: bool) -> None:
        # A game that was only on offer may be another tab's, and is not this one's to abandon.
        leaving = self.match.worth_keeping or self.match.practice
        self._switch_to(self._fresh(level, no_guess))
        if leaving and self.waiting and (waiting := self.games.load(self.waiting.id)):
            self.waiting = waiting._replace(abandoned=True)
            self.games.save(self.waiting)
            self.games.release(waiting.id)

    def practise(self, game: Game, start: int | None = None) -> None:
        """Play a field whose mines could be known. `start` is the first click that goes with it."""
        if start is not None and not game.opened:
            game = click(game, start)
        name = level_name_of(game.grid, game.mine_count)
        record = Record.begin(game)
        self._switch_to(Match(self._platform.new_id(), name, record, practice=True, start=start))
        self._save()

    def resume(self, match: Match) -> None:
        self._adopt(match, match.ms)
        self.games.point_at(match)

    def revisit(self, finished: Match) -> None:
        self._switch_to(finished)
        self._save()

    def go_back(self) -> bool:
        """Return to the waiting game, unless it has ended in another tab."""
        self.check_waiting()
        if not self.waiting:
            return False
        self._switch_to(self.waiting)
        self.waiting = None
        self._save()
        return True

    def play(self, act: Act, cell: int, mines: Bits | None = None) -> None:
        """`mines` are laid first: they come with the first opening click."""
        before = self.match.record
        record = before if mines is None else before.with_mines(mines)
        ms = self.ms
        match = self.match._replace(record=record.play(Move(act, cell, ms)), ms=ms)
        self._adopt(match, ms if match.game.over else None)
        self._save()
        if match.game.over and match.scored:
            self._uncounted = match
            self.count_result()
        if self.waiting and not match.practice and match.game != before.game:
            self._drop_waiting(self.waiting)

    def count_result(self) -> None:
        """Count the game that has just ended, or one whose counting raised an error."""
        match = self._uncounted
        if match and self._scores.count(match, self._platform.date()):
            self._on_result(match)
        self._uncounted = None

    def amend(self, **terms: Any) -> None:
        """Change the terms of the game: paused, assisted or no_guess."""
        self._adopt(self.match._replace(**terms))
        if self.match.record.log or self.match.practice:
            self._save()

    def assist(self, match: Match) -> None:
        """Mark the game on show, or the waiting one, as played with help."""
        if match.id == self.match.id:
            self.amend(assisted=True)
        else:
            self.waiting = (self.games.load(match.id) or match)._replace(assisted=True)
            self.games.save(self.waiting)

    def check_waiting(self) -> None:
        """The waiting game may have gone on, or ended, in another tab."""
        stored = self.waiting and self.games.load(self.waiting.id, self.waiting.record)
        self.waiting = stored if stored and stored.worth_keeping else None

    def set_seen(self, seen: bool) -> None:
        """Time runs only while the game is in front of the player."""
        was_running, self._seen = self.running, seen
        self._adopt(self.match)
        if was_running and not seen:
            self._save()

    def follow(self) -> bool:
        """Take up what another tab has done with this game. True if the field has changed."""
        stored = self.games.load(self.match.id, self.match.record)
        if stored is None or stored is self.match:
            return False
        moved = stored.game != self.match.game
        going = self.running and not stored.game.over
        self._adopt(stored, max(stored.ms, self.ms) if going else stored.ms)
        return moved

    def ended_elsewhere(self) -> bool:
        """Whether another tab has finished the game and cleared it away before this one saw."""
        match = self.match
        unfinished = match.scored and match.worth_keeping
        return unfinished and not self.games.load(match.id) and self._scores.ledger.has(match.id)

    def _fresh(self, level: Level, no_guess: bool) -> Match:
        record = Record.begin(Game(level.grid, level.mines))
        return Match(self._platform.new_id(), level.name, record, no_guess=no_guess)

    def _switch_to(self, match: Match) -> None:
        left = self.match
        if left.worth_keeping and not self.ended_elsewhere():
            self._save()
            # Practice never pushes the player's own game out of the waiting place.
            if not (left.practice and self.waiting and not self.waiting.practice):
                self.waiting = self.match
        else:
            if not left.game.over:
                self.games.discard(left.id)
            self.games.release(left.id)
        self.resume(match)
        self.games.prune(match.id)
        self.count_result()

    def _drop_waiting(self, waiting: Match) -> None:
        stored = self.games.load(waiting.id)
        if stored and (stored.abandoned or stored.practice):
            self.games.save(stored._replace(dropped=True))
        self.waiting = None

    def _adopt(self, match: Match, ms: int | None = None) -> None:
        """`ms` sets the stopwatch, which otherwise goes on from where it is."""
        self.match = match
        stopwatch = self._stopwatch if ms is None else Stopwatch(ms)
        going = match.worth_keeping and not self.paused
        self._stopwatch = stopwatch.running(going, self._platform.now())

    def _save(self) -> None:
        self.match = self.match._replace(
            ms=self.ms, saved_at=self._platform.date(), abandoned=False, dropped=False
        )
        self.games.save(self.match)
        self.games.point_at(self.match)
