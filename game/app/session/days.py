"""The first attempt at each field of the day."""

from typing import Literal, NamedTuple, TypeAlias

from game.app.session.match import Match
from game.app.session.saved_games import SavedGames
from game.app.store.json_store import JsonStore, Kind
from game.engine.dates import read_day, write_day

KEPT_DAYS = 1000

Outcome: TypeAlias = Literal["begun", "lost", "assisted", "won"]


class Attempt(NamedTuple):
    outcome: Outcome
    ms: int
    on_time: bool  # it was begun on its own day, or before
    id: str = ""  # of the game, while that goes on
    game: Match | None = None  # only in an exported file: here it is among the saved games


def attempt_on(store: JsonStore, day: int) -> Attempt | None:
    return store.read(DAYS, write_day(day)) if day >= 0 else None


def note_attempt(store: JsonStore, day: int, attempt: Attempt) -> None:
    store.write(DAYS, write_day(day), attempt)
    if attempt.outcome != "begun":
        _prune(store)


def run_of_days(store: JsonStore, today: int) -> int:
    """The days in a row that were cleared on time. Today does not break it until it is lost."""
    todays = attempt_on(store, today)
    day = last = today if todays and todays.outcome != "begun" else today - 1
    while (past := attempt_on(store, day)) and past.on_time and past.outcome in ("won", "assisted"):
        day -= 1
    return last - day


def _prune(store: JsonStore) -> None:
    for date in store.keys(DAYS)[:-KEPT_DAYS]:
        store.remove(DAYS, date)


def _is_sound(date: str, attempt: Attempt) -> bool:
    game = attempt.game
    return not game or (game.id, game.origin, game.day) == (attempt.id, "day", read_day(date))


def _further_on(here: Attempt, imported: Attempt) -> Attempt:
    """Help taken in either copy of one game marks it."""
    ours, theirs = here.game, imported.game
    if ours and theirs and ours.id == theirs.id:
        longer = max(ours, theirs, key=lambda match: len(match.record.log))
        return here._replace(game=longer._replace(assisted=ours.assisted or theirs.assisted))
    return max(
        here, imported, key=lambda each: (each.outcome != "begun", each.on_time, bool(each.game))
    )


def _with_its_game(store: JsonStore, _date: str, attempt: Attempt) -> Attempt:
    game = SavedGames(store).load(attempt.id) if attempt.id else None
    return attempt._replace(game=game) if game and game.origin == "day" else attempt


def _without_its_game(store: JsonStore, _date: str, attempt: Attempt) -> Attempt:
    if attempt.game:
        SavedGames(store).save(attempt.game)
    return attempt._replace(game=None)


DAYS = Kind(
    "day:",
    Attempt,
    is_sound=_is_sound,
    section="days",
    merge=_further_on,
    prune=_prune,
    to_file=_with_its_game,
    from_file=_without_its_game,
)
