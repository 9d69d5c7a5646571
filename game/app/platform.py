"""What the app is given from outside."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

_EARLIEST_ZONE = 14 * 60  # minutes by which the Line Islands are ahead of UTC


class Storage(Protocol):
    """Web Storage. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def entries(self, prefix: str) -> dict[str, str]: ...


class Platform(NamedTuple):
    now: Callable[[], float]  # milliseconds on a clock that never jumps
    date: Callable[[], int]  # milliseconds since 1970
    rng: Random
    storage: Storage
    tab_storage: Storage
    seat: str  # tells the frames of one tab apart
    input_device: Callable[[], str] = lambda: "mouse"  # last used: mouse, touch or keyboard
    has_address: bool = True  # one that a friend could open; a file on a disk has none
    utc_offset: Callable[[], int] = lambda: 0  # minutes by which local time is ahead

    def today(self) -> int:
        """The player's own date, as days from 1970-01-01."""
        return self.day_of(self.date())

    def day_of(self, date: int) -> int:
        return _day_at(date, self.utc_offset())

    def start_of(self, day: int) -> int:
        """The date of the player's midnight."""
        return (day * 24 * 60 - self.utc_offset()) * 60_000

    def latest_day(self) -> int:
        """The last date that has begun anywhere on Earth."""
        return _day_at(self.date(), max(self.utc_offset(), _EARLIEST_ZONE))

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(80):020x}"


def _day_at(date: int, utc_offset: int) -> int:
    return (date // 60_000 + utc_offset) // (24 * 60)
