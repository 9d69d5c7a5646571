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

# Beyond this a single product of two counts would take longer than a slice.
_MAX_COUNT_BITS = 100_000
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


Cache: TypeAlias = dict[tuple[Clue, ...], Part]


def parts_of(clues: list[Clue], budget: Budget, cache: Cache | None = None) -> Work[list[Part]]:
    """Count every part. Raises Contradiction if one has no arrangement."""
    parts = []
    for connected in (yield from split(clues, budget)):
        if cache is None:
            part = yield from _sweep(connected, budget)
        elif (key := tuple(connected)) in cache:
            part = cache[key]
        else:
            part = cache[key] = yield from _sweep(connected, budget)
        parts.append(part)
    return parts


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
            number = min(unseen, key=unseen.__getitem__)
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
    heavy = len(clues) >> 6  # the extra cost of an operation on a long state
    for at, need, cells in clues:
        if not 0 <= need <= len(cells):
            raise Contradiction(at)
        before = len(touched)
        for cell in cells:
            touched[cell] = touched.get(cell, 0) | place
        bound *= _MOST_CHOICES[len(touched) - before]
        needs += need * place
        room += len(cells) * place
        place <<= 5
        if heavy and budget.spend(heavy):
            yield
    groups: dict[int, list[int]] = {}
    for cell, digits in touched.items():
        groups.setdefault(digits, []).append(cell)
        if heavy and budget.spend(heavy):
            yield
    guard = place // 31 << 4
    room += 2 * guard
    width = bound.bit_length() + 3

    layers = []
    counts = {guard + needs: 1}
    for digits, group in groups.items():
        room -= len(group) * digits
        choices = _CHOICES[len(group)]
        moves = []
        reached: dict[int, int] = {}
        size = next(iter(counts.values())).bit_length() + width
        if size > _MAX_COUNT_BITS:
            raise TooHard
        cost = len(choices) * (1 + heavy + (size >> 11)) >> 1
        for state, count in counts.items():
            after = state
            for mines, ways in enumerate(choices):
                if (room - after) & guard == guard:
                    moves.append((state, mines, after))
                    reached[after] = reached.get(after, 0) + (count * ways << mines * width)
                after -= digits
                if after & guard != guard:
                    break
            if budget.spend(cost):
                yield
        if not reached:
            raise Contradiction(clues[digits.bit_length() // 5][0])
        layers.append((counts, moves, choices))
        counts = reached

    total = counts[guard]
    least = ((total & -total).bit_length() - 1) // width
    cost = 1 + heavy + (total.bit_length() >> 10) ** 2 // 4
    tallies = []
    onward = {guard: 1}
    while layers:
        counts, moves, choices = layers.pop()
        reached = {}
        tally = 0
        for state, mines, after in moves:
            if after in onward:
                count = onward[after]
                if mines:
                    count = count * choices[mines] << mines * width
                    tally += mines * count * counts[state]
                reached[state] = reached.get(state, 0) + count
            if budget.spend(cost):
                yield
        tallies.append(tally >> least * width)
        onward = reached
    tallies.reverse()
    lane = (1 << width) - 1
    spread = [total >> shift & lane for shift in range(least * width, total.bit_length(), width)]
    return Part(clues, list(groups.values()), least, spread, tallies, width)
