from hypothesis import given

from game.engine.figures import bbbv
from game.engine.grid import indices
from game.engine.rules import click, toggle_flag
from tests.unit.engine.fields import drawn, fields, seeded
from tests.unit.engine.naive import NaiveGame


def test_solved_3bv_counts_regions_and_lone_digits_only():
    game = drawn("..*.*..")
    assert bbbv(game) == (0, 3)
    assert bbbv(click(game, 1)) == (0, 3)
    assert bbbv(click(game, 0)) == (1, 3)
    assert bbbv(click(click(game, 0), 3)) == (2, 3)


def test_regions_that_touch_at_a_corner_are_one():
    assert bbbv(drawn("...* .... .... *...")) == (0, 1)


def test_a_region_cut_by_a_flag_is_not_solved():
    assert bbbv(click(toggle_flag(drawn(".....*"), 2), 0)) == (0, 1)


@seeded(100)
@given(fields(side=12))
def test_3bv_is_the_fewest_clicks_that_win(game):
    clicks = NaiveGame(game).fewest_clicks()
    assert bbbv(game) == (0, clicks)
    for index in indices(game.grid.full & ~game.mines):
        game = click(game, index)
    assert bbbv(game) == (clicks, clicks)
