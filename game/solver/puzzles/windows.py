"""Rectangles of a field, and the sets of cells cut out by them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from game.engine.grid import Bits, Grid, grid_of

LEAST_SIDE = 6
MOST_SIDE = 12


class Window(NamedTuple):
    field: Grid
    left: int
    top: int
    width: int
    height: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def cells(self) -> Bits:
        """The window as a set of the field's cells."""
        row = (1 << self.width) - 1
        return sum(row << start for start in self._row_starts())

    def cut(self, cells: Bits) -> Bits:
        """Those of the field's cells that are inside, as a set of the window's own grid."""
        row = (1 << self.width) - 1
        starts = enumerate(self._row_starts())
        return sum((cells >> start & row) << y * self.width for y, start in starts)

    def _row_starts(self) -> range:
        stride = self.field.width
        first = self.top * stride + self.left
        return range(first, first + self.height * stride, stride)


def windows_around(field: Grid, cells: Bits) -> Iterator[Window]:
    """The windows that hold the cells, a size at a time from the smallest, best centred first."""
    xs, ys = zip(*field.cells(cells), strict=True)
    across, down = _spans(min(xs), max(xs), field.width), _spans(min(ys), max(ys), field.height)
    for width, height in sorted(product(across, down), key=lambda size: (max(size), min(size))):
        for left, top in product(across[width], down[height]):
            yield Window(field, left, top, width, height)


def _spans(first: int, last: int, side: int) -> dict[int, list[int]]:
    """For each length, where a span can start so as to hold `first` and `last`."""
    spans = {}
    for length in range(min(LEAST_SIDE, side), min(MOST_SIDE, side) + 1):
        starts = range(max(0, last + 1 - length), min(first, side - length) + 1)
        centred = (first + last + 1 - length) / 2
        spans[length] = sorted(starts, key=lambda start: abs(start - centred))
    return spans
