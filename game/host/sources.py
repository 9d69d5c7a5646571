"""Where the site's sources are, in a checkout and in an installed package."""

import os
from pathlib import Path
from typing import NamedTuple


class Sources(NamedTuple):
    root: Path  # holds index.html, static/, pyscript.toml and package.json
    game: Path
    cache: Path

    def text(self, path: str) -> str:
        return (self.root / path).read_text(encoding="utf-8-sig")

    def browser_modules(self) -> dict[str, str]:
        """The Python that the page runs, by its path in the package."""
        paths = sorted(path.relative_to(self.game) for path in self.game.rglob("*.py"))
        return {
            f"game/{path.as_posix()}": (self.game / path).read_text(encoding="utf-8")
            for path in paths
            if path.parts[0] != "host"
        }


def find_sources() -> Sources:
    host = Path(__file__).resolve().parent
    if (packaged := host / "packaged").is_dir():
        return Sources(packaged, host.parent, _user_cache() / "saper")
    root = host.parents[1]
    return Sources(root, host.parent, root / ".cache")


def _user_cache() -> Path:
    named = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(named) if named else Path.home() / ".cache"
