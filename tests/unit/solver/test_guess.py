from functools import cache

import pytest

from game.engine.grid import grid_of
from game.solver import Position, hint, mine_probabilities
from tests.unit.solver.plain import around, covered_of, layouts
from tests.unit.solver.positions import drawn, position_of, scattered


def wins_after(position):
    """For each first cell, how many layouts the best play wins, by trying every play."""
    covered = covered_of(position)

    def opening(cell, possible, opened):
        outcomes = {}
        for mines in possible:
            if cell not in mines:
                outcomes.setdefault(len(around(position, cell) & mines), set()).add(mines)
        return sum(best(frozenset(same), opened | {cell}) for same in outcomes.values())

    @cache
    def best(possible, opened):
        if len(possible) == 1:
            return 1
        return max(opening(cell, possible, opened) for cell in covered - opened)

    every = frozenset(map(frozenset, layouts(position)))
    return {cell: opening(cell, every, frozenset()) for cell in covered}


def test_a_small_ending_is_played_perfectly():
    endings = not_the_safest = 0
    for seed in range(500):
        position = position_of(scattered(seed, most_covered=7))
        if (advice := hint(position)) and advice.risk:
            wins = wins_after(position)
            assert wins[advice.cell] == max(wins.values())
            endings += 1
            not_the_safest += advice.risk > min(mine_probabilities(position).values())
    assert endings > 80
    assert not_the_safest


def test_an_unavoidable_fifty_fifty_is_taken_before_safer_cells():
    position = drawn(12, "HHHHHHHH", "HHHHHHHH", "HHHHH3HH", "HHHH3H21", "H432212H", "H100001H")
    assert min(mine_probabilities(position).values()) < 0.15
    assert hint(position)[:2] in {((0, 4), 0.5), ((0, 5), 0.5)}


def test_a_guess_that_can_lead_somewhere_beats_one_as_safe_that_cannot():
    # Below the 1 there can only be another 1. Beside it, a 1 proves two cells safe.
    advice = hint(drawn(12, "HHHHHHH1HHHHHHHH", "HHHHHHHHHHHHHHHH"))
    assert (advice.cell[0], advice.risk) in {(6, 0.2), (8, 0.2)}


def test_with_nothing_open_the_guess_is_a_corner():
    advice = hint(Position(grid_of(9, 9), 10, 0, bytes(81)))
    assert advice.cell in {(0, 0), (8, 0), (0, 8), (8, 8)}
    assert (advice.risk, advice.steps) == (10 / 81, ())


@pytest.mark.parametrize(
    "budget", ["endgame.ENDGAME_BUDGET", "twins.TWINS_BUDGET", "guess.LOOKAHEAD_BUDGET"]
)
def test_a_guess_cut_short_still_has_its_exact_risk(budget, monkeypatch):
    monkeypatch.setattr(f"game.solver.{budget}", 1)
    for position in (drawn(3, "1HHH", "HHHH"), drawn(12, "H2HHHHHH", *["H" * 8] * 7)):
        advice = hint(position)
        assert 0 < advice.risk == mine_probabilities(position)[advice.cell] < 1
