from collections import Counter
from random import Random

import pytest

from game.engine.dealing import deal
from game.engine.grid import grid_of
from game.engine.levels import LEVELS
from game.solver import deal_no_guess, grade_of
from game.solver.dealing.grades import GRADES
from tests.unit.solver.dealing.slow_grader import slow_grade


def test_grades_are_those_of_the_slow_grader():
    rng = Random(1)
    grades = Counter()
    for _ in range(2500):
        grid = grid_of(rng.randint(1, 10), rng.randint(1, 9))
        start = rng.randrange(grid.size)
        room = grid.size - grid.spread(1 << start).bit_count()
        mines = deal(grid, room // rng.choice((2, 3, 4, 4, 5, 6)), start, rng)
        grade = grade_of(grid.width, grid.height, grid.cells(mines), grid.cell(start))
        assert grade == slow_grade(grid, mines, start)
        grades[grade] += 1
    assert min(grades[grade] for grade in (*GRADES, None)) > 100


@pytest.mark.parametrize(
    ("width", "mines", "start", "grade"),
    [
        (3, [], 0, "easy"),
        (4, [2, 3], 0, "easy"),  # a mine that no digit touches need not be proven
        (4, [2], 0, "hard"),  # only the mine total clears the cell behind the mine
        (5, [2, 3], 0, None),
        (3, [0], 1, None),  # the start shows a 1
    ],
)
def test_a_single_row(width, mines, start, grade):
    assert grade_of(width, 1, [(x, 0) for x in mines], (start, 0)) == grade


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_a_level_is_dealt_in_every_grade_and_never_repaired(level, grade, monkeypatch):
    monkeypatch.setattr("game.solver.dealing.no_guess._SHARE_BEFORE_REPAIR", 0)
    monkeypatch.delattr("game.solver.dealing.no_guess.repaired")
    grid, rng = level.grid, Random(2)
    for _ in range(3):
        start = rng.randrange(grid.size)
        cells = deal_no_guess(*level[1:], grid.cell(start), rng, grade=grade)
        assert len(cells) == level.mines
        assert slow_grade(grid, grid.bits(map(grid.index_of, cells)), start) == grade


@pytest.mark.parametrize(
    ("mines", "start", "message"),
    [([(1, 1)], (1, 1), "is a mine"), ([(9, 0)], (1, 1), "outside"), ([], (0, -1), "outside")],
)
def test_a_bad_field_is_refused(mines, start, message):
    with pytest.raises(ValueError, match=message):
        grade_of(9, 9, mines, start)


def test_an_unknown_grade_is_refused():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        deal_no_guess(9, 9, 10, (4, 4), Random(1), grade="any")
