"""The game ID of Simon Tatham's Mines, such as `4x3:0,2,u201`."""

import re

from game.engine.formats.errors import FormatError, check_safe_cell, checked_grid, is_safe
from game.engine.formats.text import unescape
from game.engine.grid import Bits, Grid, bits_from_text
from game.engine.rules import Game, field_of

_SIZE = r"\b(?P<width>\d{1,4})x(?P<height>\d{1,4})(?:n(?P<mines>\d{1,5}))?(?:[a-zA-Z]\d{0,3}){0,3}"
_LAYOUT = r":(?:(?P<x>\d{1,4}),(?P<y>\d{1,4}),)?(?P<kind>[mu]?)(?P<code>[0-9a-zA-Z]*)"
_HEX = re.compile(r"[0-9a-fA-F]*")


def read_game_id(text: str) -> tuple[Game, int | None] | None:
    """The field and first click of the first ID in the text, or None if it holds no ID."""
    # An underscore would hide the start of an ID that a chat sets in _italics_.
    text = unescape(text).replace("_", " ")
    for found in re.finditer(_SIZE + _LAYOUT, text, re.ASCII):
        if _is_id(found):
            return _read(found)
    if re.search(_SIZE + r":r\d+,[ua],", text, re.ASCII):
        raise FormatError("id-unplayed")
    if re.search(_SIZE + r"#\w", text, re.ASCII):
        raise FormatError("id-seed")
    return None


def _is_id(found: re.Match[str]) -> bool:
    """Tells an ID, even a damaged one, from a remark such as `9x9:easy`."""
    code, cells = found["code"], int(found["width"]) * int(found["height"])
    return bool(found["x"] or (_HEX.fullmatch(code) and len(code) >= min(6, max(1, cells / 4))))


def _read(found: re.Match[str]) -> tuple[Game, int | None]:
    grid = checked_grid(int(found["width"]), int(found["height"]))
    mines = _read_mines(grid, found["code"], masked=found["kind"] == "m")
    if found["mines"] and int(found["mines"]) != mines.bit_count():
        raise FormatError("id-mines", found=mines.bit_count(), wanted=int(found["mines"]))
    check_safe_cell(grid, mines.bit_count())
    field = field_of(grid, mines)
    if not found["x"]:
        return field, None
    cell = int(found["x"]), int(found["y"])
    if not is_safe(field, cell):
        raise FormatError("id-start")
    return field, grid.index_of(cell)


def _read_mines(grid: Grid, code: str, masked: bool) -> Bits:
    if stray := _HEX.sub("", code):
        raise FormatError("id-character", character=stray[0])
    wanted = -(-grid.size // 4)
    if len(code) != wanted:
        raise FormatError("id-length", found=len(code), wanted=wanted)
    data = bytes.fromhex(code + "0" * (wanted % 2))
    spare = 8 * len(data) - grid.size
    if data != _cleared(data, spare):
        raise FormatError("id-padding")
    if masked:
        left, right = data[: len(data) // 2], data[len(data) // 2 :]
        right = _cleared(_unmasked(right, left), spare)
        data = _unmasked(left, right) + right
    return bits_from_text("".join(f"{byte:08b}" for byte in data))


def _cleared(data: bytes, spare: int) -> bytes:
    """With zeros in the bits that follow the last cell."""
    return data[:-1] + bytes([data[-1] >> spare << spare])


def _unmasked(half: bytes, key: bytes) -> bytes:
    """XOR with SHA-1 of key + "0", then of key + "1", and so on."""
    from hashlib import sha1  # here, so that the page does not load it at every start

    blocks = (sha1(key + b"%d" % number).digest() for number in range(len(half) // 20 + 1))
    return bytes(byte ^ mask for byte, mask in zip(half, b"".join(blocks), strict=False))
