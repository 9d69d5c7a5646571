from collections import Counter
from math import comb, sqrt
from random import Random

import pytest

from game.engine.dealing import deal
from game.engine.grid import grid_of, indices
from game.engine.levels import EXPERT, LEVELS, Level
from game.engine.rules import click, field_of

FULLEST = Level("custom", 5, 5, 16)


@pytest.mark.parametrize("level", [*LEVELS.values(), FULLEST], ids=lambda level: level.name)
def test_the_first_click_opens_a_region_from_any_cell(level):
    grid, rng = level.grid, Random(1)
    for start in range(grid.size):
        mines = deal(grid, level.mines, start, rng)
        game = click(field_of(grid, mines), start)
        assert mines.bit_count() == level.mines
        assert (game.digits[start], game.exploded) == (0, 0)
        assert not grid.neighbours(start) & ~game.opened


@pytest.mark.parametrize(
    ("cell", "spared"),
    [((0, 0), 4), ((4, 0), 4), ((0, 4), 4), ((4, 4), 4), ((2, 0), 6), ((4, 2), 6), ((2, 2), 9)],
)
def test_only_the_cell_and_its_neighbours_are_spared(cell, spared):
    grid = grid_of(5, 5)
    start = grid.index_of(cell)
    assert grid.full ^ deal(grid, 25 - spared, start, Random(1)) == grid.spread(1 << start)
    with pytest.raises(ValueError, match="do not fit"):
        deal(grid, 26 - spared, start, Random(1))


def assert_even(counts, kinds):
    """Chi-squared within four standard deviations of its mean."""
    expected = counts.total() / kinds
    assert len(counts) == kinds
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert chi_squared < kinds - 1 + 4 * sqrt(2 * (kinds - 1))


def test_every_layout_is_equally_likely():
    rng = Random(2)
    assert_even(Counter(deal(grid_of(4, 3), 3, 0, rng) for _ in range(11_200)), comb(8, 3))


def test_every_allowed_cell_is_equally_likely_on_expert():
    rng, counts = Random(3), Counter()
    for _ in range(1000):
        counts.update(indices(deal(EXPERT.grid, EXPERT.mines, 255, rng)))
    assert_even(counts, 480 - 9)


def test_the_field_depends_only_on_the_random_source():
    first, again, other = (deal(EXPERT.grid, 99, 0, Random(seed)) for seed in (4, 4, 5))
    assert first == again != other
