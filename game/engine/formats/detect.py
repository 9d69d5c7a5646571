"""Tells the formats apart by content, and reads whichever it is."""

import re
from typing import NamedTuple

from game.engine.formats.errors import MAX_BYTES, FormatError, check_safe_cell
from game.engine.formats.link import link_parameters, read_link, read_start
from game.engine.formats.mbf import HEADER_BYTES, mbf_length, read_mbf
from game.engine.formats.mine import has_header, header_line, read_mine
from game.engine.formats.text import decode
from game.engine.rules import Game, field_of
from game.engine.sight import Sight

# The largest field takes 15,000 characters, as hex. Searching a megabyte would stall the page.
_LOOKED_AT = 50_000
_HEX_PAIR = re.compile(r"[0-9a-fA-F]{2}")
_MINE_ROW = re.compile(r"[0-8HFMmh?]{5,}")


class Field(NamedTuple):
    """A game to play, perhaps already under way."""

    game: Game
    start: int | None = None  # a safe cell to open first


def read_any(data: bytes) -> Field | Sight:
    """A playable field, or a position alone. Raises nothing but FormatError."""
    if len(data) > MAX_BYTES:
        raise FormatError("too-big")
    text = decode(data)
    # A field's bytes can pass for text, and a text can have the length of a field.
    exact = len(data) == mbf_length(data)
    if (exact or text is None) and _starts_like_mbf(data):
        return Field(read_mbf(data))
    if text is not None and (found := _read_text(text[:_LOOKED_AT])):
        return found
    if exact:
        return Field(read_mbf(data))
    raise FormatError("unknown" if text is None or text.strip() else "empty")


def _read_text(text: str) -> Field | Sight | None:
    if has_header(text):
        return _read_position(text)
    if (parameters := link_parameters(text)).keys() & {"b", "m"}:
        game = read_link(parameters)
        start = parameters.get("start")
        return Field(game, None if start is None else read_start(start, game))
    words = text.split()
    if len(words) >= HEADER_BYTES and _is_hex(words):
        return Field(_read_hex(words))
    if any(_MINE_ROW.fullmatch(line.strip()) for line in text.splitlines()):
        return _read_position(text)  # which says where the header is missing
    return None


def _is_hex(words: list[str]) -> bool:
    # A paste that is cut short may end in half a pair.
    return all(map(_HEX_PAIR.fullmatch, [*words[:-1], words[-1].ljust(2, "0")]))


def _read_hex(words: list[str]) -> Game:
    data = bytes.fromhex("".join(word for word in words if len(word) == 2))
    if len(words) > len(data) == mbf_length(data):
        raise FormatError("mbf-length", found=len(words), wanted=len(data))
    return read_mbf(data)


def _read_position(text: str) -> Field | Sight:
    sight, mines = read_mine(text)
    if mines is None:
        return sight
    check_safe_cell(sight.grid, sight.mine_count, header_line(text))
    game = field_of(sight.grid, mines)._replace(opened=sight.opened, flags=sight.flags)
    return Field(game._replace(flags=mines) if game.over else game)


def _starts_like_mbf(data: bytes) -> bool:
    """Whether the data is a field, whole or damaged, rather than a file of another kind."""
    if len(data) < HEADER_BYTES:
        return False
    width, height, places = data[0], data[1], data[HEADER_BYTES : mbf_length(data)]
    return (
        HEADER_BYTES < mbf_length(data) < HEADER_BYTES + 2 * width * height
        and all(x < width for x in places[::2])
        and all(y < height for y in places[1::2])
    )
