"""A move that missed a proof, made into a puzzle."""

from game.app.context import Context
from game.engine.grid import Bits, grid_of
from game.engine.record import Move
from game.engine.rules import Game, field_of
from game.features.learning.puzzle_records import OwnPuzzle
from game.solver.puzzles.excerpts import excerpt
from game.solver.puzzles.places import Place
from game.solver.work import Work


def puzzle_on(context: Context, game: Game, move: Move, place: Place) -> Work[OwnPuzzle | None]:
    # A phone draws a wide field on its side, but not a small piece of it.
    was_turned = context.words.turned and game.grid == context.session.match.game.grid
    cut = yield from excerpt(game, place, move.at)
    if cut is None:
        return None
    field, cell = cut.field, cut.cell
    if was_turned and field.grid != game.grid:
        x, y = field.grid.cell(cell)
        field = _turned(field)
        cell = field.grid.index_of((y, x))
    return OwnPuzzle(field, place.topic, due=0, cell=cell)


def _turned(game: Game) -> Game:
    grid = grid_of(game.grid.height, game.grid.width)

    def turn(cells: Bits) -> Bits:
        return grid.bits(grid.index_of((y, x)) for x, y in game.grid.cells(cells))

    field = field_of(grid, turn(game.mines))
    return field._replace(opened=turn(game.opened), flags=turn(game.flags))
