"""The search for a field that needs no guessing."""

from collections.abc import Generator
from random import Random

from game.engine.grid import Bits
from game.engine.rules import Game
from game.solver.dealing.grades import Grade
from game.solver.dealing.no_guess import dealing
from game.solver.work import TooHard


def search_for_field(
    game: Game, start: int, rng: Random, grade: Grade | None
) -> Generator[float, None, Bits | None]:
    """Yields its progress. None if the field is too dense."""
    try:
        return (yield from dealing(game.grid, game.mine_count, start, rng, grade))
    except TooHard:
        return None
