"""The two simple rules, applied to the whole field at once.

    1 a b     all-mines: the top 1 touches one covered cell, so `a` is a mine.
    1 1 c     all-safe: the right 1 then has its mine, so `b` and `c` are safe.

>>> from game.solver import Position
>>> from game.solver.work import finish
>>> position = Position.parse("3x2x1\\n1HH\\n11H")
>>> proven = finish(apply_simple_rules(position))
>>> position.grid.cells(proven.mines), position.grid.cells(proven.safe)
([(1, 0)], [(2, 0), (2, 1)])

Both rules ask one question of every digit: does it equal the number of its neighbours in some
set? No loop visits the cells. A number for each cell is held as four bitboards, or *planes*, one
for each binary place, and whole planes are added with `^` and `&`, as a circuit adds single bits.
"""

from typing import NamedTuple, TypeAlias

from game.engine.grid import Bits, Grid
from game.engine.sight import Sight
from game.solver.counting.clues import Contradiction
from game.solver.work import Budget, Work

Planes: TypeAlias = list[Bits]  # the ones, twos, fours and eights

# For each binary place, a table from the digits 0 to 8 to the bit that they have there.
_PLACE_TABLES = [
    bytes.maketrans(bytes(range(9)), bits)
    for bits in (b"010101010", b"001100110", b"000011110", b"000000001")
]


class Proven(NamedTuple):
    mines: Bits
    safe: Bits


def apply_simple_rules(sight: Sight, found_mines: Bits = 0) -> Work[Proven]:
    """All that the two rules prove, each feeding the other. Safe cells are not opened."""
    grid, opened = sight.grid, sight.opened
    digits = _planes_of(sight.digits)
    covered = grid.full ^ opened
    mines, unsettled = found_mines, covered & ~found_mines
    pace = Budget()
    while True:
        # all-mines: a digit that equals its possible mines needs every one of them.
        needing_all = opened & ~_differing(grid, mines | unsettled, digits)
        mines |= grid.spread(needing_all) & unsettled
        unsettled &= ~mines
        # all-safe: a digit that equals its proven mines has no more.
        unmet = opened & _differing(grid, mines, digits)
        safe = grid.spread(opened ^ unmet) & unsettled
        if not safe:
            break  # only a new safe cell could give all-mines more to say
        unsettled ^= safe
        if pace.spend(8 + grid.size // 100):
            yield
    if broken := unmet & ~grid.spread(unsettled):  # unmet, with no cell left to meet it
        raise Contradiction(broken.bit_length() - 1)
    return Proven(mines, covered ^ mines ^ unsettled)


def _planes_of(digits: bytes) -> Planes:
    """The digits in binary, a bitboard to a place. Below, each column is one digit.

    >>> from game.engine.grid import grid_of
    >>> for plane in _planes_of(bytes([1, 2, 3, 4, 8])):
    ...     print(grid_of(5, 1).text(plane))
    10100
    01100
    00010
    00001
    """
    backwards = digits[::-1]  # cell 0 is the lowest bit, which `int` reads last
    return [int(backwards.translate(table), 2) for table in _PLACE_TABLES]


def _differing(grid: Grid, cells: Bits, digits: Planes) -> Bits:
    """Where the number of neighbours among the cells is not the digit.

    The answer means nothing at a covered cell or past the last row, so the caller masks it.

    The eight neighbours of every x are added up in three strips:

        above  above  above     0 to 3: the sum of three in a row, shifted down
        beside   x    beside    0 to 2
        below  below  below     0 to 3: the same sum, shifted up

    A name ends in its place value, so `row1` and `row2` are the two bits of one number. Adding
    bits a and b leaves `a ^ b` in their place and carries `a & b` to the next.

    Here the middle of three cells is in the set, and only the last digit is wrong about it:

    >>> from game.engine.grid import grid_of
    >>> row = grid_of(3, 1)
    >>> row.text(_differing(row, 0b010, _planes_of(bytes([1, 0, 2]))) & row.full)
    '001'
    """
    width = grid.width
    digit1, digit2, digit4, digit8 = digits
    left, right = (cells & grid.not_right) << 1, (cells & grid.not_left) >> 1
    # beside = left + right, and row = beside + the cell itself.
    beside1, beside2 = left ^ right, left & right
    row1, row2 = beside1 ^ cells, beside2 | beside1 & cells
    above1, above2, below1, below2 = row1 << width, row2 << width, row1 >> width, row2 >> width
    # The ones: above + below + beside, which carry at most one two.
    outer1 = above1 ^ below1
    sum1, carry2 = outer1 ^ beside1, above1 & below1 | outer1 & beside1
    # The twos: (above + below) + (beside + carry). Each pair can carry a four.
    outer2, outer4 = above2 ^ below2, above2 & below2
    inner2, inner4 = beside2 ^ carry2, beside2 & carry2
    sum2 = outer2 ^ inner2
    # The fours. A pair that carries leaves no two, so `outer2 & inner2` never meets another four.
    sum4, sum8 = outer4 ^ inner4 | outer2 & inner2, outer4 & inner4
    return (sum1 ^ digit1) | (sum2 ^ digit2) | (sum4 ^ digit4) | (sum8 ^ digit8)
