"""Laying the mines."""

from random import Random

from game.engine.grid import Bits, Grid, indices


def deal(grid: Grid, count: int, start: int, rng: Random) -> Bits:
    """Mines placed uniformly at random, none in the cell `start` or around it."""
    allowed = indices(grid.full & ~grid.spread(1 << start))
    if not 0 <= count <= len(allowed):
        raise ValueError(
            f"{count} mines do not fit in the {len(allowed)} cells away from the start"
        )
    return grid.bits(rng.sample(allowed, count))
