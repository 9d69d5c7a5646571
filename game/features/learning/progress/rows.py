"""What each judged game says of the player's skill: a short row, which outlasts the kept game.

There is a row for each game, and no running total. So a game that two tabs count, or that comes
twice by import, is still one row. If two tabs write at once and a row is lost, its game is among
the kept ones still, and is counted again.
"""

from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple

from game.app.store.codec import AS_ROW
from game.app.store.history import KEPT_GAMES, PastGame
from game.app.store.json_store import JsonStore, Kind

COUNTED_GAMES = 300
ID_LENGTH = 8  # the end of a game's id tells it from a few hundred others
_NAME = "games"


class CountedGame(NamedTuple):
    at: int
    id: str
    category: str  # of its result; "day" for a field of the day, and empty outside the trend
    lost_by: str  # the topic that would have saved it; empty after a win or bad luck
    # For each of LESSONS in turn: the moves at which the player found it, and those at which it
    # was the way forward. [40, 41, 2, 3] is 40 of 41 for `simple`, 2 of 3 for `subset`, no others.
    counts: list[int]

    def check(self) -> None:
        pairs = zip(self.counts[::2], self.counts[1::2], strict=True)
        if any(found > chances for found, chances in pairs):
            raise ValueError("a technique was found more often than it was there")


class _Rows(NamedTuple):
    games: list[Annotated[CountedGame, AS_ROW]]


PROGRESS = Kind(
    "progress:",
    _Rows,
    is_sound=lambda name, rows: name == _NAME and len(rows.games) <= COUNTED_GAMES,
    section="progress",
    merge=lambda here, imported: _latest(here.games + imported.games),
)


def counted_games(store: JsonStore) -> list[CountedGame]:
    """Oldest first."""
    rows = store.read(PROGRESS, _NAME)
    return rows.games if rows else []


def is_own_work(past: PastGame) -> bool:
    """Not practice, where the field may be known, and not a game with help."""
    return past.origin in ("dealt", "day") and not past.assisted


def uncounted(store: JsonStore, history: Sequence[PastGame]) -> list[PastGame]:
    """Every first try at a field, so that "2 of your last 6 games" leaves none out.

    Games older than the latest hundred are kept for their best times, and would flatter.
    """
    counted = counted_games(store)
    known = {game.id for game in counted}
    since = counted[0].at if len(counted) == COUNTED_GAMES else 0
    return [
        past
        for past in history[:KEPT_GAMES]
        if past.at > since and past.id[-ID_LENGTH:] not in known and past.origin != "retry"
    ]


def add_counted(store: JsonStore, game: CountedGame) -> None:
    store.write_if_room(PROGRESS, _NAME, _latest([*counted_games(store), game]))


def _latest(games: Iterable[CountedGame]) -> _Rows:
    by_id: dict[str, CountedGame] = {}
    for game in games:
        by_id.setdefault(game.id, game)
    return _Rows(sorted(by_id.values())[-COUNTED_GAMES:])
