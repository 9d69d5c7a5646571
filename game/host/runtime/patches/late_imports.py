"""Puts off the modules that Pyodide and PyScript import at start only to hold them for later.

Each loads when it is first used, which on the way to the first move is never. Except for
traceback, they are not even shipped unless the game imports them: see in_pyodide/trim_library.py.
The build refuses a game that imports asyncio.
"""

import sys
from importlib import import_module
from types import ModuleType


class Deferred(ModuleType):
    """Stands in sys.modules until something wants more of it than the names that it `holds`."""

    def __init__(self, name: str, is_package: bool = False, **holds: object) -> None:
        super().__init__(name)
        vars(self).update(holds, _is_package=is_package)
        sys.modules[name] = self

    def __getattr__(self, name: str) -> object:
        # `from module import name` asks for __path__, and inspect asks every module for __file__.
        if name == "__file__" or (name == "__path__" and not self._is_package):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)

    def promise(self, function: str) -> None:
        """Taking this function loads nothing. Calling it does."""

        def call(*arguments: object, **named: object) -> object:
            return self.__getattr__(function)(*arguments, **named)  # type: ignore[operator]

        setattr(self, function, call)


class NoLoop:
    """The event loop, and its futures, since asyncio is not shipped.

    Pyodide makes a future of each promise that a call returns, and browsers turn old methods such
    as scrollTo into ones that return a promise. Nothing can await that future, but the call works.
    """

    def create_future(self) -> "NoLoop":
        return self

    def done(self) -> bool:
        return False

    def set_result(self, result: object) -> None:
        pass

    def set_exception(self, error: object) -> None:
        print(f"A promise was rejected: {error}", file=sys.stderr)


def install() -> None:
    Deferred("traceback").promise("print_exception")
    Deferred("asyncio", get_event_loop=NoLoop)
    Deferred("pyodide.webloop", _initialize_event_loop=lambda: None)
    # importlib.abc imports this for three deprecated aliases, and with it tempfile and pathlib.
    Deferred("importlib.resources", abc=Deferred("importlib.resources.abc", __all__=[]))
    # For pyscript.display.
    Deferred("html", is_package=True)
    Deferred("base64")
