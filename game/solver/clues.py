"""Digits as constraints on covered cells: the form in which the rest of the solver reads them."""

from functools import lru_cache
from typing import TypeAlias

from game.engine.grid import Bits, Grid, indices
from game.solver.work import Budget, Work

# The digit's index, the mines that it still needs, and the unsettled cells that can hold them.
Clue: TypeAlias = tuple[int, int, tuple[int, ...]]

_TEXT_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


class Contradiction(Exception):
    """No layout fits. `at` is a digit involved, or None if the mine total is at fault."""

    def __init__(self, at: int | None) -> None:
        self.at = at


class Neighbours(dict[int, tuple[int, ...]]):
    """The indices around each cell, worked out when first asked for."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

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


def membership(grid: Grid, bits: Bits) -> bytes:
    """1 or 0 for each cell: a set that answers in constant time on any field."""
    return grid.text(bits).encode().translate(_TEXT_TO_BYTES)


def clues_of(
    grid: Grid, opened: Bits, unsettled: Bits, digits: bytes, found: bytes, budget: Budget
) -> Work[list[Clue]]:
    """A clue for each open digit by an unsettled cell. `found` counts the known mines by each."""
    around = neighbours_of(grid)
    is_unsettled = membership(grid, unsettled).__getitem__
    places = indices(grid.spread(unsettled) & opened)
    clues: list[Clue] = []
    for start in range(0, len(places), 100):
        batch = places[start : start + 100]
        if budget.spend(3 * len(batch) + grid.size // 40):
            yield
        clues += [
            (at, digits[at] - found[at], tuple(filter(is_unsettled, around[at]))) for at in batch
        ]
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
