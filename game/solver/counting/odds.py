"""Joining the parts of the border and the cells away from it under the mine total.

    a b c d x x     Three mines in all. The cells marked x touch no digit: they are *inland*.
    e 1 1 f x x

The arrangements of a part are not equally likely. Each counts once for every way to put the
remaining mines elsewhere:

    mines in the part           arrangements    ways inland        layouts
    1, in bc                    2               6, of two mines    12
    2, one in ae, one in df     4               4, of one mine     16

So bc has a mine in 12 layouts of 28, and `b` alone in 6. Each of `a`, `e`, `d` and `f` has one in
8. The four inland cells share 12 * 2 + 16 * 1 = 40 mines, which is 10 each.

>>> from game.solver.counting.clues import Clue
>>> from game.solver.counting.sweep import count_parts
>>> from game.solver.work import finish
>>> clues = [Clue(7, 1, (0, 1, 2, 6)), Clue(8, 1, (1, 2, 3, 9))]
>>> parts = finish(count_parts(clues, Budget()))
>>> odds = finish(odds_of(parts, inland=4, mines=3, budget=Budget()))
>>> odds.layouts, odds.inland_chance == 10 / 28
(28, True)
>>> odds.groups == [(8 / 28, [0, 6]), (6 / 28, [1, 2]), (8 / 28, [3, 9])]
True

With several parts, "elsewhere" takes in the other parts too. Every list of counts below is indexed
by *extra* mines: those beyond the fewest that the parts in question can hold.
"""

from math import comb, nan
from typing import NamedTuple, TypeAlias

from game.solver.counting.clues import Contradiction
from game.solver.counting.sweep import BorderPart
from game.solver.work import Budget, Work

_ALMOST_ONE = 1 - 2**-53
_ALMOST_ZERO = 5e-324
_CHEAP_LANE_BITS = 60  # unpacking lanes no wider than this is too quick to charge for

# The chance of a mine in each one of the cells, and the cells.
GroupChance: TypeAlias = tuple[float, list[int]]


class Odds(NamedTuple):
    layouts: int
    groups: list[GroupChance]
    inland_chance: float  # 1.0 if there is no inland cell, so that it is never the lowest risk


def ratio(some: int, every: int) -> float:
    """The nearest float, except that 0.0 and 1.0 are kept for certainty.

    >>> ratio(10**30 - 1, 10**30)
    0.9999999999999999
    """
    chance = some / every
    if 0.0 < chance < 1.0 or some in (0, every):
        return chance
    return _ALMOST_ONE if chance else _ALMOST_ZERO


def odds_of(parts: list[BorderPart], inland: int, mines: int, budget: Budget) -> Work[Odds]:
    """The odds with `mines` spread over the parts and `inland` more cells. All in integers."""
    # A *rigid* part always holds the same number of mines, so the rest of the field cannot sway
    # its chances. The *loose* ones are joined one by one, and each stage is kept for the way back.
    groups = []
    rigid_ways = 1
    loose: list[BorderPart] = []
    stages = [[1]]  # stages[i]: the arrangements of the first i loose parts together
    for part in parts:
        mines -= part.fewest_mines  # what remains is extra mines and inland ones
        if len(part.ways) == 1:
            ways = part.ways[0]
            rigid_ways *= ways
            for tally, group in zip(part.tallies, part.groups, strict=True):
                groups.append((ratio(tally, ways * len(group)), group))
        else:
            joined = (yield from _joined(stages[-1], part.ways, budget)) if loose else part.ways
            stages.append(joined)
            loose.append(part)
        if budget.spend(2 + len(part.groups)):
            yield

    # The table at the top of this file, a row for each number of extra mines in the border:
    # `border` is its arrangements and `finishes` its ways inland. The rigid parts multiply every
    # row alike, so they are left out until the end. `product` is the charge for one multiplication.
    border = stages.pop()
    finishes = yield from _inland_ways(inland, mines, len(border), budget)
    product = _product_cost(max(border).bit_length(), max(finishes).bit_length(), len(border))
    layouts = inland_mines = 0
    for extra, ways in enumerate(border):
        row = ways * finishes[extra]
        layouts += row
        inland_mines += row * (mines - extra)
        if product and budget.spend(product):
            yield
    if not layouts:
        raise Contradiction(None)

    # Back through the loose parts. Each has the earlier parts on one side, in `stages`, and on the
    # other the later parts and the inland cells, in `finishes`.
    for part in reversed(loose):
        weights, finishes = yield from _weights(part, stages.pop(), finishes, product, budget)
        lane_bits = part.lane_bits
        lane = (1 << lane_bits) - 1
        slow = product or lane_bits > _CHEAP_LANE_BITS
        for tally, group in zip(part.tallies, part.groups, strict=True):
            mined = 0  # the group's mines, summed over all layouts
            for weight in weights:
                mined += weight * (tally & lane)
                tally >>= lane_bits
            groups.append((ratio(mined, layouts * len(group)), group))
            if slow and budget.spend((1 + product) * len(weights)):
                yield
    inland_chance = ratio(inland_mines, layouts * inland) if inland else 1.0
    return Odds(layouts * rigid_ways, groups, inland_chance)


