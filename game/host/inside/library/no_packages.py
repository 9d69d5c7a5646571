"""The browser's `pyodide._package_loader`. The game installs no packages, and the real one
brings in shutil, tempfile, zipfile and pathlib. Pyodide's start needs only these names."""

from collections import UserString
from site import getsitepackages

# Pyodide calls __str__ on these, which a plain str would lose on its way to JavaScript.
SITE_PACKAGES = UserString(getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """There are none."""
