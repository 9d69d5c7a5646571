"""Runs in Pyodide. Writes modules as a zip of bytecode, the same bytes for the same sources."""

import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# Flags (hash-based, unchecked) and a blank hash: there is no source to compare with.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_result(sources: Mapping[str, str | bytes]) -> None:
    # Stored, not deflated: one gzip over the whole is smaller, and the browser unpacks it natively.
    with ZipFile("result.zip", "w") as archive:
        for path in sorted(sources):
            code = compile(sources[path], path, "exec", dont_inherit=True, optimize=2)
            archive.writestr(ZipInfo(path + "c"), _HEADER + marshal.dumps(code))
