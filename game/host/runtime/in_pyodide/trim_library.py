"""Runs in Pyodide. Cuts the library down to what Pyodide's start and the game can import.

That saves downloading the rest, and as bytecode it saves compiling at every start.
"""

import ast
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path
from zipfile import ZipFile

from .output import write_bytecode

# The library imports these only inside functions that a page never calls: self-tests, debuggers,
# archives, sockets. They are shipped only where the game, or a kept module's top level, asks.
OFF_THE_PATH = frozenset(
    """
    _aix_support _osx_support _pydatetime _pydecimal _pyrepl _strptime argparse calendar datetime
    decimal doctest email fractions getopt gettext gzip hashlib http importlib.metadata
    importlib.readers importlib.resources multiprocessing optparse pdb pickle pkgutil platform
    pprint py_compile pydoc rlcompleter shutil statistics sysconfig tarfile tempfile tracemalloc
    unittest urllib zipfile
    concurrent.futures.process concurrent.futures.thread asyncio.windows_events
    encodings.mbcs locale logging pathlib string subprocess threading
    """.split()  # noqa: SIM905
)
# patches/late_imports.py stands in for these, which _HOLDERS import and do not use. They are
# shipped only where the game asks, itself or through another module.
PUT_OFF = frozenset(("asyncio", "base64", "html", "importlib.resources", "pyodide.webloop"))
_HOLDERS = ("pyodide", "_pyodide", "pyscript", "importlib.abc")
_OWN = ("pyodide", "_pyodide", "encodings")
# The stock start loads these, and the patched one does not: only the installer needs the second.
_NOT_AT_START = ("pyodide.webloop", "pyodide.common")
# Imported by the interpreter's C code, so no import statement names them.
ASKED_FOR_BY_C = (
    "_pylong",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.raw_unicode_escape",
    "encodings.unicode_escape",
    "encodings.cp437",
)


def main(booted: list[str]) -> None:
    job = json.loads(Path("job.json").read_text())
    sources = _stock_sources() | {place: text.encode() for place, text in job["patches"].items()}
    paths = {_module_name(path): path for path in sources}
    asked = job["wanted"]
    frozen = {name for name in booted if _is_frozen(name)}
    wanted = [
        *frozen,
        *(name for name in booted if name.startswith(_OWN) and name not in _NOT_AT_START),
        *map(_module_name, job["patches"]),
        *ASKED_FOR_BY_C,
        *asked,
        *_loaded_by(asked),
    ]
    kept: set[str] = set()
    while wanted:
        name = wanted.pop()
        if name in paths and name not in kept:
            kept.add(name)
            wanted.append(name.rpartition(".")[0])
            package = paths[name].rpartition("/")[0].replace("/", ".")
            imports = _imports(ast.parse(sources[paths[name]]), package, certain=True)
            only_holds = name.startswith(_HOLDERS) and name not in PUT_OFF
            wanted.extend(each for each in imports if not (only_holds and _within(PUT_OFF, each)))
    write_bytecode({paths[name]: sources[paths[name]] for name in kept - frozen})


def _loaded_by(names: list[str]) -> set[str]:
    """A module written in C has no source to read, so only importing it shows what it imports."""
    before = set(sys.modules)
    for name in names:
        # A name may be a function's. A real fault is reported when the game is compiled.
        with suppress(ImportError):
            import_module(name)
    return sys.modules.keys() - before


def _stock_sources() -> dict[str, bytes]:
    """Pyodide's library, and PyScript's package."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        sources = {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}
    for path in Path("extra").rglob("*.py"):
        sources[path.relative_to("extra").as_posix()] = path.read_bytes()
    return sources


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_frozen(name: str) -> bool:
    return getattr(getattr(sys.modules[name], "__spec__", None), "origin", None) == "frozen"


def _imports(node: ast.AST, package: str, certain: bool) -> Iterator[str]:
    """`certain` holds for a statement that runs whenever its module is imported."""
    names = []
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        names = [module, *(f"{module}.{alias.name}" for alias in node.names)]
    unlikely = OFF_THE_PATH | (PUT_OFF - {package})
    yield from (name for name in names if certain or not _within(unlikely, name))
    certain = certain and isinstance(node, ast.Module | ast.Try | ast.ClassDef)
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package, certain)


def _within(packages: frozenset[str], name: str) -> bool:
    return bool(name) and (name in packages or _within(packages, name.rpartition(".")[0]))
