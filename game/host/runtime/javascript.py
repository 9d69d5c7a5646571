"""Pyodide's and PyScript's JavaScript as one function body, for the loader to evaluate.

As data rather than as modules it can be packed, counted in the progress, checked, and fetched
again, and no server's MIME types or charset can spoil it. PyScript needs eval in any case.
"""

import json
from pathlib import Path

from game.host.runtime.linking import with_static_linking
from game.host.runtime.pins import check_scripts
from game.host.runtime.rewriting import find, read_script, replace_once

_STAND_INS = Path(__file__).with_name("stand_ins.js")
_SNAPSHOTS = Path(__file__).with_name("snapshots.js")


def runtime_script(runtime: Path, cache: Path) -> bytes:
    check_scripts(runtime)
    lock = json.loads(read_script(runtime / "pyodide/pyodide-lock.json"))
    pyodide, pyscript = _pyodide(runtime), _pyscript(runtime)
    emscripten = _emscripten(runtime, pyodide + pyscript, cache)
    # The lock file's list of packages is emptied, which saves downloading it. The parameters of
    # `pyodide` and `pyscript` hide the globals of the same names, and take the stand-ins.
    # Brackets round a function have it compiled at once, and so parsed once and not twice.
    return f""""use strict";
// Pyodide and PyScript, changed as third-party-notices.txt says.
const lockFile = {json.dumps({"info": lock["info"], "packages": {}})};
const emscripten = (function () {{\n{emscripten}\n}});
function pyodide({{ fetch, WebAssembly }}, _createPyodideModule) {{\n{pyodide}\n}}
async function pyscript({{ indexedDB, MutationObserver }}) {{\n{pyscript}\n}}
{read_script(_STAND_INS)}
return {{ boot, startPyScript }};
""".encode()


def _emscripten(runtime: Path, callers: str, cache: Path) -> str:
    code = read_script(runtime / "pyodide/pyodide.asm.js")
    start = find(code, r"preInit\(\);run\(\);")
    code = code.replace(start, f"\n{read_script(_SNAPSHOTS)}\n{start}")
    code = with_static_linking(code, callers, runtime, cache)
    return replace_once(code, r"globalThis\._createPyodideModule = ", "return ")


def _pyodide(runtime: Path) -> str:
    code = read_script(runtime / "pyodide/pyodide.mjs")
    # A snapshot of snapshots.js is smaller than the memory that it fills.
    code = replace_once(code, r",\w+\.INITIAL_MEMORY=\w+\.length", "")
    exports = r"export\{(\w+) as loadPyodide,(\w+) as version\};"
    return replace_once(code, exports, r"return{loadPyodide:\1,version:\2};")


def _pyscript(runtime: Path) -> str:
    dist = runtime / "@pyscript/core/dist"
    entry = read_script(dist / "core.js")
    chunk, hooks = find(entry, r'from"\./(.+?)"'), find(entry, r"(\w+) as hooks\b")
    code = read_script(dist / chunk).replace("import.meta", "({url:location.href})")
    code = replace_once(
        code, rf"export\{{[^}}]*?(\w+) as {hooks}\b[^}}]*\}};", r"return{hooks:\1};"
    )
    # Saves a request for each plugin. Switching them off in the settings still fetches them, for
    # MicroPython's sake.
    code = replace_once(
        code, r'\{codemirror:\(\)=>.*?import\("\./py-terminal-[\w-]+\.js"\)\}', "{}"
    )
    # Saves writing out and compiling PyScript's Python package at every start. The library has
    # that package precompiled, where the game imports it.
    return replace_once(code, r'(\.push\("\\n"\);const \w+=)\w+\.join\("\\n"\)', r'\1""')
