"""Bytes to text, in the encodings that people's editors save."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def decode(data: bytes) -> str | None:
    """The text in the data, or None if it is not text."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding).lstrip("\ufeff").rstrip("\0")
        except UnicodeDecodeError:
            continue
        return None if _CONTROL.search(text) else text
    return None


def _encodings(data: bytes) -> tuple[str, ...]:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return ("utf-16",)
    # Without a mark, UTF-16 shows as a zero (Latin) or a four (Cyrillic) in every other byte.
    for encoding, high_bytes in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[:200:2])):
        if len(high_bytes) > 3 and high_bytes.count(0) + high_bytes.count(4) > 0.9 * len(
            high_bytes
        ):
            return (encoding,)
    return ("utf-8", "cp1251")
