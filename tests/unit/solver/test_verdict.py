from collections import Counter
from random import Random

import pytest

from game.engine.grid import indices
from game.solver import TooHard, hint
from game.solver.proving.steps import hardest
from game.solver.verdict import Judgement, judge
from game.solver.work import finish
from tests.support.positions import drawn, lattice, position_of, scattered
from tests.unit.solver.plain import closure, covered_of, layouts


def test_moves_and_chords_are_judged_as_brute_force_judges_them():
    rng = Random(1)
    kinds = Counter()
    for seed in range(1200):
        position = position_of(scattered(seed, most_covered=11))
        grid, covered, every = position.grid, sorted(covered_of(position)), layouts(position)
        risks = {cell: sum(cell in mines for mines in every) / len(every) for cell in covered}
        aimed = set(rng.sample(covered, min(len(covered), rng.choice((1, 1, 2, 3)))))
        risk = sum(bool(aimed & mines) for mines in every) / len(every)
        least = min(risks.values())
        guess = "forced-guess" if least else "needless-guess"
        kind = "mistake" if risk == 1 else guess if risk else "proven"
        technique = None if least else hardest(hint(position).steps)
        bits = grid.bits(map(grid.index_of, aimed))
        flagged = position._replace(flags=rng.getrandbits(grid.size) & ~position.opened & ~bits)
        assert finish(judge(flagged, bits)) == Judgement(kind, risk, least, technique)
        kinds[kind] += 1
    assert len(kinds) == 4
    assert min(kinds.values()) > 50


def test_a_chord_can_be_sure_to_explode_with_no_mine_proven():
    assert finish(judge(drawn(1, "H1H"), 0b101)) == Judgement("mistake", 1.0, 0.5, None)


def test_a_move_that_opens_nothing_is_refused():
    with pytest.raises(ValueError, match="no covered cell"):
        finish(judge(drawn(1, "H1H"), 0b010))


def test_a_move_by_the_simple_rules_needs_no_counting(monkeypatch):
    monkeypatch.setattr("game.solver.verdict.survey", None)
    position = position_of(lattice(70, 900))
    safe = next(cell for cell, mine in closure(position, ()).items() if not mine)
    verdict = finish(judge(position, 1 << position.grid.index_of(safe)))
    assert verdict == Judgement("proven", 0.0, 0.0, "all-safe")


@pytest.mark.usefixtures("small_budget")
def test_past_the_budget_only_what_is_known_is_said():
    position = position_of(lattice(30, 280))
    known = closure(position, ("subset", "overlap"))
    covered = indices(position.grid.full ^ position.opened)
    samples = {known.get(position.grid.cell(index)): index for index in covered}
    assert {mine: finish(judge(position, 1 << index))[:3] for mine, index in samples.items()} == {
        False: ("proven", 0.0, 0.0),
        True: ("mistake", 1.0, 0.0),
        None: ("needless-guess", None, 0.0),
    }
    with pytest.raises(TooHard):
        finish(judge(drawn(250, *["H" * 31, "H3" * 15 + "H"] * 15, "H" * 31), 1))
