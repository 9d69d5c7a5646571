from functools import cache
from itertools import combinations

import pytest

from game.engine.grid import grid_of
from game.solver import Position, hint, mine_probabilities
from game.solver.hints import advise
from tests.support.positions import drawn, position_of, scattered
from tests.unit.solver.plain import around, covered_of, digits_of, layouts
from tests.unit.solver.test_slices import MOST_LINES, longest_slice

# From the benchmark's expert game with seed 823. Looking one guess ahead takes (29, 0).
LONG_ENDING = drawn(
    99,
    "000000000000000111001123HHHHHH",
    "0000000111000012H2111H2HHH4H5H",
    "11000002H200002H43H11246HH32HH",
    "H2100002H312223HH32112HHH43243",
    "2H21100123H3HH223H101H445H3H2H",
    "224H20012H4H54212220112H4H4121",
    "1H3H2001H23HH3H21H1000113H2000",
    "11211001122434H321211000111000",
    "1111110012H3H23H312H1000001110",
    "2H23H2012H3H212H4H211111002H20",
    "H3HHH312H4311012H21001H2234H31",
    "HHHH3H24HH22221211012322HHH22H",
    "HHHHH3H3H32HH4H10123HH21233232",
    "HHHHH3221225HH2101HH5H20113H4H",
    "HHHH3H1001H3H3100123H3202H4H5H",
    "HHHHH2100112110000012H102H313H",
)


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


def layouts_by_digits(position):
    """Every layout, built a digit at a time, for endings with too many cells to try every set."""
    covered = covered_of(position)
    clues = [(around(position, at) & covered, digit) for at, digit in digits_of(position).items()]
    found, laid = [frozenset()], set()
    for cells, need in [*clues, (covered, position.mine_count)]:
        found = [
            mines.union(more)
            for mines in found
            if len(mines & cells) <= need
            for more in combinations(cells - laid, need - len(mines & cells))
        ]
        laid |= cells
    return found


def wins_in_a_long_ending(position):
    """Like `wins_after`, but it opens safe cells first and skips guesses too risky to be best."""
    every = layouts_by_digits(position)
    shows = {}
    for cell in covered_of(position) - frozenset.intersection(*every):
        beside = around(position, cell)
        shows[cell] = [
            frozenset(mines for mines in every if cell not in mines and len(beside & mines) == n)
            for n in range(9)
        ]

    def outcomes(cell, possible):
        return [same for shown in shows[cell] if (same := possible & shown)]

    @cache
    def best(possible):
        splits = [split for cell in shows if len(split := outcomes(cell, possible)) > 1]
        most = 1
        for split in sorted(splits, key=lambda split: -sum(map(len, split))):
            survivors = sum(map(len, split))
            if survivors > most:
                most = max(most, sum(map(best, split)))
            if survivors == len(possible):
                break
        return most

    return {cell: sum(map(best, outcomes(cell, frozenset(every)))) for cell in shows}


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


def test_an_ending_of_hundreds_of_layouts_is_played_perfectly():
    wins = wins_in_a_long_ending(LONG_ENDING)
    assert wins[hint(LONG_ENDING).cell] == max(wins.values()) == 112
    assert wins[29, 0] == 104


def test_the_search_of_an_ending_pauses_often():
    assert longest_slice(advise(LONG_ENDING)) < MOST_LINES


def test_a_search_cut_short_gives_way_to_looking_ahead(monkeypatch):
    monkeypatch.setattr("game.solver.guessing.endgame.ENDGAME_BUDGET", 5000)
    assert hint(LONG_ENDING).cell == (29, 0)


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
    "budget",
    [
        "guessing.endgame.ENDGAME_BUDGET",
        "guessing.twins.TWINS_BUDGET",
        "guessing.guess.LOOKAHEAD_BUDGET",
    ],
)
def test_a_guess_cut_short_still_has_its_exact_risk(budget, monkeypatch):
    monkeypatch.setattr(f"game.solver.{budget}", 1)
    for position in (drawn(3, "1HHH", "HHHH"), drawn(12, "H2HHHHHH", *["H" * 8] * 7)):
        advice = hint(position)
        assert 0 < advice.risk == mine_probabilities(position)[advice.cell] < 1
