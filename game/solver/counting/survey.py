"""The exact count of a whole position: simple rules, then the sweep, then the mine total."""

from typing import NamedTuple

from game.engine.formats.errors import FormatError
from game.engine.grid import Bits, Grid
from game.engine.sight import UNCOUNTED, Sight
from game.solver.counting.clues import Contradiction, clues_of, given
from game.solver.counting.odds import Odds, certainties_of, odds_of, ratio
from game.solver.counting.simple import apply_simple_rules
from game.solver.counting.sweep import BorderPart, count_parts
from game.solver.work import Budget, Work

COUNT_BUDGET = 1_500_000


class Survey(NamedTuple):
    """All that counting finds out about a position."""

    grid: Grid
    mines: Bits  # by the simple rules, as is `safe`
    safe: Bits
    inland: Bits  # the covered cells that touch no digit
    mines_left: int  # those in the parts and inland
    parts: list[BorderPart]
    odds: Odds

    def certain(self, mine: bool) -> Bits:
        """All the proven mines, or all the proven safe cells."""
        chance = 1.0 if mine else 0.0
        cells = [cell for found, group in self.odds.groups if found == chance for cell in group]
        inland = self.inland if self.odds.inland_chance == chance else 0
        border = self.grid.bits(cells) if cells else 0
        return (self.mines if mine else self.safe) | inland | border

    @property
    def least_risk(self) -> float:
        if self.safe:
            return 0.0
        return min([self.odds.inland_chance, *(chance for chance, _ in self.odds.groups)])


def impossible(grid: Grid, at: int | None) -> FormatError:
    """Its facts are the cell `at` of a digit involved and its `row`, from 1. For the total, 0."""
    return FormatError("impossible", at=at or 0, row=0 if at is None else at // grid.width + 1)


def survey(sight: Sight) -> Work[Survey]:
    """Raises FormatError if no layout fits, and TooHard past the budget."""
    grid, opened = sight.grid, sight.opened
    budget = Budget(COUNT_BUDGET)
    try:
        mines, safe = yield from apply_simple_rules(sight)
        unsettled = grid.full ^ opened ^ mines ^ safe
        clues = yield from clues_of(grid, opened, unsettled, mines, sight.digits, budget)
        parts = yield from count_parts(clues, budget)
        inland = unsettled & ~grid.spread(opened)
        mines_left = sight.mine_count - mines.bit_count()
        if sight.mine_count == UNCOUNTED:
            odds = yield from certainties_of(parts, budget)
        else:
            odds = yield from odds_of(parts, inland.bit_count(), mines_left, budget)
    except Contradiction as fault:
        raise impossible(grid, fault.at) from None
    return Survey(grid, mines, safe, inland, mines_left, parts, odds)


def joint_risk(found: Survey, cells: list[int]) -> Work[float]:
    """The chance that at least one of the covered cells is a mine.

    The cells' chances are not independent, so this counts the layouts in which all are safe.
    """
    if any(found.mines >> cell & 1 for cell in cells):
        return 1.0
    budget = Budget(COUNT_BUDGET)
    inland = found.inland.bit_count() - sum(found.inland >> cell & 1 for cell in cells)
    parts = []
    try:
        for part in found.parts:
            clues = given(part.clues, set(cells), mine=False)
            parts += [part] if clues == part.clues else (yield from count_parts(clues, budget))
            if budget.spend(1 + len(clues) // 2):
                yield
        spared = yield from odds_of(parts, inland, found.mines_left, budget)
    except Contradiction:
        return 1.0
    return ratio(found.odds.layouts - spared.layouts, found.odds.layouts)
