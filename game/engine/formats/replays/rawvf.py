"""`.rawvf`, a text: lines of `Name: value`, then `Board:` and its rows, then an event to a line."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import TypeAlias

from game.engine.formats.errors import FormatError
from game.engine.formats.replays.recording import Event, Kind, Recording, field_with
from game.engine.grid import MAX_SIDE
from game.engine.rules import Game

_Lines: TypeAlias = Iterator[tuple[int, str]]

_KINDS: dict[str, Kind] = {
    "mv": "move",
    "lc": "left-down",
    "lr": "left-up",
    "rc": "right-down",
    "rr": "right-up",
    "mc": "middle-down",
    "mr": "middle-up",
    "sc": "shift-left-down",
}
_NEWS: dict[str, Kind] = {
    "mt": "marks-switched",
    "won": "won",
    **dict.fromkeys(("lost", "loss", "boom", "blast"), "lost"),
}
_AIDS = ("autoflag", "lawnmower", "elmartechnique", "nonomouse", "superflag")
_LINE = re.compile(r"([^\r\n]{0,2000})(?:\r{0,2}\n|\r)?")
_ROW = re.compile(r"[*0\s]+")
_TIME = r"(-?[0-9]{1,6}(?:[.,][0-9]{1,6})?)\s+"
# "1.25 lc 2 1 (24 8)", where the column and row are optional and only repeat the pixel.
_MOUSE = re.compile(_TIME + r"([a-z]{2})[-0-9\s]*\(\s*(-?[0-9]{1,6})\s+(-?[0-9]{1,6})\s*\)")
_OTHER = re.compile(rf"(?:{_TIME})?([A-Za-z]+)")  # "3.42 won", "number1 5 2", "Events:"
_LONGEST_HEADER = 500


def read(text: str) -> Recording:
    lines = enumerate((line[1].strip(" \t\u00a0\x1a\0") for line in _LINE.finditer(text)), 1)
    options = _options(lines)
    _check_rules(options)
    field, after_rows = _field(lines, options)
    time = re.match(_TIME, options.get("time", "") + " ")
    stated_ms = _ms(time[1]) if time else 0
    ending: list[Event] = []
    if not text.endswith(("\n", "\r")):
        ending.append((0, "broken-off", 0, 0))
    if options.get("status") in ("won", "lost", "loss"):
        ending.append((0, _NEWS[options["status"]], 0, 0))
    return Recording(
        field._replace(floods_take_flags="llamasweeper" in options.get("program", "")),
        chain(_events(chain([after_rows], lines), stated_ms), ending),
        _number(options, "squaresize", 16),
        has_marks="on" in (options.get("marks"), options.get("questionmarks")),
        click_chords=options.get("superclick") == "on",
        stated_ms=stated_ms,
    )


def _options(lines: _Lines) -> dict[str, str]:
    options: dict[str, str] = {}
    for _, line in islice(lines, _LONGEST_HEADER):
        name, colon, value = (part.strip() for part in line.lower().partition(":"))
        if name == "board" and colon:
            return options
        options[name] = value
    raise FormatError("replay-mines" if next(lines, None) else "replay-cut")


def _number(options: dict[str, str], name: str, default: int) -> int:
    value = options.get(name, "")
    return int(value) if re.fullmatch("[0-9]{1,6}", value) else default


def _check_rules(options: dict[str, str]) -> None:
    odd = [name for name in _AIDS if options.get(name) == "on"]
    odd += [name for name in ("lives", "rounds") if _number(options, name, 1) > 1]
    odd += ["level"] if options.get("level") == "marathon" else []
    if odd:
        raise FormatError("replay-rules", rule=f"{odd[0].title()}: {options[odd[0]]}")
    if "recursive" in options.get("mode", ""):
        raise FormatError("replay-recursive")
    if "lucky" in options.get("mode", ""):
        raise FormatError("replay-moved-mines")


def _field(lines: _Lines, options: dict[str, str]) -> tuple[Game, tuple[int, str]]:
    """With the line that ends the rows: not every program writes `Events:` there."""
    rows: list[str] = []
    for number, line in islice(lines, 4 * MAX_SIDE):
        if _ROW.fullmatch(line):
            rows.append("".join(line.split()))
        elif line:
            return _laid_out(rows, options), (number, line)
    raise FormatError("replay-mines" if next(lines, None) else "replay-cut")


def _laid_out(rows: list[str], options: dict[str, str]) -> Game:
    width = _number(options, "width", len(rows[0]) if rows else 0)
    if {len(row) for row in rows} != {width} or len(rows) != _number(options, "height", len(rows)):
        raise FormatError("replay-mines")
    mines = ((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*")
    return field_with(width, len(rows), mines, _number(options, "mines", "".join(rows).count("*")))


def _ms(seconds: str) -> int:
    return round(1000 * float(seconds.replace(",", ".")))


def _events(lines: _Lines, stated_ms: int) -> Iterator[Event]:
    ms, was_left = 0, False
    for number, line in lines:
        if (mouse := _MOUSE.match(line)) and mouse[2] in _KINDS:
            ms = _ms(mouse[1])
            yield ms, _KINDS[mouse[2]], int(mouse[3]), int(mouse[4])
        elif (other := _OTHER.match(line)) and other[2] not in _KINDS:
            was_left |= other[2] == "nonstandard"
            yield ms, _NEWS.get(other[2], "move"), 0, 0
        elif not line:
            yield ms, "move", 0, 0  # so that any run of empty lines is read in slices too
        elif any(rest for _, rest in islice(lines, 10)):
            raise FormatError("replay-line", number)
        else:
            raise FormatError("replay-cut")
    if ms < stated_ms and not was_left:  # a file cut between two lines
        yield ms, "broken-off", 0, 0
