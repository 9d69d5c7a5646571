"""A link's `pace`: when its sender had opened each tenth of the safe cells.

The last tenth is the link's `time`. Each of the nine before it is two base-36 digits, from "00"
for the start to "zz" for the finish. Letters and digits are all that every chat leaves alone.
"""

import re

from game.engine.record import Record, apply
from game.engine.rules import Game

PACE_PATTERN = "[0-9a-zA-Z]{18}"
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_FINISH = int("zz", 36)


def cleared_part(game: Game) -> float:
    return game.opened.bit_count() / (game.grid.size - game.mine_count)


def tenths_cleared(game: Game) -> int:
    return 10 * game.opened.bit_count() // (game.grid.size - game.mine_count)


def write_pace(won: Record, ms: int) -> str:
    """`ms` is the game's whole time."""
    times = [0] * tenths_cleared(won.first)
    for game, move in won.history():
        times += [move.ms] * (tenths_cleared(apply(game, move)) - len(times))
    marks = (min(round(_FINISH * time / max(ms, 1)), _FINISH) for time in times[:9])
    # Two windows of one game keep a stopwatch each, so a move can be timed before the last.
    return "".join(_DIGITS[mark // 36] + _DIGITS[mark % 36] for mark in sorted(marks))


def is_pace(text: str) -> bool:
    return bool(re.fullmatch(PACE_PATTERN, text)) and _marks(text) == sorted(_marks(text))


def read_pace(text: str, ms: int) -> list[int]:
    """The time of each tenth, for a game that took `ms`.

    >>> read_pace("000000000000i0i0zz", 8000)
    [0, 0, 0, 0, 0, 0, 4003, 4003, 8000, 8000]
    """
    return [ms * mark // _FINISH for mark in (*_marks(text), _FINISH)]


def _marks(text: str) -> list[int]:
    return [int(text[at : at + 2], 36) for at in range(0, len(text), 2)]
