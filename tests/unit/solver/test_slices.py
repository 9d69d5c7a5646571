"""The work between two pauses is measured in lines of Python run, which no load disturbs."""

import sys
from contextlib import suppress
from random import Random

import pytest

from game.engine.dealing import deal
from game.engine.grid import grid_of, indices
from game.engine.rules import field_of
from game.solver import TooHard
from game.solver.chances import chances
from game.solver.dealing.daily import day_field
from game.solver.dealing.no_guess import dealing
from game.solver.hints import advise
from game.solver.verdict import judge
from tests.support.positions import lattice, position_of, stuck

MOST_LINES = 25_000
HUGE = grid_of(70, 70)


def longest_slice(work):
    lines = longest = 0

    def count(frame, event, argument):
        nonlocal lines
        lines += event == "line"
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        with suppress(TooHard):
            for _ in work:
                longest, lines = max(longest, lines), 0
    finally:
        sys.settrace(before)
    return max(longest, lines)


def opened_at_random(mines, share):
    rng = Random(1)
    game = field_of(HUGE, deal(HUGE, mines, 0, rng))
    safe = indices(HUGE.full ^ game.mines)
    return game._replace(opened=HUGE.bits(rng.sample(safe, int(share * len(safe)))))


def all_flagged(game):
    return game._replace(flags=game.grid.full ^ game.opened)


def long_counter_ending():
    """A walled-in corner cell, which is safe only because some 500 mines are all proven."""
    dots = [y * 70 + x for y in range(4, 70, 3) for x in range(4, 70, 3)]
    game = field_of(HUGE, HUGE.bits([1, 70, 71, *dots]))
    return game._replace(opened=HUGE.full ^ game.mines ^ 1)


GAMES = {
    "nothing open": lambda: opened_at_random(1000, 0),
    "islands": lambda: opened_at_random(2000, 0.03),
    "half open": lambda: opened_at_random(1000, 0.7),
    "lattice": lambda: lattice(70, 1500),
    "thousands of wrong flags": lambda: all_flagged(field_of(HUGE, 2)._replace(opened=1)),
    "long counter ending": long_counter_ending,
}


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize("name", GAMES)
def test_work_on_a_huge_field_pauses_often(name):
    game = GAMES[name]()
    position = position_of(game)
    aimed = 1 << indices(HUGE.full ^ game.opened ^ game.mines)[-1]
    for work in (chances(position), advise(position), judge(position, aimed)):
        assert 0 < longest_slice(work) < MOST_LINES


def test_hints_in_hard_games_pause_often():
    for game in [*stuck(30, 16, 99, [0]), *stuck(7, 7, 14, range(2))]:
        assert longest_slice(advise(position_of(game))) < MOST_LINES


@pytest.mark.parametrize("mines", [900, 1300, 4800])
@pytest.mark.parametrize("grade", [None, "easy", "hard"])
def test_dealing_pauses_often(mines, grade, monkeypatch):
    monkeypatch.setattr("game.solver.dealing.no_guess.DEALING_BUDGET", 60_000)
    assert longest_slice(dealing(HUGE, mines, 0, Random(1), grade)) < MOST_LINES


def test_the_field_of_the_day_pauses_often():
    for day in range(7):
        assert longest_slice(day_field(day)) < MOST_LINES
