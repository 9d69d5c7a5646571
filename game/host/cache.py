"""Slow build steps, remembered by their inputs. Builds may run side by side."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

KEPT_RESULTS = 12
_SEAL_SIZE = hashlib.sha256().digest_size


def digest(*inputs: str | bytes) -> str:
    total = hashlib.sha256()
    for part in inputs:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def remembered(folder: Path, inputs: Iterable[str | bytes], make: Callable[[], bytes]) -> bytes:
    """An entry starts with the hash of the rest: a power cut can leave one empty or cut short."""
    path = folder / digest(*inputs)
    with suppress(FileNotFoundError):
        entry = path.read_bytes()
        seal, result = entry[:_SEAL_SIZE], entry[_SEAL_SIZE:]
        if seal == hashlib.sha256(result).digest():
            os.utime(path)
            return result
    result = make()
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(path, hashlib.sha256(result).digest() + result)
    with suppress(FileNotFoundError):
        for old in sorted(folder.iterdir(), key=os.path.getmtime)[:-KEPT_RESULTS]:
            old.unlink()
    return result


def write_whole(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one, never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
