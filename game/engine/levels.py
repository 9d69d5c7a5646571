"""The three levels, and the limits of a custom one."""

from typing import NamedTuple

from game.engine.grid import MAX_CELLS, MAX_SIDE, Grid, grid_of

CUSTOM = "custom"
MIN_SIDE = 5
FIRST_CLICK_CELLS = 9


class Level(NamedTuple):
    name: str
    width: int
    height: int
    mines: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)


BEGINNER = Level("beginner", 9, 9, 10)
INTERMEDIATE = Level("intermediate", 16, 16, 40)
EXPERT = Level("expert", 30, 16, 99)
LEVELS = {level.name: level for level in (BEGINNER, INTERMEDIATE, EXPERT)}


def custom_faults(width: int, height: int, mines: int) -> dict[str, tuple[int, int]]:
    """The values of a custom level that are out of range, each with the range it must be in."""
    sides = {"width": width, "height": height}
    faults = {
        name: (MIN_SIDE, MAX_SIDE)
        for name, side in sides.items()
        if not MIN_SIDE <= side <= MAX_SIDE
    }
    if not faults and width * height > MAX_CELLS:
        faults["height"] = (MIN_SIDE, MAX_CELLS // width)
    most_mines = (MAX_CELLS if faults else width * height) - FIRST_CLICK_CELLS
    if not 1 <= mines <= most_mines:
        faults["mines"] = (1, most_mines)
    return faults
