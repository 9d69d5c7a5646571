"""The checks, in an environment of their own.

python tests/run.py                 everything
python tests/run.py --quick         the linters, and the tests that need no build and no browser
python tests/run.py ARGUMENTS       only pytest, with these arguments
python tests/run.py --quick -k day  only pytest, on the quick tests
"""

import os
import shutil
import subprocess
import sys
import time
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
LAUNCH_CHROMIUM = "from tests.support.browser import chromium\nwith chromium(): pass"
DEBIANS_CHROMIUM = ("chromium", "chromium-headless-shell")
MOST_CORES = 4  # each worker has its own build and browser, which soon cost more than they save
LINTERS = {
    "ruff": (BIN / "ruff", "check"),
    "ruff format": (BIN / "ruff", "format", "--check"),
    "mypy": (BIN / "mypy",),
    "import-linter": (BIN / "lint-imports",),
    "eslint": ("node", "node_modules/eslint/bin/eslint.js"),
}


def run(*command, quiet=False):
    return subprocess.run(command, cwd=ROOT, capture_output=quiet).returncode == 0


def install_once(stamp, wanted, *command):
    """`stamp` holds what the last good install was asked for."""
    if not (stamp.exists() and stamp.read_text("utf-8") == wanted):
        if not run(*command):
            sys.exit(f"Could not set up the tests: {' '.join(map(str, command))} failed.")
        stamp.write_text(wanted, "utf-8")


def set_up_python():
    if not shutil.which("pip", path=BIN):
        print("Making .venv", flush=True)
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["dev"]
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    install_once(VENV / "installed.txt", "\n".join(tools), *pip, *tools)


def set_up_node():
    npm = shutil.which("npm")
    if not (npm and shutil.which("node")):
        sys.exit("The tests need Node.js and npm on PATH: https://nodejs.org")
    lock = (ROOT / "package-lock.json").read_text("utf-8")
    flags = ("--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    install_once(ROOT / "node_modules/.installed", lock, npm, "ci", *flags)


def set_up_chromium():
    if os.environ.get("SAPER_CHROMIUM"):
        return
    if shutil.which("chromium"):
        if not shutil.which("chromium-headless-shell"):
            print("The browser tests run faster with chromium-headless-shell installed.")
        return

    def works():
        return run(PYTHON, "-c", LAUNCH_CHROMIUM, quiet=True)

    if works() or (run(PYTHON, "-m", "playwright", "install", "chromium") and works()):
        return
    if shutil.which("apt-get"):
        print("Playwright's Chromium is not to be had. Trying Debian's.", flush=True)
        as_root = () if os.geteuid() == 0 or not shutil.which("sudo") else ("sudo", "-n")
        apt = (*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
        run(*apt, "update")
        if run(*apt, "install", "-y", "--no-install-recommends", *DEBIANS_CHROMIUM):
            return
    sys.exit("The tests need Chromium. Put `chromium` on PATH, or its path in SAPER_CHROMIUM.")


def checks(quick, pytest_arguments):
    pytest = (PYTHON, "-m", "pytest", *(("-o", "testpaths=tests/unit") if quick else ()))
    if pytest_arguments:
        return {"pytest": (*pytest, *pytest_arguments)}
    cores = min(os.cpu_count() or 1, MOST_CORES)
    if quick:
        return LINTERS | {"pytest": (*pytest, "-rfEs", f"-n{cores}", "--dist=worksteal")}
    # A file's tests share pages and builds, so they stay in one worker. Files go out in the order
    # of their paths: the slow browser tests first, and the short native ones to even out the end.
    by_file = ("--dist=loadfile", "--no-loadscope-reorder")
    return LINTERS | {
        # Also fills the build's cache, which the workers would otherwise each do.
        "build": (PYTHON, "serve.py", "build", ".cache/site", "--quick"),
        # A browser test spends much of its time waiting for frames, and a spare worker uses it.
        "pytest": (*pytest, "-rfEs", f"-n{cores + 1}", *by_file),
    }


def main(arguments):
    quick = "--quick" in arguments
    pytest_arguments = [argument for argument in arguments if argument != "--quick"]
    set_up_python()
    set_up_node()
    if not quick:
        set_up_chromium()
    lines, passed = [], True
    for name, command in checks(quick, pytest_arguments).items():
        print(f"\n== {name}", flush=True)
        started = time.monotonic()
        good = run(*command)
        passed &= good
        lines.append(f"{'ok' if good else 'FAILED':8}{name} ({time.monotonic() - started:.0f} s)")
    print("", *lines, sep="\n")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
