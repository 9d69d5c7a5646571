from collections import Counter
from itertools import combinations
from random import Random

import pytest

from game.engine.dealing import deal
from game.engine.grid import grid_of, indices
from game.solver import TooHard, deal_no_guess
from game.solver.dealing.clearing import clears
from game.solver.dealing.no_guess import dealing
from game.solver.dealing.sampling import sample
from game.solver.work import Budget, finish
from tests.unit.solver.dealing.slow_grader import cleared_by_sight, slow_grade


def chi_square(counts, kinds):
    expected = counts.total() / len(kinds)
    assert counts.keys() == set(kinds)
    return sum((counts[kind] - expected) ** 2 / expected for kind in kinds)


def test_a_field_passes_just_when_a_player_could_clear_it():
    rng = Random(1)
    verdicts = Counter()
    for _ in range(2500):
        grid = grid_of(rng.randint(1, 9), rng.randint(1, 8))
        start = rng.randrange(grid.size)
        room = grid.size - grid.spread(1 << start).bit_count()
        mines = deal(grid, rng.randint(0, room // rng.choice((1, 3, 3, 4))), start, rng)
        verdict = finish(clears(grid, mines, start, Budget()))
        assert verdict == cleared_by_sight(grid, mines, start)
        verdicts[verdict] += 1
    assert min(verdicts.values()) > 500


@pytest.mark.parametrize("level", [(9, 9, 10), (16, 16, 40), (30, 16, 99)])
def test_a_dealt_field_keeps_the_first_click_safe_and_needs_no_guess(level):
    grid, rng = grid_of(*level[:2]), Random(2)
    for _ in range(8):
        start = rng.randrange(grid.size)
        mines = grid.bits(map(grid.index_of, deal_no_guess(*level, grid.cell(start), rng)))
        assert mines.bit_count() == level[2]
        assert not mines & grid.spread(1 << start)
        assert cleared_by_sight(grid, mines, start)


def test_every_field_that_needs_no_guess_is_equally_likely():
    grid, rng = grid_of(4, 3), Random(3)
    every = map(grid.bits, combinations(indices(grid.full ^ grid.spread(1)), 3))
    fair = [mines for mines in every if cleared_by_sight(grid, mines, 0)]
    counts = Counter(finish(dealing(grid, 3, 0, rng)) for _ in range(100 * len(fair)))
    assert 10 < len(fair) < 56
    assert chi_square(counts, fair) < 2 * len(fair)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_every_field_of_a_grade_is_equally_likely(grade):
    grid, rng = grid_of(4, 4), Random(3)
    every = map(grid.bits, combinations(indices(grid.full ^ grid.spread(1)), 3))
    fair = [mines for mines in every if slow_grade(grid, mines, 0) == grade]
    counts = Counter(finish(dealing(grid, 3, 0, rng, grade)) for _ in range(20 * len(fair)))
    assert len(fair) > 10
    assert chi_square(counts, fair) < 2 * len(fair)


def test_a_layout_too_wide_to_count_does_not_end_the_search(monkeypatch):
    def too_wide(*_):
        raise TooHard

    monkeypatch.setattr("game.solver.dealing.clearing.count_part", too_wide)
    grid = grid_of(16, 16)
    for seed in range(10):
        assert cleared_by_sight(grid, finish(dealing(grid, 55, 0, Random(seed))), 0)


def test_sampling_favours_no_choice():
    cells, rng = (0, 1, 3, 40, 41, 90, 200), Random(4)
    every = [sum(1 << cell for cell in chosen) for chosen in combinations(cells, 3)]
    counts = Counter(sample(sum(1 << cell for cell in cells), 3, rng) for _ in range(20_000))
    assert chi_square(counts, every) < 2 * len(every)


def test_the_same_seed_deals_the_same_field():
    first, second, other = (deal_no_guess(9, 9, 10, (4, 4), Random(seed)) for seed in (1, 1, 2))
    assert first == second != other


def test_too_dense_a_field_shows_progress_and_then_gives_up(monkeypatch):
    monkeypatch.setattr("game.solver.dealing.no_guess.DEALING_BUDGET", 50_000)
    progress = []
    with pytest.raises(TooHard, match="no field"):
        progress.extend(dealing(grid_of(70, 70), 2400, 0, Random(1)))
    assert progress == sorted(progress)
    assert 0 < progress[0] < 0.1 < 0.9 < progress[-1] <= 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((9, 9, 73, (4, 4)), "do not fit"),
        ((9, 9, -1, (4, 4)), "do not fit"),
        ((9, 9, 10, (9, 0)), "outside"),
        ((0, 9, 10, (0, 0)), "each side"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        deal_no_guess(*arguments, Random(1))
