"""The settings in force here: what the player has chosen, over what the page's address asks."""

from typing import cast

from game.app.input.address import Address
from game.app.session.match import Dealing, Rules
from game.app.session.session import Session
from game.app.store import settings
from game.app.store.json_store import JsonStore
from game.app.wording import Catalogue, Words
from game.engine.levels import Level


class Preferences:
    def __init__(
        self,
        store: JsonStore,
        tab: JsonStore,
        session: Session,
        address: Address,
        messages: Catalogue,
    ) -> None:
        self._store, self._tab, self._session = store, tab, session
        self.address = address
        first, rows = self._read(settings.chosen(tab)), settings.SETTINGS.items()
        self._tabs_own = {name: getattr(first, name) for name, row in rows if row.per_tab}
        for name, value in self._tabs_own.items():
            settings.choose(tab, name, value)
        self.settings = self._read(self._tabs_own)
        self.words = Words(self.settings.lang, messages)
        self._asked: dict[str, str] = {}  # of new games by the address, until that is overruled
        self._applied = self.dealing  # to the fresh field on show

    @property
    def assist_off(self) -> bool:
        return self.address.choices.get("assist") == "off"

    @property
    def dealing(self) -> Dealing:
        """Of new games."""
        chosen = self.settings.grade if self.settings.no_guess else "random"
        grade = self._asked.get("no-guess", chosen)
        return cast(Dealing, "no-guess" if grade == "any" else grade)

    def chosen_level(self) -> Level:
        return self.settings.level_named(self._asked.get("level", self.settings.level))

    def rules_of_a_new_game(self, level: Level | None = None) -> Rules:
        """With no `level`, it is like the game on show, unless the address asks for another."""
        shown = self._session.match
        alike = shown.is_of_a_level and "level" not in self._asked
        return Rules(level or (shown.level if alike else self.chosen_level()), self.dealing)

    def follow(self, address: Address, returning: bool) -> None:
        """A reload does not undo what the player has since chosen against the same address."""
        self.address, self._asked, seat = address, {}, self._session.seat
        for name in ("level", "no-guess"):
            value = address.choices.get(name)
            if not (returning and value == seat.overruled(name)):
                seat.overrule(name, None)
                self._asked |= {name: value} if value else {}
        self._applied = self.dealing

    def overrule(self, parameter: str) -> None:
        """The player has chosen otherwise than the address asks."""
        if parameter in self._asked:
            self._session.seat.overrule(parameter, self._asked.pop(parameter))

    def choose(self, name: str, value: object) -> None:
        if name in ("no_guess", "grade") and "no-guess" in self._asked:
            # The address set both the switch and the grade. Save both, so that changing one does
            # not reset the other.
            settings.choose(self._store, "no_guess", True)
            settings.choose(self._store, "grade", self._asked["no-guess"])
            self.overrule("no-guess")
        settings.choose(self._store, name, value)
        if name in self._tabs_own:
            self._tabs_own[name] = value
            settings.choose(self._tab, name, value)
        self.sync_from_storage()

    def set_turned(self, turned: bool) -> None:
        self.words = Words(self.words.lang, self.words.messages_in, turned)

    def sync_from_storage(self) -> None:
        self.settings = self._read(self._tabs_own)
        if self.settings.lang != self.words.lang:
            self.words = Words(self.settings.lang, self.words.messages_in, self.words.turned)
        if self.dealing != self._applied:
            self._applied = self.dealing
            self._session.set_dealing(self.dealing)

    def _read(self, tabs_own: dict[str, object]) -> settings.Settings:
        given = self.address.choices
        look = {name: given[name] for name in ("lang", "theme", "skin") if name in given}
        return settings.Settings(**(look | settings.chosen(self._store) | tabs_own))
