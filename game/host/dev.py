"""`--dev`: the sources as they are, on Pyodide and PyScript as npm ships them.

Nothing of `game.host.runtime` takes part, so this also shows that the game needs no patch.
"""

import json
import pickle
import subprocess
import sys
import threading
import time
import tomllib
from contextlib import suppress
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from game.host.assets import Assets
from game.host.cache import digest
from game.host.errors import HostError
from game.host.node import install_runtime
from game.host.server import SiteServer
from game.host.site import embedding_files, linked_page
from game.host.sources import Sources, find_sources

_WATCHED = (".css", ".html", ".js", ".py", ".svg", ".toml")
_LOOK_EVERY_SECONDS = 0.25
# It asks again and again, and so also outlasts a restart of the server.
_RELOADER = """<script>
setTimeout(async function ask() {
  const answer = await fetch("edition.txt").catch(() => null);
  if (answer?.ok && (await answer.text()) !== "%s") location.reload();
  else setTimeout(ask, 300);
});
</script>"""
# A release once played at this address has left a worker that answers from its cache. The browser
# takes this for its update.
_RETIRING_WORKER = b"""
oninstall = () => skipWaiting();
onactivate = async () => {
  await registration.unregister();
  for (const page of await clients.matchAll()) page.navigate(page.url.split("#")[0]);
};
"""


def serve_sources(server: SiteServer, sources: Sources, pyodide: Path | None) -> None:
    """Gives the server its files, now and after each save."""
    if pyodide and not (pyodide / "pyodide.mjs").is_file():
        raise HostError(f"{pyodide} is not Pyodide's npm package: it has no pyodide.mjs.")
    runtime = install_runtime(sources)
    fixed = {
        **_folder("pyodide", pyodide or runtime / "pyodide"),
        **_folder("pyscript", runtime / "@pyscript/core/dist"),
        "sw.js": _RETIRING_WORKER,
    }

    def refresh() -> None:
        edition = _edition(sources)
        if edition.encode() != server.files.get("edition.txt"):
            files = _built_afresh(sources, runtime)
            files["index.html"] += (_RELOADER % edition).encode()
            server.files = fixed | files | {"edition.txt": edition.encode()}

    def watch() -> None:
        while True:
            time.sleep(_LOOK_EVERY_SECONDS)
            with suppress(FileNotFoundError):  # an editor saves by moving a draft over the file
                refresh()

    refresh()
    threading.Thread(target=watch, daemon=True).start()


def _folder(name: str, folder: Path) -> dict[str, bytes]:
    return {f"{name}/{path.name}": path.read_bytes() for path in folder.iterdir() if path.is_file()}


def _edition(sources: Sources) -> str:
    """Changes whenever a source is saved, added or deleted."""
    static = sources.root / "static"
    paths = [*sources.root.glob("[!.]*"), *static.rglob("[!.]*"), *sources.game.rglob("[!.]*")]
    watched = sorted(path for path in paths if path.suffix in _WATCHED)
    return digest(repr([(path, path.stat().st_mtime_ns) for path in watched]))


def _built_afresh(sources: Sources, runtime: Path) -> dict[str, bytes]:
    """In a new process, since the page is made with the game's own wording and settings, and this
    one holds them as they were when it started. A build that fails gives a page that says why."""
    command = [sys.executable, "-m", __name__, str(runtime)]
    done = subprocess.run(command, cwd=sources.game.parent, capture_output=True)
    if done.returncode:
        fault = done.stderr.decode(errors="replace")
        print(fault, file=sys.stderr)
        return {"index.html": f'<!doctype html><pre id="fault">{escape(fault)}</pre>'.encode()}
    files: dict[str, bytes] = pickle.loads(done.stdout)
    return files


def _build(sources: Sources, runtime: Path) -> dict[str, bytes]:
    game = BytesIO()
    with ZipFile(game, "w") as archive:
        for path, text in sources.browser_modules().items():
            archive.writestr(path, text)
    settings = tomllib.loads(sources.text("pyscript.toml"))
    # To PyScript, a target that ends in * means "unpack it here".
    settings |= {"interpreter": "./pyodide/pyodide.mjs", "files": {"game.zip": "./*"}}
    loader = f"""<link rel="icon" href="data:,">
<!-- bundle static/loader/dev.js -->
<script type="py" async="false" target="head" config="{escape(json.dumps(settings))}">
from game.main import main
main()
</script>"""
    assets = Assets()
    page = linked_page(loader, sources, runtime, assets, "--sourcemap=inline")
    made = {"index.html": page.encode(), "game.zip": game.getvalue()}
    return embedding_files(sources) | assets.files | made


if __name__ == "__main__":
    result, sys.stdout = sys.stdout.buffer, sys.stderr  # a print() in the game must not spoil it
    try:
        pickle.dump(_build(find_sources(), Path(sys.argv[1])), result)
    except HostError as error:
        sys.exit(str(error))
