"""Finds a module in the zips of bytecode with one look-up, and loads it from memory.

Saves what zipimport does for each module: asking every entry of the path in turn, opening the zip
anew, and unmarshalling the module twice. The zips are the build's own, with nothing compressed.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType
from zipimport import zipimporter

_ZIP_HEADER = 30  # before an entry's name
_PYC_HEADER = 16
_PACKAGE = "/__init__.pyc"


class BytecodeZip:
    def __init__(self, archive: str) -> None:
        self._archive = archive
        self._entries = zipimporter(archive)._get_files()  # type: ignore[attr-defined]
        # In memory, because a snapshot (static/loader/quick-start.js) holds no open file.
        with open(archive, "rb") as file:
            self._content = memoryview(file.read())

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        entry = self._entry(name)
        if entry not in self._entries:
            return None
        origin = f"{self._archive}/{entry}"
        spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        if entry.endswith(_PACKAGE):
            spec.submodule_search_locations = [origin.removesuffix(_PACKAGE)]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind of module."""

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(module.__name__), vars(module))

    def get_code(self, name: str) -> CodeType:
        entry = self._entry(name)
        size, start = self._entries[entry][3:5]
        start += _ZIP_HEADER + len(entry)
        code: CodeType = marshal.loads(self._content[start + _PYC_HEADER : start + size])
        return code

    def _entry(self, name: str) -> str:
        stem = name.replace(".", "/")
        return stem + (_PACKAGE if stem + _PACKAGE in self._entries else ".pyc")


def add(archive: str) -> None:
    sys.meta_path.insert(0, BytecodeZip(archive))


def install() -> None:
    for path in sys.path:
        if path.endswith(".zip"):
            add(path)
