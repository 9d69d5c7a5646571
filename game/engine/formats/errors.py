"""The one error that the readers raise, and the limits that they share."""

from game.engine.grid import MAX_CELLS, MAX_SIDE, Cell, Grid, grid_of
from game.engine.rules import Game

MAX_BYTES = 1 << 20
MAX_REPLAY_BYTES = 10 << 20  # twenty minutes of a busy mouse take 2 MB, or 7 MB as text

CAUSES = {
    "empty": "there is nothing to read",
    "too-big": "the file or text is over 1 MB",
    "unknown": "this is not a field, a position or a link to one",
    "replay": "replays of this kind ({extension}) are not read",
    "replay-too-big": "the replay is over 10 MB",
    "replay-long": "the replay has over 20,000 clicks",
    "replay-version": "version {version} of this replay format is not read",
    "replay-cut": "the replay is cut short",
    "replay-damaged": "the replay is damaged at byte {byte}",
    "replay-line": "this is not an event of a replay",
    "replay-mines": "the replay's mines do not fit its header",
    "replay-recursive": "the game was played with recursive chords or flags",
    "replay-moved-mines": "the game was played in a mode that moves the mines",
    "replay-rules": "the game was played by other rules ({rule})",
    "replay-result": "the replay's moves do not lead to its ending",
    "replay-unplayed": "no cell is opened in the replay",
    "sides": "a {width}x{height} field: each side must be from 1 to 100",
    "cells": "a field of {cells} cells: the most is 5000",
    "mine-count": "{mines} mines in {cells} cells leave no safe cell",
    "link-half": "the link needs both b and m",
    "link-size": "b in the link is not a field size",
    "link-length": "m has {found} characters, not {wanted}: the link is cut short or altered",
    "link-character": "m holds {character!r}, which is not one of 0-9 and a-v",
    "link-padding": "m puts a mine outside the field",
    "link-start": "start is not a safe cell of the field",
    "link-start-form": "start is neither x,y nor the number of a cell",
    "link-position": "the position in the link is cut short or altered",
    "mbf-length": "{found} bytes in place of {wanted}: the file is cut short or altered",
    "mbf-outside": "the mine at column {column}, row {row} is outside the field",
    "mbf-twice": "the mine at column {column}, row {row} is listed twice",
    "id-seed": "a random seed holds no mines: copy the game ID after the first click",
    "id-unplayed": "the game ID holds no mines yet: copy it after the first click",
    "id-length": "the layout has {found} digits, not {wanted}: the ID is cut short or altered",
    "id-character": "the game ID holds {character!r}, which is not a hex digit",
    "id-padding": "the game ID puts a mine outside the field",
    "id-mines": "the game ID names {wanted} mines, but its layout has {found}",
    "id-start": "the first click in the game ID is not a safe cell",
    "header": "expected WIDTHxHEIGHTxMINES, such as 9x9x10",
    "row-length": "the row has {found} cells in place of {wanted}",
    "row-character": "{character!r} in column {column} is not a cell",
    "row-doubt": "this line may or may not be a row of the grid",
    "grid-large": "the text is too long for a grid, which has at most 100 rows",
    "rows-missing": "the text ends after {found} of {wanted} rows",
    "rows-extra": "there are {found} rows in place of {wanted}",
    "rows-gap": "an empty line splits the field",
    "digit-room": "the {digit} in column {column} has too few covered neighbours",
    "digit-wrong": "the {digit} in column {column} does not match the mines around it",
    "mines-marked": "{found} mines are marked, but the header says {wanted}",
    "mines-room": "{mines} mines do not fit in {cells} covered cells",
    "impossible": "no layout of mines fits these digits",
}


class FormatError(ValueError):
    """Unreadable input. `cause` and `facts` let the page say it in the player's language."""

    def __init__(self, cause: str, line: int | None = None, **facts: int | str) -> None:
        text = CAUSES[cause].format(**facts)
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
