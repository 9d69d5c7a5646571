"""A position with no safe cell, and the exact odds that would follow from learning more."""

from collections.abc import Collection

from game.solver.clues import Clue, Contradiction, given, members, neighbours_of
from game.solver.odds import Odds, weigh
from game.solver.survey import Survey
from game.solver.sweep import Cache, Part, parts_of
from game.solver.work import Budget, Work


class Outlook:
    def __init__(self, found: Survey) -> None:
        self.grid = grid = found.grid
        self.around = neighbours_of(grid)
        self.layouts = found.odds.layouts
        self.risks: dict[int, float] = {}  # of every cell that may be safe, in row order
        self.parts: list[Part] = []
        self.homes: dict[int, int] = {}  # the part of each border cell
        self.left = 0
        self.is_mine = b""
        self._found = found
        self._cache: Cache = {}

    def read(self, budget: Budget) -> Work[None]:
        """Take the proven mines out of the parts, which often splits them."""
        found = self._found
        mines = found.certain(1)
        self.is_mine = self.grid.membership(mines)
        proven = set(members(self.grid, mines & ~found.mines))
        self.left = found.left - len(proven)
        yield
        risks = dict.fromkeys(members(self.grid, found.inland & ~mines), found.odds.inland)
        risks |= {cell: risk for risk, group in found.odds.groups if risk < 1 for cell in group}
        yield
        self.risks = dict(sorted(risks.items()))
        for part in found.parts:
            clues = given(part.clues, proven, mine=True)
            self.parts += [part] if clues == part.clues else (yield from parts_of(clues, budget))
            if budget.spend(1 + len(clues)):
                yield
        for number, part in enumerate(self.parts):
            self.homes |= {cell: number for group in part.groups for cell in group}

    def unsettled_by(self, cell: int) -> tuple[int, ...]:
        return tuple(filter(self.risks.__contains__, self.around[cell]))

    def supposing(
        self, mines: Collection[int], safe: Collection[int], shown: Clue | None, budget: Budget
    ) -> Work[Odds | None]:
        """The odds of the other cells given these, and a new digit. None if that cannot be."""
        cells = [*mines, *safe, *(shown[2] if shown else ())]
        touched = {self.homes[cell] for cell in cells if cell in self.homes}
        inland = len(self.risks) - len(self.homes) - sum(cell not in self.homes for cell in cells)
        clues = [clue for number in sorted(touched) for clue in self.parts[number].clues]
        parts = [part for number, part in enumerate(self.parts) if number not in touched]
        if budget.spend(30 + len(clues) + len(parts)):
            yield
        try:
            clues = given(given(clues, set(mines), mine=True), set(safe), mine=False)
            if shown and shown[2]:
                clues.append(shown)
            parts += yield from parts_of(clues, budget, self._cache)
            return (yield from weigh(parts, inland, self.left - len(mines), budget))
        except Contradiction:
            return None
