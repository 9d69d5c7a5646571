import pytest
from hypothesis import given

from game.engine.grid import bits_from_text, grid_of, indices
from tests.unit.engine.fields import fields, seeded
from tests.unit.engine.naive import NaiveGame


@seeded(60)
@given(fields())
def test_neighbours_and_digits_never_wrap_round_an_edge(field):
    grid, naive = field.grid, NaiveGame(field)
    for cell in naive.cells:
        index = grid.index_of(cell)
        assert set(grid.cells(grid.neighbours(index))) == naive.around(cell)
        assert field.digits[index] == naive.digit(cell)


@seeded(40)
@given(fields())
def test_a_set_survives_each_of_its_spellings(field):
    grid, mines = field.grid, field.mines
    assert grid.bits(indices(mines)) == bits_from_text(grid.text(mines)) == mines


def test_cells_come_in_row_order():
    assert grid_of(3, 2).cells(0b101010) == [(1, 0), (0, 1), (2, 1)]


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 2)])
def test_a_cell_outside_is_refused(cell):
    with pytest.raises(ValueError, match="outside the 3x2 field"):
        grid_of(3, 2).index_of(cell)


@pytest.mark.parametrize("sides", [(0, 5), (5, 0), (-1, -1)])
def test_a_grid_has_cells(sides):
    with pytest.raises(ValueError, match="cannot be"):
        grid_of(*sides)
