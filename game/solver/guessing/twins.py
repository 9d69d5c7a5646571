"""50/50s, present and to come.

Two layouts are twins if they differ by a swap of mines that no digit outside the swap can ever
show. Half of all twins are lost whatever the player does, so a guess inside the swap costs
nothing in those layouts, and surviving into them by another guess is worth only half.

    t a b t     In the top row of a field, one mine is in `a` or `b`. The cells below touch both.
    t - - t     Only the *telling* cells, marked t, touch just one. Wherever all four are mines,
                no digit will ever say which it is.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple, TypeAlias

from game.solver.guessing.stuck import StuckPosition
from game.solver.work import Budget, TooHard, Work

# The cells of a swap that are mines in one twin, and those that are mines in the other.
Sides: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]

TWINS_BUDGET = 30_000
_MOST_TELLING = 3
_LEAST_LIKELY = 0.01
_HIGHEST_RISK = 0.999  # keeps a divisor away from zero


class Twins(NamedTuple):
    free: int | None  # a cell that is a mine only in twins: guessing it now can do no harm
    worth: dict[int, float]  # a factor on the safety of a cell, where it is not 1


def find_twins(stuck: StuckPosition) -> Work[Twins]:
    risks = stuck.risks
    worth: dict[int, float] = {}
    budget = Budget(TWINS_BUDGET)
    try:
        swaps = yield from _hidden_swaps(stuck)
        for _, (first, second), telling in sorted(swaps, reverse=True):
            odds = yield from stuck.supposing(first + telling, second, None, budget)
            if odds is None:
                continue
            lost = odds.layouts / stuck.layouts  # one twin of each pair
            survived = dict.fromkeys(telling, 0.0)
            survived |= {cell: 1 - risk for risk, group in odds.groups for cell in group}
            for cell in first + second:
                if risks[cell] <= lost:
                    return Twins(cell, worth)
                survived[cell] = 0.0
            for cell, share in survived.items():
                factor = (1 - lost * share / (1 - min(risks[cell], _HIGHEST_RISK))) / (1 - lost)
                worth[cell] = worth.get(cell, 1.0) * factor
            if budget.spend(len(survived) // 2):
                yield
    except TooHard:
        pass  # the likeliest swaps are weighed
    return Twins(None, worth)


def _hidden_swaps(stuck: StuckPosition) -> Work[list[tuple[float, Sides, tuple[int, ...]]]]:
    """The swaps that are hidden if a few telling cells are mines, with a rough chance of that."""
    risks, around = stuck.risks, stuck.around
    pace = Budget()
    swaps = []
    seen = set()
    for sides in _possible_swaps(stuck):
        if pace.spend(6):
            yield
        if sides is None or sides in seen:
            continue
        seen.add(sides)
        change: dict[int, int] = {}  # what the swap does to the digit of each cell near it
        for side, sign in zip(sides, (1, -1), strict=True):
            for cell in side:
                for other in around[cell]:
                    change[other] = change.get(other, 0) + sign
        for cell in sides[0] + sides[1]:
            change[cell] = 0
        telling = tuple([cell for cell in change if change[cell] and not stuck.is_mine[cell]])
        if len(telling) <= _MOST_TELLING:
            # An open cell has no risk, so a swap that its digit shows drops out here.
            chance = prod(risks.get(cell, 0.0) for cell in telling)
            if chance >= _LEAST_LIKELY:
                swaps.append((chance, sides, telling))
    return swaps


def _possible_swaps(stuck: StuckPosition) -> Iterator[Sides | None]:
    """Pairs and 2x2 boxes at the border and in corners, then chains. None is a chance to pause."""
    risks, width = stuck.risks, stuck.grid.width
    for cell in risks:
        yield None
        if cell not in stuck.part_of and len(stuck.unsettled_by(cell)) > _MOST_TELLING:
            continue
        beside = stuck.unsettled_by(cell)
        in_row = [other for other in beside if other // width == cell // width]
        in_column = [other for other in beside if other % width == cell % width]
        for other in in_row + in_column:
            yield (min(cell, other),), (max(cell, other),)
        for across in in_row:
            for down in in_column:
                if (opposite := across + down - cell) in risks:
                    first, second, third, fourth = sorted((cell, across, down, opposite))
                    yield (first, fourth), (second, third)
    yield from _chains(stuck)


def _chains(stuck: StuckPosition) -> Iterator[Sides | None]:
    """Cells strung together by digits that need one mine in two cells, so that they alternate."""
    links: dict[int, list[int]] = {}
    for part in stuck.parts:
        yield None
        for _, need, cells in part.clues:
            if need == 1 and len(cells) == 2:
                links.setdefault(cells[0], []).append(cells[1])
                links.setdefault(cells[1], []).append(cells[0])
    while links:
        queue = [(next(iter(links)), 0)]
        sides: tuple[list[int], list[int]] = ([], [])
        for cell, side in queue:
            yield None
            if cell in links:
                sides[side].append(cell)
                queue += [(other, 1 - side) for other in links.pop(cell)]
        if len(sides[0]) == len(sides[1]):
            first, second = sorted(tuple(sorted(side)) for side in sides)
            yield first, second
