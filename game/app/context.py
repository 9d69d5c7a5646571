"""What scenes and commands work with: the platform, the store, the session, the player's
preferences, the jobs, the coach, the stack and the outbox."""

from collections.abc import Callable
from typing import Any

from game.app.coach.coach import Coach
from game.app.input.address import Address
from game.app.jobs import Jobs
from game.app.outbox import Outbox
from game.app.platform import Platform
from game.app.session.match import Match
from game.app.session.preferences import Preferences
from game.app.session.saved_games import SavedGames
from game.app.session.scores import Scores, report_of
from game.app.session.seat import Seat
from game.app.session.session import Session
from game.app.stack import Stack
from game.app.store.json_store import JsonStore, Kind
from game.app.store.settings import Settings
from game.app.wording import Catalogue, Phrase, Words, say, sentences
from game.engine.grid import Grid
from game.engine.levels import Level


class Context:
    def __init__(
        self,
        platform: Platform,
        address: Address,
        messages: Catalogue,
        records: Callable[[], tuple[Kind[Any], ...]],
    ) -> None:
        """`records` gives the kinds that the features store."""
        self.platform = platform
        self.outbox = Outbox()
        self.store, tab = JsonStore(platform.storage), JsonStore(platform.tab_storage)
        self.feature_records = records
        games, scores = SavedGames(self.store), Scores(self.store, platform.new_id)
        self.session = Session(platform, games, Seat(tab, platform.seat), scores, self._report)
        self.preferences = Preferences(self.store, tab, self.session, address, messages)
        self.jobs = Jobs(platform.now)
        self.coach = Coach(self.jobs)
        self.stack = Stack()
        self.is_field_in_sight = True  # the tab is, and no sheet is open
        self.is_judging_due = False  # past games are then judged, once nothing is being played

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def words(self) -> Words:
        return self.preferences.words

    def speak(self, phrase: Phrase | None) -> None:
        """None takes back what was last said, so that a screen reader cannot come upon it."""
        self.outbox.ask("speak", self.words(phrase))

    def introduce(self, grid: Grid, mines_left: int | None = None) -> None:
        size = say("spoken.field", width=grid.width, height=grid.height)
        mines = None if mines_left is None else say("spoken.left", n=mines_left)
        self.outbox.ask("introduce", self.words(sentences(size, mines)))

    def begin(self, level: Level | None = None) -> None:
        self.session.begin(self.preferences.rules_of_a_new_game(level))
        self.stack.clear()

    def begin_level(self, name: str) -> None:
        self.preferences.choose("level", name)
        self.preferences.overrule("level")
        self.begin(self.preferences.chosen_level())

    def _report(self, match: Match) -> None:
        self.outbox.ask("report", report_of(match))
