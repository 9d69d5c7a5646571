"""Time played."""

from typing import NamedTuple


class Stopwatch(NamedTuple):
    banked: float = 0  # milliseconds, as are all times here
    since: float | None = None  # when it was last set going; None while it stands

    def read(self, now: float) -> int:
        return int(self.banked + (0 if self.since is None else max(now - self.since, 0)))

    def running(self, going: bool, now: float) -> "Stopwatch":
        if going == (self.since is not None):
            return self
        return Stopwatch(self.read(now), now if going else None)
