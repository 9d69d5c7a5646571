"""A position as a letter for each cell, and the link that carries it: `?position=3x2x1-1HH11H`."""

import re

from game.engine.formats.errors import FormatError, checked_grid
from game.engine.grid import Grid, bits_from_text
from game.engine.sight import UNCOUNTED, Sight

BLANK, COVERED, FLAGGED = "0HF"
LETTERS = "012345678HF"

_LINK = re.compile(r"([0-9]{1,9})X([0-9]{1,9})(?:X([0-9]{1,9}))?-([0-8HF]*)")
_OPEN = str.maketrans(LETTERS, "11111111100")
_FLAGS = str.maketrans(LETTERS, "00000000001")
_DIGITS = bytes.maketrans(LETTERS.encode(), bytes([*range(9), 0, 0]))


def sight_from(grid: Grid, cells: str, mine_count: int = UNCOUNTED) -> Sight:
    """The position that the letters draw, be it possible or not."""
    opened, flags = (bits_from_text(cells.translate(table)) for table in (_OPEN, _FLAGS))
    return Sight(grid, mine_count, opened, cells.encode().translate(_DIGITS), flags)


def letters_of(sight: Sight) -> str:
    grid = sight.grid
    states = zip(grid.text(sight.opened), grid.text(sight.flags), sight.digits, strict=True)
    return "".join(
        LETTERS[digit] if opened == "1" else FLAGGED if flag == "1" else COVERED
        for opened, flag, digit in states
    )


def read_position(value: str) -> Sight:
    if parts := _LINK.fullmatch(value.upper()):
        grid = checked_grid(int(parts[1]), int(parts[2]))
        if len(parts[4]) == grid.size and len(parts[3] or "") < 5:
            return sight_from(grid, parts[4], int(parts[3] or UNCOUNTED))
    raise FormatError("link-position")


def write_position(sight: Sight) -> str:
    count = "" if sight.mine_count == UNCOUNTED else f"x{sight.mine_count}"
    return f"{sight.grid.width}x{sight.grid.height}{count}-{letters_of(sight)}"
