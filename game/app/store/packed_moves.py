"""A past game's moves in about half the characters, so that a hundred long games fit.

"o250@0f36@1500c37@1900" is packed as "O6y.0F10.15oC11.b4": the act in capitals, then in base 36
the cell and the time since the move before.
"""

import re

from game.engine.record import Move

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_PACKED_MOVE = re.compile(r"([OFC])([0-9a-z]{1,3})\.(-?[0-9a-z]{1,8})")


def pack(moves: list[Move]) -> str:
    times = [0, *(move.ms for move in moves)]
    return "".join(
        f"{move.act[0].upper()}{_base_36(move.at)}.{_base_36(move.ms - before)}"
        for move, before in zip(moves, times, strict=False)
    )


def unpack(packed: str) -> str:
    """The moves as they are stored when not packed."""
    words, ms = [], 0
    for act, cell, later in _PACKED_MOVE.findall(packed):
        ms += int(later, 36)
        words.append(f"{act.lower()}{int(cell, 36)}@{ms}")
    return "".join(words)


def _base_36(number: int) -> str:
    if number < 0:  # two tabs' stopwatches can differ a little
        return "-" + _base_36(-number)
    return (_base_36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]
