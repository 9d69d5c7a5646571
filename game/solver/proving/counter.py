"""Steps that need the mine total.

    x x     With one mine left, the 1s need it in `a` or `b`, so both x are safe.
    a b     With three left, both x are mines.
    1 1

`steps.Count` lists the kinds of such a step.
"""

from typing import TypeAlias

from game.solver.counting.clues import Clue, given, indices_of
from game.solver.counting.parts import split_into_parts
from game.solver.counting.sweep import PartCache, count_parts
from game.solver.proving.deduction import Deduction, Rule
from game.solver.proving.steps import Count, CountKind
from game.solver.proving.thinning import without_spare_clues
from game.solver.work import Budget, Work

_KINDS_BY_ARRANGEMENTS = ("least", "most", "suppose")
_CELLS_TRIED = 8
_COUNTER_DIFFICULTY = 20
_DIFFICULTY_OF_A_DIGIT = 2

# Of a choice of digits, higher being better: the mines or safe cells that it accounts for; minus
# the wanted cells that it takes; minus the digits and cells that the reader has to look at.
_Score: TypeAlias = tuple[int, int, int]


class MineCounter:
    """The mines and cells that a deduction has left, and what their count proves."""

    def __init__(self, deduction: Deduction, clues: list[Clue]) -> None:
        self.deduction = deduction
        self.clues = clues
        self.left = deduction.sight.mine_count - sum(deduction.known.values())
        covered = indices_of(deduction.grid, deduction.grid.full ^ deduction.sight.opened)
        self.unsettled = [cell for cell in covered if cell not in deduction.known]
        self._cache: PartCache = {}

    def by_arithmetic(self, wanted: set[int], budget: Budget) -> Work[Rule | None]:
        """A step that only adds up the needs of some digits."""
        parts = yield from split_into_parts(self.clues, budget)
        for mine in (False, True):
            chosen: list[Clue] = []
            for part in parts:
                chosen += yield from _best_sum(part, mine, wanted, budget)
            others = self._others(chosen)
            bound = sum(clue.need for clue in chosen)
            if others and self.left == bound + mine * len(others):
                taken = sum(len(clue.cells) for clue in chosen)
                is_disjoint = taken + len(others) == len(self.unsettled)
                kind: CountKind = "disjoint" if is_disjoint else "cover"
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

        clues, count = yield from without_spare_clues(clues, count, holds)
        cells = [cell] if count.kind == "suppose" else self._others(clues)
        yield
        return self._rule(clues, cells, mine, count)

    def _plainest(
        self, certain: dict[int, bool], budget: Budget
    ) -> Work[tuple[int, Count, list[Clue]]]:
        """The cell whose count is the easiest to follow, that count, and the clues it takes."""
        digits_around = self.deduction.digits_around
        cells = sorted(certain, key=lambda cell: len(digits_around.get(cell, ())))[:_CELLS_TRIED]
        for cell in cells:
            yield
            apart = [clue for clue in self.clues if cell not in clue.cells]
            if count := (yield from self._extreme(apart, certain[cell], budget)):
                return cell, count, apart
        options = []
        for cell in cells:
            yield
            if count := (yield from self._supposing(self.clues, cell, certain[cell], budget)):
                options.append((cell, count, self.clues))
        with_bound = [(cell, count, clues) for cell, count, clues in options if count.bound >= 0]
        return (with_bound or options)[0]

    def _others(self, clues: list[Clue]) -> list[int]:
        taken = {cell for clue in clues for cell in clue.cells}
        return [cell for cell in self.unsettled if cell not in taken]

    def _extreme(self, clues: list[Clue], mine: bool, budget: Budget) -> Work[Count | None]:
        """The count by which all the cells away from the clues are mines, or safe."""
        parts = yield from count_parts(clues, budget, self._cache)
        if budget.spend(len(self.unsettled) // 8):
            yield
        bound = sum(part.most_mines if mine else part.fewest_mines for part in parts)
        if self.left != bound + mine * len(self._others(clues)):
            return None
        return Count("most" if mine else "least", self.left, bound)

    def _supposing(
        self, clues: list[Clue], cell: int, mine: bool, budget: Budget
    ) -> Work[Count | None]:
        """The count by which the cell cannot be the opposite of `mine`."""
        clues = given(clues, {cell}, not mine)
        parts = yield from count_parts(clues, budget, self._cache)
        free = len(self._others(clues)) - 1
        # A bit for each number of mines that the cell and the parts can hold: 0b1010 is "1 or 3".
        # A part that holds 1 or 2 turns that into 0b1010 << 1 | 0b1010 << 2, which is "2 to 5".
        totals = 1 << (not mine)
        for part in parts:
            before, totals = totals << part.fewest_mines, 0
            for extra, ways in enumerate(part.ways):
                totals |= before << extra if ways else 0
            if budget.spend(1 + len(part.ways)):
                yield
        least, most = (totals & -totals).bit_length() - 1, totals.bit_length() - 1 + free
        if not least <= self.left <= most:
            return Count("suppose", self.left, least if self.left < least else most)
        # The totals from `left - free` to `left`, which the free cells can make up to `left`.
        in_reach = (totals & (2 << self.left) - 1) >> max(0, self.left - free)
        return None if in_reach else Count("suppose", self.left, -1)

    def _rule(self, clues: list[Clue], cells: list[int], mine: bool, count: Count) -> Rule:
        deduction = self.deduction
        digits = tuple(sorted(clue.at for clue in clues))
        chosen = set(digits)
        fills = count.bound < count.left if count.kind == "suppose" else mine

        def matters(safe_cell: int) -> bool:
            """Whether the count would come out otherwise if the cell were not known to be safe."""
            digits_by = len(chosen.intersection(deduction.digits_around.get(safe_cell, ())))
            if not digits_by:
                return fills
            return count.kind in _KINDS_BY_ARRANGEMENTS or (
                count.kind == "disjoint" and digits_by > 1
            )

        # Every known mine is kept, so that `left` is the number on the player's own counter.
        premises = tuple(cell for cell, known in deduction.known.items() if known or matters(cell))
        mines, safe = (tuple(cells), ()) if mine else ((), tuple(cells))
        difficulty = _COUNTER_DIFFICULTY + _DIFFICULTY_OF_A_DIGIT * len(digits)
        return Rule("counter", digits, premises, mines, safe, difficulty, count)


def _best_sum(part: list[Clue], mine: bool, wanted: set[int], budget: Budget) -> Work[list[Clue]]:
    """The digits that account for the most mines without sharing a cell or, for `mine`, the
    most safe cells. Ties go to the choice that leaves wanted cells out, then to fewer digits.

    Each clue in turn is taken or left. Of the choices that have taken the same cells of the clues
    to come, only the best is kept.
    """
    last_use = {cell: place for place, clue in enumerate(part) for cell in clue.cells}
    best: dict[frozenset[int], tuple[_Score, tuple[Clue, ...]]]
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
                accounted, spared, brevity = score
                raised = (accounted + gain, spared - lost, brevity - len(fresh) - 1)
                options.append((taken.union(fresh), raised, (*chosen, clue)))
            for covered, value, digits in options:
                key = covered.difference(done)
                if key not in best or value > best[key][0]:
                    best[key] = value, digits
            if budget.spend(5):
                yield
    _, chosen = best[frozenset()]
    return list(chosen)
