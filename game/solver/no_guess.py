"""Dealing fields that can be cleared by proof alone."""

from collections.abc import Generator
from random import Random

from game.engine.dealing import deal
from game.engine.grid import Bits, Grid
from game.solver.clearing import clears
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
    while True:
        mines = deal(grid, count, start, rng)
        if budget.spend(10 + grid.size // 8 + count // 2):
            yield
        if (yield from clears(grid, mines, start, budget)):
            return mines
