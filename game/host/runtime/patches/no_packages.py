"""The browser's `pyodide._package_loader`.

Saves shipping shutil, tempfile, zipfile and pathlib for the real one, and importing them at start.
The game installs no packages, and Pyodide's start needs only these names.
"""

from collections import UserString
from site import getsitepackages

# Pyodide calls __str__ on these, which a plain str would lose on its way to JavaScript.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""
