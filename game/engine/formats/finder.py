"""Finds the grid in a text. What stands round it is left out, and what is in doubt is refused."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from game.engine.formats.errors import FormatError, checked_grid
from game.engine.formats.rows import is_ruler, rows_among, without_labels
from game.engine.formats.signs import DIGITS, GAP, MINES, SAFE, Line, covers_among, is_prose, tidied
from game.engine.formats.text import numbered_lines
from game.engine.grid import Grid, bits_from_text
from game.engine.sight import UNCOUNTED

# Room for the largest field, ruled and in the names of emoji. No more of a text is looked at.
_MOST_CHARACTERS, _MOST_LINES = 150_000, 500
_BY = r"(?: ?[xX×хХ] ?| +)"
_PAIR = re.compile(rf" *[1-9][0-9]{{0,2}}{_BY}[1-9][0-9]{{0,2}}")
_SIZES = re.compile(rf"{_PAIR.pattern}(?:{_BY}[0-9]{{1,4}})?")  # perhaps with the number of mines
_NEXT_LIST = re.compile(r"(?<=[\]}]),|(?=\[\[)")  # `board = [[1, 2], [0, 1]]` holds two rows


class Table(NamedTuple):
    grid: Grid
    rows: list[Line]  # with a sign for each cell, and no spaces
    skipped: int  # lines of other text
    is_sized: bool = False  # a line above it states its sides
    mine_count: int = UNCOUNTED

    @property
    def signs(self) -> str:
        return "".join(row.text for row in self.rows)


def find_grid(text: str) -> Table | None:
    """None if the text draws no grid. Raises FormatError if it draws one that is not certain."""
    numbered = numbered_lines(text[:_MOST_CHARACTERS])
    parts = ((number, part) for number, line in numbered for part in _NEXT_LIST.split(line))
    lines = tidied(list(islice(parts, _MOST_LINES)))
    if sized := _under_sizes(lines):
        return sized
    if not (rows := rows_among(lines, least=min(2, len(lines)))):
        return None
    if text[_MOST_CHARACTERS:].strip() or any(part.strip() for _, part in parts):
        raise FormatError("grid-large")
    table = _table(rows, lines)
    has_head = "-" in dict(numbered).get(table.rows[0].number + 1, "")  # ruled off, as in Markdown
    _check_no_gap(table.rows[has_head:])
    return table


def _under_sizes(lines: list[Line]) -> Table | None:
    """The grid under a line such as `3 4` or `4x3x2`, which it must fit in either order."""
    at = next((at for at, line in enumerate(lines) if _SIZES.fullmatch(line.text)), len(lines))
    above = (line.text.strip() for line in lines[:at] if not is_prose(line.text))
    if at >= len(lines) - 1 or any(len(text) > 1 and text.strip("-") for text in above):
        return None
    head, below = lines[at], lines[at + 1 :]
    height, width, mine_count = [*map(int, re.findall("[0-9]+", head.text)), UNCOUNTED][:3]
    if len(below[0].signs) == height or (len(below[0].signs) != width and not head.is_spaced):
        width, height = height, width
    # An exercise lists several fields, each under its sizes, and ends with `0 0`.
    others = (line for line in below if not (is_prose(line.text) or _PAIR.fullmatch(line.text)))
    signs = set("".join(line.signs for line in others))
    is_field = signs <= set(MINES + SAFE) and not signs <= set(MINES)
    after = [line.text for line in below[height:] if not is_prose(line.text)]
    has_more = after and _PAIR.fullmatch(after[0]) and not signs <= set(SAFE)
    if is_field and (has_more or after == ["0 0"]):
        below = below[:height]
    rows = rows_among(below, least=1, is_sized=True)
    if not rows or (mine_count != UNCOUNTED and is_ruler(head)):
        return None
    table = _table(rows, lines)
    # `2 2` and `1x2` can be rows of a position.
    is_header = mine_count != UNCOUNTED and not head.is_spaced and table.grid.width == width
    is_like_row = (len(head.signs), head.is_spaced) == (len(below[0].signs), below[0].is_spaced)
    if sorted(table.grid[:2]) == sorted((width, height)):
        if is_like_row and not (is_field or is_header):
            raise FormatError("row-doubt", head.number)
        return table._replace(is_sized=True, mine_count=mine_count)
    if (is_like_row or head.is_spaced) and not (is_field or is_header):
        return None
    if table.grid.width != width:
        raise FormatError("row-length", rows[0].number, found=table.grid.width, wanted=width)
    line = rows[: height + 1][-1].number
    is_cut = len(rows) < height
    raise FormatError(
        "rows-missing" if is_cut else "rows-extra", line, found=len(rows), wanted=height
    )


def _table(lines: list[Line], everything: list[Line]) -> Table:
    lines = without_labels(lines)
    texts = _lined_up(lines) or [line.signs for line in lines]
    width = Counter(map(len, texts)).most_common(1)[0][0]
    rows = [Line(line.number, text) for line, text in zip(lines, texts, strict=True)]
    for number, text in rows:
        if len(text) != width:
            raise FormatError("row-length", number, found=len(text), wanted=width)
    rows = _without_margins(rows)
    grid = checked_grid(len(rows[0].text), len(rows))
    inner = set("".join(text[1:-1] for _, text in rows[1:-1]))
    ring = {*rows[0].text, *rows[-1].text, *(text[at] for _, text in rows for at in (0, -1))}
    if ring in ({"#"}, {"*"}) and covers_among(inner) and not ring & inner:
        raise FormatError("row-doubt", rows[0].number)  # cells, or a frame
    return Table(grid, rows, len(everything) - len(lines))


def _lined_up(lines: list[Line]) -> list[str] | None:
    """The rows of a position, if they stand in columns and some cells are left as spaces."""
    signs = set("".join(line.text for line in lines))
    if GAP in signs or signs.isdisjoint(DIGITS[1:]):
        return None
    places = [[at for at, sign in enumerate(text) if sign != " "] for _, text in lines]
    left = min(row[0] for row in places)
    steps = Counter(after - at for row in places for at, after in pairwise(row))
    step = max(steps, key=steps.__getitem__, default=1)
    rows = [text[left::step].replace(" ", GAP) for _, text in lines]
    covers = covers_among(signs - {" "})
    if any((at - left) % step for row in places for at in row) or (covers and "0" in signs):
        return None
    if not covers and not any(GAP in row.lstrip(GAP) for row in rows):
        return None
    grid = checked_grid(max(map(len, rows)), len(rows))
    rows = [row.ljust(grid.width, GAP) for row in rows]
    gaps, covered = (
        bits_from_text("".join("01"[sign in kinds] for sign in "".join(rows)))
        for kinds in ({GAP}, covers)
    )
    # A blank cell touches no covered one, so a space that does is a slip or only parts the cells.
    return None if grid.spread(gaps) & covered else rows


def _without_margins(rows: list[Line]) -> list[Line]:
    """A table's empty rows and columns are cells only if they can be the blank or covered ones."""
    filled = [at for at, row in enumerate(rows) if row.text.strip(GAP)]
    top, bottom = filled[0], filled[-1] + 1
    left = min(len(text) - len(text.lstrip(GAP)) for _, text in rows)
    right = max(len(text.rstrip(GAP)) for _, text in rows)
    inner = [text[left:right] for _, text in rows[top:bottom]]
    signs = set("".join(inner))
    if GAP in signs and not covers_among(signs):
        return rows

    def may_touch_blanks(edge: Iterable[str]) -> bool:
        return set(signs if "0" in signs else edge) <= set(DIGITS + GAP)

    top = 0 if may_touch_blanks(inner[0]) else top
    bottom = len(rows) if may_touch_blanks(inner[-1]) else bottom
    left = 0 if may_touch_blanks(row[0] for row in inner) else left
    right = len(rows[0].text) if may_touch_blanks(row[-1] for row in inner) else right
    return [Line(number, text[left:right]) for number, text in rows[top:bottom]]


def _check_no_gap(rows: list[Line]) -> None:
    """Evenly spaced rows are one grid. A wider gap may be the start of another."""
    steps = {below.number: below.number - above.number for above, below in pairwise(rows)}
    least = min(steps.values(), default=0)
    for line, step in steps.items():
        if step > max(least, 1):
            raise FormatError("rows-gap", line - 1)
