"""Why an answer was only a guess: a layout that fits the digits, in which it is wrong."""

from game.app.coach.explanation import Explaining, Explanation
from game.app.view.speech import cell_ref
from game.app.view.values import Mark, marked
from game.app.wording import say
from game.engine.grid import indices
from game.engine.rules import Game
from game.solver.puzzles.layouts import layout_with

_FEW_INLAND = 8  # with so few cells away from the digits, a player counts the mines in them too


def doubt_about(game: Game, cell: int, taken_for_mine: bool) -> Explaining:
    grid, way = game.grid, "safe" if taken_for_mine else "mine"
    mark: Mark = "supposed-safe" if taken_for_mine else "supposed-mine"
    ref, near_digits = cell_ref(grid, cell, mark), grid.spread(game.opened)
    mines = yield from layout_with(game, cell, mine=not taken_for_mine)
    if mines is None:
        return Explanation(say(f"doubt.{way}", cell=ref), {cell: mark})
    if (grid.full & ~near_digits).bit_count() > _FEW_INLAND:
        if not near_digits >> cell & 1:
            return Explanation(say("doubt.inland", cell=ref), {cell: mark})
        mines &= near_digits
    marks = {**marked(indices(mines), "if-mine"), cell: mark}
    return Explanation(say(f"doubt.{way}-layout", cell=ref), marks)
