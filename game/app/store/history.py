"""Finished games, kept for their reviews and for the trends. Nothing is read at the start."""

from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from game.app.store.codec import Between, Identifier
from game.app.store.json_store import JsonStore, Kind
from game.app.store.ledger import totals_in
from game.app.store.tally import Tally
from game.app.store.validate import Json
from game.engine.dates import LAST_DAY

KEPT_GAMES = 100
# Of all that the game stores. Half a million is the limit, and the rest is for games in progress.
MOST_CHARACTERS = 440_000
HUGE_GAME = 8_000  # characters; a long game on `expert` takes half of that


class PastGame(NamedTuple):
    """With all that a list of games needs, so that only a game that is opened is played through."""

    id: Identifier
    at: int
    ms: int
    level: str
    game: Json  # a stored `Match`, checked only when it is opened
    won: bool = False
    category: str = ""  # of its result; empty if it did not score
    origin: str = "dealt"
    day: Annotated[int, Between(0, LAST_DAY)] | None = None
    assisted: bool = False
    without_flags: bool = False  # of a win
    cleared: Annotated[int, Between(0, 100)] | None = None  # percent of the safe cells, in a loss
    # Filled in when the game is judged.
    judged: bool = False
    packed: str = ""  # the moves, which then leave `game`
    bbbv: int = 0
    flawless: bool = False  # no mistake, no needless guess and no help
    cause: str = ""  # of a loss, as in data-verdict
    topic: str = ""  # the technique that would have avoided that loss
    spent: tuple[int, ...] = ()  # ms of searching, patterns, waste and guessing; not in practice
    habit: str = ""  # the cause behind the costliest of those, if it was a habit

    @property
    def key(self) -> str:
        return past_key(self.at, self.id)


def past_key(at: int, game_id: str) -> str:
    """Keys sort by date, so the oldest game is found without reading any."""
    return f"{at:015}:{game_id}"


def keep(store: JsonStore, past: PastGame) -> None:
    store.write_if_room(HISTORY, past.key, past)


def past_games(store: JsonStore) -> list[PastGame]:
    """Newest first."""
    return list(store.read_all(HISTORY).values())[::-1]


def prune(store: JsonStore) -> None:
    sizes, totals = store.sizes(), totals_in(store)
    best, total = _behind_best_times(sizes, totals), sum(sizes.values())
    latest = set(sorted(key for key in sizes if key.startswith(HISTORY.prefix))[-KEPT_GAMES:])
    for key in in_order_of_giving_way(sizes, totals):
        if key not in best and (total > MOST_CHARACTERS or key not in latest):
            store.remove(HISTORY, key.removeprefix(HISTORY.prefix))
            total -= sizes[key]


HISTORY = Kind(
    "past:",
    PastGame,
    version=2,
    is_sound=lambda name, past: name == past.key,
    section="history",
    merge=lambda *copies: max(copies, key=lambda past: past.judged),
    is_expendable=True,
    prune=prune,
)


def in_order_of_giving_way(sizes: Mapping[str, int], totals: Mapping[str, Tally]) -> list[str]:
    """The past games among these keys: the huge, then the others, then those behind best times.

    One game on 100×50 takes the room of twenty on `expert`. Within each kind the oldest is first.
    """
    best = _behind_best_times(sizes, totals)
    games = (key for key in sizes if key.startswith(HISTORY.prefix))
    return sorted(games, key=lambda key: (key in best, sizes[key] <= HUGE_GAME, key))


def _behind_best_times(keys: Iterable[str], totals: Mapping[str, Tally]) -> set[str]:
    wins = (win for tally in totals.values() for win in tally.best)
    dates = tuple(f"{HISTORY.prefix}{win.at:015}:" for win in wins)
    return {key for key in keys if key.startswith(dates)}
