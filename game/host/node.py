"""Node.js fetches the pinned runtime, and runs Pyodide at build time."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.host.cache import digest
from game.host.errors import HostError
from game.host.sources import Sources

OLDEST_NODE = 18
_MANIFESTS = ("package.json", "package-lock.json")


def install_runtime(sources: Sources) -> Path:
    """The node_modules folder with Pyodide and PyScript, installed unless it is there already."""
    pins = digest(*map(sources.text, _MANIFESTS))
    home = sources.cache / f"runtime-{pins}"
    if not home.is_dir():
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
            try:
                draft.rename(home)
            except OSError:
                if not home.is_dir():  # otherwise another build was quicker
                    raise
    return home / "node_modules"


def run(program: str, *arguments: str | Path, failure: str, cwd: Path | None = None) -> str:
    found = shutil.which(program)
    if found is None:
        raise HostError(
            f"`{program}` is not on PATH. Install Node.js {OLDEST_NODE} or newer, with npm, "
            "from https://nodejs.org and try again."
        )
    done = subprocess.run(
        [found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise HostError(f"{failure}:\n{(done.stderr or done.stdout).strip()}")
    return done.stdout


def _check_node() -> None:
    version = run("node", "--version", failure="Node.js does not start").strip()
    major = version.removeprefix("v").partition(".")[0]
    if major.isdigit() and int(major) < OLDEST_NODE:
        raise HostError(f"Node.js {OLDEST_NODE} or newer is needed, and this is {version}.")
