"""Modules that the build adds to the browser's library, or puts in place of Pyodide's own."""
