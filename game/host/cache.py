"""Slow build steps, remembered by their inputs. Builds may run side by side."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

KEPT_RESULTS = 12


def digest(*inputs: str | bytes) -> str:
    total = hashlib.sha256()
    for part in inputs:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:12]


def remembered(folder: Path, inputs: Iterable[str | bytes], make: Callable[[], bytes]) -> bytes:
    path = folder / digest(*inputs)
    with suppress(FileNotFoundError):
        result = path.read_bytes()
        os.utime(path)
        return result
    result = make()
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(path, result)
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
