"""Modules that the build adds to the browser's library, or puts in place of Pyodide's own.

`game.host.runtime.pins` says where each goes.
"""
