from datetime import date, timedelta
from hashlib import sha256
from itertools import islice

import pytest

from game.engine.grid import grid_of
from game.solver import field_of_the_day, grade_of
from game.solver.dealing.daily import split_mix
from tests.support.frozen_days import SHA256_OF_2027, fields_of_2027
from tests.unit.solver.dealing.slow_grader import slow_grade

WEEK = ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2


def as_the_manual_says(day):
    draws = split_mix((day - date(1970, 1, 1)).days % 2**64)
    grid, grade = grid_of(12, 16), WEEK[day.weekday()]
    start = 1 + next(draws) % 10, 1 + next(draws) % 14
    while True:
        mines = set()
        while len(mines) < 36:
            y, x = divmod(next(draws) % 192, 12)
            if abs(x - start[0]) > 1 or abs(y - start[1]) > 1:
                mines.add((x, y))
        if slow_grade(grid, grid.bits(map(grid.index_of, mines)), grid.index_of(start)) == grade:
            return 12, 16, mines, start, grade


def test_a_year_of_fields_never_changes():
    assert sha256(fields_of_2027().encode()).hexdigest() == SHA256_OF_2027


def test_a_field_follows_from_the_manual_and_the_definition_of_the_grades():
    for day in (date(2027, 1, 4) + timedelta(days) for days in range(14)):
        assert field_of_the_day(day) == as_the_manual_says(day)


@pytest.mark.parametrize("day", [date.min, date(1969, 12, 31), date(2028, 2, 29), date.max])
def test_every_date_has_a_field(day):
    field = field_of_the_day(day)
    assert field == as_the_manual_says(day)
    assert grade_of(field.width, field.height, field.mines, field.start) == field.grade


def test_the_random_source_is_split_mix_64():
    known = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(islice(split_mix(1234567), 3)) == known
