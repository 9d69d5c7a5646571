"""Text as people's editors save it and their browsers copy it."""

import json
import re
from typing import NamedTuple

_MARGIN = " \t\u00a0\u200b\ufeff\x1a"
_ESCAPES = re.compile(r"(?:%[0-9a-fA-F]{2})+")
# Each encoding is named, as the build ships only the codecs that the source names.
_BAD_BYTES = {
    **dict.fromkeys(("utf-8", "utf-8-sig"), "surrogateescape"),
    **dict.fromkeys(("utf-16", "utf-16-le", "utf-16-be"), "ignore"),
    **dict.fromkeys(("utf-32", "utf-32-le", "utf-32-be"), "ignore"),
}
# A byte that is no UTF-8 arrives escaped, 0xF5 as "\udcf5", and is a Windows-1251 letter here.
_LETTERS = {0xDC00 + byte: bytes([byte]).decode("cp1251", "replace") for byte in range(128, 256)}


class Source(NamedTuple):
    """What the player asked to open."""

    text: str
    data: bytes = b""  # a file's bytes; pasted text has none

    @property
    def head(self) -> str:
        """The largest field takes 15,000 characters, as hex. A megabyte would stall the page."""
        return self.text[:50_000]


def source_of(given: bytes | str) -> Source:
    if isinstance(given, str):
        return Source(given)
    encoding = json.detect_encoding(given)
    return Source(given.decode(encoding, _BAD_BYTES[encoding]), given)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    plain = text.translate(_LETTERS).replace("\0", "").replace("\r\r\n", "\n")
    return list(enumerate(plain.splitlines(), 1))


def filled_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold something, each with its number."""
    stripped = ((number, line.strip(_MARGIN)) for number, line in numbered_lines(text))
    return [(number, line) for number, line in stripped if line]


def unescape(text: str) -> str:
    """Undo percent-encoding: `4%2C4` is `4,4`. The page's library is built without urllib."""
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )
