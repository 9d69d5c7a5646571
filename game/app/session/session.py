"""The game on this page: its moves, its time, and its one true copy in storage.

Only `_save_as_played` puts a game back on the `current` shelf. Looking at a game, pausing it and
asking for a hint save it as it stands.
"""

from collections.abc import Callable

from game.app.input.address import Rival
from game.app.platform import Platform
from game.app.session.match import Dealing, Match, Origin, Rules, level_of
from game.app.session.saved_games import SavedGames
from game.app.session.scores import Scores
from game.app.session.seat import Seat
from game.app.session.stopwatch import Stopwatch
from game.engine.grid import Bits, indices
from game.engine.levels import BEGINNER
from game.engine.record import Act, Move, Record
from game.engine.rules import Game, click

_MOST_LAG_MS = 1000  # between the stopwatches of two windows that show one game


class Session:
    def __init__(
        self,
        platform: Platform,
        games: SavedGames,
        seat: Seat,
        scores: Scores,
        on_result: Callable[[Match], None],
    ) -> None:
        self.games = games
        self.seat = seat
        self._platform = platform
        self.scores = scores
        self._on_result = on_result
        self._stopwatch = Stopwatch()
        self._seen = True
        self._save_is_gone = False
        self._seated = ""  # the saved game that the seat is known to name
        self._put_aside = ""  # the id of the game that this page last made to wait
        self.match = self._fresh(Rules(BEGINNER))
        self.waiting: Match | None = None  # an unfinished game that the player can go back to
        self.last_ended = ""  # the id of the last game that a move here has ended

    @property
    def ms(self) -> int:
        return self._stopwatch.read(self._platform.now())

    @property
    def running(self) -> bool:
        return self._stopwatch.since is not None

    @property
    def paused(self) -> bool:
        return self.match.game.state == "playing" and (self.match.paused or not self._seen)

    # Going from one game to another

    def switch_to(self, match: Match) -> None:
        """Show a game, which is not yet to play it."""
        left = self.match
        if self.can_go_on(left):
            self._save()
            # Practice never pushes the player's own game out of the waiting place.
            if not (left.practice and self.waiting and not self.waiting.practice):
                self.waiting, self._put_aside = self.match, left.id
        else:
            if not left.game.over:
                self.games.discard(left.id)
            self.games.release(left.id)
        self._adopt(match, match.ms)
        self.take_seat()
        self.count_owed_results()
        self.games.prune(match.id)

    def begin(self, rules: Rules) -> None:
        # A game that was only on offer may be another tab's, and is not this one's to leave.
        self.switch_to(self._fresh(rules))
        own_id = self.waiting.id if self.waiting and self.waiting.id == self._put_aside else None
        if own_id and (waiting := self.games.load(own_id)):
            self.waiting = waiting._replace(shelf="left")
            self.games.save(self.waiting)
            self.games.release(waiting.id)

    def practise(
        self,
        game: Game,
        origin: Origin,
        start: int | None = None,
        ms: int = 0,
        day: int | None = None,
    ) -> None:
        """Play a field whose mines could be known. `start` is the first click that goes with it."""
        game = game._replace(floods_take_flags=False)  # a replay's field is played by our rules
        if start is not None and not game.opened:
            game = click(game, start)
        rules, record = Rules(level_of(game)), Record.begin(game)
        match = Match(self._platform.new_id(), rules, record, origin, ms=ms, start=start, day=day)
        self.switch_to(match)
        self._save_as_played()

    def begin_day(
        self, field: Game, day: int, start: int, origin: Origin, as_today: bool = False
    ) -> None:
        match = Match(self._platform.new_id(), Rules(level_of(field)), Record.begin(field), origin)
        self.switch_to(match._replace(start=start, day=day, as_today=as_today))
        self._save_as_played()

    def set_rival(self, rival: Rival) -> None:
        """A friend's game on the very field that is on show."""
        if rival.ms:
            self._change(self.match._replace(rival_ms=rival.ms, rival_pace=rival.pace))

    def take_up(self, match: Match) -> None:
        """Go back to an unfinished game."""
        if match.id != self.match.id:
            self.waiting = None
            self.switch_to(match)
        self._save_as_played()

    def revisit(self, finished: Match) -> None:
        """Show a finished game again. It may no longer be in storage."""
        self.switch_to(finished._replace(owed_to=""))
        if not self.games.load(finished.id):
            self.games.save(self.match)

    def return_to(self, match: Match) -> None:
        """Leave a side game for the one that was on show before it, as that stands by now."""
        match = self.games.load(match.id) or match
        if match.game.over:
            self.revisit(match)
        elif match.record.log or match.origin != "dealt":
            self.take_up(match)
        else:
            self.begin(match.rules)
        if self.waiting and self.waiting.practice:
            self._stop_offering(self.waiting)

    def go_back(self) -> bool:
        """Return to the waiting game, unless it has ended in another tab."""
        self.sync_waiting()
        wanted, self.waiting = self.waiting, None
        if wanted:
            self.take_up(wanted)
            # The one longest unplayed, so that pressing again comes round to each in turn.
            own = [match for match in self.on_offer() if not match.practice]
            self.waiting = own[-1] if own else None
        return wanted is not None

    def on_offer(self) -> list[Match]:
        """The other unfinished games, newest first. A frame leaves its neighbours' games alone."""
        here = (self.seat.name, "top", "")
        return [
            match
            for match in self.games.newest_first()
            if match.id != self.match.id and match.shelf != "dropped" and self.can_go_on(match)
            if match.played_in in here or not self.seat.is_a_frame
        ]

    # Changing the game on show

    def play(self, act: Act, cell: int, mines: Bits | None = None, flags: Bits = 0) -> None:
        """`mines` come with the first opening click, and `flags` with a press on their digit."""
        before, ms = self.match.record, self.ms
        record = before if mines is None else before.with_mines(mines)
        for move in (Move(act, cell, ms), *(Move("flag", at, ms) for at in indices(flags))):
            record = record.play(move)
        match = self.match._replace(record=record)
        ended = match.game.over and match.scored
        if match.scored and (ended or mines is not None):
            # Naming the device at the first click leaves only the result to write at the last.
            match = match._replace(owed_to=self.scores.ledger.device())
        self._adopt(match, ms if match.game.over else None)
        self._save_as_played()
        if (
            self.waiting
            and match.origin == "dealt"
            and match.game.laid
            and match.game != before.game
        ):
            self._stop_offering(self.waiting)
        if match.game.over:
            self.last_ended = match.id
        if ended and not self.scores.ledger.has(match.id):
            self._on_result(self.match)
            self.scores.count(self.match)

    def set_questions(self, cells: Bits) -> None:
        if cells != self.match.questions:
            self._change(self.match._replace(questions=cells))

    def toggle_pause(self) -> None:
        self._change(self.match._replace(paused=not self.match.paused))

    def make_practice(self) -> None:
        self._change(self.match._replace(origin="retry"))
        self.games.release(self.match.id)

    def set_dealing(self, dealing: Dealing) -> None:
        if not self.match.game.laid:
            self._change(self.match._replace(rules=self.match.rules._replace(dealing=dealing)))

    def mark_assisted(self) -> None:
        if not self.match.assisted:
            self._change(self.match._replace(assisted=True))

    def set_seen(self, seen: bool) -> None:
        """Time runs only while the game is in front of the player."""
        was_running, self._seen = self.running, seen
        self._adopt(self.match)
        if was_running and not seen:
            self._save()

    # Other tabs

    def sync_from_storage(self) -> bool:
        """Take up what another tab has done with this game. True if the field has changed."""
        stored = self.games.load(self.match.id)
        self._save_is_gone = stored is None
        if stored is None or stored is self.match or self.match.game.over > stored.game.over:
            return False
        moved = stored.game != self.match.game
        going = self.running and not stored.game.over
        self._adopt(stored, max(stored.ms, self.ms) if going else stored.ms)
        if going and self.ms - stored.ms > _MOST_LAG_MS:  # a second window began at the last save
            self._save()
        return moved

    def sync_waiting(self) -> None:
        """The waiting game may have gone on, or ended, in another tab."""
        stored = self.waiting and self.games.load(self.waiting.id)
        self.waiting = stored if stored and self.can_go_on(stored) else None

    def can_go_on(self, match: Match) -> bool:
        """A stored result is final, whatever the saved game says."""
        return match.worth_keeping and not (match.scored and self.scores.ledger.has(match.id))

    def ended_elsewhere(self, thorough: bool = True) -> bool:
        """Whether the game has a result though its ending is not to be found.

        Asking the ledger is too slow for every move, so then it is asked only if the save is gone.
        """
        match = self.match
        suspect = match.worth_keeping and (thorough or self._save_is_gone)
        return suspect and not self.can_go_on(match)

    def count_owed_results(self) -> None:
        """Count the finished games whose results a full storage or an error kept out."""
        finished = [each for each in self.games.newest_first() if each.scored and each.game.over]
        device = self.scores.ledger.stored_device() if finished else None
        for match in reversed(finished):
            if match.owed_to == device:
                self.scores.count(match)
                if self.scores.ledger.is_all_stored():  # its id will not be known for ever
                    self.games.save(match._replace(owed_to=""))

    def _fresh(self, rules: Rules) -> Match:
        record = Record.begin(Game(rules.level.grid, rules.level.mines))
        return Match(self._platform.new_id(), rules, record)

    def _stop_offering(self, waiting: Match) -> None:
        stored = self.games.load(waiting.id)
        if stored and (stored.shelf == "left" or stored.practice):
            self.games.save(stored._replace(shelf="dropped"))
        self.waiting = None

    def _adopt(self, match: Match, ms: int | None = None) -> None:
        """`ms` sets the stopwatch, which otherwise goes on from where it is."""
        self.match = match
        stopwatch = self._stopwatch if ms is None else Stopwatch(ms)
        going = match.worth_keeping and not self.paused
        self._stopwatch = stopwatch.running(going, self._platform.now())

    def _change(self, match: Match) -> None:
        self._adopt(match)
        if self._is_saved:
            self._save()

    @property
    def _is_saved(self) -> bool:
        return bool(self.match.record.log) or self.match.origin != "dealt"

    def _save_as_played(self) -> None:
        date, seat = self._platform.date(), self.seat.name
        self.match = self.match._replace(shelf="current", played_at=date, played_in=seat)
        self._save()
        self.games.note_played(self.match)
        if self._seated != self.match.id:
            self.take_seat()

    def _save(self) -> None:
        self.match = self.match._replace(ms=self.ms)
        self.games.save(self.match)

    def take_seat(self) -> None:
        self.seat.take(self.match, self._is_saved)
        self._seated = self.match.id if self._is_saved else ""
