"""Digits as constraints on covered cells: the form in which the rest of the solver reads them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from game.engine.grid import Bits, Cell, Grid, indices
from game.solver.work import Budget, Work

_DENSE_FROM_ONE_IN = 16
_CELLS_IN_BATCH = 500


class Clue(NamedTuple):
    """Exactly `need` of the `cells` are mines. Cells are given by index.

    * a b     With the mine at the top left proven, the 2 needs one more in `a` or `c`:
    2 c d     Clue(at=3, need=1, cells=(1, 4)).
    """

    at: int  # where the digit is
    need: int  # the digit less the mines proven around it
    cells: tuple[int, ...]  # its covered neighbours that are not yet *settled*: proven either way


class Contradiction(Exception):
    """No layout fits. `at` is a digit involved, or None if the mine total is at fault."""

    def __init__(self, at: int | None) -> None:
        self.at = at


class Neighbours(dict[int, tuple[int, ...]]):
    """The indices around each cell, worked out when first asked for."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.masks = [0] * (width * height)  # the same as sets; 0 until `clues_of` needs one

    def __missing__(self, index: int) -> tuple[int, ...]:
        width = self.width
        x = index % width
        row = range(index - 1 if x > 0 else index, index + 2 if x < width - 1 else index + 1)
        around = [cell - width for cell in row] if index >= width else []
        around += [cell for cell in row if cell != index]
        if index + width < width * self.height:
            around += [cell + width for cell in row]
        found = self[index] = tuple(around)
        return found


@lru_cache(maxsize=4)
def neighbours_of(grid: Grid) -> Neighbours:
    return Neighbours(grid.width, grid.height)


def indices_of(grid: Grid, bits: Bits) -> list[int]:
    """As `indices`, but several times faster on a dense set."""
    if _DENSE_FROM_ONE_IN * bits.bit_count() < grid.size:
        return indices(bits)
    return list(compress(range(grid.size), grid.membership(bits)))


def cells_at(grid: Grid, places: Sequence[int], budget: Budget) -> Work[tuple[Cell, ...]]:
    """The cells at the indices, of which there may be thousands."""
    cells: list[Cell] = []
    for start in range(0, len(places), _CELLS_IN_BATCH):
        cells += map(grid.cell, places[start : start + _CELLS_IN_BATCH])
        if budget.spend(1 + (len(cells) - start) // 2):
            yield
    return tuple(cells)


def clues_of(
    grid: Grid, opened: Bits, unsettled: Bits, mines: Bits, digits: bytes | None, budget: Budget
) -> Work[list[Clue]]:
    """A clue for each open cell by an unsettled one, repeats aside.

    Given the `digits`, `mines` are the proven ones, and a clue needs its digit less those by it.
    The dealer has no digits but knows the layout: its `mines` are the unproven ones, and a clue
    needs just those.
    """
    around = neighbours_of(grid)
    masks = around.masks
    is_unsettled = grid.membership(unsettled).__getitem__
    cost = 4 + grid.size // 1000
    needs: dict[Bits, int] = {}  # by set of cells, to spot repeats
    clues: list[Clue] = []
    for at in indices_of(grid, grid.spread(unsettled) & opened):
        mask = masks[at]
        if not mask:
            mask = masks[at] = grid.neighbours(at)
        need = (mask & mines).bit_count()
        if digits:
            need = digits[at] - need
        mask &= unsettled
        if needs.get(mask) != need:
            needs[mask] = need
            cells = tuple(filter(is_unsettled, around[at]))
            # Clue(at, need, cells), less a call in Python that shows in the time of a whole count.
            clues.append(tuple.__new__(Clue, (at, need, cells)))
        if budget.spend(cost):
            yield
    return clues


def given(clues: list[Clue], cells: set[int], mine: bool) -> list[Clue]:
    """The clues once the cells are known to be all mines, or all safe.

    >>> given([Clue(at=3, need=1, cells=(1, 4))], {4}, mine=True)
    [Clue(at=3, need=0, cells=(1,))]
    """
    if not cells:
        return clues.copy()
    changed = []
    for clue in clues:
        if cells.isdisjoint(clue.cells):
            changed.append(clue)
            continue
        at, need, rest = clue
        kept = tuple([cell for cell in rest if cell not in cells])
        if mine:
            need -= len(rest) - len(kept)
        if not 0 <= need <= len(kept):
            raise Contradiction(at)
        if kept:
            changed.append(Clue(at, need, kept))
    return changed
