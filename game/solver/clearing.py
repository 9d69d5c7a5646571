"""Whether a layout can be cleared from its first click by proof alone.

The answer is that of a player who sees only the digits. Knowing the layout merely makes it quick
to see where a rule applies: a digit's need is 0 just when no hidden mine touches it, and equals
its rest just when no hidden safe cell does.
"""

from functools import lru_cache

from game.engine.grid import Bits, Grid
from game.solver.clues import clues_of
from game.solver.odds import weigh
from game.solver.sweep import Cache, counted, split
from game.solver.work import Budget, Work


def clears(grid: Grid, layout: Bits, start: int, budget: Budget) -> Work[bool]:
    if _has_twin(grid, layout, start):
        return False
    spread = grid.spread
    opened = 1 << start
    mines, safe = layout, grid.full ^ layout ^ opened  # those still hidden
    met = grid.full ^ spread(mines)  # the cells with no hidden mine by them
    cache: Cache = {}
    cost = 6 + grid.size // 200
    while safe and mines:
        while proven := spread(opened & met) & safe:
            opened |= proven
            safe ^= proven
            if budget.spend(cost // 2):
                yield
        if not safe:
            break
        proven = (
            mines & spread(opened & ~spread(safe))
            or _by_pairs(grid, opened, mines, safe)
            or (yield from _by_counting(grid, opened, mines, safe, cache, budget))
        )
        if not proven:
            return False
        opened |= proven & safe
        safe &= ~proven
        mines &= ~proven
        met = grid.full ^ spread(mines)
        if budget.spend(2 * cost):
            yield
    return True


def _has_twin(grid: Grid, layout: Bits, start: int) -> bool:
    """Whether a mine can swap with the safe cell next to it and change no other digit.

    Nothing ever tells two such layouts apart. Most fields that need a guess are caught here.
    """
    safe = grid.full ^ layout
    unclicked = ~(1 << start)
    for axis in _axes(grid):
        pairs = (layout ^ axis.back(layout)) & axis.back(unclicked & grid.full) & unclicked
        telling = axis.across(safe)
        if pairs & ~axis.on(telling) & ~axis.back(axis.back(telling)):
            return True
    return False


def _by_pairs(grid: Grid, opened: Bits, mines: Bits, safe: Bits) -> Bits:
    """What two digits side by side settle: the own cells of one all mines, the other's all safe."""
    proven = 0
    for axis in _axes(grid):
        on, back = axis.on, axis.back
        by_mine, by_safe = axis.across(mines), axis.across(safe)
        unclear = (on(by_safe) | back(back(by_mine))) & (on(by_mine) | back(back(by_safe)))
        pairs = opened & back(opened) & ~unclear
        proven |= axis.across(back(pairs) | on(on(pairs)))
    return proven & (mines | safe)


def _by_counting(
    grid: Grid, opened: Bits, mines: Bits, safe: Bits, cache: Cache, budget: Budget
) -> Work[Bits]:
    """What the digits of some part settle or, failing that, what the mine total does."""
    hidden = mines | safe
    clues = yield from clues_of(grid, opened, hidden, mines, None, budget)
    parts = []
    for connected in sorted((yield from split(clues, budget)), key=len):
        part = yield from counted(connected, budget, cache)
        if certain := part.certain():
            return grid.bits(certain)
        parts.append(part)
        if budget.spend(2 + len(part.groups) // 2):
            yield
    inland = hidden & ~grid.spread(opened)
    room, left = inland.bit_count(), mines.bit_count()
    if sum(part.most for part in parts) < left < room + sum(part.least for part in parts):
        return 0  # the total rules out no arrangement
    odds = yield from weigh(parts, room, left, budget)
    cells = [cell for chance, group in odds.groups if chance in (0, 1) for cell in group]
    return grid.bits(cells) | (inland if odds.inland in (0, 1) else 0)


class _Axis:
    """Moving sets of cells along the rows, or along the columns."""

    def __init__(self, stride: int, can_go_on: Bits, can_go_back: Bits) -> None:
        self.stride, self.can_go_on, self.can_go_back = stride, can_go_on, can_go_back
        self.other = self

    def on(self, cells: Bits) -> Bits:
        return (cells & self.can_go_on) << self.stride

    def back(self, cells: Bits) -> Bits:
        return (cells & self.can_go_back) >> self.stride

    def across(self, cells: Bits) -> Bits:
        """The cells widened by one to each side of this axis."""
        return cells | self.other.on(cells) | self.other.back(cells)


@lru_cache(maxsize=1)
def _axes(grid: Grid) -> tuple[_Axis, _Axis]:
    rows = _Axis(1, grid.not_right, grid.not_left)
    columns = _Axis(grid.width, grid.full >> grid.width, grid.full)
    rows.other, columns.other = columns, rows
    return rows, columns
