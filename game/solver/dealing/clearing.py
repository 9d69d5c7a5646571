"""Whether a layout can be cleared from its first click by proof alone.

The answer is that of a player who sees only the digits. Knowing the layout merely makes it quick
to see where a rule applies, with no digit ever worked out. Call a cell *hidden* until it is
proven. Then a digit needs no more mines just when no hidden mine touches it, and needs all its
hidden neighbours just when no hidden safe cell does.

In the pictures `*` is a hidden mine and `.` a hidden safe cell.

    1 * .     The two 1s on the left touch no hidden safe cell, so they prove the mine. The third
    1 1 .     then touches no hidden mine, so it proves the two safe cells.

>>> from game.engine.grid import grid_of
>>> from game.solver.work import finish
>>> finish(clears(grid_of(3, 3), layout=1 << 0, start=8, budget=Budget()))
True

In a field two cells wide, nothing ever tells which of the top two has the mine:

>>> finish(clears(grid_of(2, 3), layout=1 << 0, start=5, budget=Budget()))
False
"""

from functools import lru_cache

from game.engine.grid import Bits, Grid
from game.solver import costs
from game.solver.counting.clues import clues_of
from game.solver.counting.odds import odds_of
from game.solver.counting.parts import split_into_parts
from game.solver.counting.sweep import PartCache, count_part
from game.solver.work import Budget, Work


def clears(grid: Grid, layout: Bits, start: int, budget: Budget) -> Work[bool]:
    """Play the layout out, always by the cheapest reasoning that proves something."""
    if _has_twin(grid, layout, start):
        return False
    spread = grid.spread
    opened = 1 << start
    mines, safe = layout, grid.full ^ layout ^ opened  # those still hidden
    cache: PartCache = {}
    wave_cost, round_cost = costs.opening_wave(grid.size), costs.clearing_round(grid.size)
    while safe and mines:
        # all-safe: open around every digit that touches no hidden mine, wave after wave.
        away_from_mines = grid.full ^ spread(mines)
        while proven := spread(opened & away_from_mines) & safe:
            opened |= proven
            safe ^= proven
            if budget.spend(wave_cost):
                yield
        if not safe:
            break
        proven = (
            mines & spread(opened & ~spread(safe))  # all-mines
            or _by_pairs(grid, opened, mines, safe)
            or (yield from _by_counting(grid, opened, mines, safe, cache, budget))
        )
        if not proven:
            return False
        opened |= proven & safe
        safe &= ~proven
        mines &= ~proven
        if budget.spend(round_cost):
            yield
    return True  # with no hidden mine left, the mine total clears the rest


def _has_twin(grid: Grid, layout: Bits, start: int) -> bool:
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


def _by_pairs(grid: Grid, opened: Bits, mines: Bits, safe: Bits) -> Bits:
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
    >>> grid.cells(_by_pairs(grid, opened, mines, safe))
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


def _by_counting(
    grid: Grid, opened: Bits, mines: Bits, safe: Bits, cache: PartCache, budget: Budget
) -> Work[Bits]:
    """What the digits of some part settle or, failing that, what the mine total does.

    This finds a certain cell whenever there is one. The rules above only save time.
    """
    hidden = mines | safe
    clues = yield from clues_of(grid, opened, hidden, mines, None, budget)
    parts = []
    # Smallest first: one certain cell is enough to go back to the cheap rules.
    for connected in sorted((yield from split_into_parts(clues, budget)), key=len):
        part = yield from count_part(connected, budget, cache)
        if certain := part.certain():
            return grid.bits(certain)
        parts.append(part)
        if budget.spend(costs.checking_part(len(part.groups))):
            yield
    inland = hidden & ~grid.spread(opened)  # the hidden cells that touch no digit
    inland_cells, mines_left = inland.bit_count(), mines.bit_count()
    fewest_inland = mines_left - sum(part.most_mines for part in parts)
    most_inland = mines_left - sum(part.fewest_mines for part in parts)
    if fewest_inland > 0 and most_inland < inland_cells:
        return 0  # the inland cells can make up any arrangement, so the total rules out none
    odds = yield from odds_of(parts, inland_cells, mines_left, budget)
    cells = [cell for chance, group in odds.groups if chance in (0, 1) for cell in group]
    return grid.bits(cells) | (inland if odds.inland_chance in (0, 1) else 0)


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
