"""Counting the arrangements of mines in each connected part of the border.

    a b c d     Cells that touch the same digits form a *group*.
    e 1 1 f     Here there are three: ae, bc and df.

A sweep takes the groups in turn, and tries each number of mines in each. All that the later groups
need to know of the earlier ones is the *state*: what each digit still needs. Arrangements that
reach the same state are merged, so the cost follows the border's width and not its length.

    after    state (left, right)    arrangements that lead to it
    nothing  1, 1                   1 with no mine
    ae       1, 1                   1 with no mine
             0, 1                   2 with one mine
    bc       0, 0                   2 with one mine    (1, 1 is dropped: the left 1 has no room)
             0, 1                   2 with one mine
    df       0, 0                   2 with one mine, and 4 with two

A second sweep, backward, finds each group's *tally*: the mines that those arrangements put in it,
kept apart by the arrangement's number of mines. Both arrangements of one mine have it in bc, and
each of the four of two mines has one in ae and one in df. Below, cells are numbered row by row
from `a` = 0, and a `Clue` is a digit's cell, its need and its covered neighbours.

>>> from game.solver.work import finish
>>> clues = [Clue(5, 1, (0, 1, 2, 4)), Clue(6, 1, (1, 2, 3, 7))]
>>> [part] = finish(count_parts(clues, Budget()))
>>> part.fewest_mines, part.ways
(1, [2, 4])
>>> for group, tally in zip(part.groups, part.tallies):
...     with_two, with_one = divmod(tally, 1 << part.lane_bits)
...     print(group, [with_one, with_two])
[0, 4] [0, 4]
[1, 2] [2, 0]
[3, 7] [0, 4]

Two things are packed into integers, so that one operation does the work of a loop.

A state has a five-bit *slot* for each digit: its need, under a guard bit. One subtraction puts a
mine by all the digits of a group. A need that goes below zero borrows from its guard. The first
digit has the lowest slot, so the left 1 is written on the right:

     right  left
    1_0001 1_0000     the state 0, 1
  - 0_0001 0_0001     a mine in bc, which touches both
  = 1_0000 0_1111     a guard is gone, so that mine is one too many

A count has a *lane* of `lane_bits` bits for each number of mines. Were a lane three decimal
digits, the last row above would be 004_002_000. A shift by one lane adds a mine to every
arrangement, a sum merges two counts, and a product joins every arrangement of one to every
arrangement of the other. A finished tally drops the empty lanes below the part's fewest mines.
"""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple, TypeAlias

from game.solver.counting.clues import Clue, Contradiction
from game.solver.counting.parts import split_into_parts
from game.solver.work import Budget, TooHard, Work

_SLOT_BITS = 5
_SLOT_MASK = 0b1_1111
_GUARD_BIT = 0b1_0000
# Beyond these, one product of two counts or one growth of a table would take longer than a slice.
_MAX_COUNT_BITS = 80_000
_MAX_STATES = 12_000
# Every layer is kept for the backward sweep. Layers share about half of their integers, so this
# much by the sum of their tables is under 50 MB.
_MAX_KEPT_BYTES = 80_000_000
_ENTRY_BYTES = 110  # of a table, with the headers of its two integers
# Asking the budget takes time, so a layer of few states in a part of few clues is paid for whole.
_FEW_STATES = 8
_FEW_CLUES = 30
_STATES_FREED_AT_ONCE = 100
_SHIFTED_BITS_PER_STEP = 1 << 13
_BIT_PRODUCTS_PER_STEP = 1 << 20
# _CHOICES[cells][mines] is the number of ways to put the mines in the cells.
_CHOICES = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]
_MOST_CHOICES = [max(row) for row in _CHOICES]


class BorderPart(NamedTuple):
    """A connected part of the border, counted without regard to the mine total."""

    clues: list[Clue]
    groups: list[list[int]]
    fewest_mines: int
    ways: list[int]  # its arrangements with the fewest mines, with one more, and so on
    tallies: list[int]  # for each group, its mines over all of `ways[0]`, of `ways[1]`..., in lanes
    lane_bits: int

    @property
    def most_mines(self) -> int:
        return self.fewest_mines + len(self.ways) - 1

    def certain(self) -> dict[int, bool]:
        """The cells that are the same in every arrangement: True for a mine."""
        # The tally of a single cell that is always a mine.
        always = sum(ways << lane * self.lane_bits for lane, ways in enumerate(self.ways))
        return {
            cell: bool(tally)
            for group, tally in zip(self.groups, self.tallies, strict=True)
            if not tally or tally == always * len(group)
            for cell in group
        }


