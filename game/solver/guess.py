"""The best guess, where nothing can be proven. It is not always the cell of lowest risk.

A small ending is searched in full, if the budget allows. Otherwise a 50/50 that cannot be avoided
is taken at once, since its digit may help. Failing that, the safer cells are each opened in
thought, and scored by the chance of surviving both that guess and the next.
"""

from game.solver.endgame import perfect_guess
from game.solver.odds import Odds
from game.solver.outlook import Outlook
from game.solver.survey import COUNT_BUDGET, Survey
from game.solver.twins import twins_of
from game.solver.work import Budget, TooHard, Work

LOOKAHEAD_BUDGET = 110_000
_INLAND_TRIED = 16

# Tuned on simulated expert games. The win rate is flat around these values.
_STALL_COST = 0.04  # of having to guess again, on top of that guess's risk
_RUNNER_UP_WEIGHT = 0.2  # of the second safest cell in the risk of the next guess
_STALL_AFTER_ONE = 0.6  # the chance of being stuck again after one safe cell
_STALL_DECAY = 0.4  # what each further safe cell leaves of that chance


def best_guess(found: Survey) -> Work[tuple[int, float]]:
    """The cell and its exact risk, for a position with some cell that may be safe."""
    outlook = Outlook(found)
    yield from outlook.read(Budget(4 * COUNT_BUDGET))
    cell = yield from perfect_guess(outlook)
    if cell is None:
        cell, worth = yield from twins_of(outlook)
        if cell is None:
            cell = yield from _looking_ahead(outlook, worth)
    return cell, outlook.risks[cell]


def _looking_ahead(outlook: Outlook, worth: dict[int, float]) -> Work[int]:
    cells = yield from _candidates(outlook, worth)
    ceilings = {cell: (1 - outlook.risks[cell]) * worth.get(cell, 1.0) for cell in cells}
    yield
    cells.sort(key=ceilings.__getitem__, reverse=True)
    best, choice = 0.0, cells[0]
    budget = Budget(LOOKAHEAD_BUDGET)
    try:
        for cell in cells:
            if ceilings[cell] <= best:
                break
            factor = worth.get(cell, 1.0)
            score = factor * (yield from _score(outlook, cell, best / factor, budget))
            if score > best:
                best, choice = score, cell
    except TooHard:
        pass  # the safest cells are scored
    return choice


def _candidates(outlook: Outlook, worth: dict[int, float]) -> Work[list[int]]:
    """The border, and the inland cells most likely to tell something: in corners and near it."""
    homes = outlook.homes
    pace = Budget()
    inland = []
    for cell in outlook.risks:
        if cell not in homes:
            around = outlook.unsettled_by(cell)
            vagueness = len(around) - 0.6 * sum(map(homes.__contains__, around))
            inland.append((not around, vagueness - 20 * (worth.get(cell, 1.0) - 1), cell))
        if pace.spend(3):
            yield
    yield
    return sorted(homes) + [cell for *_, cell in sorted(inland)[:_INLAND_TRIED]]


def _score(outlook: Outlook, cell: int, to_beat: float, budget: Budget) -> Work[float]:
    """The cell's safety less the trouble that is left after it; 0 once it is out of the running."""
    around = outlook.unsettled_by(cell)
    score = unseen = 1 - outlook.risks[cell]
    expected = sum(outlook.risks[other] for other in around)
    outcomes = 0
    for need in sorted(range(len(around) + 1), key=lambda need: abs(need - expected)):
        if odds := (yield from outlook.supposing((), (cell,), (cell, need, around), budget)):
            chance = odds.layouts / outlook.layouts
            score -= chance * _trouble(outlook, cell, odds)
            unseen -= chance
            outcomes += 1
            if budget.spend(5 + len(odds.groups) // 2):
                yield
            if score <= to_beat:
                return 0.0
            if unseen < 0.002:
                break
    # A cell that can show only one digit tells nothing, and is the last resort.
    return score if outcomes > 1 else score / 100


def _trouble(outlook: Outlook, opened: int, odds: Odds) -> float:
    """Roughly, the chance of losing on the next guess, allowing for there being none."""
    risks = [risk for risk, group in odds.groups if 0 < risk < 1 for _ in group[:2]]
    spent = {opened, *(cell for risk, group in odds.groups if risk == 1 for cell in group)}
    safe = [cell for risk, group in odds.groups if not risk for cell in group]
    useful = sum(not spent.issuperset(outlook.unsettled_by(cell)) for cell in safe[:8])
    inland = len(outlook.risks) - 1 - sum(len(group) for _, group in odds.groups)
    if not odds.inland:
        useful += inland
    elif odds.inland < 1:
        risks += [odds.inland] * min(inland, 2)
    if not risks:
        return 0.0
    lowest = sorted(risks)[:2]
    risk = lowest[0] + _RUNNER_UP_WEIGHT * (lowest[-1] - lowest[0])
    stall = _STALL_AFTER_ONE * _STALL_DECAY ** (useful - 1) if useful else 1.0
    return stall * (risk + _STALL_COST)
