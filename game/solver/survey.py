"""The exact count of a whole position: simple rules, then the sweep, then the mine total."""

from typing import NamedTuple

from game.engine.formats.errors import FormatError
from game.engine.grid import Bits, Grid
from game.engine.sight import Sight
from game.solver.clues import Contradiction, clues_of, given
from game.solver.odds import Odds, ratio, weigh
from game.solver.simple import settle
from game.solver.sweep import Part, parts_of
from game.solver.work import Budget, Work

COUNT_BUDGET = 1_500_000


class Survey(NamedTuple):
    grid: Grid
    mines: Bits  # by the simple rules, as is `safe`
    safe: Bits
    inland: Bits  # the covered cells that touch no digit
    left: int  # the mines in the parts and inland
    parts: list[Part]
    odds: Odds

    def certain(self, chance: float) -> Bits:
        """All the proven safe cells for a chance of 0, or all the proven mines for 1."""
        cells = [cell for found, group in self.odds.groups if found == chance for cell in group]
        inland = self.inland if self.odds.inland == chance else 0
        return (self.mines if chance else self.safe) | inland | self.grid.bits(cells)

    @property
    def least_risk(self) -> float:
        return 0.0 if self.safe else min([self.odds.inland, *(row[0] for row in self.odds.groups)])


def impossible(grid: Grid, fault: Contradiction) -> FormatError:
    return FormatError("impossible", row=0 if fault.at is None else fault.at // grid.width + 1)


def survey(sight: Sight) -> Work[Survey]:
    """Raises FormatError if no layout fits, and TooHard past the budget."""
    grid, opened = sight.grid, sight.opened
    budget = Budget(COUNT_BUDGET)
    try:
        mines, safe = yield from settle(sight)
        unsettled = grid.full ^ opened ^ mines ^ safe
        clues = yield from clues_of(grid, opened, unsettled, mines, sight.digits, budget)
        parts = yield from parts_of(clues, budget)
        inland = unsettled & ~grid.spread(opened)
        left = sight.mine_count - mines.bit_count()
        odds = yield from weigh(parts, inland.bit_count(), left, budget)
    except Contradiction as fault:
        raise impossible(grid, fault) from None
    return Survey(grid, mines, safe, inland, left, parts, odds)


def joint_risk(found: Survey, cells: list[int]) -> Work[float]:
    """The chance that at least one of the covered cells is a mine."""
    if any(found.mines >> cell & 1 for cell in cells):
        return 1.0
    budget = Budget(COUNT_BUDGET)
    inland = found.inland.bit_count() - sum(found.inland >> cell & 1 for cell in cells)
    parts = []
    try:
        for part in found.parts:
            clues = given(part.clues, set(cells), mine=False)
            parts += [part] if clues == part.clues else (yield from parts_of(clues, budget))
            if budget.spend(1 + len(clues) // 2):
                yield
        spared = yield from weigh(parts, inland, found.left, budget)
    except Contradiction:
        return 1.0
    return ratio(found.odds.layouts - spared.layouts, found.odds.layouts)
