"""The field of the day. A date's field must never change, and docs/solver.md specifies it.

It rests only on the random source here and on the definition of the grades. So this shares no
sampling with other dealing, and has no budget that could turn a fitting layout away.

>>> from game.solver.work import finish
>>> field = finish(day_field(0))
>>> field.mines.bit_count(), field.grade
(36, 'medium')
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.grid import Bits, Grid, grid_of
from game.solver.dealing.clearing import clears
from game.solver.dealing.grades import Grade, grade_of_day
from game.solver.work import Budget, Work

WIDTH, HEIGHT, MINES = 12, 16, 36

_WORD = (1 << 64) - 1


class DayField(NamedTuple):
    grid: Grid
    mines: Bits
    start: int
    grade: Grade


def day_field(day_number: int) -> Work[DayField]:
    """The field of the day that is so many days after 1970-01-01."""
    grid, grade, draws = grid_of(WIDTH, HEIGHT), grade_of_day(day_number), split_mix(day_number)
    x = 1 + next(draws) % (WIDTH - 2)
    y = 1 + next(draws) % (HEIGHT - 2)
    start = grid.index_of((x, y))
    allowed = grid.full ^ grid.spread(1 << start)
    pace = Budget()
    while True:
        mines = 0
        while mines.bit_count() < MINES:
            mines |= (1 << next(draws) % grid.size) & allowed
        if pace.spend(40):
            yield
        if (yield from clears(grid, mines, start, pace, grade)):
            return DayField(grid, mines, start, grade)


def split_mix(seed: int) -> Iterator[int]:
    """The 64-bit numbers of the SplitMix64 generator.

    >>> hex(next(split_mix(0)))
    '0xe220a8397b1dcdaf'
    """
    state = seed
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _WORD
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
        yield mixed ^ mixed >> 31
