"""The exact chance of a mine in every covered cell."""

from itertools import compress

from game.engine.grid import indices
from game.engine.sight import Sight
from game.solver.clues import membership
from game.solver.survey import survey
from game.solver.work import TooHard, Work


def chances(position: Sight) -> Work[dict[int, float]]:
    """By cell index, in row order. 0.0 and 1.0 mean certain. Raises TooHard past the budget."""
    grid = position.grid
    found = yield from survey(position)
    yield
    covered = compress(range(grid.size), membership(grid, grid.full ^ position.opened))
    result = dict.fromkeys(covered, found.odds.inland)
    for chance, cells in ((1.0, indices(found.mines)), (0.0, indices(found.safe))):
        result.update(dict.fromkeys(cells, chance))
    for chance, cells in found.odds.groups:
        for cell in cells:
            result[cell] = chance
    return result


def check_possible(position: Sight) -> Work[None]:
    """Raise FormatError if no layout fits, and pass a position that is too hard to tell.

    The error's fact `row` is the row, from 1, of a digit involved, or 0 for the mine total.
    """
    try:
        yield from survey(position)
    except TooHard:
        return
