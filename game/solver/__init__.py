"""Reasoning from what a player can see: chances, hints with proofs, fields with no guessing.

The public names live in `api`, and are fetched when first asked for. The page's start imports
`work` and `dealing.grades` through this package, and must not wait for the rest of the solver.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.api import *  # noqa: F403
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        api = import_module("game.solver.api")
        if name not in ("__all__", *api.__all__):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
