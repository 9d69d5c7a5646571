"""The `.mine` text: a position, which in its second dialect also holds the mines."""

import re
from itertools import dropwhile
from typing import NamedTuple

from game.engine.formats.drawing import letters_of
from game.engine.formats.errors import FormatError, checked_grid
from game.engine.formats.text import filled_lines
from game.engine.grid import Bits, Grid, bits_from_text, indices
from game.engine.sight import UNCOUNTED, Sight

# Ч is how a × saved in a Western code page reads in the Russian one.
_BY = r"\s*[xX×хХ*Ч]\s*"
# With no other digit than 0, as in 0*0*0, the line is a row of a typed grid.
_HEADER = re.compile(rf"(?=.*[1-9])([0-9]{{1,9}}){_BY}([0-9]{{1,9}}){_BY}([0-9]{{1,9}})")
_DIGITS = "012345678"
_CELLS = _DIGITS + "HF?Mmh"
# A Russian keyboard has letters that cannot be told from these two.
_LOOKALIKES = str.maketrans("НМ", "HM")


class MineText(NamedTuple):
    sight: Sight
    mines: Bits | None  # None unless the text marks every mine


def read_mine(text: str) -> MineText:
    """Read either dialect. Only faults that need no solver are found here."""
    if not (lines := _from_header(text)):
        filled = filled_lines(text)
        raise FormatError("header", filled[0][0]) if filled else FormatError("empty", 1)
    line, header = lines[0]
    width, height, count = map(int, re.findall("[0-9]+", header))
    return _read_rows(checked_grid(width, height, line), count, line, lines[1 : 1 + height])


def finished_mines(text: str, sight: Sight) -> Bits | None:
    """The mines of a readable text, if it shows them all as JSMinesweeper's finished games do."""
    grid = sight.grid
    rows = _from_header(text)[1 : 1 + grid.height]
    cells = "".join(_checked_row(row, grid.width, line) for line, row in rows)
    mines = _cells_of(cells, "FM?m")
    # Flags alone are only the player's guess, until no other cell is left covered.
    if not _cells_of(cells, "M?m") and mines | sight.opened != grid.full:
        return None
    around = grid.counts(mines)
    fit = all(sight.digits[index] == around[index] for index in indices(sight.opened))
    return mines if fit and mines.bit_count() == sight.mine_count < grid.size else None


def header_line(text: str) -> int | None:
    return next((line for line, _ in _from_header(text)), None)


def line_of_row(text: str, row: int) -> int:
    """The line of a readable text that holds a row, counted from 1. Row 0 is the header."""
    return _from_header(text)[row][0]


def write_mine(sight: Sight) -> str:
    """With no total there is no header, and the rows read back as a posted grid."""
    grid, cells = sight.grid, letters_of(sight)
    header = [f"{grid.width}x{grid.height}x{sight.mine_count}"] * (sight.mine_count != UNCOUNTED)
    rows = [cells[start : start + grid.width] for start in range(0, grid.size, grid.width)]
    return "\n".join([*header, *rows, ""])


def _from_header(text: str) -> list[tuple[int, str]]:
    return list(dropwhile(lambda line: not _HEADER.fullmatch(line[1]), filled_lines(text)))


def _read_rows(grid: Grid, count: int, top_line: int, rows: list[tuple[int, str]]) -> MineText:
    cells = "".join(_checked_row(row, grid.width, line) for line, row in rows)
    if len(rows) < grid.height:
        last_line = rows[-1][0] if rows else top_line
        raise FormatError("rows-missing", last_line, found=len(rows), wanted=grid.height)

    opened, marked = _cells_of(cells, _DIGITS), _cells_of(cells, "Mm")
    covered = grid.full ^ opened
    if count > covered.bit_count():
        raise FormatError("mines-room", top_line, mines=count, cells=covered.bit_count())
    if marked.bit_count() > count:
        raise FormatError("mines-marked", top_line, found=marked.bit_count(), wanted=count)

    complete = marked.bit_count() == count
    digits = bytes(max(_DIGITS.find(cell), 0) for cell in cells)
    room, around = grid.counts(covered), grid.counts(marked)
    for index in indices(opened):
        digit, (x, y) = digits[index], grid.cell(index)
        if digit > room[index]:
            raise FormatError("digit-room", rows[y][0], digit=digit, column=x + 1)
        if complete and digit != around[index]:
            raise FormatError("digit-wrong", rows[y][0], digit=digit, column=x + 1)
    return MineText(
        Sight(grid, count, opened, digits, _cells_of(cells, "FM")), marked if complete else None
    )


def _cells_of(cells: str, kinds: str) -> Bits:
    return bits_from_text("".join("1" if cell in kinds else "0" for cell in cells))


def _checked_row(row: str, width: int, line: int) -> str:
    row = "".join(row.split()).translate(_LOOKALIKES)
    for column, character in enumerate(row[:width], 1):
        if character not in _CELLS:
            raise FormatError("row-character", line, character=character, column=column)
    if len(row) != width:
        raise FormatError("row-length", line, found=len(row), wanted=width)
    return row
