"""Runs Python in the page's own interpreter, to measure it from within."""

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


def run_python(page: Page, code: str) -> Any:
    """The value of the code's last expression."""
    return page.evaluate(_RUN, code)
