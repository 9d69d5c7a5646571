from collections import Counter
from random import Random

import pytest

from game.engine.grid import grid_of
from game.solver import TooHard
from game.solver.dealing.grades import GRADES
from game.solver.dealing.no_guess import dealing
from game.solver.work import finish
from tests.unit.solver.dealing.slow_grader import slow_grade


def check_dealt(grid, count, start, rng, grade):
    mines = finish(dealing(grid, count, start, rng, grade))
    assert mines.bit_count() == count
    assert not mines & ~(grid.full ^ grid.spread(1 << start))
    assert slow_grade(grid, mines, start) in ([grade] if grade else GRADES)


@pytest.mark.parametrize("grade", [None, *GRADES])
@pytest.mark.parametrize(("width", "height", "count"), [(16, 16, 99), (30, 16, 170)])
def test_a_dense_field_is_dealt_in_every_grade(width, height, count, grade):
    grid, rng = grid_of(width, height), Random(1)
    check_dealt(grid, count, rng.randrange(grid.size), rng, grade)


def test_a_repaired_field_of_any_shape_is_as_asked_or_refused(monkeypatch):
    monkeypatch.setattr("game.solver.dealing.no_guess._SHARE_BEFORE_REPAIR", 0)
    monkeypatch.setattr("game.solver.dealing.no_guess.DEALING_BUDGET", 20_000)
    rng = Random(2)
    dealt = Counter()
    for _ in range(400):
        grid = grid_of(rng.randint(1, 10), rng.randint(1, 10))
        start, grade = rng.randrange(grid.size), rng.choice([None, *GRADES])
        count = rng.randint(0, grid.size - grid.spread(1 << start).bit_count())
        try:
            check_dealt(grid, count, start, rng, grade)
        except TooHard:
            continue
        dealt[grade] += 1
    assert min(dealt[grade] for grade in (None, *GRADES)) > 30


def test_a_grade_that_no_field_has_is_too_hard(monkeypatch):
    monkeypatch.setattr("game.solver.dealing.no_guess.DEALING_BUDGET", 20_000)
    with pytest.raises(TooHard, match="no medium field"):
        finish(dealing(grid_of(9, 9), 0, 40, Random(1), "medium"))
