"""Joining the parts of the border and the cells away from it under the mine total."""

from math import comb
from operator import mul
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
    loose = []
    for part in parts:
        mines -= part.least
        if len(part.ways) > 1:
            loose.append(part)
            continue
        ways = part.ways[0]
        rigid *= ways
        for tally, group in zip(part.tallies, part.groups, strict=True):
            groups.append((ratio(tally, ways * len(group)), group))
        if budget.spend(1 + len(part.groups)):
            yield

    # earlier[i][n]: the arrangements of the loose parts before the i-th with n extra mines.
    earlier = [[1]]
    for part in loose:
        last = earlier[-1]
        joined = [0] * (len(last) + len(part.ways) - 1)
        for extra, ways in enumerate(part.ways):
            for place, count in enumerate(last, extra):
                joined[place] += count * ways
            if budget.spend(1 + len(last) * (1 + (len(last) >> 8)) // 3):
                yield
        earlier.append(joined)

    # later[n]: the ways to finish the layout once n extra mines are placed.
    border = earlier.pop()
    later = yield from _inland_ways(inland, mines, len(border), budget)
    cost = 1 + (max(later).bit_length() + 300) * (max(border).bit_length() + 100) // 400_000
    layouts = inland_mines = 0
    for extra, count in enumerate(border):
        count *= later[extra]
        layouts += count
        inland_mines += count * (mines - extra)
        if budget.spend(cost):
            yield
    if not layouts:
        raise Contradiction(None)

    for part in reversed(loose):
        last = earlier.pop()
        weights = [0] * len(part.ways)
        onward = []
        for place, count in enumerate(last):
            window = later[place : place + len(weights)]
            onward.append(sum(map(mul, part.ways, window)))
            for extra, ways in enumerate(window):
                weights[extra] += count * ways
            if budget.spend(cost * len(weights)):
                yield
        later = onward
        width, lane = part.width, (1 << part.width) - 1
        for tally, group in zip(part.tallies, part.groups, strict=True):
            mined = 0
            for weight in weights:
                mined += weight * (tally & lane)
                tally >>= width
            groups.append((ratio(mined, layouts * len(group)), group))
            if budget.spend(1 + cost * len(weights) // 2):
                yield
    return Odds(layouts * rigid, groups, ratio(inland_mines, layouts * inland) if inland else 1.0)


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
