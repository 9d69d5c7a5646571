"""The best guess, where nothing can be proven. It is not always the cell of lowest risk.

A small ending is searched in full, if the budget allows. Otherwise a 50/50 that cannot be avoided
is taken at once, since its digit may help. Failing that, the safer cells are each opened in
thought, and scored by the chance of surviving both that guess and the next.
"""

from game.solver.counting.clues import Clue
from game.solver.counting.odds import Odds
from game.solver.counting.survey import COUNT_BUDGET, Survey
from game.solver.guessing.endgame import perfect_guess
from game.solver.guessing.stuck import StuckPosition
from game.solver.guessing.twins import find_twins
from game.solver.work import Budget, TooHard, Work

LOOKAHEAD_BUDGET = 110_000
_INLAND_TRIED = 16

# Tuned on simulated expert games. The win rate is flat around these values.
_STALL_PENALTY = 0.04  # of having to guess again, on top of that guess's risk
_RUNNER_UP_WEIGHT = 0.2  # of the second safest cell in the risk of the next guess
_STALL_AFTER_ONE = 0.6  # the chance of being stuck again after one safe cell
_STALL_DECAY = 0.4  # what each further safe cell leaves of that chance
_SAFE_CELLS_COUNTED = 8
# An inland cell is the vaguer, the more unsettled neighbours it has. These take from that number.
_BORDER_NEIGHBOUR_BONUS = 0.6
_WORTH_BONUS = 20
_NEGLIGIBLE_CHANCE = 0.002  # of the digits that a cell has not yet been tried with
_MUTE_CELL_DIVISOR = 100


def best_guess(found: Survey) -> Work[tuple[int, float]]:
    """The cell and its exact risk, for a position with some cell that may be safe."""
    stuck = StuckPosition(found)
    yield from stuck.prepare(Budget(4 * COUNT_BUDGET))
    cell = yield from perfect_guess(stuck)
    if cell is None:
        cell, worth = yield from find_twins(stuck)
        if cell is None:
            cell = yield from _looking_ahead(stuck, worth)
    return cell, stuck.risks[cell]


def _looking_ahead(stuck: StuckPosition, worth: dict[int, float]) -> Work[int]:
    """The cell of the best score. None scores above its safety, so the safest are tried first."""
    cells = yield from _candidates(stuck, worth)
    ceilings = {cell: (1 - stuck.risks[cell]) * worth.get(cell, 1.0) for cell in cells}
    yield
    cells.sort(key=ceilings.__getitem__, reverse=True)
    best, choice = 0.0, cells[0]
    budget = Budget(LOOKAHEAD_BUDGET)
    try:
        for cell in cells:
            if ceilings[cell] <= best:
                break
            factor = worth.get(cell, 1.0)
            score = factor * (yield from _score(stuck, cell, best / factor, budget))
            if score > best:
                best, choice = score, cell
    except TooHard:
        pass  # the safest cells are scored
    return choice


def _candidates(stuck: StuckPosition, worth: dict[int, float]) -> Work[list[int]]:
    """The border, and the inland cells most likely to tell something: in corners and near it."""
    part_of = stuck.part_of
    pace = Budget()
    inland = []
    for cell in stuck.risks:
        if cell not in part_of:
            around = stuck.unsettled_by(cell)
            vagueness = len(around) - _BORDER_NEIGHBOUR_BONUS * sum(
                map(part_of.__contains__, around)
            )
            vagueness -= _WORTH_BONUS * (worth.get(cell, 1.0) - 1)
            inland.append((not around, vagueness, cell))
        if pace.spend(3):
            yield
    yield
    return sorted(part_of) + [cell for *_, cell in sorted(inland)[:_INLAND_TRIED]]


def _score(stuck: StuckPosition, cell: int, to_beat: float, budget: Budget) -> Work[float]:
    """The cell's safety less the trouble that is left after it; 0 once it is out of the running."""
    around = stuck.unsettled_by(cell)
    score = unseen = 1 - stuck.risks[cell]
    expected = sum(stuck.risks[other] for other in around)
    outcomes = 0
    # The likeliest digits first, so that a poor cell is soon out of the running.
    for need in sorted(range(len(around) + 1), key=lambda need: abs(need - expected)):
        if odds := (yield from stuck.supposing((), (cell,), Clue(cell, need, around), budget)):
            chance = odds.layouts / stuck.layouts
            score -= chance * _trouble(stuck, cell, odds)
            unseen -= chance
            outcomes += 1
            if budget.spend(5 + len(odds.groups) // 2):
                yield
            if score <= to_beat:
                return 0.0
            if unseen < _NEGLIGIBLE_CHANCE:
                break
    # A cell that can show only one digit tells nothing, and is the last resort.
    return score if outcomes > 1 else score / _MUTE_CELL_DIVISOR


def _trouble(stuck: StuckPosition, opened: int, odds: Odds) -> float:
    """Roughly, the chance of losing on the next guess, allowing for there being none."""
    # Only the two lowest risks matter, so two cells of each group are enough.
    risks = [risk for risk, group in odds.groups if 0 < risk < 1 for _ in group[:2]]
    spent = {opened, *(cell for risk, group in odds.groups if risk == 1 for cell in group)}
    safe = [cell for risk, group in odds.groups if not risk for cell in group]
    # A safe cell is of use only if its digit has something left to speak of.
    useful = sum(
        not spent.issuperset(stuck.unsettled_by(cell)) for cell in safe[:_SAFE_CELLS_COUNTED]
    )
    inland = len(stuck.risks) - 1 - sum(len(group) for _, group in odds.groups)
    if not odds.inland_chance:
        useful += inland
    elif odds.inland_chance < 1:
        risks += [odds.inland_chance] * min(inland, 2)
    if not risks:
        return 0.0
    lowest = sorted(risks)[:2]
    risk = lowest[0] + _RUNNER_UP_WEIGHT * (lowest[-1] - lowest[0])
    stall = _STALL_AFTER_ONE * _STALL_DECAY ** (useful - 1) if useful else 1.0
    return stall * (risk + _STALL_PENALTY)
