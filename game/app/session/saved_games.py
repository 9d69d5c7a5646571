"""Saved games, and the pointer that says which of them a new visit comes back to."""

from typing import NamedTuple

from game.app.session.match import Match
from game.app.store.codec import Identifier, from_json
from game.app.store.history import HUGE_GAME
from game.app.store.json_store import JsonStore, Kind
from game.app.store.validate import Json
from game.engine.levels import CUSTOM

KEPT_GAMES = 8
_SPARED_NEWEST = 2


def game_id_in(pointer: Json) -> str:
    return from_json(_Pointer, pointer).id


class _Pointer(NamedTuple):
    id: Identifier


_GAMES = Kind("game:", Match, version=2)
_ENDINGS = Kind("ending:", Match, version=2)
_LAST: Kind[Json] = Kind("last", dict, is_sound=lambda _, pointer: game_id_in(pointer))


class SavedGames:
    """Two tabs can move in one game at the same instant, and the later write wins. So a finished
    game is also written under `ending:`, where no unfinished copy can take its place."""

    def __init__(self, store: JsonStore) -> None:
        self._store = store

    def load(self, game_id: str) -> Match | None:
        return self._store.read(_ENDINGS, game_id) or self._store.read(_GAMES, game_id)

    def newest_first(self) -> list[Match]:
        return sorted(self._by_key().values(), key=lambda match: match.played_at, reverse=True)

    def save(self, match: Match) -> None:
        saved = self._store.write(_GAMES, match.id, match)
        if match.game.over:
            if not saved:  # an older save left behind would let a reload undo the result
                self._store.remove_stored(_GAMES, match.id)
            first = self._store.read(_ENDINGS, match.id)
            if first is None or first.record.log == match.record.log:
                self._store.write(_ENDINGS, match.id, match)

    def discard(self, game_id: str) -> None:
        self._store.remove(_GAMES, game_id)
        self._store.remove(_ENDINGS, game_id)

    def prune(self, current_id: str) -> None:
        """Keep storage bounded. A game of the player's own in progress is the last to go."""
        saved = self._by_key()
        others = sorted(saved.keys() - {current_id}, key=lambda key: (-saved[key].played_at, key))
        # The newest may be on offer to go back to, or on show in another tab.
        spared = {self.last(), *others[:_SPARED_NEWEST]}
        others.sort(key=lambda key: (key not in spared, *_expendable(saved[key])))
        # Every start replays what is kept, and a finished game is only for a tab that lags behind.
        finished = [key for key in others if saved[key].game.over]
        bulky = [key for key in others if _is_huge_and_done_with(saved[key])]
        for key in {*others[KEPT_GAMES - 1 :], *finished[_SPARED_NEWEST:], *bulky}:
            self.discard(key)

    def last(self) -> str | None:
        """The unfinished game of the player's own that was last played in any tab."""
        pointer = self._store.read(_LAST)
        return pointer["id"] if pointer else None

    def note_played(self, match: Match) -> None:
        if not match.record.log or match.game.over or match.practice:
            self.release(match.id)
        elif self.last() != match.id and (match.game.laid or self.last() is None):
            self._store.write(_LAST, "", pointer_to(match))

    def release(self, game_id: str) -> None:
        """A new visit is no longer to open this game."""
        if self.last() == game_id:
            self._store.remove(_LAST)

    def _by_key(self) -> dict[str, Match]:
        endings = self._store.read_all(_ENDINGS)
        others = (key for key in self._store.keys(_GAMES) if key not in endings)
        return {key: match for key in others if (match := self.load(key))} | endings


def pointer_to(match: Match) -> Json:
    """With what static/page/foresee.js needs to paint the field before Python runs."""
    return {"id": match.id, "field": list(match.level), "seat": match.played_in}


def _is_huge_and_done_with(match: Match) -> bool:
    """A few of these would take all the room that the history has."""
    done_with = match.game.over or match.shelf == "dropped"
    return done_with and match.level.name == CUSTOM and len(match.record.log) > HUGE_GAME


def _expendable(match: Match) -> tuple[bool, ...]:
    # The first attempt at a day is the only one, and is taken up again from any shelf.
    if match.worth_keeping and match.origin == "day":
        return (False,)
    shelf = match.shelf
    return not match.worth_keeping, shelf == "dropped", shelf == "left", match.practice
