"""Saved games, and the pointers that say which of them a page comes back to."""

from functools import partial

from game.app.session.match import Match
from game.app.store import validate
from game.app.store.json_store import JsonStore
from game.app.store.validate import Json
from game.engine.formats.errors import checked_grid
from game.engine.grid import Bits, Grid
from game.engine.levels import CUSTOM, FIRST_CLICK_CELLS, LEVELS
from game.engine.record import Record
from game.engine.rules import Game, lay

KEPT_GAMES = 8
_SPARED_NEWEST = 2
_SWITCHES = ("practice", "assisted", "no_guess", "paused", "abandoned", "dropped")


class SavedGames:
    def __init__(self, store: JsonStore, tab: JsonStore, seat: str) -> None:
        """`tab` lasts as long as the browser's tab; `seat` tells that tab's frames apart."""
        self._store = store
        self._tab = tab
        self._seat = f"seat:{seat}"

    def load(self, game_id: str, known: Record | None = None) -> Match | None:
        """`known` is an earlier state of the game, whose moves need not be played again."""
        return self._store.read(f"game:{game_id}", partial(match_from_json, known=known))

    def newest_first(self) -> list[Match]:
        matches = self._store.read_all("game:", match_from_json).values()
        return sorted(matches, key=lambda match: match.saved_at, reverse=True)

    def save(self, match: Match) -> None:
        key = f"game:{match.id}"
        if not self._store.write(key, match_to_json(match), match) and match.game.over:
            # An older save left behind would let a reload undo the result.
            self._store.remove_stored(key)

    def discard(self, game_id: str) -> None:
        self._store.remove(f"game:{game_id}")

    def prune(self, current_id: str) -> None:
        """Keep storage bounded. A game of the player's own in progress is the last to go."""
        saved = self._store.read_all("game:", match_from_json)
        others = sorted(saved.keys() - {current_id}, key=lambda name: (-saved[name].saved_at, name))
        # The newest may be on offer to go back to, or on show in another tab.
        spared = {self.last(), *others[:_SPARED_NEWEST]}
        others.sort(key=lambda name: (name not in spared, *_expendable(saved[name])))
        # Every start replays what is kept, and a finished game is only for a tab that lags behind.
        finished = [name for name in others if saved[name].game.over]
        for name in {*others[KEPT_GAMES - 1 :], *finished[_SPARED_NEWEST:]}:
            self.discard(name)

    def seated(self) -> str | None:
        """The game that this frame of this tab last showed."""
        return self._tab.read(self._seat, _pointer)

    def overruled_level(self) -> str | None:
        """The level in this frame's address, if the player has since gone to another."""
        return self._tab.read(f"{self._seat}:level", _pointer)

    def overrule_level(self, name: str) -> None:
        self._tab.write(f"{self._seat}:level", {"id": name})

    def last(self) -> str | None:
        """The unfinished game of the player's own that was last played in any tab."""
        return self._store.read("last", _pointer)

    def point_at(self, match: Match) -> None:
        if self.seated() != match.id:
            self._tab.write(self._seat, {"id": match.id})
        going = bool(match.record.log) and not (match.game.over or match.practice)
        if not going:
            self.release(match.id)
        elif self.last() != match.id and (match.game.laid or self.last() is None):
            self._store.write("last", {"id": match.id})

    def release(self, game_id: str) -> None:
        """A new visit is no longer to open this game."""
        if self.last() == game_id:
            self._store.remove("last")


def _expendable(match: Match) -> tuple[bool, ...]:
    return not match.worth_keeping, match.dropped, match.abandoned, match.practice


def match_to_json(match: Match) -> Json:
    first = match.record.first
    return {
        "id": match.id,
        "level": match.level_name,
        "width": first.grid.width,
        "height": first.grid.height,
        "count": first.mine_count,
        "mines": f"{first.mines:x}" if first.laid else None,
        "opened": f"{first.opened:x}",
        "flags": f"{first.flags:x}",
        "moves": match.record.log,
        "ms": match.ms,
        "saved_at": match.saved_at,
        "start": match.start,
        **{name: getattr(match, name) for name in _SWITCHES},
    }


def match_from_json(data: Json, known: Record | None = None) -> Match:
    grid = checked_grid(
        validate.whole_number(data.get("width")), validate.whole_number(data.get("height"))
    )
    laid = data.get("mines") is not None
    most_mines = grid.size - (1 if laid else FIRST_CLICK_CELLS)
    first = Game(grid, validate.whole_number(data.get("count"), 0, most_mines))
    if laid:
        first = lay(first, _bits(data["mines"], grid))
    first = first._replace(
        opened=_bits(data.get("opened"), grid), flags=_bits(data.get("flags"), grid)
    )
    if first.opened & (first.mines | first.flags) or (first.opened and not laid):
        raise ValueError("the opened cells do not fit the field")
    match = Match(
        validate.identifier(data.get("id")),
        validate.one_of(data.get("level"), (*LEVELS, CUSTOM)),
        Record.replay(first, validate.text(data.get("moves")), known),
        ms=validate.whole_number(data.get("ms")),
        saved_at=validate.whole_number(data.get("saved_at")),
        start=None
        if data.get("start") is None
        else validate.whole_number(data["start"], 0, grid.size - 1),
        **{name: validate.boolean(data.get(name)) for name in _SWITCHES},
    )
    if LEVELS.get(match.level_name, match.level) != match.level:
        raise ValueError("the field is not of its level")
    return match


def _bits(value: object, grid: Grid) -> Bits:
    return validate.whole_number(int(validate.text(value), 16), 0, grid.full)


def _pointer(data: Json) -> str:
    return validate.identifier(data.get("id"))
