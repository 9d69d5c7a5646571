"""The exact chance of a mine in every covered cell."""

from collections.abc import Sequence
from itertools import compress
from typing import TypeVar

from game.engine.sight import Sight
from game.solver.counting.survey import survey
from game.solver.work import Work

Name = TypeVar("Name")


def chances(position: Sight) -> Work[dict[int, float]]:
    """By cell index, in row order. 0.0 and 1.0 mean certain. Raises TooHard past the budget."""
    return chances_by(position, range(position.grid.size))


def chances_by(position: Sight, names: Sequence[Name]) -> Work[dict[Name, float]]:
    """The same under other keys: `names` has one for each cell."""
    grid = position.grid
    found = yield from survey(position)
    yield
    covered = compress(names, grid.membership(grid.full ^ position.opened))
    result = dict.fromkeys(covered, found.odds.inland_chance)
    for chance, bits in ((1.0, found.mines), (0.0, found.safe)):
        if bits:
            for name in compress(names, grid.membership(bits)):
                result[name] = chance
    yield
    for chance, cells in found.odds.groups:
        for cell in cells:
            result[names[cell]] = chance
    return result