PartCache: TypeAlias = dict[tuple[Clue, ...], BorderPart]
# Each state with the packed count of the arrangements that lead to it.
_Counts: TypeAlias = dict[int, int]
# Each group's cells, under what one mine there takes from a state: a 1 in its digits' slots.
_Groups: TypeAlias = dict[int, list[int]]
# The counts before a group; what one mine in the group takes from a state; its row of _CHOICES.
_Layer: TypeAlias = tuple[_Counts, int, list[int]]


def count_parts(
    clues: list[Clue], budget: Budget, cache: PartCache | None = None
) -> Work[list[BorderPart]]:
    """Count every part. Raises Contradiction if one has no arrangement."""
    parts = []
    for connected in (yield from split_into_parts(clues, budget)):
        if cache is None:
            parts.append((yield from _sweep(connected, budget)))
        else:
            parts.append((yield from count_part(connected, budget, cache)))
    return parts


def count_part(connected: list[Clue], budget: Budget, cache: PartCache) -> Work[BorderPart]:
    """Count one part, unless the cache has it."""
    key = tuple(connected)
    part = cache.get(key)
    if part is None:
        part = cache[key] = yield from _sweep(connected, budget)
    return part


def _sweep(clues: list[Clue], budget: Budget) -> Work[BorderPart]:
    groups, needs, room, lane_bits = yield from _pack(clues, budget)
    # As 999 // 9 is 111, a row of full slots divided by one full slot has a 1 in each.
    guards = (1 << _SLOT_BITS * len(clues)) // _SLOT_MASK * _GUARD_BIT
    layers: list[_Layer] = []
    try:
        total = yield from _forward(clues, groups, needs, room, guards, lane_bits, layers, budget)
        lowest_bit = (total & -total).bit_length() - 1
        fewest = lowest_bit // lane_bits
        tallies = yield from _backward(layers, guards, lane_bits, fewest, budget)
    except (TooHard, Contradiction):
        yield from _free(counts for counts, _, _ in layers)
        raise
    lane = (1 << lane_bits) - 1
    ways = []
    total >>= fewest * lane_bits
    while total:
        ways.append(total & lane)
        total >>= lane_bits
    return BorderPart(clues, list(groups.values()), fewest, ways, tallies, lane_bits)


