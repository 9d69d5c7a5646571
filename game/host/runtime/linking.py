"""Spares Emscripten's script the work that only a later shared library would need.

Pyodide is built so that a package's C code can link against any of some ten thousand symbols, and
each start parses and registers them all. The game loads no such package. The wasm is left as it is.
"""

import json
import re
from pathlib import Path

from game.host import node
from game.host.cache import remembered
from game.host.runtime.rewriting import replace_once

_PRUNE = Path(__file__).with_name("prune.mjs")


def with_static_linking(code: str, callers: str, runtime: Path, cache: Path) -> str:
    """`callers` is the other code that can reach a symbol, as `Module._free`."""
    exports = set(re.findall(r'wasmExports\["(\w+)"\]', code))
    code = _pruned(code, callers, runtime.resolve(), cache)

    # Any mention counts: an export is also taken as wasmExports.name, or looked up by a string.
    used = json.dumps(sorted(exports.intersection(re.findall(r"\w+", code))))
    code = replace_once(
        code,
        r"wasmExports=instance\.exports;",
        f"wasmExports=Object.fromEntries({used}.map(name=>[name,instance.exports[name]]));",
    )
    # An export needs no address in the table of functions: the wasm imports none of its own.
    code = replace_once(code, r"updateGOT\(relocated,replace\);", "")
    # So only the script's own functions are added to that table, and none can be there already.
    code = replace_once(code, r";updateTableMap\(0,wasmTable\.length\)", "")
    # Nearly all were OpenGL's, at a small compile each. prune.mjs has cut those out.
    return replace_once(
        code,
        r"(of Object\.entries\(GOT\)\)\{if\(entry\.value==0)\)",
        r'\1&&!symName.startsWith("emscripten_gl"))',
    )


def _pruned(code: str, callers: str, runtime: Path, cache: Path) -> str:
    acorn, wasm = runtime / "acorn", runtime / "pyodide/pyodide.asm.wasm"

    def prune() -> bytes:
        job = json.dumps({"code": code, "callers": callers}).encode()
        failure = "Node.js could not prune the runtime's script"
        return node.run("node", _PRUNE, acorn, wasm, stdin=job, failure=failure)

    # The name of the runtime's folder stands for all that is pinned.
    inputs = [runtime.parent.name, _PRUNE.read_text(encoding="utf-8"), code, callers]
    return remembered(cache, inputs, prune).decode()
