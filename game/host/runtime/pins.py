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
        "no_packages.py",
        "pyodide/_package_loader.py",
        {"pyodide/_package_loader.py": "6c82aaf31cfe06b4"},
    ),
    Patch("quick_start.py", "sitecustomize.py", {"sitecustomize.py": ABSENT}),
    Patch(
        "quick_imports.py",
        "_quick_imports.py",
        {"_quick_imports.py": ABSENT, "zipimport.py": "ec9f157ff6d4ebd2"},
    ),
    Patch(
        "late_imports.py",
        "_late_imports.py",
        {
            "_late_imports.py": ABSENT,
            "_pyodide/_future_helper.py": "e8b4263fad8e857e",
            "importlib/abc.py": "4b60dae2e577064c",
            "pyodide/webloop.py": "4d36b1963712b673",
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
