"""Grids with no header: a position in digits and other signs or emoji, or a field in `*` and `.`.

No sign has one meaning everywhere, so the reader keeps the signs beside what it took them for.
"""

from itertools import product
from typing import NamedTuple

from game.engine.formats.drawing import BLANK, COVERED, FLAGGED, LETTERS, sight_from
from game.engine.formats.errors import FormatError, check_safe_cell
from game.engine.formats.finder import Table
from game.engine.formats.signs import BLANKS, COVERS, DIGITS, FLAGS, KNOWN, MINES, SAFE, SQUARES
from game.engine.grid import Grid, bits_from_text
from game.engine.rules import Game, field_of
from game.engine.sight import UNCOUNTED

_MOST_GUESSED, _MOST_UNKNOWN = 4, 9
_USUAL = {
    **{digit: digit for digit in DIGITS},
    **dict.fromkeys(BLANKS, BLANK),
    **dict.fromkeys(FLAGS, FLAGGED),
}


class Posted(NamedTuple):
    grid: Grid
    signs: str  # one for each cell
    meanings: dict[str, str]  # the letter that each sign was taken for
    skipped: int  # lines of other text
    mine_count: int = UNCOUNTED

    @property
    def cells(self) -> str:
        return "".join(map(self.meanings.__getitem__, self.signs))


def read_posted(table: Table) -> Posted | None:
    """The position that the grid draws. None if it has no digit, and is not in our own letters."""
    grid, signs = table.grid, table.signs
    drawn = set(signs)
    if drawn.isdisjoint(DIGITS[1:]) and not (COVERED in drawn and drawn <= set(LETTERS)):
        return None
    if len(drawn - KNOWN) > (_MOST_UNKNOWN if grid.height > 1 or table.is_sized else 0):
        return None
    return Posted(grid, signs, _meanings(grid, signs), table.skipped, table.mine_count)


def _meanings(grid: Grid, signs: str) -> dict[str, str]:
    """A square is blank if the digits can spare it, and it then touches nothing covered.

    Where that leaves a choice, the paler square is the blank one. Dots and empty cells are
    judged in the same way, unless another sign plainly stands for the covered cells.
    """
    usual = {sign: _USUAL.get(sign, COVERED) for sign in dict.fromkeys(signs)}
    doubtful = BLANKS + SQUARES if usual.keys().isdisjoint(COVERS) else SQUARES
    guessed = [sign for sign in doubtful if sign in usual][:_MOST_GUESSED]

    def faults(meanings: dict[str, str]) -> tuple[int, int]:
        cells = signs.translate(str.maketrans(meanings))
        sight = sight_from(grid, cells)
        room = grid.counts(grid.full ^ sight.opened)
        cramped = sum(digit > free for digit, free in zip(sight.digits, room, strict=True))
        return cramped, sum(cell == BLANK and room[at] > 0 for at, cell in enumerate(cells))

    guesses = product((BLANK, COVERED), repeat=len(guessed))
    return min((usual | dict(zip(guessed, each, strict=True)) for each in guesses), key=faults)


def read_typed(table: Table) -> Game | None:
    """The field that the grid draws, or None if it is not a drawing of one."""
    signs, rows = table.signs, table.rows
    mines = bits_from_text("".join("01"[sign in MINES] for sign in signs))
    is_mostly_cells = 2 * sum(not row.text.strip(MINES + SAFE) for row in rows) >= len(rows)
    # Prose has a `***` or a `...` on a line of its own.
    is_drawing = mines and (len(rows) > 1 or ("*" in signs and signs.strip(MINES)))
    if not (table.is_sized or (is_mostly_cells and is_drawing)):
        return None
    for line, row in rows:
        for column, sign in enumerate(row, 1):
            if sign not in MINES + SAFE:
                raise FormatError("row-character", line, character=sign, column=column)
    if table.mine_count not in (UNCOUNTED, mines.bit_count()):
        raise FormatError("mines-marked", found=mines.bit_count(), wanted=table.mine_count)
    check_safe_cell(table.grid, mines.bit_count())
    return field_of(table.grid, mines)
