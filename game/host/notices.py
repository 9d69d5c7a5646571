"""The notices that the site owes to the software it redistributes."""

import json
from pathlib import Path

from game.host.sources import Sources

# Installed with the runtime, but no code of theirs reaches the site, or they have their own entry.
_NOT_BUNDLED = ("pyodide", "ws", "@types/emscripten", "@pyscript/core", "polyscript")


def third_party_notices(sources: Sources, runtime: Path) -> str:
    pins = json.loads(sources.text("package.json"))["dependencies"]
    lock = json.loads((runtime / "pyodide/pyodide-lock.json").read_text(encoding="utf-8"))
    summary = sources.text("static/notices/summary.txt").format(
        pyodide=pins["pyodide"], pyscript=pins["@pyscript/core"], python=lock["info"]["python"]
    )
    sections = {
        "Third-party notices": summary,
        "Python": sources.text("static/notices/python.txt"),
        "PyScript and polyscript": (runtime / "@pyscript/core/LICENSE").read_text(encoding="utf-8"),
    }
    for manifest in sorted([*runtime.glob("*/package.json"), *runtime.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_text(encoding="utf-8"))
        if package["name"] not in _NOT_BUNDLED:
            sections[f"{package['name']} (in PyScript)"] = _licence(manifest.parent, package)
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _licence(folder: Path, package: dict[str, object]) -> str:
    for path in sorted(folder.glob("LICENSE*")):
        return path.read_text(encoding="utf-8")
    return f"By {package['author']}, under the {package['license']} licence."
