from collections import Counter
from random import Random

import pytest

from game.engine.grid import indices
from game.solver import TooHard, hint, mine_probabilities
from game.solver.proving.steps import hardest
from game.solver.verdict import Judgement, judge
from game.solver.work import finish
from tests.support.positions import drawn, lattice, position_of, scattered, stages
from tests.unit.solver.plain import can_be_spared, closure, covered_of, layouts


def test_moves_and_chords_are_judged_as_brute_force_judges_them():
    rng = Random(1)
    kinds = Counter()
    for seed in range(1200):
        position = position_of(scattered(seed, most_covered=11))
        grid, covered, every = position.grid, sorted(covered_of(position)), layouts(position)
        risks = {cell: sum(cell in mines for mines in every) / len(every) for cell in covered}
        aimed = set(rng.sample(covered, min(len(covered), rng.choice((1, 1, 2, 3)))))
        risk = sum(bool(aimed & mines) for mines in every) / len(every)
        least = min(risks.values())
        is_needless = not least and 0 < risk < 1 and can_be_spared(position, aimed)
        guess = "needless-guess" if is_needless else "forced-guess"
        kind = "mistake" if risk == 1 else guess if risk else "proven"
        technique = None if least or kind == "forced-guess" else hardest(hint(position).steps)
        bits = grid.bits(map(grid.index_of, aimed))
        flagged = position._replace(flags=rng.getrandbits(grid.size) & ~position.opened & ~bits)
        assert finish(judge(flagged, bits)) == Judgement(kind, risk, least, technique)
        kinds[kind] += 1
    assert len(kinds) == 4
    assert min(kinds.values()) > 50


@pytest.mark.parametrize("most_layouts", [2000, 8])
def test_guesses_beside_safe_cells_against_a_full_search(monkeypatch, most_layouts):
    """With room for few layouts, the search is cut short as it is in a large position."""
    monkeypatch.setattr("game.solver.guessing.forced.MOST_LAYOUTS", most_layouts)
    found = Counter()
    for seed in range(700):
        position = position_of(scattered(seed, most_covered=10))
        risks = mine_probabilities(position)
        for cell in [cell for cell in risks if 0 < risks[cell] < 1 and 0 in risks.values()][:4]:
            kind = finish(judge(position, 1 << position.grid.index_of(cell))).kind
            found[kind, can_be_spared(position, {cell})] += 1
    assert not found["forced-guess", True]
    assert min(found["forced-guess", False], found["needless-guess", True]) > 40
    assert most_layouts < 2000 or not found["needless-guess", False]


def test_a_guess_called_forced_in_a_real_game_is_never_settled_by_playing_on():
    checked = 0
    for seed in range(25):
        games = [game for game, _ in stages(seed)]
        stalls = [game for game, is_stuck in stages(seed) if is_stuck]
        for game in games[::3]:
            stall = next((each for each in stalls if not game.opened & ~each.opened), None)
            risks = mine_probabilities(position_of(game))
            for cell in [cell for cell in risks if risks[cell] == 0.5 and 0 in risks.values()][:3]:
                if (
                    finish(judge(position_of(game), 1 << game.grid.index_of(cell)))[0]
                    == "forced-guess"
                ):
                    assert 0 < mine_probabilities(position_of(stall))[cell] < 1
                    checked += 1
    assert checked > 10


def test_a_safe_cell_that_can_tell_nothing_spares_no_guess_however_large_the_rest():
    rows = ["H1001" + "H" * 20, "11001" + "H" * 20, "H0001" + "H" * 20, "00001" + "H" * 20]
    position = drawn(20, *rows)
    assert mine_probabilities(position)[0, 2] == 0
    assert finish(judge(position, 1 << 24)).kind == "needless-guess"  # (5, 2) will tell more
    position = drawn(12, "H01" + "H" * 20, "001" + "H" * 20)
    assert finish(judge(position, 1 << 22)).kind == "forced-guess"


def test_a_chord_can_be_sure_to_explode_with_no_mine_proven():
    assert finish(judge(drawn(1, "H1H"), 0b101)) == Judgement("mistake", 1.0, 0.5, None)


def test_a_move_that_opens_nothing_is_refused():
    with pytest.raises(ValueError, match="no covered cell"):
        finish(judge(drawn(1, "H1H"), 0b010))


def test_a_move_by_the_simple_rules_needs_no_counting(monkeypatch):
    monkeypatch.setattr("game.solver.verdict.survey", None)
    position = position_of(lattice(70, 900))
    safe = next(cell for cell, mine in closure(position, ()).items() if not mine)
    verdict = finish(judge(position, 1 << position.grid.index_of(safe)))
    assert verdict == Judgement("proven", 0.0, 0.0, "all-safe")


@pytest.mark.usefixtures("small_budget")
def test_past_the_budget_only_what_is_known_is_said():
    position = position_of(lattice(30, 280))
    known = closure(position, ("subset", "overlap"))
    covered = indices(position.grid.full ^ position.opened)
    samples = {known.get(position.grid.cell(index)): index for index in covered}
    assert {mine: finish(judge(position, 1 << index))[:3] for mine, index in samples.items()} == {
        False: ("proven", 0.0, 0.0),
        True: ("mistake", 1.0, 0.0),
        None: ("needless-guess", None, 0.0),
    }
    with pytest.raises(TooHard):
        finish(judge(drawn(250, *["H" * 31, "H3" * 15 + "H"] * 15, "H" * 31), 1))
