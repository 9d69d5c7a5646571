"""Seeded positions for tests and benchmarks.

bench/coach.py runs this file in the page, so it imports only the game and the standard library.
"""

from collections.abc import Iterator
from random import Random

from game.engine.dealing import deal
from game.engine.grid import Bits, grid_of, indices
from game.engine.levels import EXPERT, Level
from game.engine.rules import Game, field_of, open_cells
from game.engine.sight import sight_of
from game.solver import Position
from game.solver.chances import chances
from game.solver.counting.simple import apply_simple_rules
from game.solver.counting.survey import survey
from game.solver.work import finish

START = (3, 3)


def position_of(game):
    return Position.of(sight_of(game))


def drawn(mines, *rows):
    return Position.parse("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))


def scattered(seed, most_covered=13):
    """A small field with cells opened at random, as no game would leave them."""
    rng = Random(seed)
    grid = grid_of(rng.randint(1, 6), rng.randint(2, 5))
    covered = rng.sample(
        range(grid.size), min(rng.randint(grid.size // 2, grid.size), most_covered)
    )
    game = field_of(grid, grid.bits(covered[: rng.randint(0, len(covered) * 3 // 4)]))
    return game._replace(opened=grid.full ^ grid.bits(covered))


def played(width, height, mines, seed):
    """Each stage of a game that opens all that is simple, else one safe cell, proven if any is."""
    rng = Random(seed)
    grid = grid_of(width, height)
    start = rng.randrange(grid.size)
    game = open_cells(field_of(grid, deal(grid, mines, start, rng)), 1 << start)
    while not game.over:
        yield game
        _, safe = finish(apply_simple_rules(sight_of(game)))
        if not safe:
            risks = finish(chances(sight_of(game)))
            cells = indices(grid.full ^ game.opened ^ game.mines)
            safe = 1 << rng.choice([cell for cell in cells if risks[cell] == 0] or cells)
        game = open_cells(game, safe)


def stuck(width, height, mines, seeds):
    """The stages at which the simple rules give no safe cell."""
    for seed in seeds:
        for game in played(width, height, mines, seed):
            if not finish(apply_simple_rules(sight_of(game))).safe:
                yield game


def lattice(side, mines, seed=1):
    """Every other cell of every other row open: one border as wide as the field."""
    grid = grid_of(side, side)
    opened = grid.bits(y * side + x for y in range(1, side, 2) for x in range(1, side, 2))
    layout = grid.bits(Random(seed).sample(indices(grid.full ^ opened), mines))
    return field_of(grid, layout)._replace(opened=opened)


def past_the_budget() -> Position:
    """A position whose exact count is too hard."""
    return position_of(lattice(70, 1500))


def begun(seed: int, level: Level = EXPERT) -> Game:
    start = level.grid.index_of(START)
    mines = deal(level.grid, level.mines, start, Random(seed))
    return open_cells(field_of(level.grid, mines), 1 << start)


def proven_safe(position: Position) -> Bits:
    return finish(survey(position)).certain(mine=False)


def lowest_risk(position: Position) -> int:
    """Plain guessing: the lowest risk, then the fewest covered neighbours."""
    risks = finish(chances(position))
    covered = position.grid.counts(position.grid.full ^ position.opened)
    return min(risks, key=lambda cell: (risks[cell], covered[cell]))


def stages(seed: int, level: Level = EXPERT) -> Iterator[tuple[Game, bool]]:
    """Each stage of a game that opens all proven cells at once, and whether it needs a guess."""
    game = begun(seed, level)
    while not game.over:
        position = position_of(game)
        safe = proven_safe(position)
        yield game, not safe
        game = open_cells(game, safe or 1 << lowest_risk(position))
