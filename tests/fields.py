"""Small known fields, drawn as text: `*` a mine, `.` a covered safe cell, `o` an open one."""

from pathlib import Path

from game.engine.grid import grid_of
from game.engine.rules import field_of


def drawn(*rows):
    grid, cells = grid_of(len(rows[0]), len(rows)), "".join(rows)

    def where(kind):
        return grid.bits(index for index, cell in enumerate(cells) if cell == kind)

    return field_of(grid, where("*"))._replace(opened=where("o"))


def as_text(game):
    """The game as a `.mine` file that holds its mines."""
    grid = game.grid

    def cell(index):
        if game.opened >> index & 1:
            return str(game.digits[index])
        return "hmFM"[(game.mines >> index & 1) + 2 * (game.flags >> index & 1)]

    cells = "".join(map(cell, range(grid.size)))
    rows = [cells[start : start + grid.width] for start in range(0, grid.size, grid.width)]
    return "\n".join([f"{grid.width}x{grid.height}x{game.mine_count}", *rows])


# A click at 24 leaves the top row, 5 and 9 covered. The 2 at 6 then has mines at 1 and 5.
YARD = drawn(".*...", "*...*", ".....", ".....", ".....")
# 1-2-1 along the wall: mines at 6 and 8, and 7 is safe. The top row is beyond proof.
WALL = drawn("*....", ".*.*.", "ooooo", "ooooo")
# The digits by the left edge put a mine in 0 or 1, and nothing tells which.
COIN = drawn("*.", "oo", "oo")
# One mine in the two cells by the digits, and one in the four beyond them.
UNEVEN = drawn("*.", "..", "*.", "oo")
# The only mine is by the digits, so the counter clears the far cells.
ENDING = drawn("..", "*.", "oo")
# The easiest proof here is by cases, and what it supposes would make a real mine safe.
CASES = "6x5x8\nmh2hhm\n12mmhh\n02hhhh\n12mhmh\nmh2mhh"


def played(name):
    """A position from real play, as the text of a `.mine` file that holds its mines."""
    return (Path(__file__).parent / "samples" / "positions" / f"{name}.mine").read_text("utf-8")
