"""Joining the parts of the border and the cells away from it under the mine total."""

from math import comb
from typing import NamedTuple

from game.solver.clues import Contradiction
from game.solver.sweep import Part
from game.solver.work import Budget, Work

_ALMOST_ONE = 1 - 2**-53
_ALMOST_ZERO = 5e-324


class Odds(NamedTuple):
    layouts: int
    groups: list[tuple[float, list[int]]]  # the chance of a mine in each cell of each group
    inland: float  # the chance in a cell that touches no digit; 1.0 if there is none


def ratio(some: int, every: int) -> float:
    """The nearest float, except that 0.0 and 1.0 are kept for certainty."""
    chance = some / every
    if 0.0 < chance < 1.0 or some in (0, every):
        return chance
    return _ALMOST_ONE if chance else _ALMOST_ZERO


def weigh(parts: list[Part], inland: int, mines: int, budget: Budget) -> Work[Odds]:
    """The odds with `mines` spread over the parts and `inland` more cells. All in integers."""
    groups = []
    rigid = 1  # the arrangements of the parts that always hold the same number of mines
    loose: list[Part] = []
    # earlier[i][n]: the arrangements of the loose parts before the i-th with n extra mines.
    earlier = [[1]]
    for part in parts:
        mines -= part.least
        if len(part.ways) == 1:
            ways = part.ways[0]
            rigid *= ways
            for tally, group in zip(part.tallies, part.groups, strict=True):
                groups.append((ratio(tally, ways * len(group)), group))
        else:
            earlier.append(
                (yield from _joined(earlier[-1], part.ways, budget)) if loose else part.ways
            )
            loose.append(part)
        if budget.spend(2 + len(part.groups)):
            yield

    # later[n]: the ways to finish the layout once n extra mines are placed.
    border = earlier.pop()
    later = yield from _inland_ways(inland, mines, len(border), budget)
    # What a product costs on a huge field. Elsewhere it is too little to count.
    bits = max(border).bit_length()
    cost = (bits * (bits + max(later).bit_length()) >> 21) + (len(border) > 40)
    layouts = inland_mines = 0
    for count, ways in zip(border, later, strict=True):
        count *= ways
        layouts += count
        inland_mines += count * mines
        mines -= 1
        if cost and budget.spend(cost):
            yield
    if not layouts:
        raise Contradiction(None)

    for part in reversed(loose):
        last = earlier.pop()
        weights = []
        onward = [0] * len(last)
        for extra, ways in enumerate(part.ways):
            weight = 0
            for place, count in enumerate(last):
                finishes = later[place + extra]
                weight += count * finishes
                onward[place] += ways * finishes
                if cost and budget.spend(cost):
                    yield
            weights.append(weight)
        later = onward
        if budget.spend(4 + len(weights) * (len(last) + len(part.groups)) // 2):
            yield
        width, lane = part.width, (1 << part.width) - 1
        for tally, group in zip(part.tallies, part.groups, strict=True):
            mined = 0
            for weight in weights:
                mined += weight * (tally & lane)
                tally >>= width
            groups.append((ratio(mined, layouts * len(group)), group))
            if (cost or width > 60) and budget.spend((1 + cost) * len(weights)):
                yield
    return Odds(layouts * rigid, groups, ratio(inland_mines, layouts * inland) if inland else 1.0)


def _joined(first: list[int], second: list[int], budget: Budget) -> Work[list[int]]:
    """The arrangements of two sets of parts together, by number of mines."""
    joined = [0] * (len(first) + len(second) - 1)
    for extra, ways in enumerate(second):
        for place, count in enumerate(first, extra):
            joined[place] += count * ways
        if budget.spend(1 + len(first) * (1 + (len(first) >> 8)) // 3):
            yield
    return joined


def _inland_ways(cells: int, mines: int, length: int, budget: Budget) -> Work[list[int]]:
    """The ways to put `mines` in the cells, then one mine fewer, and so on."""
    found = [0] * length
    ways = 0
    for taken in range(max(0, mines - cells), min(length, mines + 1)):
        left = mines - taken
        if budget.spend(1 + (cells >> 10 if ways else cells * cells >> 15)):
            yield
        ways = ways * (left + 1) // (cells - left) if ways else comb(cells, left)
        found[taken] = ways
    return found
