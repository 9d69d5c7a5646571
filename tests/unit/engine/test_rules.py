import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.grid import grid_of
from game.engine.record import Move, apply
from game.engine.rules import Game, chord, click, lay, toggle_flag
from game.engine.sight import sight_of
from tests.unit.engine.fields import drawn, fields, seeded, shown
from tests.unit.engine.naive import NaiveGame

# Cells 0 and 7 are mines, and cell 4 between them is a 2.
PAIR = drawn("*.. ... .*. ...")


def flagged(game, *cells):
    for cell in cells:
        game = toggle_flag(game, cell)
    return game


def test_a_field_starts_covered_with_its_mines_counted():
    assert (shown(PAIR), PAIR.state, PAIR.mines_left) == ("### ### ### ###", "ready", 2)


def test_a_digit_opens_alone():
    game = click(PAIR, 4)
    assert (shown(game), game.state) == ("### #2# ### ###", "playing")


def test_a_digit_counts_all_eight_neighbours():
    assert shown(click(drawn("***. *.*. ***."), 5)) == "#### #8## ####"


def test_a_blank_opens_its_region_up_to_the_digits():
    assert shown(click(drawn("..*.. ..*.. ..*.."), 0)) == "02### 03### 02###"


def test_a_flood_crosses_a_diagonal():
    game = click(drawn("...* .... .... *..."), 0)
    assert shown(game) == "001F 0011 1100 F100"


def test_a_flood_stops_at_a_flag():
    game = click(flagged(drawn(".....*"), 2), 0)
    assert shown(game) == "00F###"
    assert click(flagged(game, 2), 2).state == "won"


def test_a_flag_toggles_and_keeps_its_cell_shut():
    game = flagged(PAIR, 0)
    assert click(game, 0) == game
    assert flagged(game, 0) == PAIR


def test_an_open_cell_takes_no_flag():
    game = click(PAIR, 4)
    assert flagged(game, 4) == game


def test_the_counter_may_go_below_zero():
    assert flagged(PAIR, 1, 2, 3).mines_left == -1


def test_flags_before_the_first_click_lay_nothing_and_stay():
    game = flagged(Game(PAIR.grid, 2), 11)
    assert (game.laid, game.state) == (False, "ready")
    assert shown(click(lay(game, PAIR.mines), 4)) == "### #2# ### ##F"


@pytest.mark.parametrize("move", [click, chord])
def test_a_chord_opens_the_other_neighbours(move):
    assert shown(move(flagged(click(PAIR, 4), 0, 7), 4)) == "F10 221 1F1 ###"


@pytest.mark.parametrize("move", [click, chord])
@pytest.mark.parametrize("flags", [(), (0,), (0, 7, 8)])
def test_a_chord_with_too_few_or_too_many_flags_opens_nothing(move, flags):
    game = flagged(click(PAIR, 4), *flags)
    assert move(game, 4) == game


def test_a_chord_on_a_covered_cell_opens_nothing():
    assert chord(PAIR, 4) == PAIR


def test_a_chord_on_wrong_flags_explodes_every_mine_it_opens():
    game = chord(flagged(click(PAIR, 4), 6, 8), 4)
    assert (shown(game), game.state) == ("X10 221 FXF ###", "lost")


def test_a_win_flags_the_remaining_mines():
    game = click(drawn("*.. ... ..."), 8)
    assert (shown(game), game.state, game.mines_left) == ("F10 110 000", "won", 0)


def test_flagging_every_mine_is_not_a_win():
    assert flagged(click(PAIR, 4), 0, 7).state == "playing"


def test_a_loss_keeps_right_and_wrong_flags():
    game = click(flagged(PAIR, 0, 1), 7)
    assert (shown(game), game.state) == ("FF# ### #X# ###", "lost")


@pytest.mark.parametrize("move", [click, chord, toggle_flag])
@pytest.mark.parametrize("game", [click(click(PAIR, 4), 0), click(drawn("*.. ... ..."), 8)])
def test_a_finished_game_takes_no_more_moves(game, move):
    assert game.over
    assert {move(game, cell) for cell in range(game.grid.size)} == {game}


def test_mines_are_laid_once():
    with pytest.raises(ValueError, match="already laid"):
        lay(PAIR, 0b11)


@pytest.mark.parametrize("mines", [0b1, 0b111, 1 | 1 << 9])
def test_a_layout_must_fit_its_field(mines):
    with pytest.raises(ValueError, match="not 2 mines inside"):
        lay(Game(grid_of(3, 3), 2), mines)


def test_nothing_opens_before_the_mines_are_laid():
    with pytest.raises(ValueError, match="before the mines are laid"):
        click(Game(grid_of(5, 5), 2), 0)


def test_fields_that_look_alike_give_the_same_sight():
    one, other = click(drawn("*... ...."), 1), click(drawn(".... ..*."), 1)
    assert sight_of(one) == sight_of(other)
    assert sight_of(one).digits == b"\0\1\0\0\0\0\0\0"


@seeded(150)
@given(fields(), st.randoms(use_true_random=True), st.sampled_from([0, 0.8, 0.97]))
def test_random_moves_agree_with_the_naive_rules(field, rng, care):
    game, naive, grid = field, NaiveGame(field), field.grid
    for _ in range(60):
        index, act = rng.randrange(grid.size), rng.choice(["open", "chord", "flag"])
        cell = grid.cell(index)
        # A careful player lives long enough to chord and to win.
        if cell not in naive.opened and rng.random() < care:
            act = "flag" if cell in naive.mines | naive.flags else "open"
        game = apply(game, Move(act, index, 0))
        naive.play(act, cell)
        assert game.state == naive.state
        assert game.mines == field.mines
        assert game.mines_left == len(naive.mines) - len(naive.flags)
        for name in ("opened", "flags", "exploded"):
            assert set(grid.cells(getattr(game, name))) == getattr(naive, name)
