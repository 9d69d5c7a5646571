"""Spares Emscripten's script the work that only a later shared library would need.

Pyodide is built so that a package's C code can link against any of some ten thousand symbols, and
each start registers them all. The game loads no such package. The wasm itself is left as it is.
"""

import json
import re

from game.host.runtime.rewriting import replace_once

# A function:  var _free=Module["_free"]=wasmExports["free"];
# An address:  var _environ=Module["_environ"]=3521e3;
_SYMBOL = re.compile(r'var (\w+)=Module\["\1"\]=(?:wasmExports\["\w+"\]|[\de]+);')


def with_static_linking(code: str, callers: str) -> str:
    """`callers` is the other code that can reach a symbol, as `Module._free`."""
    exports = set(re.findall(r'wasmExports\["(\w+)"\]', code))
    mentioned = _words(_SYMBOL.sub("", code)) | _words(callers)
    code = _SYMBOL.sub(lambda symbol: symbol[0] if symbol[1] in mentioned else "", code)

    # Any mention counts: an export is also taken as wasmExports.name, or looked up by a string.
    used = json.dumps(sorted(exports & _words(code)))
    code = replace_once(
        code,
        r"wasmExports=instance\.exports;",
        f"wasmExports=Object.fromEntries({used}.map(name=>[name,instance.exports[name]]));",
    )
    # An export needs no address in the table of functions: the wasm imports none of its own.
    code = replace_once(code, r"updateGOT\(relocated,replace\);", "")
    # So only the script's own functions are added to that table, and none can be there already.
    code = replace_once(code, r";updateTableMap\(0,wasmTable\.length\)", "")
    # Each function that is added costs a small compile, and nearly all are OpenGL's.
    return replace_once(
        code,
        r"(of Object\.entries\(GOT\)\)\{if\(entry\.value==0)\)",
        r'\1&&!symName.startsWith("emscripten_gl"))',
    )


def _words(code: str) -> set[str]:
    return set(re.findall(r"\w+", code))
