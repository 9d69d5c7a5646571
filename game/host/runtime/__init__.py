"""All that trims or patches Pyodide and PyScript.

javascript.py   edits their JavaScript, and adds stand_ins.js to it
stand_ins.js    what they get in place of some of the browser's globals
patches/        Python modules put into Pyodide's library
pins.py         where each of those goes, and the upstream source that it was written against
scan.py         what the game imports, which decides what the library keeps
bytecode.py     has the library trimmed and compiled, and the game compiled
in_pyodide/     the scripts that do that, run by Pyodide under Node
"""
