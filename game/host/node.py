"""Node.js fetches the pinned runtime, and runs Pyodide at build time."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.host.cache import digest
from game.host.errors import HostError
from game.host.sources import Sources

OLDEST_NODE = 18
_MANIFESTS = ("package.json", "package-lock.json")
_SEAL = "installed.sha256"
_NO_START = "Node.js does not start"


def install_runtime(sources: Sources) -> Path:
    """The node_modules folder with Pyodide and PyScript, installed unless it is there and whole."""
    # esbuild is a native program, and npm picks it for the platform that Node.js reports.
    platform = run("node", "-p", "process.platform + process.arch", failure=_NO_START)
    pins = digest(platform, *map(sources.text, _MANIFESTS))
    home = sources.cache / f"runtime-{pins}"
    if not _is_whole(home):
        _check_node()
        print("Installing Pyodide and PyScript with npm...", file=sys.stderr)
        sources.cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=sources.cache) as scratch:
            draft = Path(scratch, "runtime")
            draft.mkdir()
            for name in _MANIFESTS:
                shutil.copyfile(sources.root / name, draft / name)
            flags = ("--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
            run("npm", "ci", *flags, cwd=draft, failure="npm could not install the runtime")
            (draft / _SEAL).write_bytes(_seal(draft))
            if not _is_whole(home):
                with suppress(FileNotFoundError):
                    home.rename(Path(scratch, "damaged"))
            try:
                draft.rename(home)
            except OSError:
                if not home.is_dir():  # otherwise another build was quicker
                    raise
    return home / "node_modules"


def _is_whole(home: Path) -> bool:
    try:
        return (home / _SEAL).read_bytes() == _seal(home)
    except OSError:
        return False


def _seal(home: Path) -> bytes:
    """A hash of what npm installed. A file manager may add files such as .DS_Store."""
    paths = sorted(path for path in (home / "node_modules").rglob("[!.]*") if path.is_file())
    return digest(*map(Path.read_bytes, paths)).encode()


def find_program(name: str) -> str | None:
    """On Windows, Node.js puts a shell script named `npm` beside npm.cmd. Some versions of
    `shutil.which` return that one, which cannot be run."""
    names = [name + suffix for suffix in (".exe", ".cmd")] if sys.platform == "win32" else [name]
    return next(filter(None, map(shutil.which, names)), None)


def run(
    program: str,
    *arguments: str | Path,
    failure: str,
    cwd: Path | None = None,
    packages: Path | None = None,
    stdin: bytes = b"",
) -> bytes:
    """What the program prints. `packages` is a node_modules folder for it to import from."""
    found = find_program(program)
    if found is None:
        raise HostError(
            f"`{program}` is not on PATH. Install Node.js {OLDEST_NODE} or newer, with npm, "
            "from https://nodejs.org and try again."
        )
    env = {**os.environ, "NODE_PATH": str(packages)} if packages else None
    done = subprocess.run([found, *arguments], cwd=cwd, env=env, input=stdin, capture_output=True)
    if done.returncode:
        said = (done.stderr or done.stdout).decode(errors="replace")
        raise HostError(f"{failure}:\n{said.strip()}")
    return done.stdout


def _check_node() -> None:
    version = run("node", "--version", failure=_NO_START).decode().strip()
    major = version.removeprefix("v").partition(".")[0]
    if major.isdigit() and int(major) < OLDEST_NODE:
        raise HostError(f"Node.js {OLDEST_NODE} or newer is needed, and this is {version}.")
