"""Dropping the digits that a conclusion can do without."""

from collections.abc import Callable
from typing import TypeVar

from game.solver.counting.clues import Clue
from game.solver.work import Budget, TooHard, Work

THINNING_BUDGET = 150_000

T = TypeVar("T")


def without_spare_clues(
    clues: list[Clue], verdict: T, holds: Callable[[list[Clue], Budget], Work[T | None]]
) -> Work[tuple[list[Clue], T]]:
    """Drop clues, last first, while `holds` still gives a verdict and the budget lasts.

    >>> from game.solver.work import finish
    >>> def holds(clues, budget):
    ...     yield
    ...     return "proven" if any(clue.at == 5 for clue in clues) else None
    >>> finish(without_spare_clues([Clue(at, 1, ()) for at in range(8)], "proven", holds))
    ([Clue(at=5, need=1, cells=())], 'proven')
    """
    budget = Budget(THINNING_BUDGET)
    # Halves go first, which clears a long border of its far end in a few tries.
    run = max(1, len(clues) // 2)
    try:
        while run:
            for end in range(len(clues), 0, -run):
                fewer = clues[: max(0, end - run)] + clues[end:]
                if (found := (yield from holds(fewer, budget))) is not None:
                    clues, verdict = fewer, found
                if budget.spend(10 + len(clues)):
                    yield
            run //= 2
    except TooHard:
        pass  # what is left still proves it
    return clues, verdict
