"""A position being drawn, as a value: each change makes a new one, so undoing is going back."""

from typing import NamedTuple

from game.engine.formats.drawing import (
    BLANK,
    COVERED,
    FLAGGED,
    letters_of,
    sight_from,
)
from game.engine.formats.posted import Posted
from game.engine.grid import Bits, Grid, indices
from game.engine.sight import UNCOUNTED, Sight

MEANINGS = (COVERED, FLAGGED, BLANK)  # what a pasted sign can be taken for, in turn


class Draft(NamedTuple):
    sight: Sight
    posted: Posted | None = None  # the pasted grid that it was read from

    def painted(self, cells: Bits, letter: str) -> "Draft":
        letters = list(letters_of(self.sight))
        for at in indices(cells):
            letters[at] = letter
        return self._replace(
            sight=sight_from(self.sight.grid, "".join(letters), self.sight.mine_count)
        )

    def resized(self, grid: Grid, mine_count: int) -> "Draft":
        """Rows come and go at the bottom, and columns on the right."""
        old, letters = self.sight.grid, letters_of(self.sight)
        rows = (letters[y * old.width : (y + 1) * old.width] for y in range(grid.height))
        cells = "".join(row[: grid.width].ljust(grid.width, COVERED) for row in rows)
        posted = self.posted if grid == old else None
        return Draft(sight_from(grid, cells, mine_count), posted)

    def reread(self, sign: str) -> "Draft":
        """With the sign taken for the next thing. Cells that were mended by hand stay."""
        if not (posted := self.posted) or (old := posted.meanings.get(sign)) not in MEANINGS:
            return self
        new = MEANINGS[(MEANINGS.index(old) + 1) % len(MEANINGS)]
        pairs = enumerate(zip(posted.signs, letters_of(self.sight), strict=True))
        cells = posted.grid.bits(at for at, pair in pairs if pair == (sign, old))
        posted = posted._replace(meanings=posted.meanings | {sign: new})
        return self.painted(cells, new)._replace(posted=posted)


def empty_draft(grid: Grid) -> Draft:
    return Draft(sight_from(grid, COVERED * grid.size, UNCOUNTED))
