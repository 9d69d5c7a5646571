"""The browser's `_pyodide.docstring`.

Saves working out a signature at start for each method of a JavaScript proxy. Only help() uses one.
"""


def get_cmeth_docstring(function: object) -> str:
    return ""
