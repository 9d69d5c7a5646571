"""The notices that the site owes to the software it redistributes."""

import json
from pathlib import Path

from game.host.errors import HostError
from game.host.sources import Sources

# Installed with the runtime, but no code of theirs reaches the site, or they have their own entry.
_BUILD_TOOLS = ("acorn", "esbuild")
_NOT_BUNDLED = (*_BUILD_TOOLS, "pyodide", "ws", "@types/emscripten", "@pyscript/core", "polyscript")


def third_party_notices(sources: Sources, runtime: Path) -> str:
    pins = json.loads(sources.text("package.json"))["dependencies"]
    lock = json.loads((runtime / "pyodide/pyodide-lock.json").read_text(encoding="utf-8"))
    summary = sources.text("static/notices/summary.txt").format(pins, python=lock["info"]["python"])
    sections = {
        "Third-party notices": summary,
        "Pyodide": sources.text("static/notices/mpl.txt"),
        "Python": sources.text("static/notices/python.txt"),
        **_in_pyodide(sources),
        "brotli-decompressor and alloc-stdlib": sources.text("static/notices/brotli.txt"),
        "PyScript and polyscript": (runtime / "@pyscript/core/LICENSE").read_text(encoding="utf-8"),
    }
    for manifest in sorted([*runtime.glob("*/package.json"), *runtime.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_text(encoding="utf-8"))
        if package["name"] not in _NOT_BUNDLED and not package["name"].startswith("@esbuild/"):
            licence = _licence(manifest.parent, package, sources)
            place = "the page" if package["name"] in pins else "PyScript"
            sections[f"{package['name']} (in {place})"] = licence
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _in_pyodide(sources: Sources) -> dict[str, str]:
    """Pyodide's package carries no licence of what it contains. A file's first line is a title."""
    paths = sorted((sources.root / "static/notices/in-pyodide").glob("*.txt"))
    texts = (path.read_text(encoding="utf-8").partition("\n") for path in paths)
    return {f"{title} (in Pyodide)": text for title, _, text in texts}


def _licence(folder: Path, package: dict[str, object], sources: Sources) -> str:
    for path in sorted(folder.glob("LICENSE*")):
        return path.read_text(encoding="utf-8")
    if package["license"] != "ISC":
        raise HostError(f"{package['name']} has no licence text. Add one to static/notices/.")
    return sources.text("static/notices/isc.txt").format(author=package["author"])
