"""Reasoning from what a player can see: chances, hints with proofs, fields with no guessing.

The public names live in `api`, and are fetched when first asked for. The page loads the solver a
module at a time between frames, so importing this package must not import any of its modules.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Position",
    "TooHard",
    "deal_no_guess",
    "field_of_the_day",
    "grade_of",
    "hint",
    "mine_probabilities",
]

if TYPE_CHECKING:
    from game.solver.api import (
        Position,
        TooHard,
        deal_no_guess,
        field_of_the_day,
        grade_of,
        hint,
        mine_probabilities,
    )
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("game.solver.api"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
