"""`.rmv`, versions 1 and 2, from Viennasweeper: the sizes of the sections, then the sections."""

from collections.abc import Iterator
from itertools import chain

from game.engine.formats.errors import FormatError
from game.engine.formats.replays.recording import (
    MOUSE_CODES,
    Cursor,
    Event,
    Kind,
    Recording,
    check_mode,
    field_with,
)

_FIELD_IN_WINDOW = (12, 56)  # version 1 measures from the window's corner
_FLOODS_TAKE_FLAGS = b"prop_openings_destroy_flags"
_TIMESTAMP, _SHORT_MOVE = 0, 28
_CELL_CHANGES = {*range(9, 15), *range(18, 28)}
_ENDINGS: dict[int, Kind] = {15: "lost", 16: "won", 17: "move"}  # 17 is a game left unfinished


def read(data: bytes) -> Recording:
    cursor = Cursor(data, len(b"*rmv"))
    version = cursor.number(2)
    if version not in (1, 2):
        raise FormatError("replay-version", version=version)
    cursor.take(4 if version == 1 else 6)  # the program and the file's size
    texts = sum(cursor.number(2) for _ in range(3 if version == 1 else 2))
    _, flags_size, properties_size = (cursor.number(2) for _ in range(3))
    extensions_size = 0 if version == 1 else cursor.number(2)
    cursor.take(6 + texts + 4)  # the sizes of the events and the checksum, the texts, a date

    width, height, count = cursor.number(), cursor.number(), cursor.number(2)
    field = field_with(width, height, cursor.pairs(count), count)
    flags = cursor.pairs(cursor.number(2)) if flags_size else []
    properties = Cursor(cursor.take(properties_size))
    marks, _, mode, _ = properties.take(4)
    check_mode(mode)
    pixels = 16 if version == 1 else properties.take(3)[-1]  # after the 3BV
    extensions = _extensions(Cursor(cursor.take(extensions_size))) if extensions_size else {}
    field = field._replace(floods_take_flags=any(extensions.get(_FLOODS_TAKE_FLAGS, b"")))

    early: list[Event] = [(0, "early-flag", x * pixels, y * pixels) for x, y in flags]
    events = _events(cursor, *(_FIELD_IN_WINDOW if version == 1 else (0, 0)))
    return Recording(field, chain(early, events), pixels, has_marks=bool(marks))


def _extensions(cursor: Cursor) -> dict[bytes, bytes]:
    count = cursor.number(2)
    return {cursor.take(cursor.number()): cursor.take(cursor.number()) for _ in range(count)}


def _events(cursor: Cursor, left: int, top: int) -> Iterator[Event]:
    ms = x = y = 0
    while (code := cursor.number()) not in _ENDINGS:
        if code in MOUSE_CODES:
            ms = cursor.number(4) >> 8  # the last byte tells the buttons held
            x, y = cursor.signed(2) - left, cursor.signed(2) - top
        elif code == _SHORT_MOVE:
            ms += cursor.take(2)[0]  # the step is of no use: each press has its own pixel
        elif code in _CELL_CHANGES or code == _TIMESTAMP:
            cursor.take(4 if code == _TIMESTAMP else 2)
        else:
            raise FormatError("replay-damaged", byte=cursor.at)
        yield ms, MOUSE_CODES.get(code, "move"), x, y
    yield ms, _ENDINGS[code], x, y
