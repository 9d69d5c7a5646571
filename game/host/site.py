"""Puts the whole site together, in memory."""

import hashlib
import json
import tomllib
from html import escape
from pathlib import Path

from game.host.assets import BOM, Assets, link_assets, link_bundles
from game.host.bundle import bundle
from game.host.cache import digest
from game.host.errors import HostError
from game.host.node import install_runtime
from game.host.notices import third_party_notices
from game.host.page import render_page
from game.host.parts import add_parts
from game.host.sources import Sources

_LOADER_MARK = "<!-- loader -->"
_RELEASE_MARK = "<!-- release -->"
# Other people's pages link to these, so their names never change.
_AS_THEY_ARE = {
    "preview.png": "static/app/preview.png",
    "embed.js": "static/embed/embed.js",
    "demo.js": "static/embed/demo.js",
    "demo.css": "static/embed/demo.css",
}


def build_site(sources: Sources, quick: bool = False) -> dict[str, bytes]:
    """Every file by its path, in an order that is safe to upload in: sw.js is the last."""
    runtime = install_runtime(sources)
    assets = Assets()
    parts = add_parts(sources, runtime, assets, quick)
    page = linked_page(_head(parts, sources, runtime, assets), sources, runtime, assets)
    manifest = _manifest(sources, assets)
    worker = sources.text("static/app/sw.js")

    release = digest(page, manifest, worker)
    page = page.replace(_RELEASE_MARK, f'<meta name="saper-release" content="{release}">')
    offline = {**assets.files, "manifest.json": manifest, "index.html": (BOM + page).encode()}
    return {
        **embedding_files(sources),
        "third-party-notices.txt": (BOM + third_party_notices(sources, runtime)).encode(),
        **offline,
        "sw.js": _service_worker(worker, release, offline),
    }


def linked_page(
    loader: str, sources: Sources, runtime: Path, assets: Assets, esbuild_flag: str = "--minify"
) -> str:
    """index.html with `loader` in its head. Its styles and scripts are added to `assets`."""
    page = link_assets(render_page(sources.root), sources, assets)
    if page.count(_LOADER_MARK) != 1:
        raise HostError(f"index.html must hold {_LOADER_MARK} once, in its head.")
    page = page.replace(_LOADER_MARK, loader)
    return link_bundles(page, lambda entry: bundle(entry, sources, runtime, esbuild_flag), assets)


def embedding_files(sources: Sources) -> dict[str, bytes]:
    files = {name: (sources.root / path).read_bytes() for name, path in _AS_THEY_ARE.items()}
    return files | {"demo.html": (BOM + sources.text("static/embed/demo.html")).encode()}


def _head(parts: dict[str, object], sources: Sources, runtime: Path, assets: Assets) -> str:
    settings = tomllib.loads(sources.text("pyscript.toml"))
    interpreter = assets.add_text("interpreter.js", sources.text(settings["interpreter"]))
    plan = {"parts": parts, "pyscript": {**settings, "interpreter": interpreter}}
    code = bundle("static/loader/loader.js", sources, runtime, "--minify")
    loader = assets.add_text("loader.js", code)
    return "\n".join(
        [
            _RELEASE_MARK,
            *_link_preview(sources),
            f'<script src="{loader}" data-plan="{escape(json.dumps(plan))}"></script>',
            '<link rel="manifest" href="manifest.json">',
            f'<link rel="icon" href="{_icon("icon.svg", sources, assets)}" type="image/svg+xml">',
            f'<link rel="apple-touch-icon" href="{_icon("icon-192.png", sources, assets)}">',
        ]
    )


def _link_preview(sources: Sources) -> list[str]:
    """The tags by which a chat draws a link. With og:url, some would drop the link's field."""
    app = json.loads(sources.text("static/app/manifest.json"))
    # The site's address is not known here. A chat that wants a full one shows only the text.
    facts = {"title": app["name"], "description": app["description"], "image": "preview.png"}
    tags = [f'<meta property="og:{name}" content="{escape(text)}">' for name, text in facts.items()]
    tags.append('<meta name="twitter:card" content="summary_large_image">')
    # "С" becomes "&#1057;": a chat's robot may trust a wrong charset header over the BOM.
    return [tag.encode("ascii", "xmlcharrefreplace").decode() for tag in tags]


def _icon(name: str, sources: Sources, assets: Assets) -> str:
    return assets.add(name, (sources.root / "static/app" / name).read_bytes())


def _manifest(sources: Sources, assets: Assets) -> bytes:
    manifest = json.loads(sources.text("static/app/manifest.json"))
    for icon in manifest["icons"]:
        icon["src"] = _icon(icon["src"], sources, assets)
    return json.dumps(manifest, indent=2).encode()


def _service_worker(code: str, release: str, files: dict[str, bytes]) -> bytes:
    hashes = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
    header = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes, indent=2)};\n\n'
    return (header + code).encode("ascii")
