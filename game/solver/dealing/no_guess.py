"""Dealing fields that can be cleared by proof alone.

Fields are dealt at random until `clearing` clears one with the grade that was asked for, so all
such fields are equally likely. A dense custom field may never come by luck: after a while each
layout goes through `repair`, and is then graded again from its first click.
"""

from collections.abc import Generator
from random import Random

from game.engine.grid import Bits, Grid
from game.engine.levels import LEVELS
from game.solver.dealing.clearing import clears
from game.solver.dealing.grades import GRADES, Grade
from game.solver.dealing.repair import repaired
from game.solver.dealing.sampling import sample
from game.solver.work import Budget, TooHard, Work

DEALING_BUDGET = 8_000_000
# A custom field is dealt again for this share of the budget, and repaired from then on.
_SHARE_BEFORE_REPAIR = 1 / 16

_LEVEL_SIZES = {(level.width, level.height, level.mines) for level in LEVELS.values()}


def dealing(
    grid: Grid, count: int, start: int, rng: Random, grade: Grade | None = None
) -> Generator[float, None, Bits]:
    """A field that needs no guess, of just the grade if one is given.

    It deals until a field passes, so that all that pass are equally likely. A custom field for
    which that takes too long is repaired instead, and is then not uniform.

    Yields the share of the budget that is spent, and raises TooHard when all of it is.
    """
    budget = Budget(DEALING_BUDGET)
    search = _search(grid, count, start, rng, grade, budget)
    try:
        while True:
            next(search)
            yield budget.spent / budget.limit
    except StopIteration as end:
        mines: Bits = end.value
        return mines
    except TooHard:
        wanted = f"{grade} field" if grade else "field"
        raise TooHard(f"no {wanted} that needs no guess was found") from None


def _search(
    grid: Grid, count: int, start: int, rng: Random, grade: Grade | None, budget: Budget
) -> Work[Bits]:
    allowed = grid.full & ~grid.spread(1 << start)
    if not 0 <= count <= allowed.bit_count():
        raise ValueError(f"{count} mines do not fit in the cells away from the start")
    if grade is not None and grade not in GRADES:
        raise ValueError(f"the grade must be one of {', '.join(GRADES)}, not {grade!r}")
    custom = (grid.width, grid.height, count) not in _LEVEL_SIZES
    while True:
        mines = sample(allowed, count, rng)
        if budget.spend(25 + grid.size // 60):
            yield
        try:
            if custom and budget.spent > _SHARE_BEFORE_REPAIR * budget.limit:
                # Where any grade will do, repair is spared the cost of counting.
                mines = yield from repaired(grid, mines, start, grade or "medium", rng, budget)
            if (yield from clears(grid, mines, start, budget, grade)):
                return mines
        except TooHard:
            # A border too wide to count is the end of this layout only.
            if budget.spent > budget.limit:
                raise
