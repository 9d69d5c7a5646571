"""Runs in Pyodide. Compiles modules into out/, the same bytes for the same sources."""

import marshal
import os
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER

# Flags (hash-based, unchecked) and a blank hash: there is no source to compare with.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_bytecode(sources: Mapping[str, str | bytes]) -> None:
    for path in sorted(sources):
        code = compile(sources[path], path, "exec", dont_inherit=True, optimize=2)
        os.makedirs(os.path.dirname(f"out/{path}"), exist_ok=True)
        with open(f"out/{path}c", "wb") as file:
            file.write(_HEADER + marshal.dumps(code))
