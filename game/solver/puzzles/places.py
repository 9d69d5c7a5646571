"""The place that a bad move missed. The verdict, the puzzle and the advice all start here."""

from contextlib import suppress
from typing import NamedTuple

from game.engine.grid import Bits, Grid, indices
from game.engine.record import Move, aim
from game.engine.rules import Game
from game.engine.sight import Sight, sight_of
from game.solver.hints import certain_among, prove
from game.solver.proving.steps import Step, hardest
from game.solver.puzzles.topics import Topic, topic_of
from game.solver.verdict import judge
from game.solver.work import TooHard, Work


class Place(NamedTuple):
    """A cell that could be worked out, and how."""

    cell: int
    is_mine: bool
    steps: tuple[Step, ...]  # they start from the player's proven flags

    @property
    def topic(self) -> Topic:
        return topic_of(self.steps)

    def key_digits(self, grid: Grid) -> list[int]:
        """The digits of the last step that takes the hardest technique."""
        technique = hardest(self.steps) if self.topic != "simple" else self.steps[-1].technique
        step = next(step for step in reversed(self.steps) if step.technique == technique)
        return [grid.index_of(at) for at in step.clues]


def missed_place(game: Game, move: Move) -> Work[Place | None]:
    """For a move that was not proven safe, the first of these that can be proven: a wrong flag
    under its chord, a mine that it opened, the safe cell nearest to it. A forced guess has none."""
    sight = sight_of(game)
    for cells in (wrong_flags(game, move), aim(game, move) & game.mines):
        if place := (yield from place_among(sight, cells)):
            return place
    with suppress(TooHard):
        if (yield from judge(sight, aim(game, move))).kind == "forced-guess":
            return None
    safe = yield from certain_among(sight, game.grid.full ^ game.opened, mine=False)
    return (yield from place_among(sight, _nearest(game.grid, safe, move.at)))


def wrong_flags(game: Game, move: Move) -> Bits:
    """The misplaced flags that make a chord explode."""
    if game.opened >> move.at & 1 and aim(game, move) & game.mines:
        return game.grid.neighbours(move.at) & game.flags & ~game.mines
    return 0


def place_among(sight: Sight, cells: Bits) -> Work[Place | None]:
    """The one of the cells that is easiest to prove, safe or a mine. None if none is certain."""
    if not cells:
        return None
    found = yield from certain_among(sight, sight.flags & ~cells, mine=True)
    try:
        steps = yield from prove(sight, cells, found)
    except TooHard:
        return None
    if not steps:
        return None
    last, grid = steps[-1], sight.grid
    cell = next(at for at in map(grid.index_of, last.safe + last.mines) if cells >> at & 1)
    if cells != 1 << cell:  # asked about alone, as its explanation will, it may get another proof
        return (yield from place_among(sight, 1 << cell))
    return Place(cell, grid.cell(cell) in last.mines, steps)


def _nearest(grid: Grid, cells: Bits, to: int) -> Bits:
    squares = {at: grid.squared_distance(to, at) for at in indices(cells)}
    least = min(squares.values(), default=0)
    return grid.bits(at for at, square in squares.items() if square == least)
