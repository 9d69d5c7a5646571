"""Pyodide's and PyScript's JavaScript as one function body, for the loader to evaluate.

As data rather than as modules it can be gzipped, counted in the progress, checked, and fetched
again, and no server's MIME types or charset can spoil it. PyScript needs eval in any case.
"""

import json
import re
from pathlib import Path

from game.host.errors import HostError

_STAND_INS = Path(__file__).with_name("stand_ins.js")


def runtime_script(runtime: Path) -> bytes:
    lock = json.loads(_read(runtime / "pyodide/pyodide-lock.json"))
    # The lock file's list of packages is emptied, which saves downloading it. The parameters of
    # `pyodide` and `pyscript` hide the globals of the same names, and take the stand-ins.
    # Brackets round a function have it compiled at once, and so parsed once and not twice.
    return f""""use strict";
// Pyodide and PyScript, changed as third-party-notices.txt says.
return {{
lockFile: {json.dumps({"info": lock["info"], "packages": {}})},
standIns: (() => {{\n{_read(_STAND_INS)}\nreturn {{ forPyodide, forPyScript }};\n}})(),
emscripten: (function () {{\n{_emscripten(runtime)}\n}}),
pyodide({{ fetch, WebAssembly }}, _createPyodideModule) {{\n{_pyodide(runtime)}\n}},
async pyscript({{ indexedDB, MutationObserver }}) {{\n{_pyscript(runtime)}\n}},
}};
""".encode()


def _emscripten(runtime: Path) -> str:
    code = _read(runtime / "pyodide/pyodide.asm.js")
    return _replace_once(code, r"globalThis\._createPyodideModule = ", "return ")


def _pyodide(runtime: Path) -> str:
    code = _read(runtime / "pyodide/pyodide.mjs")
    exports = r"export\{(\w+) as loadPyodide,(\w+) as version\};"
    return _replace_once(code, exports, r"return{loadPyodide:\1,version:\2};")


def _pyscript(runtime: Path) -> str:
    dist = runtime / "@pyscript/core/dist"
    entry = _read(dist / "core.js")
    chunk, hooks = _find(entry, r'from"\./(.+?)"'), _find(entry, r"(\w+) as hooks\b")
    code = _read(dist / chunk).replace("import.meta", "({url:location.href})")
    code = _replace_once(
        code, rf"export\{{[^}}]*?(\w+) as {hooks}\b[^}}]*\}};", r"return{hooks:\1};"
    )
    # Saves a request for each plugin. Switching them off in the settings still fetches them, for
    # MicroPython's sake.
    code = _replace_once(
        code, r'\{codemirror:\(\)=>.*?import\("\./py-terminal-[\w-]+\.js"\)\}', "{}"
    )
    # Saves writing out and compiling PyScript's Python package at every start. The library has
    # that package precompiled, where the game imports it.
    return _replace_once(code, r'(\.push\("\\n"\);const \w+=)\w+\.join\("\\n"\)', r'\1""')


def _read(path: Path) -> str:
    return re.sub(r"^//# sourceMappingURL=.*", "", path.read_text(encoding="utf-8"), flags=re.M)


def _find(code: str, pattern: str) -> str:
    matches = list(re.finditer(pattern, code))
    if len(matches) != 1:
        raise HostError(
            f"The runtime is not the one that the build knows: {pattern} matches {len(matches)} "
            "times. After changing a pin in package.json, bring game/host/runtime/javascript.py "
            "up to date."
        )
    return matches[0][matches[0].lastindex or 0]


def _replace_once(code: str, pattern: str, replacement: str) -> str:
    _find(code, pattern)
    return re.sub(pattern, replacement, code)
