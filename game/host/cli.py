"""The command line of `python serve.py` and of `saper`."""

import argparse
import os
import sys
import threading
import webbrowser
from pathlib import Path

from game.host.archive import site_archive
from game.host.dev import serve_sources
from game.host.errors import HostError
from game.host.folder import check_folder, write_site
from game.host.one_file import check_file, write_file
from game.host.server import SiteServer
from game.host.single_page import single_page
from game.host.site import build_site
from game.host.sources import Sources, find_sources

# Not 8000: the offline copy would go on answering there for whatever is served on it next.
DEFAULT_PORT = 8642
# What packs the site into each kind of file, and the suffixes by which a double click opens it.
_FILE_FORMATS = {"zip": (site_archive, (".zip",)), "html": (single_page, (".html", ".htm"))}


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.dev and options.command:
        parser.error("--dev serves the sources, and builds nothing")
    if options.pyodide and not options.dev:
        parser.error("--pyodide needs --dev")
    try:
        if options.command == "build" and options.format:
            _build_file(options.target, options.format, options.quick)
        elif options.command == "build":
            _build_folder(options.target, options.quick)
        else:
            _serve(options)
    except (HostError, OSError) as error:
        print(f"saper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Serve Minesweeper on this computer, or write it as a static site.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to listen on; 0 takes a free one (default: %(default)s)",
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on (default: %(default)s)",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--dev",
        action="store_true",
        help="run the sources as they are, and reload the page when one is saved",
    )
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="FOLDER",
        help="with --dev, another release's npm package in place of the pinned one",
    )
    commands = parser.add_subparsers(dest="command", metavar="[build TARGET]")
    build = commands.add_parser("build", help="write the site as static files instead of serving")
    build.add_argument(
        "target",
        type=Path,
        metavar="TARGET",
        help="a new or empty folder, with --format a new file, or else an earlier build",
    )
    build.add_argument(
        "--format",
        choices=_FILE_FORMATS,
        help="write one file: zip is the site with the owner's guides, "
        "and html is a page that plays from a double click",
    )
    build.add_argument(
        "--quick", action="store_true", help="compress lightly, for a build that is only tried out"
    )
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _built(sources: Sources, quick: bool) -> dict[str, bytes]:
    if not quick:
        print("Building. The first time, compressing takes half a minute.", flush=True)
    return build_site(sources, quick)


def _build_folder(folder: Path, quick: bool) -> None:
    check_folder(folder)
    files = _built(find_sources(), quick)
    write_site(files, folder)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}")


def _build_file(path: Path, kind: str, quick: bool) -> None:
    pack, suffixes = _FILE_FORMATS[kind]
    check_file(path)
    sources = find_sources()
    write_file(pack(_built(sources, quick), sources), path)
    print(f"Wrote {path.stat().st_size / 1e6:.1f} MB to {path}")
    if path.suffix.lower() not in suffixes:
        print(f"A double click opens it only if its name ends in {suffixes[0]}.", file=sys.stderr)


def _serve(options: argparse.Namespace) -> None:
    # The port is taken first, so that a busy one is reported before the slow part.
    with SiteServer(options.host, options.port, {}) as server:
        if options.dev:
            serve_sources(server, find_sources(), options.pyodide)
        else:
            server.files = build_site(find_sources(), quick=True)
        print(f"The game is at {server.url} (Ctrl+C stops it)", flush=True)
        if not options.no_open and _has_screen():
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print()


def _has_screen() -> bool:
    """With no screen, `webbrowser` would start a text browser in this very terminal."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or sys.platform in ("win32", "darwin")
