"""A position with no safe cell, and the exact odds that would follow from learning more."""

from collections.abc import Collection

from game.solver.counting.clues import Clue, Contradiction, given, indices_of, neighbours_of
from game.solver.counting.odds import Odds, odds_of
from game.solver.counting.survey import Survey
from game.solver.counting.sweep import BorderPart, PartCache, count_parts
from game.solver.work import Budget, Work


class StuckPosition:
    """Run `prepare` before asking for anything but `layouts`."""

    def __init__(self, found: Survey) -> None:
        self.grid = grid = found.grid
        self.around = neighbours_of(grid)
        self.layouts = found.odds.layouts
        self.risks: dict[int, float] = {}  # of every cell that may be safe, in row order
        self.parts: list[BorderPart] = []
        self.part_of: dict[int, int] = {}  # for each border cell, its place in `parts`
        self.mines_left = 0  # those not proven
        self.is_mine = b""  # for each cell, whether it is a proven mine
        self._found = found
        self._cache: PartCache = {}

    def prepare(self, budget: Budget) -> Work[None]:
        """Take the proven mines out of the parts, which often splits them."""
        found = self._found
        mines = found.certain(mine=True)
        self.is_mine = self.grid.membership(mines)
        proven = set(indices_of(self.grid, mines & ~found.mines))
        self.mines_left = found.mines_left - len(proven)
        yield
        risks = dict.fromkeys(
            indices_of(self.grid, found.inland & ~mines), found.odds.inland_chance
        )
        risks |= {cell: risk for risk, group in found.odds.groups if risk < 1 for cell in group}
        yield
        self.risks = dict(sorted(risks.items()))
        for part in found.parts:
            clues = given(part.clues, proven, mine=True)
            self.parts += [part] if clues == part.clues else (yield from count_parts(clues, budget))
            if budget.spend(1 + len(clues)):
                yield
        for number, part in enumerate(self.parts):
            self.part_of |= {cell: number for group in part.groups for cell in group}

    def unsettled_by(self, cell: int) -> tuple[int, ...]:
        return tuple(filter(self.risks.__contains__, self.around[cell]))

    def supposing(
        self, mines: Collection[int], safe: Collection[int], shown: Clue | None, budget: Budget
    ) -> Work[Odds | None]:
        """The odds of the other cells given these, and a new digit. None if that cannot be.

        Only the parts that the supposition touches are counted again.
        """
        cells = [*mines, *safe, *(shown.cells if shown else ())]
        touched = {self.part_of[cell] for cell in cells if cell in self.part_of}
        inland = (
            len(self.risks) - len(self.part_of) - sum(cell not in self.part_of for cell in cells)
        )
        clues = [clue for number in sorted(touched) for clue in self.parts[number].clues]
        parts = [part for number, part in enumerate(self.parts) if number not in touched]
        if budget.spend(30 + len(clues) + len(parts)):
            yield
        try:
            clues = given(given(clues, set(mines), mine=True), set(safe), mine=False)
            if shown and shown.cells:
                clues.append(shown)
            parts += yield from count_parts(clues, budget, self._cache)
            return (yield from odds_of(parts, inland, self.mines_left - len(mines), budget))
        except Contradiction:
            return None
