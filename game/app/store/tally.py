"""The results of one category on one device, in a bounded size, and how two copies of them merge.

A tally holds totals, and lists its latest games. Each game has a *stamp*: its date in seconds, or
one more than the stamp before it, so that stamps grow even if the clock is set back. When a game
leaves the list, `forgotten` rises to its stamp. So a tally can tell of any game stamped later than
`forgotten` whether it has counted it. A merge adds only such games, and so never counts one twice.

That also serves a copied browser profile, which plays on under the same device's name:

    here     totals of 500, and the list  a b c x y
    file     totals of 499, and the list  a b c z
    merged   totals of 501, and the list  a b c x z y
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import takewhile
from typing import Annotated, NamedTuple, TypeAlias

from game.app.store.codec import AS_ROW, Matching
from game.engine.levels import LEVELS
from game.solver.dealing.grades import GRADES

BEST_TIMES = 5
RECENT_WINS = 20
LISTED_GAMES = 300
_ID_LENGTH = 8  # the end of a game's id tells it from a few thousand others

DEALINGS = ("random", "no-guess", *GRADES)


def category_of(level_name: str, dealing: str) -> str:
    """Such as "expert", "expert-no-guess" or "expert-no-guess-hard"."""
    if dealing == "random":
        return level_name
    return f"{level_name}-no-guess" + (f"-{dealing}" if dealing in GRADES else "")


CATEGORIES = [category_of(name, dealing) for dealing in DEALINGS for name in LEVELS]


class Result(NamedTuple):
    at: int  # the date, in milliseconds since 1970
    id: str
    category: str
    won: bool
    ms: int
    assisted: bool
    without_flags: bool = False


class Win(NamedTuple):
    at: int
    ms: int
    assisted: bool
    without_flags: bool = False


_Wins: TypeAlias = tuple[Annotated[Win, AS_ROW], ...]


class Tally(NamedTuple):
    """One category's results on one device, or their sum over devices."""

    games: int = 0
    wins: int = 0
    assisted_wins: int = 0
    streak: int = 0
    best_streak: int = 0  # it may have run over several devices
    last_at: int = 0
    lost_at: int = 0
    best: _Wins = ()
    recent: _Wins = ()
    # The latest games, each as `listing` writes it. One text is far quicker to load than a list.
    listed: Annotated[str, Matching(r"([0-9]{10,16}:[0-9a-z]{1,8}:[lwa],)*")] = ""
    forgotten: int = 0

    def check(self) -> None:
        if not self.games >= self.wins >= max(self.assisted_wins, self.streak):
            raise ValueError("expected no more wins than games")
        if self.listed.count(",") > min(self.games, LISTED_GAMES):
            raise ValueError("expected a list of the latest games")

    @property
    def last_stamp(self) -> int:
        return _stamp(self.listed[:-1].rpartition(",")[2]) if self.listed else self.forgotten

    def outcomes_since(self, stamp: int) -> str:
        games = _listed(self)
        return "".join(game[-1] for game in games[bisect_left(games, stamp, key=_stamp) :])

    def lists(self, game_id: str) -> bool:
        return f":{game_id[-_ID_LENGTH:]}:" in self.listed


def listing(stamp: int, game_id: str, outcome: str) -> str:
    """Such as "1790000000:c87a7463:w,", with l for a loss, w for a win and a for one with help."""
    return f"{stamp:010}:{game_id[-_ID_LENGTH:]}:{outcome},"


def tally_of(result: Result, stamp: int) -> Tally:
    """A tally of one game, to be merged into its device's."""
    at, game_id, _, won, ms, assisted, without_flags = result
    if not won:
        return Tally(1, last_at=at, lost_at=at, listed=listing(stamp, game_id, "l"))
    win = (Win(at, ms, assisted, without_flags),)
    listed = listing(stamp, game_id, "a" if assisted else "w")
    return Tally(1, 1, int(assisted), 1, 1, at, 0, _fastest(win), win, listed)


def merged(here: Tally, other: Tally) -> Tally:
    """The games of two copies of one tally, each once."""
    both = _with_games_of(here, other)
    if other.forgotten:  # and so its totals may hold games that `here` never saw
        both = max(both, _with_games_of(other, here), key=lambda tally: tally.games)
    wins = _wins_of([here, other])
    return both._replace(
        best_streak=max(here.best_streak, other.best_streak, both.streak),
        last_at=max(here.last_at, other.last_at),
        lost_at=max(here.lost_at, other.lost_at),
        best=wins.best,
        recent=wins.recent,
    )


def _with_games_of(tally: Tally, other: Tally) -> Tally:
    new = [
        game
        for game in _listed(other)
        if _stamp(game) > tally.forgotten and not tally.lists(game.split(":")[1])
    ]
    if not new:
        return tally
    games, outcomes = sorted([*_listed(tally), *new]), [game[-1] for game in new]
    since_loss = list(takewhile(lambda game: game[-1] != "l", reversed(games)))
    new_in_streak = len(set(new).intersection(since_loss))
    is_last_loss_new = len(since_loss) < len(games) and games[-len(since_loss) - 1] in new
    return tally._replace(
        games=tally.games + len(new),
        wins=tally.wins + len(new) - outcomes.count("l"),
        assisted_wins=tally.assisted_wins + outcomes.count("a"),
        streak=len(since_loss) if is_last_loss_new else tally.streak + new_in_streak,
        listed=",".join(games[-LISTED_GAMES:]) + ",",
        forgotten=max(map(_stamp, games[:-LISTED_GAMES]), default=tally.forgotten),
    )


def _listed(tally: Tally) -> list[str]:
    return tally.listed.split(",")[:-1]


def _stamp(game: str) -> int:
    return int(game.partition(":")[0])


def total(tallies: list[Tally]) -> Tally:
    """The sum over devices.

    The streak is the wins dated after the latest loss anywhere, so it relies on the devices'
    clocks. Only a tally's `recent` wins have dates: a loss older than them all does not shorten it.
    """
    streak = sum(
        _wins_in_a_row(
            part, max((other.lost_at for other in tallies if other is not part), default=0)
        )
        for part in tallies
    )
    return _wins_of(tallies)._replace(
        games=sum(part.games for part in tallies),
        wins=sum(part.wins for part in tallies),
        assisted_wins=sum(part.assisted_wins for part in tallies),
        streak=streak,
        best_streak=max([streak, *(part.best_streak for part in tallies)]),
        last_at=max((part.last_at for part in tallies), default=0),
        lost_at=max((part.lost_at for part in tallies), default=0),
    )


def _wins_in_a_row(tally: Tally, lost_elsewhere_at: int) -> int:
    wins = tally.recent[-tally.streak :] if tally.streak else ()
    later = sum(win.at >= lost_elsewhere_at for win in wins)
    return tally.streak if later == len(wins) else later


def _wins_of(tallies: list[Tally]) -> Tally:
    """With only the `best` and `recent` wins of them all."""
    best = _each_once(win for tally in tallies for win in tally.best)
    recent = _each_once(win for tally in tallies for win in tally.recent)
    return Tally(best=_fastest(best), recent=tuple(recent[-RECENT_WINS:]))


def _each_once(wins: Iterable[Win]) -> list[Win]:
    """Oldest first. Of two copies of a win, the one that knows it was without flags stays."""
    return list({win[:2]: win for win in sorted(wins)}.values())


def _fastest(wins: Iterable[Win]) -> tuple[Win, ...]:
    unassisted = (win for win in wins if not win.assisted)
    return tuple(sorted(unassisted, key=lambda win: (win.ms, win.at))[:BEST_TIMES])
