"""The one error that the readers raise, and the limits that they share."""

from game.engine.grid import MAX_CELLS, MAX_SIDE, Cell, Grid, grid_of
from game.engine.rules import Game

MAX_BYTES = 1 << 20
MAX_REPLAY_BYTES = 10 << 20  # twenty minutes of a busy mouse take 2 MB, or 7 MB as text

# What the solver's callers can meet. The page has its own words, for these and every other cause.
_SENTENCES = {
    "empty": "there is nothing to read",
    "sides": "a {width}x{height} field: each side must be from 1 to 100",
    "cells": "a field of {cells} cells: the most is 5000",
    "header": "expected WIDTHxHEIGHTxMINES, such as 9x9x10",
    "row-length": "the row has {found} cells in place of {wanted}",
    "row-character": "{character!r} in column {column} is not a cell",
    "rows-missing": "the text ends after {found} of {wanted} rows",
    "digit-room": "the {digit} in column {column} has too few covered neighbours",
    "digit-wrong": "the {digit} in column {column} does not match the mines around it",
    "mines-marked": "{found} mines are marked, but the header says {wanted}",
    "mines-room": "{mines} mines do not fit in {cells} covered cells",
    "impossible": "no layout of mines fits these digits",
}


class FormatError(ValueError):
    """Unreadable input. `cause` and `facts` let the page say it in the player's language."""

    def __init__(self, cause: str, line: int | None = None, **facts: int | str) -> None:
        text = _SENTENCES.get(cause, cause).format(**facts)
        super().__init__(text if line is None else f"line {line}: {text}")
        self.cause = cause
        self.line = line
        self.facts = facts


def checked_grid(width: int, height: int, line: int | None = None) -> Grid:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise FormatError("sides", line, width=width, height=height)
    if width * height > MAX_CELLS:
        raise FormatError("cells", line, cells=width * height)
    return grid_of(width, height)


def check_safe_cell(grid: Grid, mines: int, line: int | None = None) -> None:
    if mines >= grid.size:
        raise FormatError("mine-count", line, mines=mines, cells=grid.size)


def is_safe(field: Game, cell: Cell) -> bool:
    """Whether a first click is inside the field and off its mines."""
    (x, y), grid = cell, field.grid
    return x < grid.width and y < grid.height and not field.mines >> grid.index_of(cell) & 1
