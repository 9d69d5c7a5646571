"""Where each of `patches/` goes in Pyodide's library, and what it was written against.

A patch leans on the details of the modules that it replaces or alters. Their hashes are pinned, so
that a new Pyodide which changes one stops the build, and not the page.
"""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from game.host.errors import HostError

_FOLDER = Path(__file__).with_name("patches")
ABSENT = "absent"


class Patch(NamedTuple):
    file: str  # in patches/
    place: str  # in the library
    upstream: dict[str, str]  # each stock module that it replaces or alters: its SHA-256, cut short


PATCHES = (
    Patch(
        "no_docstrings.py",
        "_pyodide/docstring.py",
        {"_pyodide/docstring.py": "c50fd26c0dac8690"},
    ),
    Patch(
        "no_packages.py",
        "pyodide/_package_loader.py",
        {"pyodide/_package_loader.py": "66bc0d856252e3c3"},
    ),
    Patch(
        "quick_start.py",
        "sitecustomize.py",
        {
            "sitecustomize.py": ABSENT,
            "pyodide/webloop.py": "7a031beee926b61b",
            "zipimport.py": "4de64633a484e16c",
        },
    ),
)


def checked_patches(stock_library: Path) -> dict[str, str]:
    """Each patch's source by its place in the library. Fails if a pinned module has changed."""
    with ZipFile(stock_library) as stock:
        faults = [
            f"Pyodide's {path} is not the one that game/host/runtime/patches/{patch.file} was "
            "written for. Check the patch against it, and then in game/host/runtime/pins.py "
            f'change "{pinned}" to "{found}".'
            for patch in PATCHES
            for path, pinned in patch.upstream.items()
            if (found := _hash_of(stock, path)) != pinned
        ]
    if faults:
        raise HostError("\n".join(faults))
    return {patch.place: (_FOLDER / patch.file).read_text(encoding="utf-8") for patch in PATCHES}


def _hash_of(library: ZipFile, path: str) -> str:
    if path not in library.namelist():
        return ABSENT
    return sha256(library.read(path)).hexdigest()[:16]
