"""Tells the formats apart by content, and reads whichever it is."""

import re
from typing import NamedTuple

from game.engine.formats.errors import MAX_BYTES, FormatError, check_safe_cell
from game.engine.formats.link import link_parameters, read_link, read_start
from game.engine.formats.mbf import HEADER_BYTES, mbf_length, read_mbf
from game.engine.formats.mine import has_header, read_mine
from game.engine.formats.text import decode
from game.engine.rules import Game, field_of
from game.engine.sight import Sight

_HEX_PAIR = re.compile(r"[0-9a-fA-F]{2}")
_MINE_ROW = re.compile(r"^[0-8HFMmh?]{5,}\s*?$", re.MULTILINE)


class Field(NamedTuple):
    """A game to play, perhaps already under way."""

    game: Game
    start: int | None = None  # a safe cell to open first


def read_any(data: bytes) -> Field | Sight:
    """A playable field, or a position alone. Raises nothing but FormatError."""
    if len(data) > MAX_BYTES:
        raise FormatError("too-big")
    text = decode(data)
    if text is not None and has_header(text):
        return _read_position(text)
    if text is not None and (parameters := link_parameters(text)).keys() & {"b", "m"}:
        game = read_link(parameters)
        start = parameters.get("start")
        return Field(game, None if start is None else read_start(start, game))
    if len(data) == mbf_length(data) or (text is None and _starts_like_mbf(data)):
        return Field(read_mbf(data))
    if text is None:
        raise FormatError("unknown")
    words = text.split()
    if not words:
        raise FormatError("empty")
    if len(words) >= HEADER_BYTES and all(_HEX_PAIR.fullmatch(word) for word in words[:-1]):
        # A paste that is cut short may end in half a pair.
        pairs = words if _HEX_PAIR.fullmatch(words[-1]) else words[:-1]
        return Field(read_mbf(bytes.fromhex("".join(pairs))))
    if _MINE_ROW.search(text):
        return _read_position(text)
    raise FormatError("unknown")


def _read_position(text: str) -> Field | Sight:
    sight, mines = read_mine(text)
    if mines is None:
        return sight
    check_safe_cell(sight.grid, sight.mine_count)
    game = field_of(sight.grid, mines)._replace(opened=sight.opened, flags=sight.flags)
    return Field(game._replace(flags=mines) if game.over else game)


def _starts_like_mbf(data: bytes) -> bool:
    """Whether data of the wrong length is a damaged field rather than a file of another kind."""
    if len(data) < HEADER_BYTES:
        return False
    width, height, places = data[0], data[1], data[HEADER_BYTES : mbf_length(data)]
    return (
        HEADER_BYTES < mbf_length(data) < HEADER_BYTES + 2 * width * height
        and all(x < width for x in places[::2])
        and all(y < height for y in places[1::2])
    )
