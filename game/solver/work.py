"""Long work as a generator that pauses often, and the budget that ends it.

>>> def adding(numbers: range, budget: Budget) -> Work[int]:
...     total = 0
...     for number in numbers:
...         total += number
...         if budget.spend(1):
...             yield  # the page may draw a frame here
...     return total
>>> finish(adding(range(2000), Budget()))
1999000
>>> finish(adding(range(2000), Budget(limit=1000)))
Traceback (most recent call last):
game.solver.work.TooHard: the position is too hard to work out exactly

A budget with no limit only sets the pauses, and is named `pace`.

Each piece of work is charged where it is done: `spend(3 + len(cells) // 4)` says that it takes
three steps, and one more for every four cells. These are rough timings, but they are part of the
answer: they decide where a budget runs out, and so which guess or proof a hard position gets.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[None, None, T]

# A step is about a microsecond of native work. Counting steps and not seconds gives every
# device the same answer.
SLICE = 800
ENDLESS = 1 << 60


class TooHard(Exception):
    """The budget ran out before an exact answer was found."""

    def __init__(self, message: str = "the position is too hard to work out exactly") -> None:
        super().__init__(message)


class Budget:
    """Counts the steps of one job. Use it as `if budget.spend(steps): yield`."""

    __slots__ = ("_pause_at", "limit", "spent")

    def __init__(self, limit: int = ENDLESS) -> None:
        self.limit = limit
        self.spent = 0
        self._pause_at = min(SLICE, limit)

    def spend(self, steps: int) -> bool:
        """Whether it is time to pause. Raises TooHard past the limit."""
        self.spent += steps
        if self.spent <= self._pause_at:
            return False
        if self.spent > self.limit:
            raise TooHard
        self._pause_at = min(self.spent + SLICE, self.limit)
        return True


def finish(work: Generator[object, None, T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def within(steps: int, work: Work[T]) -> Work[T | None]:
    """The result of the work, or None if it takes more steps. Each pause counts as a full slice.

    It puts one limit on a search that asks many questions, each with a budget of its own.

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
