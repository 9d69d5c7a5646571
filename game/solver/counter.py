"""Steps that need the mine total."""

from game.solver.clues import Clue, given, members
from game.solver.deduction import Deduction, Rule
from game.solver.steps import Count
from game.solver.sweep import Cache, parts_of, split
from game.solver.thinning import thinned
from game.solver.work import Budget, Work

_KINDS = ("least", "most", "suppose")
_CELLS_TRIED = 8


class Ending:
    """The mines and cells that a deduction has left, and what their count proves."""

    def __init__(self, deduction: Deduction, clues: list[Clue]) -> None:
        self.deduction = deduction
        self.clues = clues
        self.left = deduction.sight.mine_count - sum(deduction.known.values())
        covered = members(deduction.grid, deduction.grid.full ^ deduction.sight.opened)
        self.unsettled = [cell for cell in covered if cell not in deduction.known]
        self._cache: Cache = {}

    def by_arithmetic(self, wanted: set[int], budget: Budget) -> Work[Rule | None]:
        """A step that only adds up the needs of some digits."""
        parts = yield from split(self.clues, budget)
        for mine in (False, True):
            chosen: list[Clue] = []
            for part in parts:
                chosen += yield from _best_sum(part, mine, wanted, budget)
            others = self._others(chosen)
            bound = sum(need for _, need, _ in chosen)
            if others and self.left == bound + mine * len(others):
                taken = sum(len(cells) for _, _, cells in chosen)
                kind = "disjoint" if taken + len(others) == len(self.unsettled) else "cover"
                yield
                return self._rule(chosen, others, mine, Count(kind, self.left, bound))
            yield
        return None

    def by_arrangements(self, certain: dict[int, bool], budget: Budget) -> Work[Rule]:
        """A step for one of the cells, which must be certain but not from the digits alone."""
        cell, count, clues = yield from self._plainest(certain, budget)
        mine, plain = certain[cell], count.bound >= 0

        def holds(fewer: list[Clue], budget: Budget) -> Work[Count | None]:
            if count.kind != "suppose":
                return (yield from self._extreme(fewer, mine, budget))
            found = yield from self._supposing(fewer, cell, mine, budget)
            return found if found and (found.bound >= 0 or not plain) else None

        clues, count = yield from thinned(clues, count, holds)
        cells = [cell] if count.kind == "suppose" else self._others(clues)
        yield
        return self._rule(clues, cells, mine, count)

    def _plainest(
        self, certain: dict[int, bool], budget: Budget
    ) -> Work[tuple[int, Count, list[Clue]]]:
        """The cell whose count is the easiest to follow, that count, and the clues it takes."""
        watchers = self.deduction.watchers
        cells = sorted(certain, key=lambda cell: len(watchers.get(cell, ())))[:_CELLS_TRIED]
        for cell in cells:
            yield
            apart = [clue for clue in self.clues if cell not in clue[2]]
            if count := (yield from self._extreme(apart, certain[cell], budget)):
                return cell, count, apart
        options = []
        for cell in cells:
            yield
            if count := (yield from self._supposing(self.clues, cell, certain[cell], budget)):
                options.append((cell, count, self.clues))
        return min(options, key=lambda option: option[1].bound < 0)

    def _others(self, clues: list[Clue]) -> list[int]:
        taken = {cell for _, _, cells in clues for cell in cells}
        return [cell for cell in self.unsettled if cell not in taken]

    def _extreme(self, clues: list[Clue], mine: bool, budget: Budget) -> Work[Count | None]:
        """The count by which all the cells away from the clues are mines, or safe."""
        parts = yield from parts_of(clues, budget, self._cache)
        if budget.spend(len(self.unsettled) // 8):
            yield
        bound = sum(part.most if mine else part.least for part in parts)
        if self.left != bound + mine * len(self._others(clues)):
            return None
        return Count("most" if mine else "least", self.left, bound)

    def _supposing(
        self, clues: list[Clue], cell: int, mine: bool, budget: Budget
    ) -> Work[Count | None]:
        """The count by which the cell cannot be the opposite of `mine`."""
        clues = given(clues, {cell}, not mine)
        parts = yield from parts_of(clues, budget, self._cache)
        free = len(self._others(clues)) - 1
        totals = 1 << (not mine)  # a bit for each number of mines that is within reach
        for part in parts:
            before, totals = totals << part.least, 0
            for extra, ways in enumerate(part.ways):
                totals |= before << extra if ways else 0
            if budget.spend(1 + len(part.ways)):
                yield
        least, most = (totals & -totals).bit_length() - 1, totals.bit_length() - 1 + free
        if not least <= self.left <= most:
            return Count("suppose", self.left, least if self.left < least else most)
        in_reach = (totals & (2 << self.left) - 1) >> max(0, self.left - free)
        return None if in_reach else Count("suppose", self.left, -1)

    def _rule(self, clues: list[Clue], cells: list[int], mine: bool, count: Count) -> Rule:
        deduction = self.deduction
        digits = tuple(sorted(at for at, _, _ in clues))
        chosen = set(digits)
        fills = count.bound < count.left if count.kind == "suppose" else mine

        def matters(safe_cell: int) -> bool:
            digits_by = len(chosen.intersection(deduction.watchers.get(safe_cell, ())))
            if not digits_by:
                return fills
            return count.kind in _KINDS or (count.kind == "disjoint" and digits_by > 1)

        # Every known mine is kept, so that `left` is the number on the player's own counter.
        premises = tuple(cell for cell, known in deduction.known.items() if known or matters(cell))
        mines, safe = (tuple(cells), ()) if mine else ((), tuple(cells))
        return Rule("counter", digits, premises, mines, safe, 20 + 2 * len(digits), count)


def _best_sum(part: list[Clue], mine: bool, wanted: set[int], budget: Budget) -> Work[list[Clue]]:
    """The digits that account for the most mines without sharing a cell or, for `mine`, the
    most safe cells. Ties go to the choice that leaves wanted cells out, then to fewer digits."""
    last_use = {cell: place for place, (_, _, cells) in enumerate(part) for cell in cells}
    best: dict[frozenset[int], tuple[tuple[int, int, int], tuple[Clue, ...]]]
    best = {frozenset(): ((0, 0, 0), ())}
    for place, clue in enumerate(part):
        _, need, cells = clue
        done = [cell for cell in cells if last_use[cell] == place]
        before, best = best, {}
        for taken, (score, chosen) in before.items():
            options = [(taken, score, chosen)]
            fresh = [cell for cell in cells if cell not in taken]
            if mine or len(fresh) == len(cells):
                gain = len(fresh) - need if mine else need
                lost = len(wanted.intersection(fresh))
                raised = (score[0] + gain, score[1] - lost, score[2] - len(fresh) - 1)
                options.append((taken.union(fresh), raised, (*chosen, clue)))
            for covered, value, digits in options:
                key = covered.difference(done)
                if key not in best or value > best[key][0]:
                    best[key] = value, digits
            if budget.spend(5):
                yield
    return list(best[frozenset()][1])
