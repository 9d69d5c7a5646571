"""Whether a change is more than chance.

A player looks again after every game, and so gives chance hundreds of tries. The usual 5% for one
look would flatter most players sooner or later, so the bar for a look is far higher.
`python -m bench.progress` measures what that comes to, on simulated players.
"""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from typing import NamedTuple

SPANS = (10, 15, 20, 30, 50, 100)  # of games: the earliest that many against the latest
_DEVIATIONS = 3.4
_STANDARD_ERRORS = 4.5
_LEAST_WINS = 10


class Change(NamedTuple):
    games: int
    before: int  # failures in that many of the earliest games
    before_of: int  # out of so many tries
    now: int  # and the same in the latest
    now_of: int

    @property
    def is_for_the_better(self) -> bool:
        return self.now * self.before_of < self.before * self.now_of


def change_in(failures: list[int], tries: list[int]) -> Change | None:
    """Over the fewest games that show one. Each list has an entry a game, oldest first."""
    for games in SPANS:
        if 2 * games <= len(tries):
            failed, tried = (each[:games] + each[-games:] for each in (failures, tries))
            if _deviations(failed, tried) > _DEVIATIONS:
                before, now = slice(games), slice(games, None)
                sums = (sum(each[part]) for part in (before, now) for each in (failed, tried))
                return Change(games, *sums)
    return None


def _deviations(failed: list[int], tried: list[int]) -> float:
    """How far the first half of the games stands out, against the same games shuffled.

    Whole games are shuffled, not moves: one careless game has many misses, and is no trend.
    Seven losses in ten games and then two in ten may well be chance:

    >>> round(_deviations([1] * 7 + [0] * 11 + [1] * 2, [1] * 20), 1)
    2.2
    """
    games, rate = len(tried), sum(failed) / max(sum(tried), 1)
    excess = [failures - rate * tries for failures, tries in zip(failed, tried, strict=True)]
    variance = sum(map(mul, excess, excess)) * games / (4 * (games - 1))
    return abs(sum(excess[: games // 2])) / sqrt(variance) if variance > 1e-9 else 0


def shift_in(values: Sequence[float]) -> float | None:
    """The later half's mean against the earlier's, as -0.2 for a fifth less. None if in doubt."""
    if len(values) < _LEAST_WINS:
        return None
    half = len(values) // 2
    halves = values[:half], values[-half:]
    before, now = (sum(part) / half for part in halves)
    squares = sum(
        (value - mean) ** 2
        for part, mean in zip(halves, (before, now), strict=True)
        for value in part
    )
    error = sqrt(squares / (half * (half - 1)))
    return now / before - 1 if before and abs(now - before) > _STANDARD_ERRORS * error else None
