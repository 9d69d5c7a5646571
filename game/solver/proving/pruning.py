"""From all that was deduced, the few steps that one conclusion rests on."""

from collections.abc import Container, Iterable
from typing import TypeAlias

from game.solver.counting.clues import cells_at
from game.solver.proving.deduction import GRANTED, Deduction, Rule
from game.solver.proving.steps import Step, Trial
from game.solver.work import Budget, Work

# Rules in order, each cut down to the cells that it is there to settle.
Derivation: TypeAlias = list[Rule]

_ENDINGS_TRIED = 16
# Efforts can double at each step of a long proof, and would outgrow a float.
_MOST_EFFORT = 1 << 50


def difficulty_of(proof: Derivation) -> int:
    return sum(rule.difficulty for rule in proof)


def shortest_proof(
    deduction: Deduction, wanted: set[int], budget: Budget
) -> Work[Derivation | None]:
    """The easiest proof found of any of the wanted cells. None if none is settled."""
    endings = []
    for number, rule in enumerate(deduction.rules):
        if not wanted.isdisjoint(rule.cells):
            endings.append((deduction.effort_of(rule), number))
        if budget.spend(2):
            yield
    best = None
    for tried, (_, number) in enumerate(sorted(endings)):
        if best and tried >= _ENDINGS_TRIED:
            break
        proof = yield from proof_ending_with(deduction, deduction.rules[number], budget)
        fresh = not wanted.isdisjoint(proof[-1].cells)
        if fresh and (best is None or difficulty_of(proof) < difficulty_of(best)):
            best = proof
    return best


def proof_ending_with(
    deduction: Deduction, last: Rule, budget: Budget, granted: Container[int] = ()
) -> Work[Derivation]:
    """The rules that `last` rests on, and then itself. Granted cells need no proof."""
    chosen = yield from _gather(deduction, last, granted, budget)
    rules = [*(deduction.rules[number] for number in sorted(chosen)), last]
    while True:
        proof = yield from _trim(rules, granted, budget)
        if len(proof) < len(rules):
            rules = [rules[place] for place in proof]
        elif (spare := (yield from _spare(rules, proof, budget))) is not None:
            del rules[spare]
        else:
            return list(proof.values())


def _gather(
    deduction: Deduction, last: Rule, granted: Container[int], budget: Budget
) -> Work[list[int]]:
    """Choose a reason for each premise, latest round first, favouring those that serve several."""
    rules, reasons, effort = deduction.rules, deduction.reasons, deduction.effort
    pending = {cell for cell in last.premises if cell not in granted}
    needed = set(pending)

    def price(number: int) -> float:
        rule = rules[number]
        fresh = (cell for cell in rule.premises if cell not in needed and cell not in granted)
        served = sum(cell in pending and number in reasons[cell] for cell in rule.cells)
        return min(rule.difficulty + sum(map(effort.__getitem__, fresh)), _MOST_EFFORT) / served

    chosen = []
    # Sorting by a cell's first reason sorts by round.
    queue = sorted((reasons[cell][0], cell) for cell in pending)
    while queue:
        _, cell = queue.pop()
        if cell not in pending:
            continue
        number = min(reasons[cell], key=price)
        chosen.append(number)
        rule = rules[number]
        pending -= {cell for cell in rule.cells if cell in pending and number in reasons[cell]}
        if fresh := [cell for cell in rule.premises if cell not in needed and cell not in granted]:
            needed.update(fresh)
            pending.update(fresh)
            queue += [(reasons[cell][0], cell) for cell in fresh]
            queue.sort()
        if budget.spend(12 + len(queue) // 16):
            yield
    return chosen


def _trim(rules: list[Rule], granted: Container[int], budget: Budget) -> Work[dict[int, Rule]]:
    """The rules that are first to settle a needed cell, by place, each cut down to those cells."""
    first: dict[int, int] = {}
    for place, rule in enumerate(rules):
        for cell in rule.cells:
            first.setdefault(cell, place)
        if budget.spend(2 + len(rule.cells) // 8):
            yield
    needed = set(rules[-1].cells)
    kept = {}
    for place in reversed(range(len(rules))):
        rule = rules[place]
        own = {cell for cell in rule.cells if first[cell] == place and cell not in granted}
        if budget.spend(len(own) // 4):
            yield
        if place == len(rules) - 1 or own & needed:
            if rule.detail is None or rule.technique == "counter":
                own &= needed
            mines = tuple(filter(own.__contains__, rule.mines))
            safe = tuple(filter(own.__contains__, rule.safe))
            kept[place] = rule._replace(mines=mines, safe=safe)
            needed.update(rule.premises)
        if budget.spend(6 + len(rule.cells) // 4):
            yield
    return dict(reversed(kept.items()))


def _spare(rules: list[Rule], trimmed: dict[int, Rule], budget: Budget) -> Work[int | None]:
    """The place of a rule whose cells are all settled again by later rules before they are used."""
    used: set[int] = set()
    seen: set[int] = set()
    again: set[int] = set()
    for rule in rules:
        used.update(rule.premises)
        again.update(cell for cell in rule.cells if cell in seen and cell not in used)
        seen.update(rule.cells)
        if budget.spend(2 + len(rule.cells) // 8):
            yield
    for place in range(len(rules) - 1):
        if again.issuperset(trimmed[place].cells):
            return place
    return None


def steps_of(
    deduction: Deduction, proof: Iterable[Rule], budget: Budget, granted: Iterable[int] = ()
) -> Work[tuple[Step, ...]]:
    """The proof in the public form, after the granted cells are settled."""
    grid = deduction.grid
    steps = []
    settled = set(granted)
    for rule in proof:
        technique, clues, detail = rule.technique, rule.clues, rule.detail
        if technique == "overlap" and detail is None:
            # An earlier step of the same round may have settled all the own cells of one digit.
            more, fewer = (set(deduction.covered_around[at]) - settled for at in clues)
            if more < fewer or fewer < more:
                technique, clues = "subset", clues if more < fewer else clues[::-1]
        settled.update(rule.cells)
        if technique == GRANTED:
            continue
        if isinstance(detail, Trial):
            chain = yield from steps_of(deduction, rule.chain, budget, settled)
            detail = detail._replace(chain=chain)
        digits = yield from cells_at(grid, clues, budget)
        mines = yield from cells_at(grid, rule.mines, budget)
        safe = yield from cells_at(grid, rule.safe, budget)
        steps.append(Step(technique, digits, mines, safe, detail))
        if budget.spend(6):
            yield
    return tuple(steps)