def _pack(clues: list[Clue], budget: Budget) -> Work[tuple[_Groups, int, int, int]]:
    """The groups; each digit's need and its number of cells, both in slots; the size of a lane."""
    one_mine_in: dict[int, int] = {}  # for each cell, a 1 in the slot of each digit by it
    needs = room = 0
    slot = 1
    most_ways = 1  # a bound: each digit in turn chooses among the cells that no earlier one has
    long = len(clues) > _FEW_CLUES
    for at, need, cells in clues:
        fresh = len(cells)
        if not 0 <= need <= fresh:
            raise Contradiction(at)
        needs += need * slot
        room += fresh * slot
        for cell in cells:
            if cell in one_mine_in:
                one_mine_in[cell] += slot
                fresh -= 1
            else:
                one_mine_in[cell] = slot
        most_ways *= _MOST_CHOICES[fresh]
        slot <<= _SLOT_BITS
        if long and budget.spend(4 + 2 * (len(clues) // 256)):
            yield
    groups: _Groups = {}
    for cell, one_mine in one_mine_in.items():
        if one_mine in groups:
            groups[one_mine].append(cell)
        else:
            groups[one_mine] = [cell]
        if long and budget.spend(1 + len(clues) // 512):
            yield
    # A tally counts an arrangement once for each mine in the group, so up to eight times.
    return groups, needs, room, (8 * most_ways).bit_length()


def _forward(
    clues: list[Clue],
    groups: _Groups,
    needs: int,
    room: int,
    guards: int,
    lane_bits: int,
    layers: list[_Layer],
    budget: Budget,
) -> Work[int]:
    """The packed count of all the arrangements. Leaves a layer for each group in `layers`.

    `needs` is the first state, and `guards` the guard bit of every slot. `room` has, in the same
    slots, each digit's cells in the groups not yet taken.
    """
    long = len(clues) > _FEW_CLUES
    state_cost = 2 + len(clues) // 256
    # With the guards added twice, `room - state` has them once. It loses one just where a digit
    # needs more mines than it has cells in the groups to come.
    room += 2 * guards
    counts = reached = {guards + needs: 1}
    kept_bytes, state_bytes = 0, _ENTRY_BYTES + guards.bit_length() // 7
    try:
        for one_mine, group in groups.items():
            size = len(group)
            room -= size * one_mine
            choices = _CHOICES[size]
            layers.append((counts, one_mine, choices))
            reached = {}
            large = long or len(counts) > _FEW_STATES
            for state, count in counts.items():
                mines = 0
                while mines <= size and state & guards == guards:  # no digit has too many
                    if (room - state) & guards == guards:  # and each can still get enough
                        ways = count * choices[mines] << mines * lane_bits if mines else count
                        reached[state] = reached[state] + ways if state in reached else ways
                    state -= one_mine
                    mines += 1
                if large and budget.spend(
                    state_cost + count.bit_length() * size // _SHIFTED_BITS_PER_STEP
                ):
                    yield
            if not reached:
                raise Contradiction(clues[one_mine.bit_length() // _SLOT_BITS].at)
            if large:
                # Python keeps 30 bits of an integer in 4 bytes.
                kept_bytes += len(reached) * state_bytes
                kept_bytes += sum(map(int.bit_length, reached.values())) // 7
                if (
                    len(reached) > _MAX_STATES
                    or ways.bit_length() > _MAX_COUNT_BITS
                    or kept_bytes > _MAX_KEPT_BYTES
                ):
                    raise TooHard
            # The states of a small layer are paid for here, forward and back together.
            if budget.spend(3 if large else 5 + 3 * len(counts)):
                yield
            counts = reached
    except TooHard:
        yield from _free([reached])
        raise
    return counts[guards]  # the one state left: no digit needs any more


def _backward(
    layers: list[_Layer], end: int, lane_bits: int, fewest: int, budget: Budget
) -> Work[list[int]]:
    """Each group's tally. Uses up the layers.

    The arrangements that pass through a state are the ways to reach it, which the layer has, times
    the ways onward from it to the `end`, which are found here. In the example at the top, the state
    0, 1 before df is reached in 2 ways with one mine. It goes on in 2 ways, each with one mine in
    df. So df's tally gains 2 * 2 * 1 = 4, in the lane of two mines.
    """
    long = end.bit_length() > _SLOT_BITS * _FEW_CLUES
    state_cost = 2 + end.bit_length() // 1024
    tallies = []
    onward = {end: 1}  # from each state after the group
    while layers:
        counts, one_mine, choices = layers.pop()
        large = long or len(counts) > _FEW_STATES
        onward_before = {}
        tally = 0
        for state, count in counts.items():
            all_ways = onward.get(state, 0)  # so far, those with no mine in the group
            mined = 0  # the same ways, each counted once for every mine that it has in the group
            after = state
            mines = 1
            while mines < len(choices):
                after -= one_mine
                if after in onward:
                    ways = onward[after] * choices[mines] << mines * lane_bits
                    all_ways += ways
                    mined += mines * ways
                mines += 1
            if all_ways:
                onward_before[state] = all_ways
                tally += mined * count
            if large and budget.spend(
                state_cost + mined.bit_length() * count.bit_length() // _BIT_PRODUCTS_PER_STEP
            ):
                yield
        tallies.append(tally >> fewest * lane_bits)
        onward = onward_before
    return tallies[::-1]


def _free(tables: Iterable[_Counts]) -> Work[None]:
    """Freeing the states of a failed sweep all at once would be the longest slice of all."""
    for counts in tables:
        if len(counts) > _STATES_FREED_AT_ONCE:
            yield
            counts.clear()
