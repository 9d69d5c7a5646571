"""Perfect play where few layouts are left: every guess against every layout.

Layouts are numbered, and a set of them is an integer with a bit for each.
"""

from itertools import combinations
from typing import TypeAlias

from game.solver.outlook import Outlook
from game.solver.work import Budget, TooHard, Work

ENDGAME_BUDGET = 150_000
MOST_LAYOUTS = 2000
MOST_CELLS = 64

# A cell, the layouts in which it is safe, and those split by the digit that it then shows.
Probe: TypeAlias = tuple[int, int, list[int]]


def perfect_guess(outlook: Outlook) -> Work[int | None]:
    """The guess that wins the most layouts. None if there are too many to search."""
    if outlook.layouts > MOST_LAYOUTS or len(outlook.risks) > MOST_CELLS:
        return None
    budget = Budget(ENDGAME_BUDGET)
    try:
        layouts = yield from _layouts(outlook, budget)
        probes = yield from _probes(outlook, layouts, budget)
        _, cell = yield from _search((1 << len(layouts)) - 1, probes, {}, budget)
    except TooHard:
        return None
    return min(outlook.risks, key=outlook.risks.__getitem__) if cell is None else cell


def _layouts(outlook: Outlook, budget: Budget) -> Work[list[int]]:
    """Every layout, with a bit for each cell of `outlook.risks` in turn."""
    bits = {cell: 1 << place for place, cell in enumerate(outlook.risks)}
    clues = [(need, cells) for part in outlook.parts for _, need, cells in part.clues]
    clues.append((outlook.left, tuple(bits)))
    layouts = [0]
    laid = 0
    for need, cells in clues:
        within = sum(bits[cell] for cell in cells)
        fresh = [bits[cell] for cell in cells if not bits[cell] & laid]
        laid |= within
        before, layouts = layouts, []
        for layout in before:
            missing = need - (layout & within).bit_count()
            if 0 <= missing <= outlook.left - layout.bit_count():
                for mines in combinations(fresh, missing):
                    layouts.append(layout + sum(mines))
                    if budget.spend(1 + missing // 8):
                        yield
            if budget.spend(1):
                yield
    return layouts


def _probes(outlook: Outlook, layouts: list[int], budget: Budget) -> Work[list[Probe]]:
    count, every = len(outlook.risks), (1 << len(layouts)) - 1
    rows = []
    for layout in layouts:
        rows.append(format(layout, f"0{count}b"))
        if budget.spend(1):
            yield
    table = "".join(rows)[::-1]
    mined = {cell: int(table[place::count], 2) for place, cell in enumerate(outlook.risks)}
    probes = []
    for cell in mined:
        shows = [every ^ mined[cell]]
        for other in outlook.unsettled_by(cell):
            shows = [
                same & ~mined[other] | lower & mined[other]
                for same, lower in zip([*shows, 0], [0, *shows], strict=True)
            ]
        probes.append((cell, every ^ mined[cell], list(filter(None, shows))))
        if budget.spend(20):
            yield
    return probes


def _search(
    layouts: int, probes: list[Probe], memo: dict[int, int], budget: Budget
) -> Work[tuple[int, int | None]]:
    """How many of the layouts the best play wins, and its first cell. None if any will do."""
    if budget.spend(4 + len(probes)):
        yield
    options = []
    telling = []
    for probe in probes:
        alive = layouts & probe[1]
        outcomes = [outcome for shown in probe[2] if (outcome := alive & shown)]
        if len(outcomes) < 2:
            continue  # a cell that can tell nothing is never worth opening early
        if alive == layouts:
            options, telling = [(-alive.bit_count(), probe[0], outcomes)], probes
            break
        options.append((-alive.bit_count(), probe[0], outcomes))
        telling.append(probe)
    best, choice = 1, None
    for survivors, cell, outcomes in sorted(options):
        hope = -survivors
        if hope <= best:
            break
        for outcome in sorted(outcomes, key=int.bit_count, reverse=True):
            size = outcome.bit_count()
            if size == 1 or hope <= best:
                break
            if outcome not in memo:
                memo[outcome], _ = yield from _search(outcome, telling, memo, budget)
            hope -= size - memo[outcome]
        if hope > best:
            best, choice = hope, cell
        if budget.spend(3):
            yield
    return best, choice
