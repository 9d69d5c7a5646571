"""Reasoning from what a player can see: chances, hints with proofs, fields with no guessing.

These functions block until they have the answer. The page runs the generators behind them.
"""

from random import Random

from game.engine.formats.errors import checked_grid
from game.engine.grid import Cell
from game.solver.chances import chances as _chances
from game.solver.hints import Advice, advise
from game.solver.no_guess import dealing
from game.solver.position import Position
from game.solver.work import TooHard, finish

__all__ = ["Position", "TooHard", "deal_no_guess", "hint", "mine_probabilities"]


def mine_probabilities(position: Position) -> dict[Cell, float]:
    """The exact chance of a mine in every covered cell, flagged or not."""
    width = position.grid.width
    found = finish(_chances(position))
    return {(index % width, index // width): chance for index, chance in found.items()}


def hint(position: Position) -> Advice | None:
    """A safe cell with its proof, or else the best guess. None if no cell can be safe."""
    return finish(advise(position))


def deal_no_guess(width: int, height: int, mines: int, start: Cell, rng: Random) -> set[Cell]:
    """The mines of a field that proof alone clears from `start`, which opens a region."""
    grid = checked_grid(width, height)
    return set(grid.cells(finish(dealing(grid, mines, grid.index_of(start), rng))))
