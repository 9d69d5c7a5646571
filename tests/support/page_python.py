"""Runs Python in the page's own interpreter, to measure it from within."""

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


def run_python(page: Page, code: str) -> Any:
    """The value of the code's last expression."""
    return page.evaluate(_RUN, code)


def copy_into(page: Page, module: ModuleType) -> None:
    """Let the page's Python run `from module import name`, though the site does not ship it."""
    run_python(page, _INSTALL.format(name=module.__name__, source=getsource(module)))
