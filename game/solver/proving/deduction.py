"""Reasoning forward from one, two or three digits, with a record of why each cell is settled.

subset         a b c     The left 1 has its mine in `a` or `b`. That is the other 1's mine
               1 1 d     too, so `c` and `d` are safe.

overlap      a b c d     `b` and `c` hold at most the 1's one mine, so the 2 needs `d`.
             - 1 2 -     They then hold exactly one, so `a` is safe. (- is an open cell.)

1-2-1      a b c d e     That overlap from both sides: `b` and `d` are mines, and `c` is safe.
           - 1 2 1 -
"""

from typing import Final, Literal, NamedTuple

from game.engine.grid import Grid
from game.engine.sight import Sight
from game.solver.counting.clues import Clue, indices_of, neighbours_of
from game.solver.proving.steps import ONE_TWO_ONE, Detail, Technique
from game.solver.work import Budget, Work

SIMPLE, SUBSET, OVERLAP = range(3)  # the levels of rule, easiest first
GRANTED: Final = "granted"  # the technique of a rule that is taken on trust, and makes no step
# How hard a step is on its reader. Of two proofs, the one with the lower sum is given.
_DIFFICULTY = {"all-mines": 10, "all-safe": 10, "subset": 12, ONE_TWO_ONE: 13, "overlap": 14}


class Rule(NamedTuple):
    """A step that holds once its premises are settled, whatever else is or is not."""

    technique: Technique | Literal["granted"]
    clues: tuple[int, ...]
    premises: tuple[int, ...]  # cells
    mines: tuple[int, ...]
    safe: tuple[int, ...]
    difficulty: int
    detail: Detail = None
    chain: "tuple[Rule, ...]" = ()  # of a Trial, which gets it as steps once the proof is pruned

    @property
    def cells(self) -> tuple[int, ...]:
        return self.mines + self.safe


