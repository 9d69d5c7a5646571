"""The field link, `?b=…&m=…&start=x,y`."""

import re
from collections.abc import Mapping

from game.engine.formats.errors import FormatError, check_safe_cell, checked_grid, is_safe
from game.engine.formats.text import unescape
from game.engine.grid import Grid, bits_from_text
from game.engine.rules import Game, field_of

_ALPHABET = "0123456789abcdefghijklmnopqrstuv"
_GROUP = 5
_SHORT_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
# A forum turns "&" into "&amp;", whose ";" a chat may then turn into "%3B".
_PARAMETER = re.compile(r"(^|[?&#;\s]|%3[Bb])([a-z-]+)=([^&#\s\"'<>\[\]]*)")
NAMING_A_FIELD = {"b", "m", "day", "position"}
# Up to the last letter or digit before a space, a quote or a tag.
_VALUE = re.compile(r"[^\s\"'<>]*[^\W_]")
_START = re.compile(r"([0-9]{1,4})(?:,([0-9]{1,3}))?")


def link_parameters(text: str) -> dict[str, str]:
    """The parameters of the first link in a text that names a field, before its # or after.

    >>> link_parameters("?day=2026-11-11&amp;time=83.4, or else ?b=43&m=408")
    {'day': '2026-11-11', 'time': '83.4'}
    """
    parameters: dict[str, str] = {}
    for before, name, value in _PARAMETER.findall(text):
        named = parameters.keys() & NAMING_A_FIELD
        if named and (before == "?" or name in named):  # the next link has begun
            break
        if before == "?":
            parameters.clear()
        parameters.setdefault(name, bare_value(value))
    return parameters


def has_link(text: str) -> bool:
    """A lone `m=` counts only where an address would have it, and not in `n=3 m=4`."""
    names = link_parameters(text).keys()
    is_named = names >= {"b", "m"} or names & {"day", "position", "lesson"}
    return bool(is_named or re.search(r"(?:^|[?&#])[bm]=", text))


def bare_value(text: str) -> str:
    """A parameter without what the link picked up from a sentence or a chat: `2,1%29.` is `2,1`."""
    found = _VALUE.match(unescape(text))
    return found[0] if found else ""


def read_link(parameters: Mapping[str, str]) -> Game:
    if "b" not in parameters or "m" not in parameters:
        raise FormatError("link-half")
    grid, code = _read_size(parameters["b"]), parameters["m"]
    for character in code:
        if not character.isascii() or character.lower() not in _ALPHABET:
            raise FormatError("link-character", character=character)
    wanted = -(-grid.size // _GROUP)
    if len(code) != wanted:
        raise FormatError("link-length", found=len(code), wanted=wanted)
    mines = bits_from_text(format(int(code, 32), f"0{wanted * _GROUP}b"))
    if mines & ~grid.full:
        raise FormatError("link-padding")
    check_safe_cell(grid, mines.bit_count())
    return field_of(grid, mines)


def read_start(text: str, field: Game) -> int:
    """`x,y`, or the cell's index in reading order, as JSMinesweeper writes it."""
    if not (parts := _START.fullmatch(text)):
        raise FormatError("link-start-form")
    y, x = (int(parts[2]), int(parts[1])) if parts[2] else divmod(int(parts[1]), field.grid.width)
    if not is_safe(field, (x, y)):
        raise FormatError("link-start")
    return field.grid.index_of((x, y))


def write_link(field: Game, start: int | None = None) -> str:
    """The query, without its question mark."""
    grid = field.grid
    text = grid.text(field.mines)
    groups = (text[at : at + _GROUP].ljust(_GROUP, "0") for at in range(0, grid.size, _GROUP))
    query = f"b={_write_size(grid)}&m={''.join(_ALPHABET[int(group, 2)] for group in groups)}"
    return query if start is None else "{}&start={},{}".format(query, *grid.cell(start))


def _read_size(code: str) -> Grid:
    if code in _SHORT_SIZES:
        return checked_grid(*_SHORT_SIZES[code])
    if not re.fullmatch(r"[0-9]{2,6}", code):
        raise FormatError("link-size")
    half = len(code) // 2
    return checked_grid(int(code[:half]), int(code[half:]))


def _write_size(grid: Grid) -> str:
    for code, size in _SHORT_SIZES.items():
        if size == (grid.width, grid.height):
            return code
    length = len(str(max(grid.width, grid.height)))
    return f"{grid.width:0{length}}{grid.height:0{length}}"
