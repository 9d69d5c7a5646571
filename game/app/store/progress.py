"""What each judged game says of the player's skill: a short row, which outlasts the kept game.

There is a row for each game, and no running total. So a game that two tabs count, or that comes
twice by import, is still one row. If two tabs write at once and a row is lost, its game is among
the kept ones still, and is counted again.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.app.store import validate
from game.app.store.history import KEPT_GAMES, PastGame
from game.app.store.json_store import JsonStore
from game.app.store.validate import Json

COUNTED_GAMES = 300
ID_LENGTH = 8  # the end of a game's id tells it from a few hundred others
_KEY = "progress:games"


class CountedGame(NamedTuple):
    at: int
    id: str
    category: str  # of its result; "day" for a field of the day, and empty outside the trend
    lost_by: str  # the topic that would have saved it; empty after a win or bad luck
    # For each of LESSONS in turn: the moves at which the player found it, and those at which it
    # was the way forward. [40, 41, 2, 3] is 40 of 41 for `simple`, 2 of 3 for `subset`, no others.
    counts: list[int]


def counted_games(store: JsonStore) -> list[CountedGame]:
    """Oldest first."""
    return store.read(_KEY, counted_from_json) or []


def is_own_work(past: PastGame) -> bool:
    """Not practice, where the field may be known, and not a game with help."""
    return past.game.get("origin") in ("dealt", "day") and not past.game["assisted"]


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
        if past.at > since
        and past.game["id"][-ID_LENGTH:] not in known
        and past.game.get("origin") != "retry"
    ]


def add_counted(store: JsonStore, game: CountedGame) -> None:
    store.write_if_room(_KEY, {"games": _latest([*counted_games(store), game])})


def joined(here: Json, incoming: Json) -> Json:
    """The games of both, each once."""
    games = counted_from_json(here)
    both = _latest([*games, *counted_from_json(incoming)])
    return here if both == games else {"games": both}


def _latest(games: Iterable[CountedGame]) -> list[CountedGame]:
    by_id: dict[str, CountedGame] = {}
    for game in games:
        by_id.setdefault(game.id, game)
    return sorted(by_id.values())[-COUNTED_GAMES:]


def counted_from_json(data: Json) -> list[CountedGame]:
    games = []
    for row in validate.items(data.get("games"), COUNTED_GAMES):
        match row:
            case [at, str(), str(), str(), list(counts)] if _are_counts(counts):
                validate.whole_number(at)
                games.append(CountedGame(*row))
            case _:
                raise ValueError("expected a counted game")
    return games


def _are_counts(counts: list[int]) -> bool:
    for found, chances in zip(counts[::2], counts[1::2], strict=True):
        if not (type(found) is type(chances) is int and 0 <= found <= chances < 1_000_000):
            return False
    return True
