"""Drawn positions, which may be impossible or have no mine total, against brute force."""

from random import Random

from game.app.coach.advice import chance_labels, hint_for
from game.engine.formats.drawing import letters_of, read_position, sight_from
from game.engine.grid import indices
from game.engine.sight import UNCOUNTED, sight_of
from game.solver.conflict import Conflict, conflict_in
from game.solver.hints import advise, prove
from game.solver.work import finish
from tests.support.positions import past_the_budget, scattered
from tests.unit.solver.checker import Board


def layouts(sight, digits=None):
    """Every set of mines that fits the digits, whatever its size."""
    covered = sight.grid.full ^ sight.opened
    found = [0]
    for cell in indices(covered):
        found += [mines | 1 << cell for mines in found]
    for at in indices(sight.opened) if digits is None else digits:
        around = sight.grid.neighbours(at)
        found = [mines for mines in found if (mines & around).bit_count() == sight.digits[at]]
    return found


def test_with_no_total_all_that_is_said_holds_for_any_and_nothing_certain_is_missed():
    techniques, stuck = set(), 0
    positions = [sight_of(scattered(seed, 11)) for seed in range(300)]
    for counted in (*positions, read_position("5x4-HHHHHH1H2HH2H2HHHHHH")):
        sight = counted._replace(mine_count=UNCOUNTED)
        fitting, certain = layouts(sight), {}
        for cell in indices(sight.grid.full ^ sight.opened):
            if len(held := {mines >> cell & 1 for mines in fitting}) == 1:
                certain[cell] = "100" if held.pop() else "0"
            steps = finish(prove(sight, 1 << cell))
            assert bool(steps) == (cell in certain)
            board = Board(sight)
            for step in steps or ():
                board.take(step)
                techniques.add(step.technique)
        assert finish(chance_labels(sight))[0] == certain
        advice = finish(advise(sight))
        assert bool(advice) == ("0" in certain.values())
        assert not advice or certain[sight.grid.index_of(advice.cell)] == "0"
        assert bool(finish(hint_for(sight)).frames) == bool(advice)
        stuck += not advice
    assert techniques == {"all-mines", "all-safe", "subset", "overlap", "cases"}
    assert stuck > 20


def test_a_conflict_is_found_just_where_no_layout_fits_and_has_no_spare_digit():
    kinds = set()
    for seed in range(500):
        rng, true = Random(seed), sight_of(scattered(seed, 10))
        letters = list(letters_of(true))
        letters[rng.randrange(len(letters))] = rng.choice("0112233H")
        sight = sight_from(true.grid, "".join(letters), rng.choice((UNCOUNTED, rng.randrange(6))))
        totals = {mines.bit_count() for mines in layouts(sight)}
        conflict = finish(conflict_in(sight))
        if totals and sight.mine_count in (UNCOUNTED, *totals):
            assert conflict is None
        elif totals:
            assert conflict == Conflict((), fewest=min(totals), most=max(totals))
        elif conflict.is_cramped:
            assert not any(layouts(sight, [at]) for at in conflict.digits)
        else:
            digits = set(conflict.digits)
            assert not layouts(sight, digits)
            assert all(layouts(sight, digits - {at}) for at in digits)
        kinds.add(conflict and (conflict.is_cramped, min(len(conflict.digits), 3)))
    assert kinds >= {None, (True, 1), (False, 0), (False, 2), (False, 3)}


def test_a_position_too_hard_to_count_passes():
    assert finish(conflict_in(past_the_budget())) is None
