"""A whole build from nothing, in a folder named as people's folders are."""

import os
import shutil
import subprocess
import sys

from game.host.site import build_site
from game.host.sources import find_sources

SOURCES = ("index.html", "pyscript.toml", "package.json", "package-lock.json", "serve.py")


def test_the_same_site_is_built_there(tmp_path):
    sources = find_sources()
    home = tmp_path / "Мои игры & Bob's #2 [100%20]" / "saper (1)"
    for name in ("game", "static"):
        shutil.copytree(sources.root / name, home / name, ignore=lambda *_: ["__pycache__"])
    for name in SOURCES:
        shutil.copy(sources.root / name, home)
    temporary = dict.fromkeys(("TMPDIR", "TEMP"), str(home.parent))
    command = [sys.executable, "serve.py", "build", "мой сайт"]
    subprocess.run(command, cwd=home, env=os.environ | temporary, check=True)
    files = build_site(sources)
    assert [path for path in files if (home / "мой сайт" / path).read_bytes() != files[path]] == []
