"""The browser's `sitecustomize`: it runs before Pyodide's own modules, and lightens their start.

- Pyodide imports asyncio and traceback, and all that they import, to hold a function of each for
  later. Here they load when they are first used, which on the way to the first move is never.
  With `no_packages`, that saves two fifths of Python's start.
- zipimport reads each module once, and not twice.
- The garbage collector rests until `finish_start`. A start makes next to no garbage, so that saves
  collections that would find nothing.
"""

import gc
import sys
from importlib import import_module
from types import ModuleType
from typing import Any
from zipimport import zipimporter


class Deferred(ModuleType):
    """Stands in sys.modules until something wants more of it than its `promised` function."""

    def __init__(self, name: str, promised: str) -> None:
        super().__init__(name)
        setattr(self, promised, lambda *args, **named: self._get(promised)(*args, **named))
        sys.modules[name] = self

    def __getattr__(self, name: str) -> Any:
        # Every `from module import name` asks for this, and only asyncio is a package.
        if name == "__path__" and self.__name__ != "asyncio":
            raise AttributeError(name)
        return self._get(name)

    def _get(self, name: str) -> Any:
        if sys.modules.get(self.__name__) is self:
            self._load()
        return getattr(import_module(self.__name__), name)

    def _load(self) -> None:
        del sys.modules[self.__name__]


class DeferredLoop(Deferred):
    """asyncio and Pyodide's event loop load together: asyncio's own loop cannot run in a page."""

    def _load(self) -> None:
        del sys.modules["asyncio"], sys.modules["pyodide.webloop"]
        import_module("pyodide.webloop")._initialize_event_loop()


def _file_name(importer: zipimporter, fullname: str) -> str:
    """zipimport's own loads the whole module to learn this, and then loads it again."""
    name = fullname.rpartition(".")[2] + ("/__init__" if importer.is_package(fullname) else "")
    return f"{importer.archive}/{importer.prefix}{name}.pyc"


def finish_start() -> None:
    """The loader calls this once the game is up."""
    gc.freeze()  # what the start made is there to stay, so no collection need look at it
    gc.enable()


gc.disable()
zipimporter.get_filename = _file_name  # type: ignore[assignment, method-assign]
Deferred("traceback", "print_exception")
DeferredLoop("asyncio", "get_event_loop")
vars(DeferredLoop("pyodide.webloop", "_initialize_event_loop")).update(
    _initialize_event_loop=lambda: None
)
