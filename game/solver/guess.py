"""The best guess, where nothing can be proven."""

from game.engine.grid import indices
from game.engine.sight import Sight
from game.solver.survey import Survey
from game.solver.work import Work


def best_guess(sight: Sight, found: Survey) -> Work[tuple[int, float]]:
    """The cell of lowest risk, then of fewest unsettled neighbours, with its risk."""
    grid, risk = sight.grid, found.least_risk
    cells = [cell for chance, group in found.odds.groups if chance == risk for cell in group]
    if found.odds.inland == risk:
        cells += indices(found.inland)
    yield
    unsettled = grid.counts(grid.full ^ sight.opened ^ found.mines)
    return min(sorted(cells), key=unsettled.__getitem__), risk
