"""3BV: the fewest left clicks that clear a field."""

from game.engine.rules import Game, flood


def bbbv(game: Game) -> tuple[int, int]:
    """The part of the field's 3BV that has been opened, and the whole of it."""
    grid, blanks = game.grid, game.blanks
    lone_digits = grid.full & ~game.mines & ~grid.spread(blanks)
    solved, total = (lone_digits & game.opened).bit_count(), lone_digits.bit_count()
    while blanks:
        region = flood(grid, blanks & -blanks, blanks, blanks)
        blanks ^= region
        total += 1
        solved += not region & ~game.opened
    return solved, total
