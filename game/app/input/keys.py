"""Keys to commands, in any keyboard layout."""

from typing import NamedTuple

from game.engine.grid import Cell, Grid

PAGE_ROWS = 5
_ON_A_CELL = {"Enter": "open", " ": "open", "f": "flag", "r": "around"}
_ANYWHERE = {
    "F2": "new",
    "F3": "retry",
    "n": "new",
    "h": "hint",
    "p": "pause",
    "c": "chances",
    "Escape": "escape",
}


class Key(NamedTuple):
    key: str
    code: str = ""
    ctrl: bool = False  # or Cmd
    alt: bool = False
    repeat: bool = False  # the key is being held
    cell: int | None = None  # the focused one
    shift: bool = False
    double: bool = False  # it is the second half of a double press

    @property
    def name(self) -> str:
        """A Latin letter counts as typed, in either case; in another alphabet its place counts."""
        if len(self.key) != 1:
            return self.key
        return (self.key if self.key.isascii() else self.code.removeprefix("Key")).lower()


def cell_command(event: Key) -> str | None:
    return None if event.ctrl or event.alt else _ON_A_CELL.get(event.name)


def game_command(event: Key) -> str | None:
    return None if event.ctrl or event.alt else _ANYWHERE.get(event.name)


def moved_cursor(grid: Grid, cursor: int, event: Key, turned: bool = False) -> int | None:
    """Where a navigation key of the ARIA grid pattern leads, or None for any other key."""
    if event.alt or (event.ctrl and event.key not in ("Home", "End")):
        return None
    x, y = _as_seen(grid.cell(cursor), turned)
    right, bottom = _as_seen((grid.width - 1, grid.height - 1), turned)
    target = {
        "ArrowLeft": (x - 1, y),
        "ArrowRight": (x + 1, y),
        "ArrowUp": (x, y - 1),
        "ArrowDown": (x, y + 1),
        "PageUp": (x, y - PAGE_ROWS),
        "PageDown": (x, y + PAGE_ROWS),
        "Home": (0, 0 if event.ctrl else y),
        "End": (right, bottom if event.ctrl else y),
    }.get(event.key)
    if target is None:
        return None
    inside = min(max(target[0], 0), right), min(max(target[1], 0), bottom)
    return grid.index_of(_as_seen(inside, turned))


def _as_seen(cell: Cell, turned: bool) -> Cell:
    """From the field to the screen, and equally back."""
    return (cell[1], cell[0]) if turned else cell
