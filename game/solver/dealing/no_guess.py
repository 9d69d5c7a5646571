"""Dealing fields that can be cleared by proof alone."""

from collections.abc import Generator
from random import Random

from game.engine.grid import Bits, Grid
from game.solver import costs
from game.solver.dealing.clearing import clears
from game.solver.work import Budget, TooHard, Work

DEALING_BUDGET = 8_000_000


def dealing(grid: Grid, count: int, start: int, rng: Random) -> Generator[float, None, Bits]:
    """Deal until a field passes, so that all that pass are equally likely.

    Yields the share of the budget that is spent, and raises TooHard when all of it is.
    """
    budget = Budget(DEALING_BUDGET)
    search = _search(grid, count, start, rng, budget)
    try:
        while True:
            next(search)
            yield budget.spent / budget.limit
    except StopIteration as end:
        mines: Bits = end.value
        return mines
    except TooHard:
        raise TooHard("no field that needs no guess was found") from None


def _search(grid: Grid, count: int, start: int, rng: Random, budget: Budget) -> Work[Bits]:
    allowed = grid.full & ~grid.spread(1 << start)
    if not 0 <= count <= allowed.bit_count():
        raise ValueError(f"{count} mines do not fit in the cells away from the start")
    while True:
        mines = sample(allowed, count, rng)
        if budget.spend(costs.sampling_field(grid.size)):
            yield
        if (yield from clears(grid, mines, start, budget)):
            return mines


def sample(cells: Bits, count: int, rng: Random) -> Bits:
    """A uniform choice of `count` of the cells, by halving at random: no cell is ever favoured.

    It takes a dozen operations on whole sets, where `Random.sample` would dominate the dealing.
    A half that is too large is where the search goes on. Any other is taken whole:

        wanted   cells       random half
        3        abcdefgh    acdfh         too many: choose among these
        3        acdfh       cf            take both, and choose one more among the others
        1        adh         d             take it

    >>> sample(0b1111_1111, 3, Random(1)).bit_count()
    3
    """
    chosen = 0
    while count:
        half = cells & rng.getrandbits(cells.bit_length())
        if half.bit_count() > count:
            cells = half
        else:
            chosen |= half
            cells ^= half
            count -= half.bit_count()
    return chosen
