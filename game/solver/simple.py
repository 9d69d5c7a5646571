"""The two simple rules, applied to the whole field at once.

A number for each cell is held as four bitboards, one for each of its binary digits.
"""

from typing import TypeAlias

from game.engine.grid import Bits, Grid
from game.engine.sight import Sight
from game.solver.clues import Contradiction
from game.solver.work import Budget, Work

Planes: TypeAlias = list[Bits]

_PLANE_TEXT = [bytes.maketrans(bytes(range(9)), text) for text in
               (b"010101010", b"001100110", b"000011110", b"000000001")]  # fmt: skip


def settle(sight: Sight) -> Work[tuple[Bits, Bits]]:
    """The mines and the safe cells that the simple rules prove."""
    grid, opened = sight.grid, sight.opened
    backwards = sight.digits[::-1]
    digits = [int(backwards.translate(table), 2) for table in _PLANE_TEXT]
    covered = unsettled = grid.full ^ opened
    mines = 0
    pace = Budget()
    while True:
        full = opened & ~_differing(grid, mines | unsettled, digits)
        mines |= grid.spread(full) & unsettled
        unsettled &= ~mines
        unmet = opened & _differing(grid, mines, digits)
        safe = grid.spread(opened ^ unmet) & unsettled
        if not safe:
            break
        unsettled ^= safe
        if pace.spend(8 + grid.size // 100):
            yield
    if broken := unmet & ~grid.spread(unsettled):
        raise Contradiction(broken.bit_length() - 1)
    return mines, covered ^ mines ^ unsettled


def _differing(grid: Grid, cells: Bits, digits: Planes) -> Bits:
    """Where the number of neighbours among the cells is not the digit."""
    width = grid.width
    left, right = (cells & grid.not_right) << 1, (cells & grid.not_left) >> 1
    beside1, beside2 = left ^ right, left & right
    row1, row2 = beside1 ^ cells, beside2 | beside1 & cells
    above1, above2, below1, below2 = row1 << width, row2 << width, row1 >> width, row2 >> width
    outer1, outer2, outer4 = above1 ^ below1, above2 ^ below2, above2 & below2
    carry = above1 & below1 | outer1 & beside1
    inner2, inner4 = beside2 ^ carry, beside2 & carry
    return (
        outer1 ^ beside1 ^ digits[0]
        | outer2 ^ inner2 ^ digits[1]
        | (outer4 ^ inner4 | outer2 & inner2) ^ digits[2]
        | outer4 & inner4 ^ digits[3]
    )
