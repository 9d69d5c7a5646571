"""Joins a JavaScript module and all that it imports into one plain script, with esbuild."""

from pathlib import Path

from game.host import node
from game.host.sources import Sources


def bundle(entry: str, sources: Sources, runtime: Path, *flags: str) -> str:
    """`entry` is a path such as static/page/main.js. `flags` are esbuild's."""
    packages = runtime.resolve()
    # npm installs the one program that suits the platform: bin/esbuild, or esbuild.exe.
    esbuild = next(packages.glob("@esbuild/*/**/esbuild*")).with_suffix("")
    flags = "--bundle", "--target=es2022", *flags
    failure = f"esbuild could not bundle {entry}"
    return node.run(
        str(esbuild), entry, *flags, cwd=sources.root, packages=packages, failure=failure
    ).decode()
