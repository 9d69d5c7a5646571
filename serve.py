"""Serve the game on this computer, or write it as static files: `python serve.py --help`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("saper: Python 3.11 or newer is needed, and this is " + sys.version.split()[0])

    from game.host.cli import main

    sys.exit(main())
