"""Files named by their content, and the page's references to them."""

import hashlib
import re
from collections.abc import Callable
from pathlib import PurePosixPath

from game.host.errors import HostError
from game.host.sources import Sources

# Beats a wrong charset in the Content-Type header, which <meta> does not.
BOM = "\ufeff"
FOLDER = "assets"

_STYLE = '<link rel="stylesheet" href="{}">'
_BUNDLE = re.compile(r"<!-- bundle (\S+) -->")
_COMMENT_OR_INDENT = re.compile(r"/\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)  # a sixth of the styles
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


def link_bundles(html: str, bundled: Callable[[str], str], assets: Assets) -> str:
    """`<!-- bundle static/page/main.js -->` becomes a script: that module, with its imports."""
    return _BUNDLE.sub(
        lambda mark: f'<script src="{assets.add_text("page.js", bundled(mark[1]))}"></script>', html
    )


def link_assets(html: str, sources: Sources, assets: Assets) -> str:
    """Point the page at hashed files. Neighbouring styles become one file."""

    def existing(path: str) -> str:
        if not (sources.root / path).is_file():
            raise HostError(f"index.html refers to {path}, which does not exist.")
        return path

    def joined(run: re.Match[str]) -> str:
        paths = re.findall(_SOURCE_PATH, run[0])
        texts = [sources.text(existing(path)) for path in paths]
        css = _COMMENT_OR_INDENT.sub("", "\n".join(texts))
        return _STYLE.format(assets.add_text("page.css", css))

    def single(reference: re.Match[str]) -> str:
        path = PurePosixPath(existing(reference[2]))
        if path.suffix in (".css", ".js"):
            address = assets.add_text(path.name, sources.text(str(path)))
        else:
            address = assets.add(path.name, (sources.root / path).read_bytes())
        return f'{reference[1]}="{address}"'

    style = _STYLE.format(_SOURCE_PATH).replace('">', r'"\s*/?>')
    html = re.sub(rf"{style}(?:\s*{style})*", joined, html)
    return re.sub(rf'\b(src|href)="{_SOURCE_PATH}"', single, html)
