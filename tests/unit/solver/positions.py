"""Seeded positions for the solver's tests."""

from random import Random

from game.engine.dealing import deal
from game.engine.grid import grid_of, indices
from game.engine.rules import field_of, open_cells
from game.engine.sight import sight_of
from game.solver import Position
from game.solver.chances import chances
from game.solver.simple import settle
from game.solver.work import finish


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
        _, safe = finish(settle(sight_of(game)))
        if not safe:
            risks = finish(chances(sight_of(game)))
            cells = indices(grid.full ^ game.opened ^ game.mines)
            safe = 1 << rng.choice([cell for cell in cells if risks[cell] == 0] or cells)
        game = open_cells(game, safe)


def stuck(width, height, mines, seeds):
    """The stages at which the simple rules give no safe cell."""
    for seed in seeds:
        for game in played(width, height, mines, seed):
            if not finish(settle(sight_of(game)))[1]:
                yield game


def lattice(side, mines, seed=1):
    """Every other cell of every other row open: one border as wide as the field."""
    grid = grid_of(side, side)
    opened = grid.bits(y * side + x for y in range(1, side, 2) for x in range(1, side, 2))
    layout = grid.bits(Random(seed).sample(indices(grid.full ^ opened), mines))
    return field_of(grid, layout)._replace(opened=opened)