def certainties_of(parts: list[BorderPart], budget: Budget) -> Work[Odds]:
    """With no mine total layouts have no weights, so all chances but 0 and 1 are left out."""
    groups: list[GroupChance] = []
    for part in parts:
        groups += [(float(mine), [cell]) for cell, mine in part.certain().items()]
        if budget.spend(2 + len(part.groups)):
            yield
    return Odds(0, groups, nan)


def _product_cost(bits: int, other_bits: int, terms: int) -> int:
    """One product of two counts. It is 0, too little to charge, on all but a huge field."""
    return bits * (bits + other_bits) // 2**21 + (terms > 40)


def _weights(
    part: BorderPart, earlier: list[int], finishes: list[int], product_cost: int, budget: Budget
) -> Work[tuple[list[int], list[int]]]:
    """For each number of extra mines in the part, the ways to fill the rest of the field.

    `finishes[n]` is the ways to end a layout once this part and the `earlier` ones hold n extra
    mines. The second result is the same list for the part before this one.
    """
    weights = []
    finishes_before = [0] * len(earlier)
    for extra, ways in enumerate(part.ways):
        weight = 0
        for earlier_extra, earlier_ways in enumerate(earlier):
            later_ways = finishes[earlier_extra + extra]
            weight += earlier_ways * later_ways
            finishes_before[earlier_extra] += ways * later_ways
            if product_cost and budget.spend(product_cost):
                yield
        weights.append(weight)
    if budget.spend(4 + len(weights) * (len(earlier) + len(part.groups)) // 2):
        yield
    return weights, finishes_before


def _joined(first: list[int], second: list[int], budget: Budget) -> Work[list[int]]:
    """The arrangements of two sets of parts together: a product of polynomials.

    One extra mine is in the first (4 * 1 ways) or in the second (2 * 3):

    >>> from game.solver.work import finish
    >>> finish(_joined([2, 4], [1, 3], Budget()))
    [2, 10, 12]
    """
    joined = [0] * (len(first) + len(second) - 1)
    row_cost = 1 + len(first) * (1 + len(first) // 256) // 3
    for extra, ways in enumerate(second):
        for both_extra, first_ways in enumerate(first, extra):
            joined[both_extra] += first_ways * ways
        if budget.spend(row_cost):
            yield
    return joined


def _inland_ways(cells: int, mines: int, length: int, budget: Budget) -> Work[list[int]]:
    """The ways to put `mines` in the cells, then one mine fewer, and so on.

    >>> from game.solver.work import finish
    >>> finish(_inland_ways(cells=4, mines=2, length=4, budget=Budget()))
    [6, 4, 1, 0]
    """
    found = [0] * length
    ways = 0
    first_cost = 1 + cells * cells // 2**15
    next_cost = 1 + cells // 2**10
    for extra in range(max(0, mines - cells), min(length, mines + 1)):
        left = mines - extra
        if budget.spend(next_cost if ways else first_cost):
            yield
        # `comb` is slow on a large field, so each binomial but the first comes from the last.
        ways = ways * (left + 1) // (cells - left) if ways else comb(cells, left)
        found[extra] = ways
    return found
