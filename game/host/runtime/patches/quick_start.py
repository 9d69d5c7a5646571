"""The browser's `sitecustomize`: it runs before Pyodide's own modules, and lightens their start.

The garbage collector rests until `finish_start`. A start makes next to no garbage, so that saves
collections that would find nothing.
"""

import gc

gc.disable()
# In this order, and by these names: pins.py gives each its place in the library.
__import__("_quick_imports").install()
__import__("_late_imports").install()


def finish_start() -> None:
    """The loader calls this once the game is up."""
    gc.freeze()  # what the start made is there to stay, so no collection need look at it
    gc.enable()
