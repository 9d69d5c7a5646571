"""Counting the arrangements of mines around each connected part of the border.

Cells that touch the same digits form a group. A sweep takes the groups in turn and merges the
arrangements that leave the digits with the same needs, so its cost follows the border's width
and not its length. Two things are packed into integers, to be worked on in one operation:

- a state has five bits for each digit: its need under a guard bit, which a borrow clears;
- a count has `width` bits for each number of mines, so a shift adds mines and a product joins.
"""

from math import comb
from typing import NamedTuple, TypeAlias

from game.solver.clues import Clue, Contradiction
from game.solver.work import Budget, TooHard, Work

# Beyond these, one product of two counts or one growth of a table would take longer than a slice.
_MAX_COUNT_BITS = 80_000
_MAX_STATES = 12_000
# Asking the budget takes time, so a narrow layer of a short part is paid for in one go.
_NARROW, _SHORT = 8, 30
_CHOICES = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_MOST_CHOICES = [max(row) for row in _CHOICES]


class Part(NamedTuple):
    """A connected part of the border, counted without regard to the mine total."""

    clues: list[Clue]
    groups: list[list[int]]
    least: int  # the fewest mines that it can hold
    ways: list[int]  # its arrangements with `least` mines, with one more, and so on
    tallies: list[int]  # for each group, its mines summed over those arrangements, packed
    width: int

    @property
    def most(self) -> int:
        return self.least + len(self.ways) - 1

    def certain(self) -> dict[int, bool]:
        """The cells that are the same in every arrangement: True for a mine."""
        every = sum(ways << place * self.width for place, ways in enumerate(self.ways))
        return {
            cell: bool(tally)
            for group, tally in zip(self.groups, self.tallies, strict=True)
            if not tally or tally == every * len(group)
            for cell in group
        }


# The states before a group, with their counts; the group's digits; its ways to hold each number.
Layer: TypeAlias = tuple[dict[int, int], int, list[int]]
Cache: TypeAlias = dict[tuple[Clue, ...], Part]


def parts_of(clues: list[Clue], budget: Budget, cache: Cache | None = None) -> Work[list[Part]]:
    """Count every part. Raises Contradiction if one has no arrangement."""
    parts = []
    for connected in (yield from split(clues, budget)):
        counting = _sweep(connected, budget) if cache is None else counted(connected, budget, cache)
        parts.append((yield from counting))
    return parts


def counted(connected: list[Clue], budget: Budget, cache: Cache) -> Work[Part]:
    """Count one part, unless the cache has it."""
    key = tuple(connected)
    if key not in cache:
        cache[key] = yield from _sweep(connected, budget)
    return cache[key]


def split(clues: list[Clue], budget: Budget) -> Work[list[list[Clue]]]:
    """The connected parts, each in an order that keeps few digits half done at a time."""
    touching: dict[int, list[int]] = {}
    for number, (_, _, cells) in enumerate(clues):
        for cell in cells:
            if cell in touching:
                touching[cell].append(number)
            else:
                touching[cell] = [number]
        if number & 63 == 63 and budget.spend(100):
            yield
    parts = []
    for first, (_, _, cells) in enumerate(clues):
        if cells[0] not in touching:
            continue
        part = []
        unseen = {first: 0}  # for each digit that is begun, its cells not yet taken
        while unseen:
            number = min(unseen, key=unseen.__getitem__) if len(unseen) > 1 else next(iter(unseen))
            clue = clues[number]
            part.append(clue)
            for cell in clue[2]:
                if cell in touching:
                    for other in touching.pop(cell):
                        if other in unseen:
                            unseen[other] -= 1
                        else:
                            unseen[other] = len(clues[other][2]) - 1
            del unseen[number]
            if budget.spend(3 + (len(unseen) >> 4)):
                yield
        parts.append(part)
    return parts


def _sweep(clues: list[Clue], budget: Budget) -> Work[Part]:
    touched: dict[int, int] = {}  # for each cell, a 1 in the place of each digit by it
    needs = room = 0
    place = bound = 1
    long = len(clues) > _SHORT
    cost = 2 + (len(clues) >> 8)  # of one state
    for at, need, cells in clues:
        size = len(cells)
        if not 0 <= need <= size:
            raise Contradiction(at)
        needs += need * place
        room += size * place
        for cell in cells:
            if cell in touched:
                touched[cell] += place
                size -= 1
            else:
                touched[cell] = place
        bound *= _MOST_CHOICES[size]
        place <<= 5
        if long and budget.spend(2 * cost):
            yield
    groups: dict[int, list[int]] = {}
    for cell, digits in touched.items():
        groups.setdefault(digits, []).append(cell)
        if long and budget.spend(cost // 2):
            yield
    guard = place // 31 << 4
    room += 2 * guard
    width = bound.bit_length() + 3  # no count passes `bound`, and no tally eight times that

    layers: list[Layer] = []
    counts = reached = {guard + needs: 1}
    try:
        # Forward: each state with the count of the arrangements that lead to it.
        for digits, group in groups.items():
            size = len(group)
            room -= size * digits
            choices = _CHOICES[size]
            layers.append((counts, digits, choices))
            reached = {}
            slow = long or len(counts) > _NARROW
            for state, count in counts.items():
                mines = 0
                while mines <= size and state & guard == guard:
                    if (room - state) & guard == guard:
                        ways = count * choices[mines] << mines * width if mines else count
                        reached[state] = reached[state] + ways if state in reached else ways
                    state -= digits
                    mines += 1
                if slow and budget.spend(cost + (count.bit_length() * size >> 13)):
                    yield
            if not reached:
                raise Contradiction(clues[digits.bit_length() // 5][0])
            if slow and (len(reached) > _MAX_STATES or ways.bit_length() > _MAX_COUNT_BITS):
                raise TooHard
            if budget.spend(3 if slow else 5 + 3 * len(counts)):
                yield
            counts = reached
        total = counts[guard]
        least = ((total & -total).bit_length() - 1) // width
        tallies = yield from _tally(layers, guard, width, least, budget)
    except (TooHard, Contradiction):
        # Freeing the states all at once would be the longest slice of all.
        for states in (reached, *(layer[0] for layer in layers)):
            if len(states) > 100:
                yield
                states.clear()
        raise
    lane = (1 << width) - 1
    spread = [total >> shift & lane for shift in range(least * width, total.bit_length(), width)]
    return Part(clues, list(groups.values()), least, spread, tallies, width)


def _tally(
    layers: list[Layer], end: int, width: int, least: int, budget: Budget
) -> Work[list[int]]:
    """Sweep back with the ways onward from each state, adding up each group's mines."""
    long = end.bit_length() > 5 * _SHORT
    cost = 2 + (end.bit_length() >> 10)
    tallies = []
    onward = {end: 1}
    while layers:
        counts, digits, choices = layers.pop()
        slow = long or len(counts) > _NARROW
        reached = {}
        tally = 0
        for state, count in counts.items():
            every = onward.get(state, 0)
            mined = 0
            after = state
            for mines in range(1, len(choices)):
                after -= digits
                if after in onward:
                    ways = onward[after] * choices[mines] << mines * width
                    every += ways
                    mined += mines * ways
            if every:
                reached[state] = every
                tally += mined * count
            if slow and budget.spend(cost + (mined.bit_length() * count.bit_length() >> 20)):
                yield
        tallies.append(tally >> least * width)
        onward = reached
    return tallies[::-1]
