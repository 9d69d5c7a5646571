"""A field as people type it: rows of `*` and `.`, perhaps under a title and a line of sizes."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.engine.formats.errors import FormatError, check_safe_cell, checked_grid
from game.engine.formats.text import filled_lines
from game.engine.grid import bits_from_text
from game.engine.rules import Game, field_of

_MINES = "*xXхХ"  # the last two of each are Cyrillic
_CELLS = _MINES + ".0-oOоО"
# Editors turn three dots into one character.
_RETYPED = str.maketrans({"…": "..."})
_SIZES = re.compile(r"([1-9][0-9]{0,3})(?:\s*[xX×хХ,]\s*|\s+)([1-9][0-9]{0,3})")
_END_OF_EXERCISE = "0 0"
_REMARKS = 5  # lines of other text that may come with even the smallest grid


class _Line(NamedTuple):
    number: int
    text: str
    cells: str  # the text without its spaces


def read_typed(text: str) -> Game | None:
    """The field that the text draws, or None if it is not a drawing of one."""
    lines = _lines(text)
    top = next((at for at, line in enumerate(lines) if _is_row(line)), None)
    if top is None:
        return None
    width = len(lines[top].cells)
    while top and _may_be_row(lines[top - 1], width):
        top -= 1
    sizes = _SIZES.fullmatch(lines[top - 1].text) if top else None
    # An exercise lists several fields, each under its sizes. The first one is read.
    rows = list(takewhile(lambda line: not _SIZES.fullmatch(line.text), lines[top:]))
    while not _may_be_row(rows[-1], width):
        rows.pop()
    if sizes:
        return _read_sized(rows, int(sizes[1]), int(sizes[2]))
    if not _is_drawing(rows, len(lines) - len(rows)):
        return None
    field = _read_rows(rows, _usual_width(rows))
    _check_no_gap(rows)
    return field


def _lines(text: str) -> list[_Line]:
    lines = [
        _Line(number, content, "".join(content.split()).translate(_RETYPED))
        for number, content in filled_lines(text)
    ]
    # Where dots are the safe cells, a line of dashes only underlines a title.
    if any("." in line.cells and _is_row(line) for line in lines):
        edge = [at for at, line in enumerate(lines) if _is_row(line) and line.cells.strip("-")]
        return [
            line
            for at, line in enumerate(lines)
            if edge[0] <= at <= edge[-1] or line.cells.strip("-")
        ]
    return lines


def _is_row(line: _Line) -> bool:
    return bool(line.cells) and not line.cells.strip(_CELLS)


def _may_be_row(line: _Line, width: int) -> bool:
    """A first or last row with a slip in it must be refused, not skipped as a remark."""
    if _SIZES.fullmatch(line.text):
        return False
    drawn = sum(cell in _CELLS for cell in line.cells)
    if len(line.cells) == width:
        return 2 * drawn >= width or not line.cells.strip(_CELLS + "12345678")
    return 2 * drawn > len(line.cells)


def _is_drawing(rows: list[_Line], remarks: int) -> bool:
    """Tells a grid from prose that has a `***` or a `...` on a line of its own."""
    whole = [row.cells for row in rows if _is_row(row)]
    if len(rows) == 1:
        return not remarks and "*" in whole[0] and bool(whole[0].strip(_MINES))
    return (
        2 * len(whole) >= len(rows)
        and remarks <= max(_REMARKS, len(rows))
        and any(mine in row.cells for row in rows for mine in _MINES)
    )


def _read_sized(rows: list[_Line], height: int, width: int) -> Game:
    # The sizes come in either order, and the drawing shows which.
    if _usual_width(rows) == height:
        width, height = height, width
    checked_grid(width, height)
    last = rows[-1]
    if last.text.split() == _END_OF_EXERCISE.split() and len(rows) > (height if width == 2 else 1):
        rows = rows[:-1]
    _check_rows(rows[:height], width)
    if len(rows) != height:
        cause = "rows-missing" if len(rows) < height else "rows-extra"
        raise FormatError(cause, rows[: height + 1][-1].number, found=len(rows), wanted=height)
    return _read_rows(rows, width)


def _usual_width(rows: list[_Line]) -> int:
    return Counter(len(row.cells) for row in rows).most_common(1)[0][0]


def _read_rows(rows: list[_Line], width: int) -> Game:
    _check_rows(rows, width)
    grid = checked_grid(width, len(rows))
    mines = bits_from_text("".join("01"[cell in _MINES] for row in rows for cell in row.cells))
    check_safe_cell(grid, mines.bit_count())
    return field_of(grid, mines)


def _check_rows(rows: list[_Line], width: int) -> None:
    for row in rows:
        for column, cell in enumerate(row.cells, 1):
            if cell not in _CELLS:
                raise FormatError("row-character", row.number, character=cell, column=column)
        if len(row.cells) != width:
            raise FormatError("row-length", row.number, found=len(row.cells), wanted=width)


def _check_no_gap(rows: list[_Line]) -> None:
    """Evenly spaced rows are one field. A wider gap may be the start of another."""
    steps = {below.number: below.number - above.number for above, below in pairwise(rows)}
    for line, step in steps.items():
        if step > min(steps.values()):
            raise FormatError("rows-gap", line - 1)
