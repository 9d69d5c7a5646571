"""What pairs of cells tell one who knows the layout, with every pair of the field tried at once.

As in `clearing`, `mines` and `safe` are the hidden cells, drawn as `*` and `.`.
"""

from functools import lru_cache

from game.engine.grid import Bits, Grid

_AROUND = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
# Each step from a digit to a later one that can share a cell with it and is not by its side, with
# the steps to the neighbours that the first digit has alone.
_FAR_PAIRS = {
    (dx, dy): [(x, y) for x, y in _AROUND if abs(x - dx) > 1 or abs(y - dy) > 1]
    for dy in (0, 1, 2)
    for dx in (-2, -1, 0, 1, 2)
    if (dy, dx) > (0, 0) and abs(dx) + dy > 1
}


def has_twin(grid: Grid, layout: Bits, start: int) -> bool:
    """Whether a mine can swap with the safe cell next to it and change no other digit.

        L - - R     The cells marked - touch both of the pair, so only a digit at an L or an R
        L * . R     could show the swap. If all six are mines or beyond the edge, nothing ever
        L - - R     tells the two layouts apart.

    Most fields that need a guess are caught here, before any play. Every pair is tested at once,
    each standing in a set as its first cell.
    """
    safe = grid.full ^ layout
    unclicked = grid.full ^ 1 << start  # the first click is known to be safe, so it cannot swap
    for axis in _axes(grid):
        one_mine = layout ^ axis.back(layout)
        pairs = one_mine & unclicked & axis.back(unclicked)
        safe_at_l, safe_at_r = axis.at_ends(safe)
        if pairs & ~safe_at_l & ~safe_at_r:
            return True
    return False


def by_side_pairs(grid: Grid, opened: Bits, mines: Bits, safe: Bits) -> Bits:
    """What two digits side by side settle.

        L - - R     A and B share the cells marked -, so their needs differ by the mines at L less
        L A B R     those at R. That settles both ends just when it is as large as it can be: the
        L - - R     hidden cells of one end are all mines, and those of the other all safe.

    Here L is beyond the edge and the digits are equal, so R is safe:

        * . .
        1 1 .

    >>> from game.engine.grid import grid_of
    >>> grid = grid_of(3, 2)
    >>> opened, mines, safe = grid.bits([3, 4]), grid.bits([0]), grid.bits([1, 2, 5])
    >>> grid.cells(by_side_pairs(grid, opened, mines, safe))
    [(2, 0), (2, 1)]
    """
    proven = 0
    for axis in _axes(grid):
        mine_at_l, mine_at_r = axis.at_ends(mines)
        safe_at_l, safe_at_r = axis.at_ends(safe)
        # Neither "mines at L, safe at R" nor the reverse.
        unclear = (safe_at_l | mine_at_r) & (mine_at_l | safe_at_r)
        pairs = opened & axis.back(opened) & ~unclear
        proven |= axis.ends_of(pairs)
    return proven & (mines | safe)


def by_far_pairs(grid: Grid, opened: Bits, mines: Bits, safe: Bits) -> Bits:
    """What any other two digits settle. The rule is that of `by_side_pairs`, in a slower form.

    The 1s here are two columns apart. The left one has no hidden cell of its own, so those that
    the right one has alone are safe:

        1 * 1 .

    >>> from game.engine.grid import grid_of
    >>> grid = grid_of(4, 1)
    >>> grid.cells(by_far_pairs(grid, grid.bits([0, 2]), grid.bits([1]), grid.bits([3])))
    [(3, 0)]
    """
    staying = _staying(grid)

    def moved(cells: Bits, x: int, y: int) -> Bits:
        cells &= staying[x]
        shift = y * grid.width + x
        return cells << shift if shift > 0 else cells >> -shift

    digits = opened & grid.spread(mines | safe)
    # For each step, the digits from which it leads to a hidden mine, and to a hidden safe cell.
    mine_at = {(x, y): moved(mines, -x, -y) & digits for x, y in _AROUND}
    safe_at = {(x, y): moved(safe, -x, -y) & digits for x, y in _AROUND}
    proven = 0
    for (dx, dy), own in _FAR_PAIRS.items():
        if not (pairs := digits & moved(digits, -dx, -dy)):
            continue
        mine_by_a = safe_by_a = mine_by_b = safe_by_b = 0
        for x, y in own:  # B's own cells mirror A's
            mine_by_a |= mine_at[x, y]
            safe_by_a |= safe_at[x, y]
            mine_by_b |= mine_at[-x, -y]
            safe_by_b |= safe_at[-x, -y]
        unclear = safe_by_a | moved(mine_by_b, -dx, -dy)
        unclear &= mine_by_a | moved(safe_by_b, -dx, -dy)
        if firsts := pairs & ~unclear:
            seconds = moved(firsts, dx, dy)
            for x, y in own:
                proven |= moved(firsts, x, y) | moved(seconds, -x, -y)
    return proven & (mines | safe)


@lru_cache(maxsize=1)
def _staying(grid: Grid) -> dict[int, Bits]:
    """For each move along the rows, the cells that it does not take over an edge."""
    left, right = grid.not_left, grid.not_right
    return {-2: left & left << 1, -1: left, 0: grid.full, 1: right, 2: right & right >> 1}


class _Axis:
    """Moving sets of cells along the rows, or along the columns. What crosses an edge is lost.

    A pair of cells side by side stands in a set as its first cell: the left one, or the upper.
    The pictures above are for the rows. For the columns, turn them so that L is at the top.
    """

    def __init__(self, stride: int, can_go_on: Bits, can_go_back: Bits) -> None:
        self.stride, self.can_go_on, self.can_go_back = stride, can_go_on, can_go_back
        self.crosswise = self

    def on(self, cells: Bits) -> Bits:
        return (cells & self.can_go_on) << self.stride

    def back(self, cells: Bits) -> Bits:
        return (cells & self.can_go_back) >> self.stride

    def widened(self, cells: Bits) -> Bits:
        """The cells, and those to each side of them across this axis."""
        return cells | self.crosswise.on(cells) | self.crosswise.back(cells)

    def at_ends(self, cells: Bits) -> tuple[Bits, Bits]:
        """The pairs that have one of the cells at an L, and those that have one at an R."""
        strips = self.widened(cells)
        # From a pair's first cell, L is one step back and R is two steps on.
        return self.on(strips), self.back(self.back(strips))

    def ends_of(self, pairs: Bits) -> Bits:
        """All the cells at the L and R of the pairs."""
        return self.widened(self.back(pairs) | self.on(self.on(pairs)))


@lru_cache(maxsize=1)
def _axes(grid: Grid) -> tuple[_Axis, _Axis]:
    rows = _Axis(1, grid.not_right, grid.not_left)
    columns = _Axis(grid.width, grid.full >> grid.width, grid.full)
    rows.crosswise, columns.crosswise = columns, rows
    return rows, columns
