"""Proof by cases: suppose the opposite, and show the digit that cannot then be met."""

from game.solver.counting.clues import Clue, Contradiction, given
from game.solver.counting.sweep import BorderPart, count_parts
from game.solver.proving.deduction import OVERLAP, SIMPLE, SUBSET, Deduction, Rule
from game.solver.proving.pruning import Derivation, difficulty_of, proof_ending_with, shortest_proof
from game.solver.proving.steps import Trial
from game.solver.proving.thinning import without_spare_clues
from game.solver.work import Budget, TooHard, Work

TRIALS_BUDGET = 150_000
_CASES_DIFFICULTY = 30
_DIFFICULTY_OF_AN_ENUMERATED_DIGIT = 20
_ENUMERATIONS_TRIED = 3
_BROKEN_DIGITS_TRIED = 3


def by_cases(
    deduction: Deduction, parts: list[BorderPart], wanted: set[int]
) -> Work[Derivation | None]:
    """The easiest proof found of a wanted cell that the digits settle without the mine total."""
    pace = Budget()
    part_of: dict[int, BorderPart] = {}
    certain: dict[int, bool] = {}
    for part in parts:
        found = part.certain()
        if not wanted.isdisjoint(found):
            certain |= found
            part_of |= dict.fromkeys(found, part)
        if pace.spend(2 + len(part.groups)):
            yield
    cells = sorted(certain, key=lambda cell: (cell not in wanted, cell))
    proofs = []
    budget = Budget(TRIALS_BUDGET)
    try:
        for cell in cells:
            for rule in (yield from _trials(deduction, cell, certain[cell], budget)):
                if proof := (yield from _following(deduction, rule, wanted, budget)):
                    proofs.append(proof)
    except TooHard:
        pass  # the proofs so far stand
    if not proofs:
        for cell in filter(wanted.__contains__, cells[:_ENUMERATIONS_TRIED]):
            rule = yield from _enumerated(deduction, part_of[cell], cell, certain[cell])
            proofs.append((yield from proof_ending_with(deduction, rule, pace)))
    return min(proofs, key=difficulty_of, default=None)


def _following(
    deduction: Deduction, rule: Rule, wanted: set[int], budget: Budget
) -> Work[Derivation | None]:
    """The proof that ends with the rule, or goes on from it by easier steps to a wanted cell."""
    if rule.cells[0] in wanted:
        return (yield from proof_ending_with(deduction, rule, budget))
    onward = yield from deduction.fork(budget)
    yield from onward.fire([rule], budget)
    yield from onward.saturate(OVERLAP, budget)
    return (yield from shortest_proof(onward, wanted, budget))


def _trials(deduction: Deduction, cell: int, mine: bool, budget: Budget) -> Work[list[Rule]]:
    """The chains from the opposite of `mine` to a broken digit: by the easiest rules at each
    turn, and by all the rules at once, which is often shorter."""
    rules = []
    for eager in (False, True):
        world = yield from deduction.fork(budget)
        world.assume(cell, not mine)
        if not eager:
            yield from world.saturate(OVERLAP, budget)
        while eager and not world.broken:
            found = []
            for level in (SIMPLE, SUBSET, OVERLAP):
                found += yield from world.find(level, budget)
            if not found:
                break
            yield from world.fire([rule for rule in found if rule.detail is None], budget)
        for at in list(dict.fromkeys(world.broken))[:_BROKEN_DIGITS_TRIED]:
            rules.append((yield from _refutation(deduction, world, cell, at, budget)))
    return sorted(rules, key=deduction.effort_of)[:1]


def _refutation(
    deduction: Deduction, world: Deduction, cell: int, broken: int, budget: Budget
) -> Work[Rule]:
    """The step that shows how supposing the cell, as `world` did, broke a digit."""
    excess = world.need[broken] < 0
    culprits = [other for other in world.covered_around[broken] if world.known.get(other) is excess]
    culprits.sort(key=lambda other: (other not in deduction.known, world.effort[other]))
    digit = deduction.sight.digits[broken]
    enough = 1 + (digit if excess else len(world.covered_around[broken]) - digit)
    end = Rule("cases", (broken,), tuple(culprits[:enough]), (), (), 0)
    links = yield from proof_ending_with(world, end, budget, {cell, *deduction.known})
    if budget.spend(len(deduction.known) // 20):
        yield
    clues = tuple(dict.fromkeys(at for link in links for at in link.clues))
    premises = {other for link in links for other in link.premises if other in deduction.known}
    trial = Trial((), deduction.grid.cell(broken), excess)
    mines, safe = ((), (cell,)) if world.known[cell] else ((cell,), ())
    difficulty = _CASES_DIFFICULTY + difficulty_of(links)
    return Rule(
        "cases", clues, tuple(sorted(premises)), mines, safe, difficulty, trial, (*links[:-1],)
    )


def _enumerated(deduction: Deduction, part: BorderPart, cell: int, mine: bool) -> Work[Rule]:
    """The few digits that have no arrangement at all if the cell is the opposite of `mine`."""

    def refutes(clues: list[Clue], budget: Budget) -> Work[bool | None]:
        try:
            yield from count_parts(given(clues, {cell}, not mine), budget)
        except Contradiction:
            return True
        return None

    yield
    nearest = sorted(part.clues, key=lambda clue: deduction.grid.squared_distance(cell, clue.at))
    clues, _ = yield from without_spare_clues(nearest, True, refutes)
    digits = tuple(sorted(clue.at for clue in clues))
    mines, safe = ((cell,), ()) if mine else ((), (cell,))
    difficulty = _CASES_DIFFICULTY + _DIFFICULTY_OF_AN_ENUMERATED_DIGIT * len(digits)
    trial = Trial((), None, False)
    return Rule("cases", digits, deduction.settled_by(digits), mines, safe, difficulty, trial)
