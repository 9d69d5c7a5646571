"""The standard library and the game as zips of bytecode. Pyodide compiles both, under Node,
because the magic number must be its own."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from game.host import node
from game.host.cache import digest, remembered
from game.host.errors import HostError
from game.host.runtime.pins import checked_patches
from game.host.runtime.scan import outside_imports
from game.host.sources import Sources

_SCRIPTS = Path(__file__).with_name("in_pyodide")


def compile_python(sources: Sources, runtime: Path) -> tuple[bytes, bytes]:
    """The trimmed library and the game. Fails if the game can import what the library lacks."""
    patches = checked_patches(runtime / "pyodide/python_stdlib.zip")
    modules = sources.browser_modules()
    imports = outside_imports(modules)
    scripts = sorted([*_SCRIPTS.rglob("*.py"), *_SCRIPTS.glob("*.mjs")])
    tools = digest(runtime.parent.name, *map(Path.read_bytes, scripts))

    wanted = sorted(
        {each.module for each in imports}
        | {f"{each.module}.{name}" for each in imports for name in each.names}
    )
    trimming = {"wanted": wanted, "patches": patches}
    library = remembered(
        sources.cache / "library",
        [tools, json.dumps(trimming)],
        lambda: _in_pyodide(runtime, "trim_library", trimming),
    )
    job = {"modules": modules, "imports": imports}
    game = remembered(
        sources.cache / "game",
        [tools, library, json.dumps(job)],
        lambda: _in_pyodide(runtime, "compile_game", job, library),
    )
    return library, game


def _in_pyodide(runtime: Path, script: str, job: object, library: bytes | None = None) -> bytes:
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copytree(_SCRIPTS, work / "in_pyodide", ignore=lambda *_: ["__pycache__"])
        shutil.copytree(runtime / "@pyscript/core/src/stdlib/pyscript", work / "extra/pyscript")
        (work / "job.json").write_text(json.dumps(job), encoding="ascii")
        if library is not None:
            (work / "library.zip").write_bytes(library)
        failure = "Pyodide could not compile the game"
        node.run("node", _SCRIPTS / "run.mjs", runtime / "pyodide", work, script, failure=failure)
        if (faults := work / "faults.txt").exists():
            raise HostError(faults.read_text(encoding="utf-8"))
        return _zip(work / "out")


def _zip(folder: Path) -> bytes:
    """Stored, not deflated: the whole, compressed as one, is smaller."""
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.pyc")):
            archive.writestr(ZipInfo(name), (folder / name).read_bytes())
    return result.getvalue()
