"""Writes the site into a folder, touching nothing there that an earlier build did not write."""

from collections.abc import Mapping
from pathlib import Path

from game.host.cache import write_whole
from game.host.errors import HostError

RECORD = ".saper-files"
_RECORD_HEADING = "saper build, format 1: the files that the next build may replace"


def check_folder(folder: Path) -> set[str]:
    """The files that earlier builds left there. Refuses a folder that is someone else's."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise HostError(f"{folder} is a file. Name a new or empty folder.")
    if not any(folder.iterdir()):
        return set()
    record = folder / RECORD
    lines = record.read_text("utf-8", "replace").splitlines() if record.is_file() else []
    if lines[:1] != [_RECORD_HEADING]:
        raise HostError(
            f"{folder} is not empty, and no earlier build wrote it. Name a new or empty folder."
        )
    home = folder.resolve()
    return {path for path in lines[1:] if home in (home / path).resolve().parents}


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    earlier = check_folder(folder)
    for path in files.keys() - earlier:
        if (folder / path).exists():
            raise HostError(f"{folder / path} is in the way, and no build wrote it. Move it away.")
    folder.mkdir(parents=True, exist_ok=True)
    # Recorded first, so that a build cut short can be run again.
    _record(folder, earlier | files.keys())
    for path, content in files.items():
        (folder / path).parent.mkdir(exist_ok=True)
        write_whole(folder / path, content)
    for path in earlier - files.keys():
        (folder / path).unlink(missing_ok=True)
    _record(folder, set(files))


def _record(folder: Path, paths: set[str]) -> None:
    write_whole(folder / RECORD, "\n".join([_RECORD_HEADING, *sorted(paths), ""]).encode())
