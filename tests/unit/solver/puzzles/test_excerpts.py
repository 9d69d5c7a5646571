import pytest

from game.engine.levels import EXPERT
from game.solver.puzzles.excerpts import excerpt
from game.solver.puzzles.places import missed_place
from game.solver.work import finish
from tests.support.losses import loss
from tests.unit.solver.test_slices import MOST_LINES, longest_slice


@pytest.mark.parametrize("seed", [0, 1, 4])
def test_finding_the_place_and_cutting_it_out_pause_often(seed):
    game, move = loss(EXPERT, seed)
    assert longest_slice(missed_place(game, move)) < MOST_LINES
    assert longest_slice(excerpt(game, finish(missed_place(game, move)), move)) < MOST_LINES
