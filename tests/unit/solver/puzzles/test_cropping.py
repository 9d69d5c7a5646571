from collections import Counter
from itertools import product

import pytest

from game.engine.grid import grid_of, indices
from game.engine.rules import Game, field_of, open_cells
from game.solver.puzzles.cropping import crop
from game.solver.puzzles.topics import TOPICS, topic_of
from game.solver.puzzles.windows import Window
from game.solver.work import finish
from tests.support.positions import begun, lattice, played, position_of, proven_safe, stuck
from tests.unit.solver.puzzles.checks import EASIER, check_puzzle, hint_of
from tests.unit.solver.test_slices import MOST_LINES, longest_slice

# In real play the hint also names a 1-2-1 where `subset` steps would do.
EASIER_BY_SIGHT = EASIER | {"one-two-one": ()}


def places(piece, game):
    """The windows in which the game has the piece's mines, and shows each of its digits."""
    width, height = piece.grid[:2]
    corners = product(range(game.grid.width - width + 1), range(game.grid.height - height + 1))
    shown = [(piece.grid.cell(at), piece.digits[at]) for at in indices(piece.opened)]
    return [
        window
        for window in (Window(game.grid, *corner, width, height) for corner in corners)
        if window.cut(game.mines) == piece.mines
        and not piece.opened & ~window.cut(game.opened)
        and all(
            game.digits[game.grid.index_of((window.left + x, window.top + y))] == digit
            for (x, y), digit in shown
        )
    ]


def test_a_crop_is_a_true_piece_of_the_game_with_the_same_topic():
    tried, cropped = 0, Counter()
    for game in [*stuck(16, 16, 52, range(8)), *played(16, 16, 40, 1)]:
        if not (safe := proven_safe(position_of(game))):
            assert finish(crop(game)) is None
            continue
        tried += 1
        if found := finish(crop(game)):
            piece, topic = found
            cropped[topic] += 1
            assert topic == topic_of(hint_of(game).steps)
            assert max(piece.grid[:2]) <= 12
            last = check_puzzle(piece, topic, EASIER_BY_SIGHT).steps[-1]
            answers = piece.grid.bits(map(piece.grid.index_of, last.safe))
            assert any(window.cut(safe) & answers for window in places(piece, game))
    assert set(cropped) == set(TOPICS)
    assert cropped.total() > 0.9 * tried


@pytest.mark.parametrize("near", [0, 29])
def test_the_proof_nearest_to_the_move_is_taken(near):
    grid = grid_of(30, 5)
    mines = grid.bits(map(grid.index_of, [(1, 0), (1, 3), (1, 4), (28, 0), (28, 2), (29, 4)]))
    game = open_cells(field_of(grid, mines), 1 << 15)
    piece, _ = finish(crop(game, near))
    [window] = places(piece, game)
    assert abs(window.left - near) <= 6


def test_flags_and_the_explosion_are_dropped():
    game = begun(1)
    covered = game.grid.full ^ game.opened
    lost = game._replace(flags=covered & covered >> 1, exploded=game.mines & -game.mines)
    assert finish(crop(lost)) == finish(crop(game)) is not None


def test_a_game_that_is_not_under_way_has_no_crop():
    game = begun(1)
    won = game._replace(opened=game.grid.full ^ game.mines)
    for other in (Game(game.grid, 99), game._replace(opened=0), won):
        assert finish(crop(other, 0)) is None


def test_there_is_no_crop_past_the_budget(monkeypatch):
    monkeypatch.setattr("game.solver.puzzles.cropping.WINDOWS_BUDGET", 0)
    assert finish(crop(begun(1))) is None


@pytest.mark.usefixtures("small_budget")
def test_cropping_pauses_often(monkeypatch):
    monkeypatch.setattr("game.solver.puzzles.cropping.WINDOWS_BUDGET", 40_000)
    for game in (next(stuck(30, 16, 99, [0])), lattice(70, 1500)):
        assert longest_slice(crop(game, 0)) < MOST_LINES
