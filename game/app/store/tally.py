"""Results, and their running totals in a bounded size."""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.store import validate
from game.app.store.validate import Json
from game.engine.levels import LEVELS

BEST_TIMES = 5
RECENT_WINS = 20
RECENT_IDS = 100


def category_of(level_name: str, no_guess: bool) -> str:
    return f"{level_name}-no-guess" if no_guess else level_name


CATEGORIES = [category_of(name, no_guess) for no_guess in (False, True) for name in LEVELS]


def is_tally_key(key: str) -> bool:
    device, _, category = key.partition(":")
    return validate.is_identifier(device) and category in CATEGORIES


class Result(NamedTuple):
    at: int  # the date, in milliseconds since 1970
    id: str
    category: str
    won: bool
    ms: int
    assisted: bool


class Win(NamedTuple):
    at: int
    ms: int
    assisted: bool


class Tally(NamedTuple):
    """One category's results on one device, or their sum over devices."""

    games: int = 0
    wins: int = 0
    assisted_wins: int = 0
    streak: int = 0
    best_streak: int = 0
    last_at: int = 0
    best: tuple[Win, ...] = ()
    recent: tuple[Win, ...] = ()
    ids: tuple[str, ...] = ()  # the latest games counted, so that none is counted again

    def add(self, result: Result) -> "Tally":
        if result.id in self.ids:
            return self
        streak = self.streak + 1 if result.won else 0
        win = (Win(result.at, result.ms, result.assisted),) if result.won else ()
        return Tally(
            self.games + 1,
            self.wins + result.won,
            self.assisted_wins + (result.won and result.assisted),
            streak,
            max(streak, self.best_streak),
            max(self.last_at, result.at),
            _fastest(self.best + win) if win else self.best,
            (self.recent + win)[-RECENT_WINS:],
            (*self.ids, result.id)[-RECENT_IDS:],
        )


def total(tallies: list[Tally]) -> Tally:
    """The sum over devices. The current streak is that of the one last played on."""
    latest = max(tallies, key=lambda tally: tally.last_at, default=Tally())
    return latest._replace(
        games=sum(tally.games for tally in tallies),
        wins=sum(tally.wins for tally in tallies),
        assisted_wins=sum(tally.assisted_wins for tally in tallies),
        best_streak=max((tally.best_streak for tally in tallies), default=0),
        best=_fastest(win for tally in tallies for win in tally.best),
        recent=tuple(sorted(win for tally in tallies for win in tally.recent)[-RECENT_WINS:]),
        ids=(),
    )


def _fastest(wins: Iterable[Win]) -> tuple[Win, ...]:
    unassisted = (win for win in wins if not win.assisted)
    return tuple(sorted(unassisted, key=lambda win: (win.ms, win.at))[:BEST_TIMES])


def result_from_json(data: Json) -> Result:
    return Result(
        validate.whole_number(data.get("at")),
        validate.identifier(data.get("id")),
        validate.one_of(data.get("category"), CATEGORIES),
        validate.boolean(data.get("won")),
        validate.whole_number(data.get("ms")),
        validate.boolean(data.get("assisted")),
    )


def tally_from_json(data: Json) -> Tally:
    games = validate.whole_number(data.get("games"))
    wins = validate.whole_number(data.get("wins"), 0, games)
    best_streak = validate.whole_number(data.get("best_streak"), 0, wins)
    return Tally(
        games,
        wins,
        validate.whole_number(data.get("assisted_wins"), 0, wins),
        validate.whole_number(data.get("streak"), 0, best_streak),
        best_streak,
        validate.whole_number(data.get("last_at")),
        tuple(map(_win, validate.items(data.get("best"), BEST_TIMES))),
        tuple(map(_win, validate.items(data.get("recent"), RECENT_WINS))),
        tuple(map(validate.identifier, validate.items(data.get("ids"), RECENT_IDS))),
    )


def _win(value: object) -> Win:
    at, ms, assisted = validate.items(value, 3)
    return Win(validate.whole_number(at), validate.whole_number(ms), validate.boolean(assisted))
