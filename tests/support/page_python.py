"""Runs Python in the page's own interpreter, to measure it from within."""

from collections.abc import Callable
from inspect import getsource
from types import ModuleType
from typing import Any

from playwright.sync_api import Page

_RUN = """async (code) => {
    const pyodide = await saper.loader.interpreter.loadPyodide();
    const globals = pyodide.toPy({__name__: "measuring"});
    const result = pyodide.runPython(code, {globals});
    const plain = result?.toJs?.({dict_converter: Object.fromEntries}) ?? result;
    result?.destroy?.();
    globals.destroy();
    return plain;
}"""
_INSTALL = """
import sys, types
module = sys.modules[{name!r}] = types.ModuleType({name!r})
exec({source!r}, vars(module))
"""
_COUNT_CALLS = """
import sys
sys.calls = []
def note(frame, event, _):
    if event == "call" and frame.f_code.co_filename.startswith("game/"):
        sys.calls.append(frame.f_code.co_name)
sys.setprofile(note)
"""


def run_python(page: Page, code: str) -> Any:
    """The value of the code's last expression."""
    return page.evaluate(_RUN, code)


def copy_into(page: Page, module: ModuleType) -> None:
    """Let the page's Python run `from module import name`, though the site does not ship it."""
    run_python(page, _INSTALL.format(name=module.__name__, source=getsource(module)))


def count_game_calls(page: Page) -> Callable[[], int]:
    """Starts counting calls of the game's functions. The function returned stops, and tells."""
    run_python(page, _COUNT_CALLS)
    return lambda: run_python(page, "import sys; sys.setprofile(None); len(sys.calls)")
