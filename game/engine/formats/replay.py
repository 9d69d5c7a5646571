"""Knows other programs' replays by sight, so that a refusal can say what the file is."""

import re

from game.engine.formats.mbf import looks_like_mbf, mbf_length

_LOOKED_AT = 20_000
_RAWVF = re.compile(r"^(?:RawVF_Version:|Board:[\s*0]{1,12000}Events:)", re.I | re.M)
_SIGNATURES = (
    (".rmv", rb"\*rmv\0"),
    # The sixth byte is the level. After the mines comes a summary: [0|date|date|B7T3.52]
    (".avf", rb".{5}[\3-\6].*?\[[0-3]\|[ -~]{10,200}\]"),
    # Byte 27 is the last digit of the year of the program's release.
    (".mvf", rb"\x11M.{25}[5-8]"),
    # An altered release leaves that out. It goes on to month, day, year, time, level and mode.
    (".mvf", rb"\0\0.{5}[\1-\x0c][\0-\x1f]\x07[\xd0-\xff].{3}[\1-\5][\1-\4]"),
)
# In each layout of .evf: the version, flags, height, width, mines, figures, and then names.
_EVF_SIZE = rb"(.)(.)(..)"
_EVF_NAME = rb"(?:[^\0-\x1f]{0,500}\0)"
_EVF_LAYOUTS = (
    rb"[\0\1]." + _EVF_SIZE + rb".{8}" + _EVF_NAME + rb"{7}",
    rb"[\0-\3].." + _EVF_SIZE + rb".{8}" + _EVF_NAME + rb"{7}",
    rb"\x04.." + _EVF_SIZE + rb".{9}[A-Za-z]{2}.{16}" + _EVF_NAME + rb"{4}",
)
_EARLY_MVF_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
# Two bytes of settings, the first event (seconds, hundredths, buttons, x, y), and the score.
_EARLY_MVF_REST = rb"..\0[\0-\x63].[\0\1].[\0\1].{15}"


def is_text_replay(text: str) -> bool:
    return bool(_RAWVF.search(text[:_LOOKED_AT]))


def replay_extension(data: bytes) -> str | None:
    """The usual extension of the replay that the data looks like, if any."""
    head = data[:_LOOKED_AT]
    if _is_early_mvf(head):
        return ".mvf"
    if looks_like_mbf(data):
        return None
    for extension, signature in _SIGNATURES:
        if re.match(signature, head, re.DOTALL):
            return extension
    if _is_evf(head):
        return ".evf"
    return ".rawvf" if is_text_replay(head.decode("latin-1")) else None


def _is_evf(data: bytes) -> bool:
    for layout in _EVF_LAYOUTS:
        if found := re.match(layout, data, re.DOTALL):
            height, width, mines = (int.from_bytes(part, "big") for part in found.groups())
            # Runs of zeros in a file of another kind would pass for empty names.
            if 0 < mines < width * height and re.search(rb"[!-\xff]{3,}\0", found[0][14:]):
                return True
    return False


def _is_early_mvf(data: bytes) -> bool:
    """It has no header of its own: it is an .mbf field with the game after it."""
    field, rest = data[: mbf_length(data)], data[mbf_length(data) :]
    return (
        data.startswith(_EARLY_MVF_SIZES)
        and looks_like_mbf(field)
        and any(rest)
        and bool(re.match(_EARLY_MVF_REST, rest, re.DOTALL))
    )
