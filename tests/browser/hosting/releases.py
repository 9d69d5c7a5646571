"""Other releases of the game, built from a changed copy of its sources."""

import shutil

from game.host.site import build_site
from game.host.sources import find_sources


def copy_sources(folder):
    sources = find_sources()
    for name in ("game", "static"):
        shutil.copytree(sources.root / name, folder / name, ignore=lambda *_: ["__pycache__"])
    for name in ("serve.py", "index.html", "pyscript.toml", "package.json", "package-lock.json"):
        shutil.copy(sources.root / name, folder)
    return sources._replace(root=folder, game=folder / "game")


def changed_release(folder, python, style=""):
    """`python` runs when game.main is imported."""
    sources = copy_sources(folder)
    for path, added in (("game/main.py", python), ("static/css/theme.css", style)):
        with (folder / path).open("a", encoding="utf-8") as file:
            file.write(f"\n{added}\n")
    return build_site(sources, quick=True)
