"""Digits as constraints on covered cells: the form in which the rest of the solver reads them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import TypeAlias

from game.engine.grid import Bits, Cell, Grid, indices
from game.solver.work import Budget, Work

# The digit's index, the mines that it still needs, and the unsettled cells that can hold them.
Clue: TypeAlias = tuple[int, int, tuple[int, ...]]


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
        row = (index - 1, index, index + 1)[x == 0 : 2 if x == width - 1 else 3]
        around = [cell - width for cell in row] if index >= width else []
        around += [cell for cell in row if cell != index]
        if index + width < width * self.height:
            around += [cell + width for cell in row]
        found = self[index] = tuple(around)
        return found


@lru_cache(maxsize=4)
def neighbours_of(grid: Grid) -> Neighbours:
    return Neighbours(grid.width, grid.height)


def members(grid: Grid, bits: Bits) -> list[int]:
    """As `indices`, but several times faster on a dense set."""
    if 16 * bits.bit_count() < grid.size:
        return indices(bits)
    return list(compress(range(grid.size), grid.membership(bits)))


def cells_at(grid: Grid, places: Sequence[int], budget: Budget) -> Work[tuple[Cell, ...]]:
    """The cells at the indices, of which there may be thousands."""
    cells: list[Cell] = []
    for start in range(0, len(places), 500):
        cells += map(grid.cell, places[start : start + 500])
        if budget.spend(1 + (len(cells) - start) // 2):
            yield
    return tuple(cells)


def clues_of(
    grid: Grid, opened: Bits, unsettled: Bits, mines: Bits, digits: bytes | None, budget: Budget
) -> Work[list[Clue]]:
    """A clue for each open cell by an unsettled one, repeats aside. It needs its digit less the
    `mines` by it or, with no digits, just those mines."""
    around = neighbours_of(grid)
    masks = around.masks
    is_unsettled = grid.membership(unsettled).__getitem__
    cost = 4 + grid.size // 1000
    needs: dict[Bits, int] = {}
    clues: list[Clue] = []
    for at in members(grid, grid.spread(unsettled) & opened):
        mask = masks[at]
        if not mask:
            mask = masks[at] = grid.neighbours(at)
        need = (mask & mines).bit_count()
        if digits:
            need = digits[at] - need
        mask &= unsettled
        if needs.get(mask) != need:
            needs[mask] = need
            clues.append((at, need, tuple(filter(is_unsettled, around[at]))))
        if budget.spend(cost):
            yield
    return clues


def given(clues: list[Clue], cells: set[int], mine: bool) -> list[Clue]:
    """The clues once the cells are known to be all mines, or all safe."""
    changed = []
    for clue in clues:
        at, need, rest = clue
        if cells.isdisjoint(rest):
            changed.append(clue)
            continue
        kept = tuple([cell for cell in rest if cell not in cells])
        if mine:
            need -= len(rest) - len(kept)
        if not 0 <= need <= len(kept):
            raise Contradiction(at)
        if kept:
            changed.append((at, need, kept))
    return changed
