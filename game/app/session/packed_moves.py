"""A past game's moves in about half the characters, so that a hundred long games fit.

"o250@0 f36@1500 c37@1900" is packed as "O6y.0F10.15oC11.b4": the act in capitals, then in base 36
the cell and the time since the move before.
"""

import re

from game.app.session.match import Match
from game.app.session.match_json import match_from_json
from game.app.store import validate
from game.app.store.history import PastGame
from game.app.store.validate import Json
from game.engine.record import Move

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_PACKED_MOVE = re.compile(r"([OFC])([0-9a-z]{1,3})\.(-?[0-9a-z]{1,8})")


def with_packed_moves(game: Json, moves: list[Move]) -> Json:
    times = [0, *(move.ms for move in moves)]
    packed = (
        f"{move.act[0].upper()}{_base_36(move.at)}.{_base_36(move.ms - before)}"
        for move, before in zip(moves, times, strict=False)
    )
    return {**{name: game[name] for name in game if name != "moves"}, "packed": "".join(packed)}


def match_of(past: PastGame) -> Match:
    """Raises ValueError unless it is a finished game that plays through."""
    game = past.game
    if "packed" in game:
        words, ms = [], 0
        for act, cell, later in _PACKED_MOVE.findall(validate.text(game["packed"])):
            ms += int(later, 36)
            words.append(f"{act.lower()}{int(cell, 36)}@{ms}")
        game = {**game, "moves": " ".join(words)}
    match = match_from_json(game)
    if not (match.game.over and match.record.log):
        raise ValueError("the game is not finished")
    return match


def _base_36(number: int) -> str:
    if number < 0:  # two tabs' stopwatches can differ a little
        return "-" + _base_36(-number)
    return (_base_36(number // 36) if number >= 36 else "") + _DIGITS[number % 36]
