"""Importing the solver all at once would hold the page for several frames."""

from collections.abc import Iterator
from importlib import import_module

# Each needs little but those before it.
_MODULES = (
    "solver",
    "solver.deduction",
    "solver.proofs",
    "solver.hints",
    "solver.no_guess",
    "app.coach.advice",
    "app.coach.verdict",
)


def loading_solver() -> Iterator[None]:
    """Run it at the start of a job, before importing anything that needs the solver."""
    for name in _MODULES:
        import_module(f"game.{name}")
        yield
