"""Whether a layout can be cleared from its first click by proof alone, and by how hard a proof.

The answer is that of a player who sees only the digits. Knowing the layout merely makes it quick
to see where a rule applies, with no digit ever worked out. Call a cell *hidden* until it is
proven. Then a digit needs no more mines just when no hidden mine touches it, and needs all its
hidden neighbours just when no hidden safe cell does.

In the pictures `*` is a hidden mine and `.` a hidden safe cell.

    1 * .     The two 1s on the left touch no hidden safe cell, so they prove the mine. The third
    1 1 .     then touches no hidden mine, so it proves the two safe cells.

>>> from game.engine.grid import grid_of
>>> from game.solver.work import finish
>>> finish(grading(grid_of(3, 3), layout=1 << 0, start=8, budget=Budget()))
'easy'

In a field two cells wide, nothing ever tells which of the top two has the mine:

>>> finish(clears(grid_of(2, 3), layout=1 << 0, start=5, budget=Budget()))
False
"""

from typing import NamedTuple

from game.engine.grid import Bits, Grid
from game.solver.counting.clues import clues_of
from game.solver.counting.odds import odds_of
from game.solver.counting.parts import split_into_parts
from game.solver.counting.sweep import PartCache, count_part
from game.solver.dealing.grades import Grade
from game.solver.dealing.pairs import by_far_pairs, by_side_pairs, has_twin
from game.solver.work import Budget, Work


class Clearance(NamedTuple):
    """How far a layout is cleared. It is won when no safe cell is hidden."""

    opened: Bits
    mines: Bits  # those still hidden
    safe: Bits  # likewise
    grade: Grade = "easy"  # of the hardest reasoning so far


def first_click(grid: Grid, layout: Bits, start: int) -> Clearance:
    return Clearance(1 << start, layout, grid.full ^ layout ^ 1 << start)


def clears(
    grid: Grid, layout: Bits, start: int, budget: Budget, grade: Grade | None = None
) -> Work[bool]:
    """Whether the layout needs no guess and, if a grade is given, has just that grade."""
    found = yield from grading(grid, layout, start, budget, grade or "hard")
    return found is not None and grade in (None, found)


def grading(
    grid: Grid, layout: Bits, start: int, budget: Budget, hardest: Grade = "hard"
) -> Work[Grade | None]:
    """The layout's grade. None if it needs a guess, or harder reasoning than `hardest`."""
    if has_twin(grid, layout, start):
        return None
    play = yield from play_on(grid, first_click(grid, layout, start), hardest, budget)
    return None if play.safe else play.grade


def play_on(grid: Grid, play: Clearance, hardest: Grade, budget: Budget) -> Work[Clearance]:
    """Play until won or stuck, always by the cheapest reasoning that proves something.

    What a rule proves stays provable as more is learnt. So the order of the moves does not matter,
    and a grade's reasoning is reached only if that of the easier grades cannot clear the field.
    """
    spread = grid.spread
    opened, mines, safe, grade = play
    cache: PartCache = {}
    wave_cost, round_cost = 3 + grid.size // 400, 12 + 2 * (grid.size // 200)
    while True:
        # all-safe: open around every digit that touches no hidden mine, wave after wave.
        away_from_mines = grid.full ^ spread(mines)
        while proven := spread(opened & away_from_mines) & safe:
            opened |= proven
            safe ^= proven
            if budget.spend(wave_cost):
                yield
        if budget.spend(round_cost):
            yield
        if not safe:
            break
        proven = mines & spread(opened & ~spread(safe))  # all-mines
        if not proven and hardest != "easy":
            if grade == "easy":
                grade = "medium"
            proven = by_side_pairs(grid, opened, mines, safe)
            if not proven:
                proven = by_far_pairs(grid, opened, mines, safe)
                if budget.spend(50 + grid.size // 40):
                    yield
        if not proven and hardest == "hard":
            grade = "hard"
            proven = yield from _by_counting(grid, opened, mines, safe, cache, budget)
        if not proven:
            break
        opened |= proven & safe
        safe &= ~proven
        mines &= ~proven
    return Clearance(opened, mines, safe, grade)


def _by_counting(
    grid: Grid, opened: Bits, mines: Bits, safe: Bits, cache: PartCache, budget: Budget
) -> Work[Bits]:
    """What the digits of some part settle or, failing that, what the mine total does.

    This finds a certain cell whenever there is one. The rules above only save time.
    """
    hidden = mines | safe
    clues = yield from clues_of(grid, opened, hidden, mines, None, budget)
    parts = []
    # Smallest first: one certain cell is enough to go back to the cheap rules.
    for connected in sorted((yield from split_into_parts(clues, budget)), key=len):
        part = yield from count_part(connected, budget, cache)
        if certain := part.certain():
            return grid.bits(certain)
        parts.append(part)
        if budget.spend(2 + len(part.groups) // 2):
            yield
    inland = hidden & ~grid.spread(opened)  # the hidden cells that touch no digit
    inland_cells, mines_left = inland.bit_count(), mines.bit_count()
    fewest_inland = mines_left - sum(part.most_mines for part in parts)
    most_inland = mines_left - sum(part.fewest_mines for part in parts)
    if fewest_inland > 0 and most_inland < inland_cells:
        return 0  # the inland cells can make up any arrangement, so the total rules out none
    odds = yield from odds_of(parts, inland_cells, mines_left, budget)
    cells = [cell for chance, group in odds.groups if chance in (0, 1) for cell in group]
    return grid.bits(cells) | (inland if odds.inland_chance in (0, 1) else 0)
