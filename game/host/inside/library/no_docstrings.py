"""The browser's `_pyodide.docstring`. The real one works out a signature, for help(), for each
method of a JavaScript proxy."""


def get_cmeth_docstring(function: object) -> str:
    return ""
