"""What every replay comes down to, a field and what the mouse did, and the means to read one."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from game.engine.formats.errors import FormatError, check_safe_cell, checked_grid
from game.engine.grid import Cell
from game.engine.rules import Game, field_of

Kind: TypeAlias = Literal[
    "move",
    "left-down",
    "left-up",
    "right-down",
    "right-up",
    "middle-down",
    "middle-up",
    "shift-left-down",
    "both-down",
    "left-changed",  # went down or came up: the file does not say which
    "right-changed",
    "middle-changed",
    "early-flag",  # set before the recording began
    "marks-switched",  # question marks were turned on or off
    "won",  # as the file tells it
    "lost",
    "broken-off",  # the file stops where only a finished game could
]
# The time in milliseconds, what happened, and the pixel, from the top left corner of the field.
Event: TypeAlias = tuple[int, Kind, int, int]

# .rmv and .evf number the mouse's events and the modes of play alike.
MOUSE_CODES: dict[int, Kind] = {
    1: "move",
    2: "left-down",
    3: "left-up",
    4: "right-down",
    5: "right-up",
    6: "middle-down",
    7: "middle-up",
}
_MOVING_MODES, _RECURSIVE_MODES = range(6, 11), range(11, 17)


class Recording(NamedTuple):
    field: Game
    events: Iterator[Event]  # read as they are asked for, and so able to raise FormatError
    cell_pixels: int = 16
    has_marks: bool = False  # a right press turns a flag into a question mark
    click_chords: bool = False  # a left click on a digit chords, as it does in this game
    stated_ms: int | None = None


class Cursor:
    """Reads bytes in order. A file that runs out is one that was cut short."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self._data = data
        self.at = at

    def take(self, count: int) -> bytes:
        start, self.at = self.at, self.at + count
        if self.at > len(self._data):
            raise FormatError("replay-cut")
        return self._data[start : self.at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size), "big")

    def signed(self, size: int) -> int:
        return int.from_bytes(self.take(size), "big", signed=True)

    def pairs(self, count: int) -> list[tuple[int, int]]:
        both = self.take(2 * count)
        return list(zip(both[::2], both[1::2], strict=True))

    def skip_texts(self, count: int) -> None:
        """Each ends with a zero. Names can be in any code page, and the game needs none."""
        for _ in range(count):
            self.at = self._data.find(b"\0", self.at) + 1
            if not self.at:
                raise FormatError("replay-cut")


def field_with(width: int, height: int, mines: Iterable[Cell], count: int) -> Game:
    """`count` is the number of mines that the header names."""
    grid, cells = checked_grid(width, height), set(mines)
    if len(cells) != count or not all(0 <= x < width and 0 <= y < height for x, y in cells):
        raise FormatError("replay-mines")
    check_safe_cell(grid, count)
    return field_of(grid, grid.bits(map(grid.index_of, cells)))


def check_mode(mode: int) -> None:
    """The first modes differ only in how the mines are laid. The next spare or punish a guess."""
    if mode in _MOVING_MODES:
        raise FormatError("replay-moved-mines")
    if mode in _RECURSIVE_MODES:
        raise FormatError("replay-recursive")
    if mode >= _RECURSIVE_MODES.stop:
        raise FormatError("replay-rules", rule=f"Mode: {mode}")
