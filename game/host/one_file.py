"""Writes a build that is one file, replacing nothing but an earlier build that nobody changed."""

import hashlib
from pathlib import Path

from game.host.cache import write_whole
from game.host.errors import HostError


def _seal(body: bytes) -> bytes:
    """A file's last bytes. They pass for a comment both in a page and in a zip."""
    return f"<!-- saper build, format 1: {hashlib.sha256(body).hexdigest()} -->\n".encode()


SEAL_LENGTH = len(_seal(b""))


def check_file(path: Path) -> None:
    """Refuses a target that cannot be a file, or is someone else's."""
    if path.is_dir():
        raise HostError(f"{path} is a folder. With --format, name the file to write.")
    for parent in path.parents:
        if parent.exists() and not parent.is_dir():
            raise HostError(f"{parent} is a file, so nothing can be written inside it.")
    if path.is_symlink():
        raise HostError(f"{path} is a link. Name the file itself, or a new one.")
    if path.exists() and not (path.is_file() and _is_sealed(path)):
        raise HostError(
            f"{path} exists, and no build wrote it, or it has been changed since. "
            "Name a new file, or move that one away."
        )


def write_file(body: bytes, path: Path) -> None:
    check_file(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, body + _seal(body))
    except OSError as error:
        # The error's own text would name the draft.
        raise HostError(f"Cannot write {path}: {error.strerror}.") from error


def _is_sealed(path: Path) -> bool:
    with path.open("rb") as file:
        # The end comes first: a stranger's file may be too large to read.
        length = max(0, path.stat().st_size - SEAL_LENGTH)
        file.seek(length)
        seal = file.read()
        file.seek(0)
        return seal.startswith(b"<!-- saper build") and seal == _seal(file.read(length))