class Deduction:
    """What is settled so far. Rules fire in rounds, each resting on earlier rounds alone."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.grid: Grid = sight.grid
        self.covered_around: dict[int, tuple[int, ...]] = {}  # each digit
        self.digits_around: dict[int, list[int]] = {}  # each covered cell
        self.need: dict[int, int] = {}  # each digit less the known mines around it
        self.rest: dict[int, frozenset[int]] = {}  # each digit's unsettled neighbours
        self.known: dict[int, bool] = {}  # True for a mine
        self.rules: list[Rule] = []  # in the order they fired
        self.reasons: dict[int, list[int]] = {}  # the rules of the round that settled each cell
        self.effort: dict[int, int] = {}  # each cell's proof's difficulty, shared steps aside
        self.broken: list[int] = []  # digits that can no longer be met
        self._changed: list[set[int]] = [set(), set(), set()]  # digits to look at, by level

    def read(self, budget: Budget) -> Work[None]:
        """Take in the digits of the position."""
        grid, opened = self.grid, self.sight.opened
        around = neighbours_of(grid)
        is_covered = grid.membership(grid.full ^ opened).__getitem__
        for at in indices_of(grid, grid.spread(grid.full ^ opened) & opened):
            cells = self.covered_around[at] = tuple(filter(is_covered, around[at]))
            self.need[at] = self.sight.digits[at]
            self.rest[at] = frozenset(cells)
            for cell in cells:
                self.digits_around.setdefault(cell, []).append(at)
            if budget.spend(4):
                yield
        self._changed = [set(self.need) for _ in self._changed]

    def fork(self, budget: Budget) -> Work["Deduction"]:
        """A copy to try something on."""
        copy = Deduction(self.sight)
        copy.covered_around, copy.digits_around = self.covered_around, self.digits_around
        copy.need, copy.rest, copy.known = self.need.copy(), self.rest.copy(), self.known.copy()
        copy.rules, copy.reasons = self.rules.copy(), self.reasons.copy()
        copy.effort = self.effort.copy()
        copy._changed = [digits.copy() for digits in self._changed]
        if budget.spend(5 + (len(self.need) + len(self.known)) // 20):
            yield
        return copy

    def clues(self, budget: Budget) -> Work[list[Clue]]:
        """The digits that still have unsettled cells, repeats aside."""
        found: dict[frozenset[int], Clue] = {}
        for at, rest in self.rest.items():
            if rest and rest not in found:
                found[rest] = Clue(at, self.need[at], tuple(sorted(rest)))
            if budget.spend(2 if rest else 1):
                yield
        return list(found.values())

    def settled_by(self, digits: tuple[int, ...]) -> tuple[int, ...]:
        """The settled cells around the digits."""
        known = self.known
        return tuple(
            {cell: None for at in digits for cell in self.covered_around[at] if cell in known}
        )

    def effort_of(self, rule: Rule) -> int:
        return rule.difficulty + sum(map(self.effort.__getitem__, rule.premises))

    def assume(self, cell: int, mine: bool) -> None:
        """Settle a cell with no reason given."""
        self.known[cell] = mine
        self.effort[cell] = 0
        for at in self.digits_around.get(cell, ()):
            rest = self.rest[at] = self.rest[at] - {cell}
            self.need[at] -= mine
            if not 0 <= self.need[at] <= len(rest):
                self.broken.append(at)
            for digits in self._changed:
                digits.add(at)

    def fire(self, rules: list[Rule], budget: Budget) -> Work[None]:
        """Apply one round of rules."""
        known, first = self.known, len(self.rules)
        for rule in rules:
            if budget.spend(4):
                yield
            if self._is_overtaken(rule):
                continue
            effort, mine_count = self.effort_of(rule), len(rule.mines)
            for place, cell in enumerate(rule.cells):
                if cell not in known:
                    self.assume(cell, place < mine_count)
                    self.reasons[cell] = [len(self.rules)]
                    self.effort[cell] = effort
                elif self.reasons.get(cell, (-1,))[0] >= first:  # settled in this same round
                    self.reasons[cell].append(len(self.rules))
                    self.effort[cell] = min(self.effort[cell], effort)
                if budget.spend(4):
                    yield
            self.rules.append(rule)

    def saturate(self, level: int, budget: Budget) -> Work[None]:
        """Settle all that the level can, always by the easiest rules that have something to say."""
        trying = SIMPLE
        while trying <= level and not self.broken:
            rules = yield from self.find(trying, budget)
            yield from self.fire(rules, budget)
            trying = SIMPLE if rules else trying + 1

    def find(self, level: int, budget: Budget) -> Work[list[Rule]]:
        """The level's rules at the digits that have changed since it last looked."""
        changed, self._changed[level] = self._changed[level], set()
        digits = sorted(at for at in changed if self.rest[at])
        if budget.spend(2 + len(changed) // 4):
            yield
        rules = []
        if level == SIMPLE:
            for at in digits:
                if self._is_simple(at):
                    rules.append(self._simple(at))
                if budget.spend(4):
                    yield
            return rules
        if level == OVERLAP:
            rules = yield from self.patterns(digits, budget)
        for at in digits:
            partners = {other for cell in self.rest[at] for other in self.digits_around[cell]}
            for other in sorted(partners):
                if (other > at or other not in changed) and (rule := self._pair(at, other, level)):
                    rules.append(rule)
            if budget.spend(2 + 2 * len(partners)):
                yield
        return rules

    def patterns(self, digits: list[int], budget: Budget) -> Work[list[Rule]]:
        """Each 1-2-1 along a wall whose two is among the digits."""
        rules = []
        for at in digits:
            if self.need[at] == 2 and len(self.rest[at]) == 3 and (rule := self._pattern(at)):
                rules.append(rule)
            if budget.spend(2):
                yield
        return rules

    def _is_overtaken(self, rule: Rule) -> bool:
        """Whether earlier rules of its round have left the rule with nothing sensible to say."""
        known = self.known
        if False in map(known.get, rule.mines) or True in map(known.get, rule.safe):
            return True  # only under a false supposition
        if rule.detail == ONE_TWO_ONE:
            return any(cell in known for cell in rule.cells)
        if rule.technique in ("subset", "overlap"):
            first, second = rule.clues
            broken = not all(0 <= self.need[at] <= len(self.rest[at]) for at in rule.clues)
            return broken or self.rest[first].isdisjoint(self.rest[second])
        return False

    def _is_simple(self, at: int) -> bool:
        return self.need[at] in (0, len(self.rest[at]))

    def _simple(self, at: int) -> Rule:
        mine = self.need[at] > 0
        premises, cells = self._set_apart(self.covered_around[at], mine)
        if mine:
            return Rule("all-mines", (at,), premises, cells, (), _DIFFICULTY["all-mines"])
        return Rule("all-safe", (at,), premises, (), cells, _DIFFICULTY["all-safe"])

    def _set_apart(
        self, cells: tuple[int, ...], mine: bool
    ) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The cells known to be the opposite of `mine`, and the others."""
        opposite = tuple([cell for cell in cells if self.known.get(cell, mine) != mine])
        if not opposite:
            return (), cells
        return opposite, tuple([cell for cell in cells if cell not in opposite])

    def _pair(self, more: int, fewer: int, level: int) -> Rule | None:
        """The level's rule for two digits that share cells, if there is one.

        When one digit needs more than the other by just the number of its own cells, those are
        mines and the other's own cells are safe. It is a `subset` if either has no cell of its own.
        """
        need, rest = self.need, self.rest
        if (need[more], len(rest[fewer])) < (need[fewer], len(rest[more])):
            more, fewer = fewer, more
        surplus = need[more] - need[fewer]
        if surplus != len(rest[more] - rest[fewer]) or rest[more] == rest[fewer]:
            return None
        nested = not surplus or rest[fewer] < rest[more]
        if nested != (level == SUBSET) or self._is_simple(more) or self._is_simple(fewer):
            return None
        by_more, by_fewer = self.covered_around[more], self.covered_around[fewer]
        only_more = tuple([cell for cell in by_more if cell not in by_fewer])
        only_fewer = tuple([cell for cell in by_fewer if cell not in by_more])
        not_mines, mines = self._set_apart(only_more, True)
        not_safe, safe = self._set_apart(only_fewer, False)
        if not nested:
            premises = not_mines + not_safe
            return Rule("overlap", (more, fewer), premises, mines, safe, _DIFFICULTY["overlap"])
        if surplus:
            return Rule(
                "subset", (fewer, more), only_fewer + not_mines, mines, (), _DIFFICULTY["subset"]
            )
        return Rule("subset", (more, fewer), only_more + not_safe, (), safe, _DIFFICULTY["subset"])

    def _pattern(self, two: int) -> Rule | None:
        """The 1-2-1 around a digit that needs two of three cells, if those lie along a wall."""
        first, middle, last = sorted(self.rest[two])
        (x, y), (first_x, first_y), (last_x, last_y) = map(self.grid.cell, (two, first, last))
        along_row = first_y == last_y != y
        if first + last != 2 * middle or not (along_row or first_x == last_x != x):
            return None
        stride = 1 if along_row else self.grid.width
        ones = (two - stride, two + stride)
        if any(self.need.get(one) != 1 for one in ones):
            return None
        around = self.settled_by((two, *ones))
        premises = tuple(
            cell for cell in around if self.known[cell] or cell in self.covered_around[two]
        )
        clues, difficulty = (ones[0], two, ones[1]), _DIFFICULTY[ONE_TWO_ONE]
        return Rule("overlap", clues, premises, (first, last), (middle,), difficulty, ONE_TWO_ONE)
