"""Finds a module in the zips of bytecode with one look-up, and loads it with one read.

Saves what zipimport does for each module: asking every entry of the path in turn, opening the zip
anew, and unmarshalling the module twice. The zips are the build's own, with nothing compressed.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

_ZIP_HEADER = 30  # before an entry's name
_PYC_HEADER = 16


class BytecodeZip:
    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._entries = zipimporter(archive)._get_files()  # type: ignore[attr-defined]
        self._file = os.open(archive, os.O_RDONLY)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._entries
        entry = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if entry not in self._entries:
            return None
        origin = f"{self._archive}/{entry}"
        spec = ModuleSpec(name, self, origin=origin, loader_state=entry)  # type: ignore[arg-type]
        if is_package:
            spec.submodule_search_locations = [f"{self._archive}/{stem}"]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind of module."""

    def exec_module(self, module: ModuleType) -> None:
        spec = vars(module)["__spec__"]
        module.__file__ = spec.origin
        size, start = self._entries[spec.loader_state][3:5]
        code = start + _ZIP_HEADER + len(spec.loader_state) + _PYC_HEADER
        exec(marshal.loads(os.pread(self._file, size - _PYC_HEADER, code)), vars(module))


def install() -> None:
    sys.meta_path[:0] = [BytecodeZip(path) for path in sys.path if path.endswith(".zip")]
