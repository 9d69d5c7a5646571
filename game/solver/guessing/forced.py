"""Whether a guess is forced: no run of safe moves could settle its cell, wherever the mines lie.

Two tests can show it. Neither ever calls a guess forced that could have been spared.

- The cell is *undecidable*, like either half of a 50/50. The cells near it are searched in full,
  as if the player already knew everything farther away. In a small ending that is the whole field.
- The cell is *out of reach*: the safe cells tell nothing, or only of a pocket walled off from it.
"""

from game.engine.grid import Bits, indices
from game.solver.counting.clues import Clue, Contradiction
from game.solver.counting.odds import odds_of
from game.solver.counting.survey import Survey
from game.solver.counting.sweep import BorderPart
from game.solver.guessing.endgame import MOST_CELLS, MOST_LAYOUTS
from game.solver.guessing.stuck import StuckPosition
from game.solver.work import Budget, TooHard, Work

FORCED_BUDGET = 400_000


def is_forced(found: Survey, aimed: Bits, as_a_coin_toss: bool = False) -> Work[bool]:
    """False also where the budget runs out first.

    A coin toss would still be needed once all the rest of the field was known.
    """
    stuck, budget = StuckPosition(found), Budget(FORCED_BUDGET)
    try:
        yield from stuck.prepare(budget)
        if (yield from _is_undecidable(stuck, aimed, budget, only_the_part=as_a_coin_toss)):
            return True
        return not as_a_coin_toss and (yield from _is_out_of_reach(stuck, found, aimed, budget))
    except TooHard:
        return False


def _is_out_of_reach(
    stuck: StuckPosition, found: Survey, aimed: Bits, budget: Budget
) -> Work[bool]:
    grid, safe = stuck.grid, found.certain(mine=False)
    unsettled, not_mines = grid.bits(stuck.risks), grid.full & ~found.certain(mine=True)
    reach = 0
    for cell in indices(safe & grid.spread(unsettled)):
        yield
        if grid.neighbours(cell) & unsettled & ~reach and (yield from _tells(stuck, cell, budget)):
            edge = grid.neighbours(cell) & unsettled
            while edge:  # two cells bear on each other if one digit could touch both
                yield
                reach |= edge
                edge = grid.spread(grid.spread(edge) & not_mines) & unsettled & ~reach
            if reach & aimed & ~safe:
                return False
    return not (yield from _count_could_tell(stuck, reach, budget))


def _tells(stuck: StuckPosition, cell: int, budget: Budget) -> Work[bool]:
    """Whether a safe cell could show more than one digit."""
    around = stuck.unsettled_by(cell)
    likeliest = round(sum(stuck.risks[other] for other in around))
    odds = yield from stuck.supposing((), (), Clue(cell, likeliest, around), budget)
    return odds is None or odds.layouts != stuck.layouts


def _count_could_tell(stuck: StuckPosition, reach: Bits, budget: Budget) -> Work[bool]:
    """Whether knowing how many mines lie within reach could settle a cell beyond it."""
    within: list[BorderPart] = []
    beyond: list[BorderPart] = []
    for part in stuck.parts:
        (within if reach >> part.groups[0][0] & 1 else beyond).append(part)
    yield
    inland_within = len(set(indices(reach)) - stuck.part_of.keys())
    inland = len(stuck.risks) - len(stuck.part_of) - inland_within
    fewest = sum(part.fewest_mines for part in within)
    for mines in range(fewest, sum(part.most_mines for part in within) + inland_within + 1):
        try:
            odds = yield from odds_of(beyond, inland, stuck.mines_left - mines, budget)
        except Contradiction:
            continue
        if inland and odds.inland_chance in (0, 1):
            return True
        if any(risk in (0, 1) and stuck.risks[group[0]] for risk, group in odds.groups):
            return True
    return False


def _is_undecidable(
    stuck: StuckPosition, aimed: Bits, budget: Budget, only_the_part: bool
) -> Work[bool]:
    doubtful = [cell for cell in indices(aimed) if stuck.risks.get(cell)]
    nearest = yield from _nearest_first(stuck, doubtful, only_the_part)
    cells, arrangements = yield from _arrangements(stuck, nearest, budget)
    bit_of = {cell: 1 << place for place, cell in enumerate(cells)}
    # What the digit of each cell would count, for those that are searched and those around them.
    counted = {
        cell: sum(bit_of.get(other, 0) for other in stuck.around[cell])
        for cell in {*cells, *(near for cell in cells for near in stuck.around[cell])}
        if not stuck.is_mine[cell]
    }
    wanted, searched = sum(bit_of[cell] for cell in doubtful), sum(bit_of.values())
    # Each entry is the arrangements that the player cannot yet tell apart, the cells opened in
    # them, and the digits not yet read. The mine counter is a digit that counts every cell.
    outside = {counted[cell] for cell in counted if cell not in bit_of}
    pending = [(arrangements, 0, outside | {searched})]
    while pending:
        alike, opened, digits = pending.pop()
        by_digits: dict[tuple[int, ...], list[int]] = {}
        for mines in alike:
            shown = tuple([(mines & digit).bit_count() for digit in digits])
            by_digits.setdefault(shown, []).append(mines)
            if budget.spend(1 + len(digits) // 8):
                yield
        for alike in by_digits.values():
            ever, always = 0, searched
            for mines in alike:
                ever, always = ever | mines, always & mines
            if wanted & (~ever | always):
                return False
            if safe := searched & ~ever & ~opened:
                pending.append((alike, opened | safe, {counted[cells[at]] for at in indices(safe)}))
    return True


def _nearest_first(stuck: StuckPosition, start: list[int], only_the_part: bool) -> Work[list[int]]:
    """The cells that digits tie to the start, and then the other unsettled ones."""
    parts = {stuck.part_of[cell] for cell in start if cell in stuck.part_of}
    ranked, pace = [], Budget()
    for cell, risk in stuck.risks.items():
        is_tied = cell in start or stuck.part_of.get(cell) in parts
        if risk and (is_tied or not only_the_part):
            distance = stuck.grid.squared_distance(start[0], cell)
            ranked.append((cell not in start, not is_tied, distance, cell))
        if pace.spend(3):
            yield
    return [rank[-1] for rank in sorted(ranked)[:MOST_CELLS]]


def _arrangements(
    stuck: StuckPosition, cells: list[int], budget: Budget
) -> Work[tuple[list[int], list[int]]]:
    """As many of the cells as can be listed, and their arrangements, with a bit for each cell.

    A digit that also touches other cells only sets bounds, so some of these may be impossible.
    """
    parts = [stuck.parts[at] for at in {stuck.part_of[c] for c in cells if c in stuck.part_of}]
    clues = [(clue.need, clue.cells) for part in parts for clue in part.clues]
    clues.append((stuck.mines_left, tuple(stuck.risks)))
    uncertain = [(need, set(filter(stuck.risks.__getitem__, group))) for need, group in clues]
    arrangements = [0]
    for place, cell in enumerate(cells):
        longer = arrangements + [mines | 1 << place for mines in arrangements]
        for need, group in uncertain:
            if cell in group:
                listed = sum(1 << at for at in range(place + 1) if cells[at] in group)
                least = need - len(group) + listed.bit_count()
                longer = [each for each in longer if least <= (each & listed).bit_count() <= need]
                if budget.spend(3 + len(longer) // 8):
                    yield
        if len(longer) > MOST_LAYOUTS:
            return cells[:place], arrangements
        arrangements = longer
    return cells, arrangements
