"""The parts that every scene works with."""

from typing import Any

from game.app.coach.coach import Coach
from game.app.input.address import Address
from game.app.jobs import Jobs
from game.app.platform import Effect, Platform
from game.app.session.match import Match
from game.app.session.saved_games import SavedGames
from game.app.session.scores import Scores, report_of
from game.app.session.session import Session
from game.app.store.json_store import JsonStore
from game.app.store.ledger import Ledger
from game.app.store.settings import Settings, chosen
from game.app.wording import Phrase, Words


class Context:
    def __init__(self, platform: Platform, address: Address) -> None:
        self.platform = platform
        self.address = address
        self.effects: list[Effect] = []
        self.notices: list[Phrase] = list(address.faults)  # until the next move
        self.warnings: list[Phrase] = []  # these come once, so a quick move must not clear them
        self.store = JsonStore(platform.storage)
        self.scores = Scores(Ledger(self.store, platform.new_id))
        games = SavedGames(self.store, JsonStore(platform.tab_storage), platform.seat)
        self.session = Session(platform, games, self.scores, self._report)
        self.jobs = Jobs(platform.now)
        self.coach = Coach(self.jobs, self.effects.append)
        self.settings = self._read_settings()
        self.words = Words(self.settings.lang)

    @property
    def assist_off(self) -> bool:
        return self.address.choices.get("assist") == "off"

    def reload_settings(self) -> None:
        before, self.settings = self.settings, self._read_settings()
        if self.settings.lang != before.lang:
            self.words = Words(self.settings.lang)
        if self.settings.no_guess != before.no_guess:
            self.session.follow()
            if not self.session.match.game.laid:
                self.session.amend(no_guess=self.settings.no_guess)

    def speak(self, phrase: Phrase | None) -> None:
        if phrase:
            self.effects.append(Effect("speak", self.words(phrase)))

    def _read_settings(self) -> Settings:
        given = self.address.choices
        look: dict[str, Any] = {name: given[name] for name in ("lang", "theme") if name in given}
        return Settings(**(look | chosen(self.store)))

    def _report(self, match: Match) -> None:
        self.effects.append(Effect("report", report_of(match)))
