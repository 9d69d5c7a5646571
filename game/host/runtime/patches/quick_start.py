"""The browser's `sitecustomize`: it runs before Pyodide's own modules, and lightens their start."""

# pins.py gives them these names in the library.
__import__("_quick_imports").install()
__import__("_late_imports").install()
