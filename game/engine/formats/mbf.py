"""The `.mbf` (or `.abf`) field: width, height, the number of mines, then x and y for each."""

from game.engine.formats.errors import FormatError, check_safe_cell, checked_grid
from game.engine.rules import Game, field_of

HEADER_BYTES = 4


def mbf_length(data: bytes) -> int:
    """The length that the header calls for. The format has no other signature."""
    return HEADER_BYTES + 2 * int.from_bytes(data[2:HEADER_BYTES], "big")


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
