"""A field as people type it: rows of `*` and `.`."""

from game.engine.formats.errors import FormatError, check_safe_cell
from game.engine.formats.finder import Table
from game.engine.formats.signs import MINES, SAFE
from game.engine.grid import bits_from_text
from game.engine.rules import Game, field_of
from game.engine.sight import UNCOUNTED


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
