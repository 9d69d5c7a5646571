"""Files named by their content, and the page's references to them."""

import hashlib
import re
from pathlib import PurePosixPath

from game.host.errors import HostError
from game.host.sources import Sources

# Beats a wrong charset in the Content-Type header, which <meta> does not.
BOM = "\ufeff"
FOLDER = "assets"

_STYLE = '<link rel="stylesheet" href="{}">'
_SCRIPT = '<script src="{}"></script>'
_SOURCE_PATH = r'(static/[^"]+)'


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Returns the address that the content has, relative to the page."""
        stem, _, suffix = name.rpartition(".")
        path = f"{FOLDER}/{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
        self.files[path] = content
        return path

    def add_text(self, name: str, text: str) -> str:
        return self.add(name, (BOM + text).encode())


def join_scripts(texts: list[str]) -> str:
    return "\n;\n".join(texts)


def link_assets(html: str, sources: Sources, assets: Assets) -> str:
    """Point the page at hashed files. Neighbouring styles become one file, and so do scripts."""

    def existing(path: str) -> str:
        if not (sources.root / path).is_file():
            raise HostError(f"index.html refers to {path}, which does not exist.")
        return path

    def joined(run: re.Match[str]) -> str:
        paths = re.findall(_SOURCE_PATH, run[0])
        texts = [sources.text(existing(path)) for path in paths]
        if run[0].startswith("<link"):
            return _STYLE.format(assets.add_text("page.css", "\n".join(texts)))
        return _SCRIPT.format(assets.add_text("page.js", join_scripts(texts)))

    def single(reference: re.Match[str]) -> str:
        path = PurePosixPath(existing(reference[2]))
        if path.suffix in (".css", ".js"):
            address = assets.add_text(path.name, sources.text(str(path)))
        else:
            address = assets.add(path.name, (sources.root / path).read_bytes())
        return f'{reference[1]}="{address}"'

    for tag in (_STYLE, _SCRIPT):
        one = tag.format(_SOURCE_PATH).replace('">', r'"\s*/?>')
        html = re.sub(rf"{one}(?:\s*{one})*", joined, html)
    return re.sub(rf'\b(src|href)="{_SOURCE_PATH}"', single, html)
