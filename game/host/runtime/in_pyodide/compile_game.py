"""Runs in Pyodide, on the trimmed library. Tries every import of the game, and compiles it."""

import json
from importlib import import_module

from .output import write_bytecode

# What these hold depends on the page around them, so they cannot be tried under Node.
_NEED_A_PAGE = ("js", "polyscript", "pyscript")


def main(booted: list[str]) -> None:
    with open("job.json") as file:
        job = json.load(file)
    faults = []
    for module, names, place in job["imports"]:
        if module.partition(".")[0] not in _NEED_A_PAGE:
            try:
                _try_import(module, names)
            except ImportError as error:
                cause = str(error).partition("\n")[0]
                faults.append(f"{place} imports {module}, which fails in the browser: {cause}")
    if faults:
        with open("faults.txt", "w", encoding="utf-8") as file:
            file.write("\n".join(faults))
    else:
        write_bytecode(job["modules"])


def _try_import(module: str, names: list[str]) -> None:
    imported = import_module(module)
    for name in names:
        if name != "*" and not hasattr(imported, name):
            import_module(f"{module}.{name}")
