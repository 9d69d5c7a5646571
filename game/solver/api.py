"""The public functions. They block until they have the answer.

The page runs the generators behind them instead, a slice at a time.
"""

from functools import lru_cache
from random import Random

from game.engine.formats.errors import checked_grid
from game.engine.grid import Cell, Grid
from game.solver.chances import chances_by
from game.solver.dealing.no_guess import dealing
from game.solver.hints import Advice, advise
from game.solver.position import Position
from game.solver.work import TooHard, finish

__all__ = ["Position", "TooHard", "deal_no_guess", "hint", "mine_probabilities"]


def mine_probabilities(position: Position) -> dict[Cell, float]:
    """The exact chance of a mine in every covered cell, flagged or not."""
    return finish(chances_by(position, _cells_of(position.grid)))


def hint(position: Position) -> Advice | None:
    """A safe cell with its proof, or else the best guess. None if no cell can be safe."""
    return finish(advise(position))


def deal_no_guess(width: int, height: int, mines: int, start: Cell, rng: Random) -> set[Cell]:
    """The mines of a field that proof alone clears from `start`, which opens a region."""
    grid = checked_grid(width, height)
    return set(grid.cells(finish(dealing(grid, mines, grid.index_of(start), rng))))


@lru_cache(maxsize=4)
def _cells_of(grid: Grid) -> list[Cell]:
    return grid.cells(grid.full)
