"""Knows other programs' replays by sight. Their readers, in `replays`, load only when needed."""

import re

from game.engine.formats.mbf import looks_like_mbf, mbf_length
from game.engine.formats.text import Source

_LOOKED_AT = 20_000
_RAWVF = re.compile(
    r"(?:^|\r)[ \t]*(?:RawVF_Version:|Board:[\s*0]{1,12000}(?:Events:|[.,][0-9]+ [a-z]))",
    re.I | re.M,
)
_SIGNATURES = (
    (".rmv", rb"\*rmv\0"),
    # The sixth byte is the level. After the mines comes a summary: [0|date|date|B7T3.52]
    (".avf", rb".{5}[\3-\6].*?\[[0-3]\|[ -~]{10,200}\]"),
    # Cut short or damaged before the summary, it still has rows and columns that count from 1.
    (".avf", rb".{5}[\3-\5](?:[\1-\x10][\1-\x1e]){10}"),
    # Byte 27 is the last digit of the year of the program's release.
    (".mvf", rb"\x11M.{25}[5-8]"),
    # An altered release leaves that out. It goes on to month, day, year, time, level and mode.
    (".mvf", rb"\0\0.{5}[\1-\x0c][\0-\x1f]\x07[\xd0-\xff].{3}[\1-\5][\1-\4]"),
)
# .evf has no signature. It begins with the version, flags whose low bits are spare, settings
# (from version 3), the height, width and mines, the pixels in a cell, and the mode.
_EVF = re.compile(rb"(?:[\0-\2](.)|[\3-\x08](.).)(.)(.)(..)[^\0-\4](?:\0[\0-\x3f]|\xff\xff)", re.S)
_EARLY_MVF_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
# Two bytes of settings, the first event (seconds, hundredths, buttons, x, y), and the score.
_EARLY_MVF_REST = rb"..\0[\0-\x63].[\0\1].[\0\1].{15}"


def replay_extension(source: Source) -> str | None:
    """The usual extension of the replay that the source looks like, if any."""
    if _RAWVF.search(source.head):
        return ".rawvf"
    head = source.data[:_LOOKED_AT]
    if _is_early_mvf(head):
        return ".mvf"
    if looks_like_mbf(source.data):
        return None
    for extension, signature in _SIGNATURES:
        if re.match(signature, head, re.DOTALL):
            return extension
    return ".evf" if _is_evf(head) else None


def _is_evf(data: bytes) -> bool:
    if not (found := _EVF.match(data)):
        return False
    flags, height, width, mines = (int.from_bytes(part, "big") for part in found.groups() if part)
    return flags % 8 == 0 and mines < width * height


def _is_early_mvf(data: bytes) -> bool:
    """It has no header of its own: it is an .mbf field with the game after it."""
    field, rest = data[: mbf_length(data)], data[mbf_length(data) :]
    return (
        data.startswith(_EARLY_MVF_SIZES)
        and looks_like_mbf(field)
        and any(rest)
        and bool(re.match(_EARLY_MVF_REST, rest, re.DOTALL))
    )
