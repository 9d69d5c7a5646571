"""The search for the easiest proof: each technique is tried only when the easier ones fail.

The count says which cells are certain, but not why. `deduction` fires the first four techniques in
rounds, and records the premises of each cell that they settle. If the wanted cell is among those,
`pruning` reads its proof backward and drops what is not used. Otherwise come `counter` and `cases`,
and `thinning` drops the clues that their step can do without.

A `counter` that only adds up needs comes before `cases`, and one that weighs arrangements after.
It keeps the proof of every known mine, so that its sum starts from the player's own counter.
"""

from game.engine.grid import Bits
from game.engine.sight import UNCOUNTED, Sight
from game.solver.counting.clues import indices_of
from game.solver.counting.survey import COUNT_BUDGET, Survey, impossible, survey
from game.solver.counting.sweep import count_parts
from game.solver.proving.cases import by_cases
from game.solver.proving.counter import MineCounter
from game.solver.proving.deduction import GRANTED, OVERLAP, SIMPLE, SUBSET, Deduction, Rule
from game.solver.proving.pruning import Derivation, proof_ending_with, shortest_proof, steps_of
from game.solver.proving.steps import Step
from game.solver.work import Budget, TooHard, Work

ARITHMETIC_BUDGET = 200_000


def easiest_proof(
    sight: Sight, cells: Bits, found: Survey | None, by_sight: bool = False, found_mines: Bits = 0
) -> Work[tuple[Step, ...] | None]:
    """The easiest proof that settles one of the cells. Pass the survey if it is at hand.

    `by_sight` takes a 1-2-1 even where `subset` steps would do, as a player who sees it would.
    `found_mines` must be certain mines. The proof starts from them, and has no steps for them.
    """
    prover = Prover(sight, found_mines)
    if steps := (yield from prover.plain_proof(cells, by_sight)):
        return steps
    return (yield from prover.deep_proof(cells, found or (yield from survey(sight))))


class Prover:
    """One search for a proof. It only ever moves on to harder techniques."""

    def __init__(self, sight: Sight, found_mines: Bits = 0) -> None:
        self._deduction = Deduction(sight)
        self._found_mines = found_mines
        self._patterns: list[Rule] = []
        self._level = -1  # the deduction holds all that this level can settle
        # The rules of up to three digits look at each a bounded number of times: no limit needed.
        self._pace = Budget()

    def plainly_proven(self, mine: bool) -> Work[Bits]:
        """The mines, or the safe cells, that `overlap` and the easier techniques prove."""
        yield from self._reach(OVERLAP)
        yield
        known = self._deduction.known
        return self._deduction.grid.bits(cell for cell in known if known[cell] is mine)

    def plain_proof(self, cells: Bits, by_sight: bool) -> Work[tuple[Step, ...] | None]:
        """The easiest proof of one of the cells by `overlap` and the easier techniques."""
        deduction, wanted = self._deduction, set(indices_of(self._deduction.grid, cells))
        for level in (SIMPLE, SUBSET, OVERLAP):
            yield from self._reach(level)
            if proof := (yield from shortest_proof(deduction, wanted, self._pace)):
                if level == OVERLAP or (level == SUBSET and by_sight):
                    proof = yield from self._as_one_two_one(proof, wanted, level)
                return (yield from steps_of(deduction, proof, self._pace))
        return None

    def plain_proof_of_all(self, cells: Bits) -> Work[tuple[Step, ...]]:
        """The steps behind all those of the cells that `overlap` and easier techniques settle."""
        deduction = self._deduction
        yield from self._reach(OVERLAP)
        settled = tuple(filter(deduction.known.__contains__, indices_of(deduction.grid, cells)))
        proof = yield from proof_ending_with(
            deduction, Rule(GRANTED, (), settled, (), (), 0), self._pace
        )
        return (yield from steps_of(deduction, proof, self._pace))

    def deep_proof(self, cells: Bits, found: Survey) -> Work[tuple[Step, ...] | None]:
        """A proof by `counter` or `cases`, for cells that have no plain one."""
        deduction, pace = self._deduction, self._pace
        yield from self._reach(OVERLAP)
        certain: dict[int, bool] = {}
        for mine in (False, True):
            yield
            certain |= dict.fromkeys(indices_of(found.grid, cells & found.certain(mine)), mine)
        if not certain:
            return None
        wanted = set(certain)
        proof = yield from self._by_arithmetic(wanted, found)
        if proof is None:
            # The survey has counted these clues, or harder ones, within a fraction of this budget.
            budget = Budget(8 * COUNT_BUDGET)
            clues = yield from deduction.clues(budget)
            proof = yield from by_cases(deduction, (yield from count_parts(clues, budget)), wanted)
            if proof is None:
                yield
                rule = yield from MineCounter(deduction, clues).by_arrangements(certain, budget)
                proof = yield from proof_ending_with(deduction, rule, pace)
        return (yield from steps_of(deduction, proof, pace))

    def _reach(self, level: int) -> Work[None]:
        deduction = self._deduction
        if self._level < SIMPLE:
            yield from deduction.read(self._pace)
            if mines := tuple(indices_of(deduction.grid, self._found_mines)):
                yield from deduction.fire([Rule(GRANTED, (), (), mines, (), 0)], self._pace)
        while self._level < level:
            if self._level == SIMPLE:
                self._patterns = yield from deduction.patterns(list(deduction.need), self._pace)
            self._level += 1
            yield from deduction.saturate(self._level, self._pace)
        if deduction.broken:
            raise impossible(deduction.grid, deduction.broken[0])

    def _as_one_two_one(self, proof: Derivation, wanted: set[int], level: int) -> Work[Derivation]:
        """The 1-2-1 that gives the same cell, if there is one: players know it by sight."""
        deduction = self._deduction
        if proof[-1].detail is None:
            cell = min(wanted.intersection(proof[-1].cells))
            for pattern in self._patterns:
                beside = level == OVERLAP and deduction.digits_around[cell]
                gives = cell in pattern.cells or (beside and set(beside) & set(pattern.clues))
                if gives and not wanted.isdisjoint(pattern.cells):
                    return (yield from proof_ending_with(deduction, pattern, self._pace))
        return proof

    def _by_arithmetic(self, wanted: set[int], found: Survey) -> Work[Derivation | None]:
        if self._deduction.sight.mine_count == UNCOUNTED:
            return None
        if found.inland and 0 < found.odds.inland_chance < 1:
            return None  # any sum that settles something settles the inland cells too
        budget = Budget(ARITHMETIC_BUDGET)
        try:
            deduction = yield from self._deduction.fork(budget)
            while True:
                counter = MineCounter(deduction, (yield from deduction.clues(budget)))
                if not (rule := (yield from counter.by_arithmetic(wanted, budget))):
                    return None
                yield from deduction.fire([rule], budget)
                yield from deduction.saturate(OVERLAP, budget)
                if proof := (yield from shortest_proof(deduction, wanted, self._pace)):
                    return proof
        except TooHard:
            return None  # the harder kinds of step can prove it all the same
