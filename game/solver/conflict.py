"""Why no layout of mines fits a position: the few digits that cannot all be right, or the total."""

from typing import NamedTuple

from game.engine.formats.errors import FormatError
from game.engine.sight import UNCOUNTED, Sight
from game.solver.counting.clues import Clue, Contradiction, indices_of, neighbours_of
from game.solver.counting.survey import COUNT_BUDGET, survey
from game.solver.counting.sweep import count_parts
from game.solver.proving.proofs import Prover
from game.solver.proving.thinning import without_spare_clues
from game.solver.work import Budget, TooHard, Work

_NEAREST = 16  # digits tried first, and then twice as many each time


class Conflict(NamedTuple):
    digits: tuple[int, ...]  # their cells; none if the digits agree and the total is at fault
    is_cramped: bool = False  # each of them has fewer covered neighbours than it shows
    fewest: int = 0  # the mines that the digits allow, if the total is at fault
    most: int = 0


def conflict_in(sight: Sight) -> Work[Conflict | None]:
    """None if some layout fits, or if the position is too hard to tell."""
    grid = sight.grid
    room = grid.counts(grid.full ^ sight.opened)
    if cramped := tuple(at for at, digit in enumerate(sight.digits) if digit > room[at]):
        return Conflict(cramped, is_cramped=True)
    try:
        try:
            yield from survey(sight)
        except TooHard:  # a hint would go on with the plain techniques, which may meet a conflict
            yield from Prover(sight).plainly_proven(mine=False)
    except FormatError as fault:
        if not fault.facts["row"]:
            return (yield from _totals_allowed(sight))
        return Conflict((yield from _digits_at_odds(sight, int(fault.facts["at"]))))
    return None


def _totals_allowed(sight: Sight) -> Work[Conflict]:
    found = yield from survey(sight._replace(mine_count=UNCOUNTED))
    proven = found.mines.bit_count()
    fewest = proven + sum(part.fewest_mines for part in found.parts)
    most = proven + sum(part.most_mines for part in found.parts) + found.inland.bit_count()
    return Conflict((), fewest=fewest, most=most)


def _digits_at_odds(sight: Sight, near: int) -> Work[tuple[int, ...]]:
    """Digits that conflict, none of them spare. Past the budget, just the one `near` the fault."""
    grid, budget = sight.grid, Budget(COUNT_BUDGET)
    covered = grid.full ^ sight.opened
    around, is_covered = neighbours_of(grid), grid.membership(covered)
    border = indices_of(grid, grid.spread(covered) & sight.opened)
    x, y = grid.cell(near)
    border.sort(key=lambda at: abs(at % grid.width - x) + abs(at // grid.width - y))
    clues: list[Clue] = []
    try:
        while not (yield from _conflicts(clues, budget)):
            assert len(clues) < len(border)
            for at in border[len(clues) : 2 * len(clues) or _NEAREST]:
                cells = tuple(cell for cell in around[at] if is_covered[cell])
                clues.append(Clue(at, sight.digits[at], cells))
                if budget.spend(4 + grid.size // 1000):
                    yield
    except TooHard:
        return (border[0],)
    clues, _ = yield from without_spare_clues(clues, True, _conflicts)
    return tuple(sorted(clue.at for clue in clues))


def _conflicts(clues: list[Clue], budget: Budget) -> Work[bool | None]:
    try:
        yield from count_parts(clues, budget)
    except Contradiction:
        return True
    return None
