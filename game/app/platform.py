"""What the app is given from outside, and what it asks the page to do."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from game.app.store.vault import Storage


class Platform(NamedTuple):
    now: Callable[[], float]  # milliseconds on a clock that never jumps
    date: Callable[[], int]  # milliseconds since 1970
    rng: Random
    storage: Storage
    tab_storage: Storage
    seat: str  # tells the frames of one tab apart
    input_device: Callable[[], str] = lambda: "mouse"  # last used: mouse, touch or keyboard

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(80):020x}"


class Effect(NamedTuple):
    """Something to do once, after the next view is drawn."""

    name: Literal["report", "speak", "reveal", "focus", "share", "download", "opened", "unlink"]
    text: str = ""
    cell: int = 0
    data: bytes = b""
