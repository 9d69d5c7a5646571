"""The `.mbf` (or `.abf`) field: width, height, the number of mines, then x and y for each."""

import re

from game.engine.formats.errors import FormatError, check_safe_cell, checked_grid
from game.engine.grid import MAX_SIDE
from game.engine.rules import Game, field_of

HEADER_BYTES = 4
_HEX = re.compile(r"[0-9a-fA-F]{7,}")


def mbf_length(data: bytes) -> int:
    """The length that the header calls for. The format has no other signature."""
    return HEADER_BYTES + 2 * int.from_bytes(data[2:HEADER_BYTES], "big")


def looks_like_mbf(data: bytes) -> bool:
    """Whether the data is a field, whole or damaged, rather than a file of another kind."""
    if len(data) < HEADER_BYTES:
        return False
    width, height, length = data[0], data[1], mbf_length(data)
    columns, rows = data[HEADER_BYTES:length:2], data[HEADER_BYTES + 1 : length : 2]
    return (
        max(width, height) <= MAX_SIDE
        and HEADER_BYTES < length < HEADER_BYTES + 2 * width * height
        and len(data.rstrip(b"\0")) <= 2 * length
        and all(x < width for x in columns)
        and all(y < height for y in rows)
        and len(set(zip(columns, rows, strict=False))) == len(rows)
    )


def read_hex(text: str) -> Game | None:
    """The field whose bytes the text spells, with or without spaces. None for any other text."""
    words = text.split()
    digits = "".join(words)
    # Only the last pair can be half there, in a paste that is cut short.
    if not _HEX.fullmatch(digits) or any(len(word) % 2 for word in words[:-1]):
        return None
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    head = data if len(data) >= HEADER_BYTES else bytes.fromhex(digits + "1")
    if len(data) != mbf_length(data) and not looks_like_mbf(head):
        return None
    if len(digits) % 2 and len(data) == mbf_length(data):
        raise FormatError("mbf-length", found=len(data) + 1, wanted=len(data))
    return read_mbf(data)


def read_mbf(data: bytes) -> Game:
    if len(data) != mbf_length(data):
        raise FormatError("mbf-length", found=len(data), wanted=mbf_length(data))
    grid = checked_grid(data[0], data[1])
    mines: set[int] = set()
    for x, y in zip(data[HEADER_BYTES::2], data[HEADER_BYTES + 1 :: 2], strict=True):
        if x >= grid.width or y >= grid.height:
            raise FormatError("mbf-outside", column=x + 1, row=y + 1)
        if (index := grid.index_of((x, y))) in mines:
            raise FormatError("mbf-twice", column=x + 1, row=y + 1)
        mines.add(index)
    check_safe_cell(grid, len(mines))
    return field_of(grid, grid.bits(mines))


def write_mbf(field: Game) -> bytes:
    grid = field.grid
    places = bytes(part for cell in grid.cells(field.mines) for part in cell)
    return bytes([grid.width, grid.height]) + field.mine_count.to_bytes(2, "big") + places
