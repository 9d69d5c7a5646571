"""What scenes and commands work with: the platform, the store, the session, the player's
preferences, the jobs, the coach and the outbox. A feature keeps its own state to itself."""

from collections.abc import Callable
from typing import Concatenate, Literal, ParamSpec

from game.app import late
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
from game.app.store.json_store import JsonStore
from game.app.store.settings import Settings
from game.app.view.sheets import Confirmation
from game.app.wording import Phrase, Words
from game.engine.levels import Level
from game.solver.work import Work

Arguments = ParamSpec("Arguments")


class Context:
    def __init__(self, platform: Platform, address: Address) -> None:
        self.platform = platform
        self.outbox = Outbox()
        self.store, tab = JsonStore(platform.storage), JsonStore(platform.tab_storage)
        games, scores = SavedGames(self.store), Scores(self.store, platform.new_id)
        self.session = Session(platform, games, Seat(tab, platform.seat), scores, self._report)
        self.preferences = Preferences(self.store, tab, self.session, address)
        self.jobs = Jobs(platform.now)
        self.coach = Coach(self.jobs)
        self.confirmation: Confirmation | None = None
        self.way_back: Callable[[], None] | None = None  # to the review that led to this scene
        self.wanted_scene: Work[object] | Literal["game"] | None = None  # the stage takes it

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def words(self) -> Words:
        return self.preferences.words

    def speak(self, phrase: Phrase | None) -> None:
        """None takes back what was last said, so that a screen reader cannot come upon it."""
        self.outbox.ask("speak", self.words(phrase))

    def confirm(self, confirmation: Confirmation) -> None:
        self.confirmation = confirmation
        self.outbox.ask("dialog", "confirm")

    def go_to(
        self,
        scene: Callable[Concatenate["Context", Arguments], object],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        """Put `scene(context, *arguments)` on the field, once this input has been dealt with."""

        def making() -> Work[object]:
            return (yield from late.load(scene))(self, *arguments, **named)

        self.wanted_scene = making()

    def show_game(self) -> None:
        self.wanted_scene = "game"

    def leave(self) -> None:
        (self.way_back or self.show_game)()

    def show_another_game(self) -> None:
        """The session has gone to a game that no review led to."""
        self.session.bookmarks = ()
        self.show_game()

    def begin(self, level: Level | None = None) -> None:
        self.session.begin(self.preferences.rules_of_a_new_game(level))
        self.show_another_game()

    def _report(self, match: Match) -> None:
        self.outbox.ask("report", report_of(match))
