"""One limit on a search that asks the solver many questions, each with a budget of its own."""

from typing import TypeVar

from game.solver.work import SLICE, Work

T = TypeVar("T")


def within(steps: int, work: Work[T]) -> Work[T | None]:
    """The result of the work, or None if it takes more steps. Each pause counts as a full slice.

    >>> from game.solver.work import finish
    >>> def pausing(times):
    ...     yield from [None] * times
    ...     return "done"
    >>> finish(within(3 * SLICE, pausing(2))), finish(within(3 * SLICE, pausing(3)))
    ('done', None)
    """
    for _ in range(steps // SLICE):
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
        yield
    return None
