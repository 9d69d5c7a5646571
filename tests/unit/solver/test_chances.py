import tracemalloc
from math import comb

import ms_toollib
import pytest

from game.engine.formats.errors import FormatError
from game.engine.grid import grid_of
from game.engine.rules import field_of
from game.solver import Position, TooHard, hint, mine_probabilities
from game.solver.chances import chances
from game.solver.counting.odds import ratio
from game.solver.position import check_written
from game.solver.work import finish
from tests.support.positions import drawn, lattice, played, position_of, scattered
from tests.unit.solver.plain import covered_of, layouts


def test_chances_are_those_of_brute_force_to_the_last_bit():
    for seed in range(1500):
        position = position_of(scattered(seed, most_covered=12))
        every = layouts(position)
        assert mine_probabilities(position) == {
            cell: sum(cell in mines for mines in every) / len(every)
            for cell in covered_of(position)
        }


def test_a_position_is_refused_just_when_brute_force_finds_no_layout():
    refused = 0
    for seed in range(1200):
        position = position_of(scattered(seed, most_covered=10))
        digits = bytearray(position.digits)
        place = seed % len(digits)
        digits[place] = (digits[place] + seed % 3) % 9 * (position.opened >> place & 1)
        position = position._replace(
            digits=bytes(digits), mine_count=position.mine_count + seed // 3 % 2
        )
        if layouts(position):
            finish(chances(position))
            continue
        refused += 1
        for function in (mine_probabilities, hint):
            with pytest.raises(FormatError, match="no layout"):
                function(position)
    assert 300 < refused < 1000


@pytest.mark.parametrize(
    ("level", "games"), [((9, 9, 10), 30), ((16, 16, 40), 8), ((30, 16, 99), 4)]
)
def test_chances_agree_with_ms_toollib_through_whole_games(level, games):
    width, height, mines = level
    for seed in range(games):
        for game in played(*level, seed):
            cells = [digit if game.opened >> at & 1 else 10 for at, digit in enumerate(game.digits)]
            board = [cells[y * width : (y + 1) * width] for y in range(height)]
            theirs, _ = ms_toollib.cal_probability_onboard(board, mines)
            ours = mine_probabilities(position_of(game))
            assert max(abs(chance - theirs[y][x]) for (x, y), chance in ours.items()) < 1e-9


def test_a_border_a_hundred_cells_long_is_exact():
    grid = grid_of(100, 5)
    opened = grid.bits(range(101, 200, 2))
    mines = grid.bits([*range(1, 100, 2), *range(300, 340)])
    found = finish(chances(position_of(field_of(grid, mines)._replace(opened=opened))))
    assert sum(found.values()) == pytest.approx(90, abs=1e-9)
    for at in range(101, 200, 2):
        around = grid.cells(grid.neighbours(at))
        assert sum(found[grid.index_of(cell)] for cell in around) == pytest.approx(1, abs=1e-12)


def test_eight_is_counted():
    assert set(mine_probabilities(drawn(8, "HHH", "H8H", "HHH")).values()) == {1.0}


def test_flags_change_nothing():
    assert mine_probabilities(drawn(2, "F1HF", "HHFH")) == mine_probabilities(
        drawn(2, "H1HH", "HHHH")
    )


def test_only_certainty_gives_zero_or_one():
    every = comb(4000, 2000)
    assert 0 < ratio(1, every) < ratio(every - 1, every) < 1
    assert (ratio(0, every), ratio(every, every)) == (0, 1)


def test_past_the_budget_there_is_no_estimate():
    with pytest.raises(TooHard):
        mine_probabilities(position_of(lattice(70, 1500)))


@pytest.mark.usefixtures("small_budget")
def test_a_position_too_hard_to_check_is_let_through():
    assert finish(check_written(position_of(lattice(30, 250)), "")) is None


@pytest.mark.parametrize(
    ("text", "line", "row"),
    [
        ("3x3x1\nHHH\n000\n1H0", 4, 3),
        ("A title\r\n\r\n3x3x3\r\nHHH\r\n \r\nHHH\r\n1H3", 7, 3),
        ("\ufeff\n2x2x2\n1H\nHH", 2, 0),
    ],
)
def test_an_impossible_text_names_its_line(text, line, row):
    with pytest.raises(ValueError, match=f"^line {line}: no layout") as caught:
        Position.parse(text)
    assert (caught.value.cause, caught.value.facts) == ("impossible", {"row": row})


def test_the_layout_in_a_text_does_not_reach_the_solver():
    assert Position.parse("3x1x1\nm1h") == Position.parse("3x1x1\nh1m") == drawn(1, "H1H")


def test_a_border_as_wide_as_the_field_is_given_up_within_the_memory_budget():
    position = position_of(lattice(40, 420))
    tracemalloc.start()
    try:
        with pytest.raises(TooHard):
            mine_probabilities(position)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()
